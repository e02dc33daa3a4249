"""gfd report"""

from argparse import Namespace

from gfd.cli.status import Status
from gfd.report.files import write_report
from gfd.results import load
from gfd.writing import check_destination


def run(arguments: Namespace) -> Status:
    check_destination(arguments.output, [arguments.result])
    write_report(load(arguments.result), arguments.output, rows=arguments.rows)
    return Status.DONE
