"""Declare the flags of the commands that compare and report saved results."""

import argparse

from gfd.cli.flags import add_json, add_seed


def add_compare(compare: argparse.ArgumentParser) -> None:
    """Add the flags of `gfd compare`."""
    compare.add_argument("results", nargs="+", metavar="RESULT", help="from `evaluate --json`")
    compare.add_argument("--baseline", metavar="SYSTEM", help="default: compare every pair")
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
