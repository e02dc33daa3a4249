"""Statistics over the scores of outputs."""
