"""Turn a ShapeWorld world model into shapes that a page can draw.

A scene is the unit square, with y growing downwards. All shapes of one name share an outline, and
each has a matrix that puts this outline into the scene. That keeps thousands of scenes small:

    <svg viewBox="0 0 1 1" style="background: {BACKGROUND}">
      <polygon points="{OUTLINE_POINTS[shape]}" transform="matrix({matrix})" fill="{fill}"
               vector-effect="non-scaling-stroke"/>
"""

import math
from collections.abc import Iterable
from typing import Any, NamedTuple

from gfd.core.errors import InputError
from gfd.sources.passages import Path
from gfd.tasks.shapeworld.world import ENTITIES, OUTLINES, SceneObject, read_world


def _svg_numbers(numbers: Iterable[float]) -> str:
    return " ".join(f"{number:.3f}".replace("0.", ".", abs(number) < 1) for number in numbers)


BACKGROUND = "#000"
OUTLINE_POINTS = {
    shape: _svg_numbers(number for corner in outline for number in corner)
    for shape, outline in OUTLINES.items()
}
"""Each shape's outline around the origin, as the `points` of an SVG polygon."""


class DrawnShape(NamedTuple):
    """One shape of a scene. As JSON, it is a list of these fields."""

    path: Path
    """Where it stands in the source. Evidence that means this shape has the same path."""
    colour: str
    """Its colour in a word, such as "red"."""
    shape: str
    """Its name, such as "square". This is a key of `OUTLINE_POINTS`."""
    fill: str
    """Its colour with its shade, such as "#ff3333"."""
    matrix: str
    """The six numbers of the SVG matrix that sizes, turns and places its outline."""


def scene_of(source: Any) -> list[DrawnShape] | None:
    """Return a world model's shapes in the order of painting, or None for any other source."""
    try:
        world = read_world(source)
    except InputError:
        return None
    # Other JSON can have an empty list of entities too.
    if not world or not all(map(_can_be_drawn, world)):
        return None
    in_order = sorted(enumerate(world), key=lambda numbered: numbered[1].id)
    return [_drawn(entity, (ENTITIES, at)) for at, entity in in_order]


def _drawn(entity: SceneObject, path: Path) -> DrawnShape:
    fill = f"#{bytes(entity.rgb).hex()}"
    return DrawnShape(path, entity.colour, entity.shape, fill, _svg_numbers(entity.matrix))


def _can_be_drawn(entity: SceneObject) -> bool:
    numbers = entity.x, entity.y, entity.area, entity.rotation
    return abs(entity.shade) <= 1 and all(map(math.isfinite, numbers))
