import pytest

import gfd
from gfd.faithfulness.unit_cutting import cut_with_defaults
from gfd.grammar.builtin.engine import BuiltinEngine
from gfd.grammar.statements import statements
from gfd.text.sentences import split_sentences

TEXT = "The island ferry will run all winter, with two sailings a day."
UNITS = [
    {"text": "The ferry will run in winter.", "weight": 3},
    {"text": "Fares will stay at £6.", "weight": 2},
    "There will be two sailings a day.",
]
REFERENCES = (
    "Mara Voss, a baker, opened a shop in Leeds.",
    "Mara Voss opened a shop in Leeds and hired six people.",
    "A shop was opened by Mara Voss.",
)


def score(row, **options):
    """Score a row with each unit as all or nothing, so that the right value is exact."""
    options = {"pyramid_scoring": "present"} | options
    options = {name.replace("_", "."): value for name, value in options.items()}
    return gfd.evaluate([row], metrics=["pyramid"], options=options).items[0]


def test_the_score_is_the_share_of_the_weight_and_an_absent_unit_is_an_omission():
    item = score({"text": TEXT, "units": UNITS})
    assert item.scores["pyramid"] == pytest.approx(4 / 6)
    assert [(f.kind, f.fact) for f in item.findings] == [("omission", "Fares will stay at £6.")]
    assert item.extra["units"] == UNITS


def test_the_original_score_divides_by_as_many_of_the_heaviest_units():
    assert (
        score({"text": TEXT, "units": UNITS}, pyramid_scoring="original").scores["pyramid"] == 0.8
    )


def test_by_default_a_unit_counts_by_its_probability():
    row = {"text": TEXT, "units": UNITS}
    item = gfd.evaluate([row], metrics=["pyramid"]).items[0]
    assert 0 < abs(item.scores["pyramid"] - 4 / 6) < 0.1
    assert item.findings == score(row).findings


@pytest.mark.parametrize("scoring", ["expected", "present", "original"])
def test_an_empty_output_scores_zero(scoring):
    item = score({"text": "", "units": UNITS}, pyramid_scoring=scoring)
    assert item.scores["pyramid"] == 0 and len(item.findings) == 3


def test_edited_units_are_not_answered_from_the_cache():
    assert [score({"text": TEXT, "units": [u]}).scores["pyramid"] for u in UNITS] == [1, 0, 1]


def test_without_units_or_without_a_model_the_score_is_null_with_a_reason():
    assert "no units" in score({"text": TEXT}).reasons["pyramid"]
    item = score({"text": TEXT, "units": UNITS}, faithfulness_model="none")
    assert item.scores["pyramid"] is None and "model" in item.reasons["pyramid"]


@pytest.mark.parametrize(
    "cell",
    ['"[""It will run all winter."", ""It is free.""]"', '"It will run all winter.\nIt is free."'],
)
def test_units_in_a_cell_of_a_named_column(write, cell):
    items = gfd.read(write("a.csv", f'text,scus\n"{TEXT}",{cell}\n'), columns={"units": "scus"})
    assert gfd.evaluate(items, metrics=["pyramid"]).items[0].findings[0].fact == "It is free."


@pytest.mark.parametrize(
    "units", [[7], [{"weight": 2}], [{"text": "A.", "weight": "x"}], ["a " * 71]]
)
def test_bad_units_stop_this_metric_alone(units):
    rows = [{"text": TEXT, "units": units}]
    with pytest.raises(gfd.InputError, match=r"outputs\[0\]"):
        gfd.evaluate(rows, metrics=["pyramid"])
    assert gfd.evaluate(rows, metrics=["flesch"]).items[0].extra == {"units": units}


def test_a_unit_weighs_as_many_references_as_express_it_in_whatever_order():
    units = cut_with_defaults(REFERENCES)
    assert units == cut_with_defaults(REFERENCES[::-1])
    weights = {unit.text: unit.weight for unit in units}
    assert weights["Mara Voss opened a shop in Leeds."] == 2
    assert weights["Mara Voss is a baker."] == weights["Mara Voss hired six people."] == 1
    assert sorted(weights.values()) == [1, 1, 2, 3]


def test_units_are_cut_from_the_references_if_the_row_has_none():
    item = score({"text": "Mara Voss has opened a shop in Leeds.", "references": list(REFERENCES)})
    assert item.scores["pyramid"] == pytest.approx(5 / 7)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (
            "Ana, a baker, opened a shop in May and hired two people.",
            [
                "Ana opened a shop.",
                "Ana opened a shop in May.",
                "Ana hired two people.",
                "Ana is a baker.",
            ],
        ),
        ("Ana, who runs the bakery, resigned.", ["Ana resigned.", "Ana runs the bakery."]),
        ("The bridge did not close on Monday.", None),
        ("No trains ran on Sunday.", None),
        ("The match will start at noon if the rain stops.", None),
        ("She will stay in Leeds or move to York.", None),
    ],
)
def test_a_sentence_is_cut_only_into_statements_that_follow_from_it(sentence, expected):
    (parsed,) = BuiltinEngine(0.5, False).analyse(split_sentences(sentence))
    assert statements(parsed.derivation) == (expected or [sentence])
