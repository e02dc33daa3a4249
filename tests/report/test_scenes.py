from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gfd.report.scenes import OUTLINE_POINTS, scene_of
from gfd.tasks.shapeworld.scenes import make_world, world_model
from tests.tasks.test_shapeworld import entity


@given(st.integers(0, 999))
def test_each_shape_is_drawn_where_the_dataset_draws_it(seed):
    world = make_world(Random(seed), 5)
    for at, (shape, own) in enumerate(zip(scene_of(world_model(world)), world, strict=True)):
        assert shape[:3] == (("entities", at), own.colour, own.shape)
        assert tuple(bytes.fromhex(shape.fill[1:])) == own.rgb
        corners = np.array(OUTLINE_POINTS[shape.shape].split(), float).reshape(-1, 2)
        matrix = np.array(shape.matrix.split(), float).reshape(3, 2)
        assert np.allclose(corners @ matrix[:2] + matrix[2], own.outline(), atol=0.002)


def test_equal_shapes_are_kept_and_a_higher_id_is_painted_last():
    entities = [entity("red", "square", 0.5, 0.5) | {"id": number} for number in (7, 2, 2)]
    assert [shape.path[1] for shape in scene_of({"entities": entities})] == [1, 2, 0]


@pytest.mark.parametrize(
    "source",
    [
        None,
        "entities",
        [entity("red", "square", 0.5, 0.5)],
        {"entities": []},
        {"entities": ["Ada"]},
        {"entities": [{"text": "Ada", "label": "PERSON"}]},
        {"entities": [{"shape": "square", "color": "red"}]},
        {"entities": [entity("red", "square", "nan", 0.5)]},
        {"entities": [entity("red", "square", 0.5, 0.5, shade=3)]},
    ],
)
def test_other_sources_are_no_scene(source):
    assert scene_of(source) is None
