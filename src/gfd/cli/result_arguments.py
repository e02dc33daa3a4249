"""Declare the flags of the commands that compare and report saved results."""

import argparse

from gfd.cli.flags import add_json, add_seed


def add_compare(compare: argparse.ArgumentParser) -> None:
    """Add the flags of `gfd compare`."""
    compare.add_argument("results", nargs="+", metavar="RESULT", help="from `evaluate --json`")
    compare.add_argument(
        "--baseline",
        metavar="SYSTEM",
        help="a system or a result; default: compare every pair, or for a gate, the first result",
    )
    compare.add_argument(
        "--fail-if-worse",
        metavar="METRIC[=MARGIN]",
        action="append",
        default=[],
        help="exit with 1 if a system is significantly worse than the baseline, by more than the "
        "margin; repeatable",
    )
    compare.add_argument(
        "-o",
        "--output",
        metavar="FILE",
        action="append",
        default=[],
        help="ends in .md, .tex, or .xml for JUnit; repeatable",
    )
    add_seed(compare)
    add_json(compare)


def add_report(report: argparse.ArgumentParser) -> None:
    """Add the flags of `gfd report`."""
    report.add_argument("result", metavar="RESULT", help="from `evaluate --json`")
    report.add_argument(
        "-o", "--output", metavar="FILE", required=True, help="ends in .html, .md, .tex or .csv"
    )
    report.add_argument(
        "--rows", choices=["outputs", "systems", "findings"], help="of a CSV; default: outputs"
    )
    report.add_argument(
        "--metrics",
        metavar="A,B",
        action="append",
        help="the metrics or families to show, in order",
    )
    report.add_argument(
        "--systems", metavar="A,B", action="append", help="the systems to show, in order"
    )
    report.add_argument("--no-intervals", action="store_true", help="show the scores alone")
    report.add_argument("--transpose", action="store_true", help="give each metric a row")
