"""gfd explain"""

from argparse import Namespace

from gfd.cli import complain
from gfd.cli.console import standard_output
from gfd.cli.status import Status
from gfd.evaluation import Run
from gfd.items import Item
from gfd.readers.rows import as_source
from gfd.report.explanation import show_explanation


def run(arguments: Namespace) -> Status:
    source = as_source(arguments.source)
    item = Item(id="1", system="", text=arguments.text, source=source, _origin="--source")
    metrics = ["grammaticality", "acceptability", *([] if source is None else ["faithfulness"])]
    prepared = Run.prepare([item], metrics, dict(arguments.set), arguments.domain)
    document = prepared.read(item)
    show_explanation(document, prepared.measure(document), standard_output())
    if document.is_foreign:
        complain("warning: the text does not look like English.")
    for reason in set(prepared.failures.values()):
        complain(f"warning: {reason}")
    return Status.COULD_NOT_RUN if prepared.failures else Status.DONE
