# The built-in model, trained further on your own files, which --examples names.
# The project's own texts stay in the mix, so that the model keeps what it knows.
start_from: models/builtin
sources: {own: 0.6, prose: 0.3, written: 0.1}
written_sentences: 10000
background_sentences: 12
steps: 400
learning_rate: 1.2e-4
warmup_steps: 20
