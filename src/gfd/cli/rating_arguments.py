"""Declare the flags of the commands that set a result against people's ratings."""

import argparse

from gfd.cli.flags import add_json, add_seed


def add_correlate(correlate: argparse.ArgumentParser) -> None:
    """Add the flags of `gfd correlate`."""
    correlate.add_argument("result", metavar="RESULT", help="from `evaluate --json`")
    correlate.add_argument(
        "--rating",
        metavar="FIELD",
        action="append",
        required=True,
        help="such as labels.fluency; several are as many raters",
    )
    correlate.add_argument("--raters", metavar="FIELD", help="the field that says who rated")
    correlate.add_argument("--ratings", metavar="FILE", help="a file that has those fields")
    add_seed(correlate)
    add_json(correlate)
