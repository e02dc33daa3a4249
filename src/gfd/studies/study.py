"""A study as it stands in its folder: its settings, its screens and its design."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gfd.core.errors import InputError, located, unknown_name
from gfd.core.lazy import lazy
from gfd.studies.designs import Design, design_of
from gfd.studies.outputs import load_outputs
from gfd.studies.screens import Screen, make_screens
from gfd.studies.settings import Settings, read_settings

SETTINGS_FILE, OUTPUTS_FILE, STORE_FILE = "study.yaml", "outputs.jsonl", "ratings.sqlite"


@dataclass
class Study:
    """Everything about a study except its raters and their answers."""

    folder: Path
    settings: Settings
    screens: Mapping[str, Screen]
    design: Design

    def with_purpose(self, purpose: str) -> list[Screen]:
        """Return the screens for "rating", for "practice" or for a "check"."""
        return [screen for screen in self.screens.values() if screen.purpose == purpose]

    @lazy
    def to_rate(self) -> list[Screen]:
        """The screens whose answers count."""
        return self.with_purpose("rating")

    def passes(self, check: Screen, answers: Mapping[str, Any]) -> bool:
        """Tell whether a rater's answers, by criterion, pass an attention check."""
        item = check.set_item
        assert item is not None
        names = [item.criterion] if item.criterion else answers
        return all(self.design.passes(answers[name], self.design.expected(item)) for name in names)

    def meaning(self) -> dict[str, str]:
        """Return all that a stored answer's meaning depends on, so that a change is noticed."""
        settings = self.settings
        meaning = {
            "the design": settings.design,
            "the criteria": [[c.name, c.ask, c.low, c.high] for c in settings.criteria],
            "ties": settings.ties,
            "show_source": settings.show_source,
            "show_references": settings.show_references,
            "turns_around": settings.turns_around,
            "the seed": settings.seed,
            "points": settings.points,
            "outputs_per_screen": settings.outputs_per_screen,
            "the standard": settings.standard and settings.standard.text,
            "the labels": settings.labels,
            "the kinds": list(settings.kinds),
            "the number of practice items": len(settings.practice),
            "the texts of the attention checks": [
                [(output.text, [unit.text for unit in output.units]) for output in check.outputs]
                for check in settings.attention_checks
            ],
            OUTPUTS_FILE: hashlib.sha256(
                b"\n".join((self.folder / OUTPUTS_FILE).read_bytes().splitlines())
            ).hexdigest(),
        }
        return {name: ascii(value) for name, value in meaning.items()}


def load_study(folder: Path) -> Study:
    """Read and check the study in a folder."""
    if not (folder / SETTINGS_FILE).is_file():
        raise InputError(f"{folder} has no {SETTINGS_FILE}. Make a study with `gfd study new`.")
    settings = read_settings(folder / SETTINGS_FILE)
    design, names = design_of(settings), [criterion.name for criterion in settings.criteria]
    for check in settings.attention_checks:
        with located(check.place):
            design.expected(check)
            if check.criterion not in ("", *names):
                raise unknown_name("criterion", check.criterion, names)
    outputs = load_outputs(folder / OUTPUTS_FILE)
    if settings.design == "pyramid" and not all(output.units for output in outputs):
        raise InputError(f"{folder} has no content units. Make it again with --design pyramid.")
    return Study(folder, settings, make_screens(outputs, settings), design)
