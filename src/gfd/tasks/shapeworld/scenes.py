"""Generate random worlds, and draw them."""

import io
from random import Random
from typing import Any

from PIL import Image, ImageDraw

from gfd.tasks.shapeworld.world import COLOURS, SHAPES, SceneObject, World

PIXELS = 64
_PLACEMENT_ATTEMPTS = 20
_COLOUR_NAMES = tuple(COLOURS)
# Height over width. The others are regular.
_ASPECTS = {"triangle": 0.866, "pentagon": 0.951, "semicircle": 0.5}
_ELONGATED = ("rectangle", "ellipse")


def make_world(rng: Random, size: int) -> World:
    """Place `size` random shapes that do not touch. A crowded scene may end with fewer."""
    world: list[SceneObject] = []
    for _ in range(size):
        shape, width = rng.choice(SHAPES), round(rng.uniform(0.06, 0.1), 4)
        aspect = rng.uniform(0.35, 0.6) if shape in _ELONGATED else _ASPECTS.get(shape, 1)
        radius = width * (1 + aspect**2) ** 0.5
        for _ in range(_PLACEMENT_ATTEMPTS):
            x, y = (round(rng.uniform(radius, 1 - radius), 4) for _ in "xy")
            if all((e.x - x) ** 2 + (e.y - y) ** 2 > (e.radius + radius) ** 2 for e in world):
                shade, turn = round(rng.uniform(-0.4, 0.4), 4), round(rng.random(), 4)
                colour, height = rng.choice(_COLOUR_NAMES), round(width * aspect, 4)
                world.append(
                    SceneObject(len(world), shape, colour, x, y, width, height, shade, turn)
                )
                break
    return world


def world_model(world: World) -> dict[str, Any]:
    """Convert a world to the JSON form that ShapeWorld uses."""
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


def draw_png(world: World) -> bytes:
    """Draw a world as a PNG. It is drawn at twice the size and reduced, to smooth its edges."""
    side = 2 * PIXELS
    image = Image.new("RGB", (side, side))
    canvas = ImageDraw.Draw(image)
    for entity in world:
        canvas.polygon([(x * side, y * side) for x, y in entity.outline()], entity.rgb)
    content = io.BytesIO()
    image.reduce(2).save(content, "PNG", compress_level=1)
    return content.getvalue()
