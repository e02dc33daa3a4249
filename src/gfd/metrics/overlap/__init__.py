"""The classic metrics, which count what a text shares with its references."""
