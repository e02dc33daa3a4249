"""The definition of the ShapeWorld task."""

from collections.abc import Mapping
from typing import ClassVar

from gfd.core.items import Item
from gfd.tasks.contract import Task
from gfd.tasks.shapeworld.metrics import ShuffledTruth, Truth, TupleF1, Undecided, Uninterpretable
from gfd.tasks.shapeworld.world import read_world


class ShapeWorld(Task):
    """Checks whether each caption is true of the world model that is its source."""

    name = "shapeworld"
    metrics = (Truth, ShuffledTruth, Undecided, Uninterpretable, TupleF1)
    domain = "shapeworld"
    general = False
    options: ClassVar[Mapping[str, object]] = {"diversity.word.window": 15}

    def source(self, item: Item) -> None:
        """Check the world model. The general checks do not run, so they get no source."""
        read_world(item.source)
