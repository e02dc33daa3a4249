"""Save a trained generator in a folder, and load it again."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from gfd.core.errors import InputError
from gfd.core.serialise import fields_of
from gfd.core.writing import write_file
from gfd.generators.trained.kinds import model_class
from gfd.models.device import choose_device

if TYPE_CHECKING:
    from gfd.generators.trained.model import Model

FORMAT = 1
CARD = "model.json"
TABLES = "tables.json"
WEIGHTS = "model.safetensors"
VALIDATION_OUTPUTS = "validation.jsonl"


def save_model(model: "Model", card: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    """Write the folder, and return the card as it was saved. The card marks the folder as done."""
    from safetensors.torch import save

    weights = {name: value.cpu().contiguous() for name, value in model.state_dict().items()}
    write_file(folder / WEIGHTS, save(weights))
    write_file(folder / TABLES, json.dumps(model.tables, default=_as_json).encode())
    saved = {"format": FORMAT, **card}
    write_file(folder / CARD, json.dumps(saved, indent=2).encode() + b"\n")
    return saved


def _as_json(value: Any) -> Any:
    return sorted(value) if isinstance(value, frozenset) else fields_of(value)


def read_model(folder: Path) -> tuple["Model", dict[str, Any]]:
    """Return the model in a folder, ready to generate, and its card."""
    card = _read_card(folder)
    kind = model_class(card["kind"])
    from safetensors import SafetensorError
    from safetensors.torch import load_file

    try:
        model = kind(msgspec.convert(json.loads((folder / TABLES).read_bytes()), kind.Tables))
        model.load_state_dict(load_file(folder / WEIGHTS))
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        reason = " ".join(str(error).split())[:200]
        raise InputError(f"{folder} is damaged ({reason}). Copy or train it again.") from error
    return model.to(choose_device()).eval(), card


def _read_card(folder: Path) -> dict[str, Any]:
    path = folder / CARD
    try:
        card = json.loads(path.read_bytes())
    except OSError as error:
        raise InputError(
            f"{folder} holds no finished generator: it has no {CARD}. Name a folder that "
            "`gfd train` wrote. If its training was stopped, repeat that command to finish it."
        ) from error
    except ValueError as error:
        raise InputError(f"{path} is not valid JSON. Copy or train it again.") from error
    if isinstance(card, dict) and card.get("format", FORMAT) != FORMAT:
        raise InputError(
            f"{folder} has format {card['format']}, but this gfd reads {FORMAT}. Upgrade gfd."
        )
    fields = {"format": int, "kind": str, "settings": dict}
    if not (isinstance(card, dict) and all(isinstance(card.get(f), fields[f]) for f in fields)):
        raise InputError(f"{path} does not describe a generator. Name what `gfd train` wrote.")
    return card
