"""Ways to show a result."""
