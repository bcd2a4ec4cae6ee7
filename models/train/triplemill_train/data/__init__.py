"""Readers that turn each training set into labelled sentences."""
