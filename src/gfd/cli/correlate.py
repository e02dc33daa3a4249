"""`gfd correlate` measures how well each metric agrees with people's ratings."""

from argparse import Namespace

from gfd.analysis.correlation import correlate
from gfd.cli.console import deliver
from gfd.cli.status import Status
from gfd.core.result_file import load
from gfd.core.writing import check_destination, write_file
from gfd.report.correlations import correlations_writer, show_correlations


def run(arguments: Namespace) -> Status:
    """Load the result, correlate its metrics, and print or save the correlations."""
    check_destination(arguments.json, [arguments.result, arguments.ratings])
    check_destination(arguments.output, [arguments.result, arguments.ratings, arguments.json])
    as_text = correlations_writer(arguments.output) if arguments.output else None
    found = correlate(
        load(arguments.result),
        ",".join(arguments.rating),
        raters=arguments.raters,
        ratings=arguments.ratings,
        columns=dict(arguments.column),
        seed=arguments.seed,
    )
    if as_text:
        write_file(arguments.output, as_text(found).encode())
    deliver(found, arguments.json, lambda console: show_correlations(found, console))
    return Status.DONE
