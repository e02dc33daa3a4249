"""gfd explain"""

from argparse import Namespace

from gfd.cli import complain
from gfd.cli.console import standard_output
from gfd.cli.status import Status
from gfd.evaluation import Run
from gfd.items import Item
from gfd.readers.rows import as_source
from gfd.report.explanation import show_explanation
from gfd.tasks import load_task


def run(arguments: Namespace) -> Status:
    source = as_source(arguments.source)
    item = Item(
        id="1",
        system="",
        text=arguments.text,
        source=source,
        context=tuple(arguments.context),
        _origin="the arguments",
    )
    metrics = [
        "grammaticality",
        *["acceptability"] * (arguments.engine in (None, "builtin")),
        *["faithfulness"] * bool(source is not None or arguments.task),
    ]
    options, task = dict(arguments.set), load_task(arguments.task)
    prepared = Run.prepare([item], metrics, options, task, arguments.domain, arguments.engine)
    document = prepared.read(item)
    show_explanation(document, prepared.measure(document), not arguments.task, standard_output())
    if document.is_foreign:
        complain("warning: the text does not look like English.")
    for reason in filter(None, {*prepared.failures.values(), prepared.tools.caveat}):
        complain(f"warning: {reason}")
    return Status.COULD_NOT_RUN if prepared.failures else Status.DONE
