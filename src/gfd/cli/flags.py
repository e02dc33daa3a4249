"""Flags and argument types that several commands share."""

import argparse
from collections.abc import Callable


def _name_and_value(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name.strip() and equals and value.strip()):
        raise argparse.ArgumentTypeError(f"expected NAME=VALUE, not '{text}'")
    return name.strip(), value.strip()


def add_pairs(parser: argparse.ArgumentParser, flag: str, form: str, purpose: str) -> None:
    """Add a flag that takes NAME=VALUE and may be repeated."""
    parser.add_argument(
        flag, metavar=form, type=_name_and_value, action="append", default=[], help=purpose
    )


def add_columns(parser: argparse.ArgumentParser, roles: str) -> None:
    """Add `--column`, for the roles that the command reads."""
    add_pairs(parser, "--column", "ROLE=NAME", f"the column, or a path such as a.b[0], of {roles}")


def add_json(parser: argparse.ArgumentParser, more: str = "") -> None:
    """Add `--json`. `more` goes on the end of its help."""
    purpose = f"save the result; - prints it instead{more}"
    parser.add_argument("--json", metavar="FILE", help=purpose)


def positive(kind: type[float]) -> Callable[[str], float]:
    """Return an argument type that accepts only finite numbers above zero."""

    def positive(text: str) -> float:
        if not 0 < kind(text) < float("inf"):
            raise ValueError
        return kind(text)

    return positive


def add_seed(parser: argparse.ArgumentParser) -> None:
    """Add `--seed`."""

    def seed(text: str) -> int:
        if not 0 <= int(text) < 2**32:
            raise ValueError
        return int(text)

    parser.add_argument("--seed", metavar="N", type=seed, default=0, help="for the random draws")
