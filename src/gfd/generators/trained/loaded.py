"""Generate with a trained model, from Python and for `gfd generate model`."""

import logging
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gfd.core.errors import InputError, located
from gfd.generators.contract import OutputRow
from gfd.generators.examples import Data, Example, read_examples
from gfd.generators.trained.folder import read_model
from gfd.generators.trained.kinds import KINDS

if TYPE_CHECKING:
    from gfd.generators.trained.model import Decoding, Model

_WIDEST_BEAM = 1000
_log = logging.getLogger("gfd")


def check_examples(model: "Model", examples: Sequence[Example]) -> None:
    """Refuse an input that the model cannot use, and warn once of those that it uses in part."""
    warnings = []
    for example in examples:
        with located(example.origin):
            if warning := model.check(example):
                warnings.append(f"{example.origin}: {warning}")
    if warnings:
        _log.warning("%s This affects %d of %d inputs.", warnings[0], len(warnings), len(examples))


class TrainedGenerator:
    """A generator that `train` made. Get one from `train` or `load_model`.

    Attributes:
        kind: Its kind, such as "tgen".
        card: What its folder records of the data, the settings and the training.
    """

    def __init__(self, model: "Model", card: Mapping[str, Any]) -> None:
        self._model = model
        self.kind: str = card["kind"]
        self.card = card
        self._has_planner = bool(card["settings"].get("plan"))

    def generate(
        self,
        data: Data,
        *,
        columns: Mapping[str, str] | None = None,
        beam: int | None = None,
        rerank: bool = True,
        variety: int = 1,
        seed: int = 0,
    ) -> list[OutputRow]:
        """Write a text for each input.

        Args:
            data: A file, or a list of rows, of sources or of the paths of images.
            columns: The column that plays each role, as in `{"source": "act"}`.
            beam: The width of the search. The default depends on the kind.
            rerank: Whether a kind that has a reranker uses it.
            variety: For `step-by-step`, pick at random among this many of the best plans.
            seed: For that choice.

        Returns:
            Rows that `gfd.evaluate` reads. Each has the output as `text`, and the input's fields.

        Raises:
            InputError: An input does not suit the model. The message names its row.
        """
        decoding = self._decoding(beam, rerank, variety, seed)
        return list(self._rows(self._read(data, columns or {}), decoding, Path()))

    def _decoding(self, beam: int | None, rerank: bool, variety: int, seed: int) -> "Decoding":
        from gfd.generators.trained.model import Decoding

        if variety < 1 or not (beam is None or 1 <= beam <= _WIDEST_BEAM):
            raise InputError(f"Give a beam from 1 to {_WIDEST_BEAM}, and a variety of at least 1.")
        if variety > 1 and not self._has_planner:
            raise InputError("Only a model with a planner has a variety of plans. Leave that out.")
        return Decoding(beam or self._model.beam, rerank, variety, seed)

    def _read(self, data: Data, columns: Mapping[str, str]) -> list[Example]:
        examples = read_examples(data, columns, KINDS[self.kind].input_role, self._has_planner)
        check_examples(self._model, examples)
        return examples

    def _rows(
        self, examples: Sequence[Example], decoding: "Decoding", folder: Path
    ) -> Iterator[OutputRow]:
        for example, output in zip(examples, self._model.outputs(examples, decoding), strict=True):
            yield example.output_row(output.text, folder, **output.fields)


def load_model(folder: str | os.PathLike[str]) -> TrainedGenerator:
    """Load a generator that `gfd train` or `train` saved. It runs on a GPU if there is one.

    Args:
        folder: The model's folder.

    Returns:
        The generator.

    Raises:
        InputError: The folder holds no finished generator, or is damaged.
        UnavailableError: The `neural` extra is not installed.
    """
    return TrainedGenerator(*read_model(Path(folder)))


@dataclass
class ModelGenerator:
    """The generator behind `gfd generate model`."""

    model: str
    output: str
    columns: Mapping[str, str]
    beam: int | None
    no_rerank: bool
    variety: int
    plans: bool
    seed: int
    show: Callable[[str], None]

    def __post_init__(self) -> None:
        self._trained = load_model(self.model)
        self._decoding = self._trained._decoding(
            self.beam, not self.no_rerank, self.variety, self.seed
        )
        if self.plans and not self._trained._has_planner:
            raise InputError(f"{self.model} has no planner. Leave out --plans.")

    def read(self, path: str) -> list[Example]:
        return self._trained._read(path, self.columns)

    def generate(self, batch: Sequence[Example]) -> Iterator[OutputRow]:
        for row in self._trained._rows(batch, self._decoding, Path(self.output).parent):
            if self.plans:
                self.show(f"{row['id']}: {row['plan']}")
            yield row
