"""The Link Grammar library."""
