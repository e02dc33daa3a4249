"""Write a file whole or not at all."""

import os
from collections.abc import Iterable
from pathlib import Path

from gfd.errors import InputError


def write_file(path: str | os.PathLike[str], content: bytes) -> None:
    target = Path(path)
    try:
        if target.exists() and not target.is_file():  # such as /dev/stdout
            target.write_bytes(content)
            return
        target = target.resolve()
        partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
        try:
            partial.write_bytes(content)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Name another file.") from error


def check_destination(name: str | None, others: Iterable[str | None]) -> None:
    """Refuse before the work is done, not after. `others` are the command's other files."""
    if name is None or name == "-":
        return
    path = Path(name)
    if path.resolve() in [Path(other).resolve() for other in others if other]:
        raise InputError(f"Writing {path} would overwrite another of the files given. Rename it.")
    is_device = path.exists() and not path.is_file()
    if path.is_dir() or not (is_device or os.access(path.resolve().parent, os.W_OK)):
        raise InputError(
            f"Cannot write {path}. Name a file in a folder that exists and is writable."
        )
