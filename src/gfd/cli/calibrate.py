"""`gfd calibrate` measures the faithfulness checker against the user's labels."""

from argparse import Namespace

from gfd.analysis.calibration import calibrate
from gfd.cli.console import deliver
from gfd.cli.status import Status
from gfd.core.result_file import load
from gfd.core.writing import check_destination
from gfd.report.calibration import show_calibration


def run(arguments: Namespace) -> Status:
    """Load the result, set its verdicts against the labels, and print or save what that shows."""
    check_destination(arguments.json, [arguments.result, arguments.ratings])
    found = calibrate(
        load(arguments.result),
        ",".join(arguments.rating),
        raters=arguments.raters,
        ratings=arguments.ratings,
        columns=dict(arguments.column),
        one_means=arguments.one_means,
        precision=arguments.precision,
    )
    deliver(found, arguments.json, lambda console: show_calibration(found, console))
    return Status.DONE
