"""Make up worlds, and draw them."""

import io
from random import Random
from typing import Any

from PIL import Image, ImageDraw

from gfd.tasks.shapeworld.world import COLOURS, SHAPES, Entity, World

PIXELS = 64
_TRIES = 20
_COLOUR_NAMES = tuple(COLOURS)
# Height over width. The others are regular.
_ASPECTS = {"triangle": 0.866, "pentagon": 0.951, "semicircle": 0.5}
_ELONGATED = ("rectangle", "ellipse")


def make_world(random: Random, size: int) -> World:
    """Whole shapes that do not touch. A crowded scene may end with fewer than `size`."""
    world: list[Entity] = []
    for _ in range(size):
        shape, width = random.choice(SHAPES), round(random.uniform(0.06, 0.1), 4)
        aspect = random.uniform(0.35, 0.6) if shape in _ELONGATED else _ASPECTS.get(shape, 1)
        reach = width * (1 + aspect**2) ** 0.5
        for _ in range(_TRIES):
            x, y = (round(random.uniform(reach, 1 - reach), 4) for _ in "xy")
            if all((e.x - x) ** 2 + (e.y - y) ** 2 > (e.reach + reach) ** 2 for e in world):
                shade, turn = round(random.uniform(-0.4, 0.4), 4), round(random.random(), 4)
                colour, height = random.choice(_COLOUR_NAMES), round(width * aspect, 4)
                world.append(Entity(len(world), shape, colour, x, y, width, height, shade, turn))
                break
    return world


def world_model(world: World) -> dict[str, Any]:
    entities = [
        {
            "id": e.id,
            "center": {"x": e.x, "y": e.y},
            "shape": {"name": e.shape, "size": {"x": e.half_width, "y": e.half_height}},
            "color": {"name": e.colour, "rgb": COLOURS[e.colour], "shade": e.shade},
            "rotation": e.rotation,
        }
        for e in world
    ]
    return {"size": PIXELS, "color": {"name": "black"}, "entities": entities}


def picture(world: World) -> bytes:
    """A PNG, drawn at twice the size so that its edges are smooth."""
    side = 2 * PIXELS
    image = Image.new("RGB", (side, side))
    canvas = ImageDraw.Draw(image)
    for entity in world:
        pull, towards = abs(entity.shade), float(entity.shade > 0)
        fill = tuple(
            round(255 * (part + pull * (towards - part))) for part in COLOURS[entity.colour]
        )
        canvas.polygon([(x * side, y * side) for x, y in entity.outline()], fill)
    content = io.BytesIO()
    image.reduce(2).save(content, "PNG", compress_level=1)
    return content.getvalue()
