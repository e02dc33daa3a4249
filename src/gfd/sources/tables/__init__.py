"""Find the tables in a source, with the types, units and scales of their columns."""
