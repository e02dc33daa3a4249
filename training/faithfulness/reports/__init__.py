"""Reports that calculate, on tables and on documents. A language model wrote and labelled them.

The errors in `labelled/` are written as in `training.faithfulness.written`. Its sources are split
three ways, so that the networks learn from texts which are new to the linker. The reports in
`faithful/` have no errors, and serve the linker alone.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from training.faithfulness.written import versions

_FOLDER = Path(__file__).parent
_PARTS = ("held out", "linker", "networks", "linker", "networks")


def read_reports(folder: Path) -> Iterator[tuple[int, list[dict[str, Any]]]]:
    """Yield each report's faithful row and its faulty ones, with the number of its source."""
    files = sorted(folder.glob("*.yaml"))
    sources = (
        source for path in files for source in yaml.load(path.read_bytes(), yaml.CSafeLoader)
    )
    for number, source in enumerate(sources):
        for report in source["reports"]:
            yield number, list(versions(report | {"source": source["source"]}))


def generate(part: str) -> Iterator[list[dict[str, Any]]]:
    """Yield the rows of each report for the "linker", for the "networks", or that is "held out"."""
    for number, rows in read_reports(_FOLDER / "labelled"):
        if _PARTS[number % len(_PARTS)] == part:
            yield rows
    if part == "linker":
        yield from (rows for _, rows in read_reports(_FOLDER / "faithful"))
