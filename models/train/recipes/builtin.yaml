# The first stage of the built-in model. builtin-prose.yaml goes on from its bundle.
encoder: sentence-transformers/all-MiniLM-L6-v2
sources: {fewrel: 0.38, docred: 0.25, knowledgenet: 0.08, tekgen: 0.02, written: 0.27}
steps: 3900
leniency: 0.5
# FewRel's validation relations.
held_out: [P25, P26, P40, P59, P155, P177, P206, P361, P364, P410, P412, P413, P463, P641, P921, P2094]
