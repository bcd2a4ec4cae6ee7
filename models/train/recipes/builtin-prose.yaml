# The built-in model: the bundle of builtin.yaml, trained further with the prose.
start_from: runs/base-bundle
sources: {fewrel: 0.24, docred: 0.22, knowledgenet: 0.06, tekgen: 0.01, written: 0.09, prose: 0.38}
written_sentences: 30000
background_sentences: 14
steps: 2000
decay_share: 0.6
checkpoint_every: 100
blend: 0.5
leniency: 0.2
# FewRel's validation relations.
held_out: [P25, P26, P40, P59, P155, P177, P206, P361, P364, P410, P412, P413, P463, P641, P921, P2094]
