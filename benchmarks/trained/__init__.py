"""Train the classic generators, judge them, and print their figures beside the published ones."""
