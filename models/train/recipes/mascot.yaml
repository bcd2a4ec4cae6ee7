# MASCOT-PA for a corpus and a thousand labelled sentences. mascot/recipe.py lists every key.
family: mascot-pa
steps: 400
