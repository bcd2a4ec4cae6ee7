# FREDA on the small encoder, for the paper's ablation. docs/freda.md has the switches of each row.
family: freda
encoder: sentence-transformers/all-MiniLM-L6-v2
sources: {fewrel: 1}
objective: classify
triple_parts: [head, name, tail]
relations_per_step: 64
sentences_per_relation: 3
steps: 600
learning_rate: 1.5e-4
layer_decay: 0.8
frozen_layers: 0
dropout: 0.1
mask_entity_rate: 0
anchor: 0
decay_share: 0.8
checkpoint_every: 200
curve: fewrel/val_wiki.json
held_out: [P25, P26, P40, P59, P155, P177, P206, P361, P364, P410, P412, P413, P463, P641, P921, P2094]
