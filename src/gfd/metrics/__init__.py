"""The metrics. A new one is a class here and a line in the registry."""
