# MASCOT-PA for FewRel: many examples, each a whole English sentence.
family: mascot-pa
steps: 1500
context: 12
window: 40
relations_per_step: 12
ways: 3
