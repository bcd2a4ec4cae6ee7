# MASCOT-PA for a corpus and a thousand labelled sentences. mascot/recipe.py lists every key.
family: mascot-pa
steps: 600
warmup_steps: 30
relations_per_step: 8
keywords_per_step: 12
ways: 3
