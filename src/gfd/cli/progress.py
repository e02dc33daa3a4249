"""Show progress: a bar on a terminal; in a log, a few lines."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from gfd.cli import complain

_LINES = 5
_FEWEST_A_LINE = 100


@contextmanager
def progress(verb: str, things: str, quiet: bool = False) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the number done and their total."""
    console = Console(stderr=True)
    columns = (verb.capitalize(), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    bar = Progress(*columns, console=console, transient=True)
    task, logged = bar.add_task("", start=False), 0

    def draw(done: int, total: int) -> None:
        bar.start()  # not before: a download draws its own bar
        bar.start_task(task)
        bar.update(task, completed=done, total=total)

    def log(done: int, total: int) -> None:
        nonlocal logged
        is_due = done == total or done - logged >= max(_FEWEST_A_LINE, math.ceil(total / _LINES))
        if is_due and not quiet:
            complain(f"{verb} {(logged := done)} of {total} {things}")

    try:
        yield draw if console.is_terminal and not quiet else log
    finally:
        if bar.live.is_started:
            bar.stop()
