"""`gfd report` writes a saved result as a page or a table."""

from argparse import Namespace

from gfd.cli.status import Status
from gfd.core.result_file import load
from gfd.core.writing import check_destination
from gfd.report.files import write_report


def run(arguments: Namespace) -> Status:
    """Load the result, and write the report that the output file's ending calls for."""
    check_destination(arguments.output, [arguments.result])
    write_report(
        load(arguments.result),
        arguments.output,
        rows=arguments.rows,
        metrics=arguments.metrics,
        systems=arguments.systems,
        intervals=not arguments.no_intervals,
        transpose=arguments.transpose,
    )
    return Status.DONE
