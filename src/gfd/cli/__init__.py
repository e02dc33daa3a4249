"""The `gfd` command. Each subcommand is a module whose `run` parses, calls and prints."""

import gc
import logging
import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from typing import NoReturn

from gfd.cli.arguments import make_parser
from gfd.cli.status import Status
from gfd.cli.streams import guarded
from gfd.core.errors import GfdError, UnavailableError

_OBJECTS_BETWEEN_COLLECTIONS = 50_000


class _StderrHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        complain(("warning: " if record.levelno >= logging.WARNING else "") + record.getMessage())


def complain(message: str) -> None:
    """Print a message on standard error, with any control characters made harmless."""
    from gfd.report.marking import printable

    print(f"gfd: {printable(message)}", file=sys.stderr)


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command with these arguments, or with those of the process, and return its status."""
    with guarded(sys.stderr, holds_results=False) as messages, redirect_stderr(messages):
        try:
            with guarded(sys.stdout, holds_results=True) as results, redirect_stdout(results):
                return _run(argv)
        except GfdError as error:
            complain(f"error: {error}")
            return Status.COULD_NOT_RUN if isinstance(error, UnavailableError) else Status.BAD_INPUT
        except KeyboardInterrupt:
            return Status.INTERRUPTED


def _run(argv: Sequence[str] | None) -> Status:
    arguments = make_parser().parse_args(argv)
    log, handler = logging.getLogger("gfd"), _StderrHandler()
    earlier_level = log.level
    log.setLevel(logging.WARNING if getattr(arguments, "quiet", False) else logging.INFO)
    log.addHandler(handler)
    try:
        # Each command imports only what it needs, so that the light ones answer at once.
        status: Status = import_module(f"gfd.cli.{arguments.command}").run(arguments)
        return status
    finally:
        log.removeHandler(handler)
        log.setLevel(earlier_level)


def script() -> NoReturn:
    """Run the command, and end the process with its status."""
    # By default the garbage collector runs every 700 objects, and slows the imports down.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    status = main()
    if status == Status.INTERRUPTED:  # A normal exit would wait for the working threads.
        os._exit(status)
    gc.freeze()  # This spares a last search for garbage, whose memory is about to be freed anyway.
    sys.exit(status)
