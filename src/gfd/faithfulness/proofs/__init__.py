"""Check the numbers, dates and comparisons of a claim by calculation."""
