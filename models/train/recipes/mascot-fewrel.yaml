# MASCOT-PA for FewRel: many examples, each a whole English sentence.
family: mascot-pa
steps: 1300
warmup_steps: 60
tokens: words
context: 12
window: 40
token_dropout: 0.05
relations_per_step: 20
keywords_per_step: 0
wrong_per_relation: 1
paired_queries: 36
