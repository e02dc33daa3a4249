from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gfd
from gfd.tasks.shapeworld.evidence import evidence_for
from gfd.tasks.shapeworld.forms import Amount, Kind, Not, Quantified, Relation, Selector, Some
from gfd.tasks.shapeworld.scenes import make_world, world_model
from gfd.tasks.shapeworld.semantics import TRUE, holds, members, truth
from tests.tasks.test_shapeworld import WORLD, entity

CIRCLE, SQUARE, RED_CROSS, BLUE_CROSS = range(4)
KINDS = st.builds(Kind, st.sampled_from([None, None, "red"]), st.sampled_from([None, "cross"]))
NAMES = st.sampled_from(["left", "above", "bigger", "darker", "same colour", "different shape"])
RELATIONS = st.builds(Relation, NAMES, KINDS)
PREDICATES = KINDS | RELATIONS | st.builds(Not, KINDS | RELATIONS)
WORLDS = st.integers(0, 999).map(lambda seed: make_world(Random(seed), 8))


def judge(text, source=WORLD):
    rows = [{"text": text, "source": source}]
    return gfd.evaluate(rows, task="shapeworld", metrics=["faithfulness.truth"]).items[0]


def shapes(evidence):
    return [place.path[1] for place in evidence if len(place.path) == 2]


@pytest.mark.parametrize(
    ("text", "status", "expected"),
    [
        ("There is a red shape.", "supported", [CIRCLE, RED_CROSS]),
        ("A cross is green.", "contradicted", [RED_CROSS, BLUE_CROSS]),
        ("There is a blue square.", "contradicted", [SQUARE, BLUE_CROSS]),
        ("There is a green ellipse.", "contradicted", []),
        ("A square is above a cross.", "supported", [SQUARE, RED_CROSS]),
        ("A circle is to the left of a square.", "contradicted", [CIRCLE, SQUARE]),
        ("A circle is above a square.", "unsupported", [CIRCLE, SQUARE]),
        ("A cross is not red.", "supported", [BLUE_CROSS]),
        ("A circle is the same colour as a cross.", "supported", [CIRCLE, RED_CROSS]),
        ("A circle is closer to a cross than the square.", "supported", [0, BLUE_CROSS, SQUARE]),
        ("The bigger cross is red.", "contradicted", [BLUE_CROSS]),
        ("The cross closest to the circle is blue.", "supported", [BLUE_CROSS, CIRCLE]),
        ("Exactly one shape is red.", "contradicted", [CIRCLE, RED_CROSS]),
        ("Half of the crosses are blue.", "supported", [BLUE_CROSS, RED_CROSS]),
        ("As many circles as crosses are red.", "supported", [CIRCLE, RED_CROSS]),
        ("A square is gray and a circle is blue.", "contradicted", [CIRCLE]),
        ("A square is gray or a circle is blue.", "supported", [SQUARE]),
        ("If a circle is blue, a square is red.", "supported", [CIRCLE]),
        ("A circle is blue if and only if a square is red.", "supported", [CIRCLE, SQUARE]),
        ("Shapes float in the dark.", "unsupported", []),
    ],
)
def test_a_caption_points_at_the_shapes_that_decide_it(text, status, expected):
    item = judge(text)
    (claim,) = item.claims
    assert (claim.start, claim.end, claim.decided_by) == (0, len(text), "rule")
    assert (claim.status, shapes(claim.evidence)) == (status, expected)
    assert [f.evidence for f in item.findings] == [claim.evidence] * (status != "supported")


def test_each_sentence_is_a_claim():
    item = judge("A square is gray. A circle is blue.")
    found = [(item.text[c.start : c.end], c.status, shapes(c.evidence)) for c in item.claims]
    assert found == [
        ("A square is gray.", "supported", [SQUARE]),
        ("A circle is blue.", "contradicted", [CIRCLE]),
    ]


def test_equal_shapes_are_all_counted():
    twin = entity("red", "square", 0.5, 0.5) | {"id": 0}
    (claim,) = judge("There are three red squares.", {"entities": [twin] * 3}).claims
    assert (shapes(claim.evidence), claim.working) == ([0, 1, 2], "there are 3 red squares")


def test_a_count_with_a_borderline_shape_is_given_as_a_range():
    (finding,) = judge("Exactly two red shapes are above a square.").findings
    assert finding.message == "0 to 1 of the 2 red shapes is above a square"
    assert shapes(finding.evidence) == [CIRCLE, SQUARE]


@given(WORLDS, KINDS | st.builds(Selector, KINDS, st.sampled_from([None, "left"])), PREDICATES)
def test_the_evidence_resolves_and_alone_makes_a_true_caption_true(world, subject, predicate):
    form = Some(subject, predicate)
    evidence = evidence_for(form, world)
    assert all(place.quote(world_model(world)) for place in evidence)
    if truth(form, world) == TRUE:
        witnesses = [world[at] for at in shapes(evidence)]
        assert holds(predicate, witnesses[0], world) == TRUE
        if isinstance(subject, Kind) and not isinstance(predicate, Not):
            assert truth(form, witnesses) == TRUE


@given(WORLDS, KINDS, KINDS, st.booleans())
def test_the_evidence_of_a_count_is_all_that_was_counted(world, kind, predicate, is_ratio):
    form = Quantified(Amount("=", 1, is_ratio), kind, predicate)
    found = [world[at] for at in shapes(evidence_for(form, world))]
    if counted := members(predicate, members(kind, world)):
        assert found[: len(counted)] == counted
        assert len(found) == len(members(kind, world) if is_ratio else counted)
