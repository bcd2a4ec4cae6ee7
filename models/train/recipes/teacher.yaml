# freda-shared on BERT-base: the tagger of the speed baseline, or a teacher for a small model.
encoder: google-bert/bert-base-uncased
sources: {fewrel: 0.30, docred: 0.22, knowledgenet: 0.07, tekgen: 0.02, written: 0.13, prose: 0.26}
written_sentences: 40000
relations_per_step: 36
background_sentences: 32
steps: 1500
learning_rate: 1.0e-4
layer_decay: 0.88
frozen_layers: 0
dropout: 0.1
decay_share: 0.7
checkpoint_every: 250
curve: fewrel/val_wiki.json
# FewRel's validation relations.
held_out: [P25, P26, P40, P59, P155, P177, P206, P361, P364, P410, P412, P413, P463, P641, P921, P2094]
