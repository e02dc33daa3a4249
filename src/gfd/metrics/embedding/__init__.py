"""The metrics that need the `neural` extra. Each imports PyTorch only when it is loaded."""
