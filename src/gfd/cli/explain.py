"""`gfd explain` shows one text's derivation, facts and findings."""

from argparse import Namespace

from gfd.cli import complain
from gfd.cli.console import standard_output
from gfd.cli.status import Status
from gfd.core.items import Item
from gfd.io.rows import as_source
from gfd.metrics.faithfulness import has_empty_source
from gfd.pipeline.explain import explain
from gfd.report.explanation import show_explanation
from gfd.tasks import load_task


def run(arguments: Namespace) -> Status:
    """Score the text, and print everything behind its scores."""
    item = Item(
        id="1",
        system="",
        text=arguments.text,
        source=as_source(arguments.source),
        context=tuple(arguments.context),
        question=arguments.question,
        _origin="the arguments",
    )
    found = explain(
        item,
        dict(arguments.set),
        load_task(arguments.task),
        arguments.domain,
        arguments.engine,
        arguments.source_format,
    )
    with_facts = not (arguments.task or has_empty_source(found.document))
    show_explanation(found.document, found.result, with_facts, standard_output())
    for warning in found.warnings:
        complain(f"warning: {warning}")
    return Status.COULD_NOT_RUN if found.failures else Status.DONE
