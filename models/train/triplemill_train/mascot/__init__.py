"""MASCOT-PA: a few-shot model that needs no pretrained encoder."""
