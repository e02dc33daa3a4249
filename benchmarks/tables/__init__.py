"""The benchmark of reports from tables."""
