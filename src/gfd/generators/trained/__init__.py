"""Generators that are trained on the user's data. See docs/trained-generators.md."""
