"""Name the designs of a study. The command line reads this, so it imports nothing heavy."""

DESIGNS = {
    "likert": "choose a point on a scale",
    "slider": "move a slider from 0 to 100",
    "magnitude": "give a number relative to a standard text",
    "pairwise": "choose the better of two outputs",
    "ranking": "rank the outputs for one input",
    "labels": "choose a label",
    "spans": "mark the faulty words and choose their kind",
    "pyramid": "tick the content units that are present",
}
COMPARING = ("pairwise", "ranking")
"""The designs that show several outputs together."""
