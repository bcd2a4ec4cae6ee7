# FREDA as printed, on BERT-base. A step holds all 64 relations, and each sentence is both support and query.
family: freda
encoder: google-bert/bert-base-uncased
sources: {fewrel: 1}
objective: classify
triple_parts: [head, name, tail]
sphere: false
relations_per_step: 64
sentences_per_relation: 3
steps: 600
learning_rate: 5.0e-5
layer_decay: 0.9
frozen_layers: 0
dropout: 0.1
mask_entity_rate: 0
anchor: 0
decay_share: 0.8
checkpoint_every: 100
curve: fewrel/val_wiki.json
