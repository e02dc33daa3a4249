"""gfd evaluate"""

import math
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from gfd.cli import complain
from gfd.cli.console import standard_output
from gfd.cli.status import Status
from gfd.errors import InputError, unknown_name
from gfd.evaluation import evaluate
from gfd.metrics import registry
from gfd.readers import read
from gfd.report.terminal import show_result
from gfd.results import Result, to_json

_LINES_OF_PROGRESS = 5


def run(arguments: Namespace) -> Status:
    gates = {name: _bar(name, value) for name, value in arguments.fail_under}
    named = [name.strip() for names in arguments.metrics or () for name in names.split(",")]
    metrics = registry.expand(filter(None, named)) if named else None
    if arguments.json not in (None, "-"):
        inputs = [*arguments.outputs, *arguments.references, *filter(None, [arguments.source])]
        _check_destination(Path(arguments.json), inputs)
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
            progress=progress,
        )
    if arguments.json == "-":
        sys.stdout.buffer.write(to_json(result))
    else:
        if arguments.json:
            result.save(arguments.json)
        show_result(result, standard_output())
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


def _check_destination(path: Path, inputs: Sequence[str]) -> None:
    """Refuse before the work is done, not after."""
    if path.resolve() in [Path(name).resolve() for name in inputs]:
        raise InputError(f"--json would overwrite the input {path}. Name another file.")
    is_device = path.exists() and not path.is_file()
    if path.is_dir() or not (is_device or os.access(path.resolve().parent, os.W_OK)):
        raise InputError(
            f"Cannot write {path}. Name a file in a folder that exists and is writable."
        )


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
