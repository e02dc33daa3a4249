"""gfd evaluate"""

import math
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from gfd.cli import complain
from gfd.cli.console import deliver
from gfd.cli.status import Status
from gfd.errors import InputError, unknown_name
from gfd.evaluation import evaluate
from gfd.metrics import registry
from gfd.readers import read
from gfd.report.terminal import show_result
from gfd.results import Result
from gfd.writing import check_destination, write_file

_LINES_OF_PROGRESS = 5


def run(arguments: Namespace) -> Status:
    gates = {name: _bar(name, value) for name, value in arguments.fail_under}
    named = [name.strip() for names in arguments.metrics or () for name in names.split(",")]
    metrics = registry.expand(filter(None, named)) if named else None
    inputs = [*arguments.outputs, *arguments.references, arguments.source, arguments.domain]
    check_destination(arguments.json, inputs)
    check_destination(arguments.html, [*inputs, arguments.json])
    items = read(
        *arguments.outputs,
        source=arguments.source,
        references=arguments.references,
        columns=dict(arguments.column),
    )
    metrics = metrics or registry.default_names(any(item.source is not None for item in items))
    with _progress(arguments.quiet) as progress:
        result = evaluate(
            items,
            metrics=[*metrics, *gates],
            options=dict(arguments.set),
            domain=arguments.domain,
            by=arguments.by,
            progress=progress,
        )
    deliver(result, arguments.json, lambda console: show_result(result, console))
    if arguments.html:
        from gfd.report.page import page

        write_file(arguments.html, page(result))
    failed = list(_failed_gates(result, gates))
    for message in failed:
        complain(f"gate failed: {message}")
    if result.failures:
        return Status.COULD_NOT_RUN
    return Status.GATE_FAILED if failed else Status.DONE


def _bar(name: str, value: str) -> float:
    if name not in registry.known_metrics():
        raise unknown_name("metric", name, registry.known_metrics())
    try:
        if math.isfinite(bar := float(value)):
            return bar
    except ValueError:
        pass
    raise InputError(f"--fail-under {name} needs a number, not '{value}'.")


def _failed_gates(result: Result, gates: Mapping[str, float]) -> Iterator[str]:
    for system, summary in result.systems.items():
        for name, bar in gates.items():
            score = summary.scores[name]
            if score.value is None:
                yield f"{system} has no {name}: {score.reason}"
            elif score.value < bar if score.higher_is_better else score.value > bar:
                yield f"{system} has {name} {score.value:g}, worse than {bar:g}"


@contextmanager
def _progress(quiet: bool) -> Iterator[Callable[[int, int], None] | None]:
    """A bar on a terminal; in a log, a few lines."""
    console = Console(stderr=True)
    if quiet or not console.is_terminal:
        yield None if quiet else _log_progress
        return
    columns = ("Scoring", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    bar = Progress(*columns, console=console, transient=True)
    task = bar.add_task("", start=False)

    def advance(done: int, total: int) -> None:
        if done == 1:  # not before: a download draws its own bar
            bar.start()
            bar.start_task(task)
        bar.update(task, completed=done, total=total)

    try:
        yield advance
    finally:
        bar.stop()


def _log_progress(done: int, total: int) -> None:
    if done == total or done % max(100, math.ceil(total / _LINES_OF_PROGRESS)) == 0:
        complain(f"scored {done} of {total} outputs")
