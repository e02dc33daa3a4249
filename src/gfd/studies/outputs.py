"""The outputs that a study shows, as they are frozen in its folder."""

import hashlib
import io
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from PIL import Image, ImageOps

from gfd.core.errors import InputError
from gfd.core.items import Item, origin, source_key
from gfd.core.serialise import build, parse_json
from gfd.faithfulness.content_units import ContentUnit

MAX_TURNS_AFTER = 10
_LONGEST_IMAGE_SIDE = 1600


@dataclass(frozen=True, kw_only=True)
class Output:
    """One text to rate, with all that a rater may be shown beside it."""

    text: str
    id: str = ""
    system: str = ""
    input: int = 0
    """The number of its input. The systems' outputs for one input share it."""
    source: Any = None
    question: str | None = None
    references: tuple[str, ...] = ()
    turns_before: tuple[str, ...] = ()
    turns_after: tuple[str, ...] = ()
    units: tuple[ContentUnit, ...] = ()
    image: str | None = None
    """The path of a picture, relative to the study's folder."""


def load_outputs(path: Path) -> list[Output]:
    """Read the outputs that `gfd study new` saved."""
    try:
        return [build(Output, parse_json(line)) for line in path.read_bytes().splitlines()]
    except (OSError, ValueError, TypeError) as error:
        raise InputError(f"Cannot read {path} ({error}). Restore it from a copy.") from error


def outputs_of(items: Sequence[Item], images: Sequence[str | None]) -> list[Output]:
    """Make an output of each item, and find which outputs share an input."""
    outputs = [
        Output(
            text=item.text,
            id=item.id,
            system=item.system,
            source=item.source,
            question=item.question,
            references=item.references,
            turns_before=item.context,
            turns_after=after,
            image=image,
        )
        for item, image, after in zip(items, images, _turns_after(items), strict=True)
    ]
    keys = _input_keys(outputs)
    numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
    # If the dialogue went on after one system's turn alone, that would give the system away.
    shown: dict[object, int] = defaultdict(lambda: MAX_TURNS_AFTER)
    for key, output in zip(keys, outputs, strict=True):
        shown[key] = min(shown[key], len(output.turns_after))
    return [
        replace(output, input=numbers[key], turns_after=output.turns_after[: shown[key]])
        for key, output in zip(keys, outputs, strict=True)
    ]


def _input_keys(outputs: Sequence[Output]) -> list[object]:
    """Identify inputs by id if the systems share their ids, and otherwise by their content."""
    contents = [source_key([o.source, o.question, o.turns_before, o.image]) for o in outputs]
    ids = [output.id for output in outputs]
    each_id_is_one_input = len(set(ids)) == len(set(zip(ids, contents, strict=True)))
    if each_id_is_one_input and (len(set(ids)) < len(ids) or len(set(contents)) == 1):
        return list(ids)
    seen: Counter[tuple[str, str]] = Counter()
    keys: list[object] = []
    for output, content in zip(outputs, contents, strict=True):
        seen[output.system, content] += 1
        keys.append((content, seen[output.system, content]))
    return keys


def _turns_after(items: Sequence[Item]) -> Iterator[tuple[str, ...]]:
    """Yield each item's later turns, which are the texts of the rows that carry its dialogue on."""
    next_turns = defaultdict(set)
    for item in items:
        next_turns[item.system, item.context].add(item.text)
    for item in items:
        so_far = (*item.context, item.text)
        for _ in range(MAX_TURNS_AFTER):
            if len(following := next_turns.get((item.system, so_far), ())) != 1:
                break
            so_far = (*so_far, *following)
        yield so_far[len(item.context) + 1 :]


def blind_image(path: Path, item: Item) -> tuple[str, bytes]:
    """Return a picture as PNG, with a new name. Its own name or metadata might name a system."""
    content = io.BytesIO()
    try:
        with Image.open(path) as image:
            image.thumbnail((_LONGEST_IMAGE_SIDE, _LONGEST_IMAGE_SIDE))
            ImageOps.exif_transpose(image, in_place=True)
            pixels = image.convert("RGBA")
        pixels.info.clear()
        pixels.save(content, "PNG")
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise InputError(
            f"{origin(item)}: cannot read the image {path} ({error}). "
            "Its path must be relative to the file of rows."
        ) from error
    return f"images/{hashlib.sha256(content.getvalue()).hexdigest()[:20]}.png", content.getvalue()
