"""Declare the flags of the commands that set a result against people's ratings."""

import argparse

from gfd.cli.flags import add_columns, add_json, add_seed


def _add_ratings(parser: argparse.ArgumentParser, example: str) -> None:
    """Add the result, and the flags that say where its ratings are."""
    parser.add_argument("result", metavar="RESULT", help="from `evaluate --json`")
    parser.add_argument(
        "--rating",
        metavar="FIELD",
        action="append",
        required=True,
        help=f"such as {example}; several are as many raters",
    )
    parser.add_argument("--raters", metavar="FIELD", help="the field that says who rated")
    parser.add_argument("--ratings", metavar="FILE", help="a file that has those fields")
    add_columns(parser, "id, system, text or source in that file")


def add_correlate(correlate: argparse.ArgumentParser) -> None:
    """Add the flags of `gfd correlate`."""
    _add_ratings(correlate, "labels.fluency")
    add_seed(correlate)
    add_json(correlate)
    correlate.add_argument("-o", "--output", metavar="FILE", help="write tables, as .md or .tex")


def add_calibrate(calibrate: argparse.ArgumentParser) -> None:
    """Add the flags of `gfd calibrate`."""
    _add_ratings(calibrate, "labels.faithful")
    calibrate.add_argument(
        "--one-means",
        choices=["faithful", "hallucinated"],
        help="what a label of 1, true or yes says; default: what the field's name says",
    )
    calibrate.add_argument(
        "--precision",
        metavar="P",
        type=float,
        default=0.9,
        help="the share of flagged outputs that should be faulty; default: %(default)s",
    )
    add_json(calibrate)
