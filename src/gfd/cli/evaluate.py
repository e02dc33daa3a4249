"""`gfd evaluate` scores the outputs of one or more systems."""

import sys
from argparse import Namespace
from contextlib import redirect_stdout

from gfd.analysis.gates import failed_gates, read_gates
from gfd.cli import complain
from gfd.cli.console import deliver
from gfd.cli.progress import progress
from gfd.cli.status import Status
from gfd.core.result_file import is_json_lines
from gfd.core.results import Result
from gfd.core.writing import check_destination, write_file
from gfd.io.accept_file import read_accept_file
from gfd.io.memory import with_roles_for
from gfd.io.reading import read_items
from gfd.pipeline import registry
from gfd.pipeline.page_cache import cached_page
from gfd.pipeline.plan import split_names
from gfd.pipeline.run import evaluate
from gfd.report.terminal import show_result
from gfd.tasks import load_task


def run(arguments: Namespace) -> Status:
    """Read the files, score them, print and save the result, and check the gates."""
    task = load_task(arguments.task)
    gates = read_gates(arguments.fail_under, task)
    metrics = registry.expand(split_names(arguments.metrics), task) if arguments.metrics else []
    inputs = [*arguments.outputs, *arguments.references, arguments.source, arguments.domain]
    inputs.append(arguments.accept)
    check_destination(arguments.json, inputs)
    check_destination(arguments.html, [*inputs, arguments.json])
    accept = None
    if arguments.accept is not None:
        accept = read_accept_file(arguments.accept, arguments.encoding)
    rows = read_items(
        arguments.outputs,
        arguments.source,
        arguments.references,
        dict(arguments.column),
        arguments.encoding,
    )
    items = with_roles_for(rows, has_task=bool(arguments.task))
    stream = arguments.json if is_json_lines(arguments.json or "") else None
    if not (metrics or arguments.preset):
        metrics = registry.default_names(any(item.source is not None for item in items), task)
    # Ray reports on standard output, which is for the result alone.
    with progress("scored", "outputs", arguments.quiet) as advance, redirect_stdout(sys.stderr):
        result = evaluate(
            items,
            metrics=[*metrics, *gates],
            preset=arguments.preset,
            options=dict(arguments.set),
            task=task,
            domain=arguments.domain,
            engine=arguments.engine,
            by=arguments.by,
            progress=advance,
            cache=not arguments.no_cache,
            ray=arguments.ray,
            stream=stream,
            source_format=arguments.source_format,
            accept=accept,
        )
    json_file = None if stream else arguments.json
    deliver(result, json_file, lambda console: show_result(result, console))
    if arguments.html:
        page = _render(result) if arguments.no_cache else cached_page(result, _render)
        write_file(arguments.html, page)
    failed = list(failed_gates(result, gates))
    for message in failed:
        complain(f"gate failed: {message}")
    if result.failures:
        return Status.COULD_NOT_RUN
    return Status.GATE_FAILED if failed else Status.DONE


def _render(result: Result) -> bytes:
    from gfd.report.page import page  # It imports SciPy and Jinja, which are slow to load.

    return page(result)
