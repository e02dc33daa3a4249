"""Say how often a run's findings are right, where `accuracy.toml` has that for its settings."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from gfd.core.results import Finding

_MEASURED = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_CHECK_OF_KIND = {"contradiction": "claims", "unsupported": "claims", "citation": "citations"}


@dataclass(frozen=True)
class Accuracy:
    """What is known of how often one check's findings are right."""

    short: str
    """One sentence, which stands beside each finding."""
    long: str = ""
    """The rest of what was measured, and on which texts."""


NOT_MEASURED = Accuracy("How often such findings are right was not measured for these settings.")


def accuracy_of(finding: Finding, signatures: Iterable[str]) -> Accuracy:
    """Return the accuracy of the check that made a finding, in a run with these signatures."""
    check = "grammar" if finding.quality == "grammaticality" else finding.kind
    parts = [set(signature.split("|")) for signature in signatures]
    for entry in _MEASURED.get(_CHECK_OF_KIND.get(check, check), ()):
        if any(own.issuperset(entry["signature"]) for own in parts):
            return Accuracy(entry["short"], entry["long"])
    return NOT_MEASURED
