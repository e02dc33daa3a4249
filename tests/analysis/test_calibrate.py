import json
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gfd
from gfd.analysis.calibration import calibrate
from gfd.analysis.labels import meaning_of_name
from gfd.analysis.thresholds import Curve

HALLUCINATION = "faithfulness.hallucination"
SOURCE = "The library opens at nine. Books go out for 21 days. Laptops are lent to adults."
TEXTS = {
    "The library opens at nine.": 1,
    "You can keep a book for three weeks.": 1,
    "Grown-ups may borrow a computer.": 1,
    "Come after nine, and the doors are open.": 1,
    "Books go out for 28 days.": 0,
    "Laptops are lent to adults. The library has a café.": 0,
    "The library usually opens at nine on weekdays.": 0,
    "The library opens at nine (https://example.org/hours).": 0,
    "": 1,
}


def item(number, risk, system="a", **fields):
    status = "unsupported" if risk > 0.4 else "supported"
    claim = gfd.Claim(start=0, end=1, status=status, risk=risk, decided_by="model")
    return gfd.ItemResult(id=str(number), system=system, text="x", extra=fields, claims=(claim,))


def result_of(items):
    score = gfd.Score(value=0, signature=f"{HALLUCINATION}|findings_below:0.6|cover_all:false")
    system = gfd.SystemResult(count=len(items), scores={HALLUCINATION: score})
    return gfd.Result(systems=dict.fromkeys((i.system for i in items), system), items=items)


def labelled(field, labels, risks=(0.92, 0.72, 0.52, 0.32, 0.12)):
    pairs = enumerate(zip(risks, labels, strict=True))
    return result_of([item(n, risk, **{field: label}) for n, (risk, label) in pairs])


def evaluated(**options):
    rows = [{"text": text, "source": SOURCE, "faithful": label} for text, label in TEXTS.items()]
    rows.append({"text": "This has no source.", "faithful": 0})
    options = {f"faithfulness.{name}": value for name, value in options.items()}
    return gfd.evaluate(rows, metrics=[HALLUCINATION], options=options)


def test_a_run_at_each_threshold_gives_the_figures_that_were_predicted():
    result = evaluated(model="fast")
    found = [calibrate(result, "faithful", precision=p) for p in (0.5, 0.7, 1)]
    points = {*found[0].thresholds[::5], *(one.suggested for one in found)}
    assert len({point.flagged for point in points}) > 2
    for point in points:
        again = evaluated(model="fast", threshold=f"{point.threshold:g}")
        labels = [i.extra["faithful"] for i in again.items if i.scores[HALLUCINATION]]
        assert point.precision.value == pytest.approx(labels.count(0) / len(labels), abs=1e-6)
        assert point.recall.value == labels.count(0) / 4
        assert calibrate(again, "faithful").current == point
    assert (found[0].count, found[0].unchecked) == (9, 1)


@given(st.lists(st.floats(0, 1) | st.floats(0.49999, 0.50001), min_size=1, max_size=8))
def test_the_rounding_of_saved_risks_changes_no_prediction(risks):
    curve = Curve([item(n, round(risk, 6)) for n, risk in enumerate(risks)], [True] * len(risks))
    for point in curve.every_point():
        assert point.flagged == sum(1 - risk < float(f"{point.threshold:g}") for risk in risks)


def test_the_suggestion_has_the_most_recall_at_the_wanted_precision():
    result = labelled("faithful", [0, 1, 0, 0, 1])
    found = calibrate(result, "faithful", precision=0.75)
    assert (found.current.flagged, found.current.caught) == (3, 2)
    assert (found.suggested.threshold, found.suggested.recall.value) == (0.8, 1)
    assert found.cautious is None
    assert calibrate(result, "faithful", precision=0.9).suggested.threshold == 0.2
    assert calibrate(result, "faithful", precision=0.15).cautious == found.suggested
    assert calibrate(labelled("faithful", [1, 0, 0, 1, 1]), "faithful").suggested is None


@pytest.mark.parametrize(
    ("field", "labels", "one_means"),
    [
        ("faithful", [False, "No", "1.0", " YES ", "n/a"], None),
        ("hallucinated", [1, "TRUE", 0, "n", ""], None),
        ("verdict", ["Hallucinated", "not faithful", "faithful", "no_hallucination", None], None),
        ("hallucinated", ["unfaithful", "FAIL", "grounded", "pass", []], None),
        ("label", [1, 1, 0, 0, None], "hallucinated"),
        ("faithful", [[0, 0, 1], {"x": 0, "y": 1}, "[1, 1, 0]", [1, None], None], None),
    ],
)
def test_labels_are_read_as_people_write_them(field, labels, one_means):
    found = calibrate(labelled(field, labels), field, one_means=one_means)
    assert (found.count, found.hallucinated, found.unrated) == (4, 2, 1)
    assert (found.current.flagged, found.current.caught, found.warnings) == (3, 2, ())


@pytest.mark.parametrize(
    ("meaning", "names"),
    [
        ("faithful", ["labels.faithful", "isGrounded", "Faithful? (yes/no)", "hallucination_free"]),
        ("faithful", ["has_no_errors", "NOT_HALLUCINATED", "faithful_2"]),
        ("hallucinated", ["unfaithful", "not_faithful", "hasHallucination", "inconsistent"]),
        (None, ["label", "factual_error", "faithfulness_issue", "not_fully_faithful", "book"]),
        (None, ["label (0=faithful)"]),
    ],
)
def test_a_name_says_what_1_means_only_if_it_is_plain(meaning, names):
    assert {name: meaning_of_name(name) for name in names} == dict.fromkeys(names, meaning)


@pytest.mark.parametrize(
    ("field", "labels", "message"),
    [
        ("label", [1, 1, 0, 0, 0], "--one-means faithful"),
        ("mark", [1, 1, 4, 5, 5], "id '2': 4 is a graded rating"),
        ("faithful", [0, "partly faithful", 1, 1, 1], "'partly faithful' is unknown"),
        ("faithful", [""] * 5, "No output that the checker read has a label"),
    ],
)
def test_labels_that_cannot_be_read_are_refused(field, labels, message):
    with pytest.raises(gfd.InputError, match=message):
        calibrate(labelled(field, labels), field)


def test_fields_of_opposite_meanings_and_a_percentage_are_refused():
    result = result_of([item(1, 0.9, faithful=0, hallucinated=1)])
    with pytest.raises(gfd.InputError, match="opposite meanings"):
        calibrate(result, "faithful,hallucinated")
    with pytest.raises(gfd.InputError, match=r"such as 0\.9, not 90"):
        calibrate(result, "faithful", precision=90)


def test_labels_that_seem_reversed_get_a_warning():
    result = labelled("faithful", [1, 1, 0, 0, 0])
    (warning,) = calibrate(result, "faithful").warnings
    assert "worse than chance" in warning
    (warning,) = calibrate(result, "faithful", one_means="hallucinated").warnings
    assert "the field's name suggests the opposite" in warning
    assert calibrate(labelled("faithful", [0] * 5, risks=[0.1] * 5), "faithful").warnings


def test_one_false_alarm_among_the_riskiest_outputs_does_not_suggest_reversed_labels():
    result = labelled("faithful", [1, 0, 0, 0, 0], risks=(0.99, 0.98, 0.97, 0.96, 0.95))
    assert calibrate(result, "faithful").warnings == ()


def test_undefined_figures_are_null_with_a_reason():
    found = calibrate(labelled("faithful", [None, None, None, 1, 1]), "faithful")
    assert (found.current.precision, found.current.recall, found.suggested) == (None,) * 3
    assert "no output is labelled as hallucinated" in found.current.reason
    assert found.overall.estimate.high > 0.6


def system(name, rate, count, labels, sort=False):
    """Return outputs whose first few have a label. The checker flags too many of them."""
    random = Random(name)
    faults = [random.random() < rate for _ in range(count)]
    risks = [round(0.4 * fault + 0.6 * random.random(), 6) for fault in faults]
    rows = list(zip(risks, faults, strict=True))
    return [
        item(n, risk, name, hallucinated=fault if n < labels else None)
        for n, (risk, fault) in enumerate(sorted(rows, reverse=True) if sort else rows)
    ]


def test_the_risks_narrow_the_interval_of_the_true_rate():
    found = calibrate(result_of(system("a", 0.3, 1000, 100)), "hallucinated")
    estimate, alone = found.overall.estimate, found.overall.labels_alone
    assert estimate.low < 0.3 < estimate.high < found.overall.flagged
    assert estimate.high - estimate.low < 0.85 * (alone.high - alone.low)
    assert (found.by_system["a"], found.warnings) == (found.overall, ())


def test_systems_count_by_their_outputs_and_not_by_their_labels():
    large = system("a", 0.1, 900, 50)
    found = calibrate(result_of(large + system("b", 0.8, 100, 50)), "hallucinated")
    a, b = (rate.estimate.value for rate in found.by_system.values())
    assert found.overall.estimate.value == pytest.approx(0.9 * a + 0.1 * b, abs=1e-6)
    assert found.warnings == ()
    found = calibrate(result_of(large + system("b", 0.8, 300, 0)), "hallucinated")
    assert found.overall.estimate is found.by_system["b"].estimate is None
    assert found.overall.reason == "the labels leave out a system"


def test_labels_on_the_riskiest_outputs_get_a_warning():
    items = system("a", 0.3, 200, 20) + system("b", 0.3, 200, 20, sort=True)
    found = calibrate(result_of(items), "hallucinated")
    assert [rate.looks_random for rate in found.by_system.values()] == [True, False]
    assert not found.overall.looks_random
    assert "outputs of b are not a random sample" in found.warnings[-1]


def test_rules_alone_have_no_threshold_to_choose(run, tmp_path):
    evaluated(model="none").save(saved := tmp_path / "result.json")
    done = run("calibrate", saved, "--rating", "faithful")
    assert "No threshold applies" in done.out
    assert "--set" not in done.out


def test_a_result_without_claims_is_refused(run, examples):
    released = examples.parent / "tests/released/result-format-1.json"
    done = run("calibrate", released, "--rating", "faithful")
    assert done.status == 2
    assert "The result lists no claims" in done.err


def test_accepted_findings_still_count_as_the_checker_s():
    result = evaluated(model="none")
    accepted = [
        replace(i, findings=(), scores={HALLUCINATION: 0}) if i.claims else i for i in result.items
    ]
    found = calibrate(replace(result, items=accepted), "faithful")
    assert found == calibrate(result, "faithful")
    assert found.current.flagged


def test_the_command_reads_a_file_of_labels_and_loads_no_model(write, tmp_path):
    labelled("other", [0] * 5).save(saved := tmp_path / "result.json")
    labels = write("labels.csv", "system,id,faithful\na,0,0\na,1,1\na,4,1\na,7,0\n")
    program = "import sys, gfd.cli; gfd.cli.main(sys.argv[1:]); print(*sys.modules)"
    arguments = [saved, "--rating", "faithful", "--ratings", labels, "--json", tmp_path / "c.json"]
    printed = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", program, "calibrate", *arguments], encoding="utf-8"
    )
    assert "1, true and yes are read as faithful" in printed
    assert "--set faithfulness.threshold=0.2" in printed
    assert not {"onnxruntime", "torch", "tokenizers"} & set(printed.split())
    found = json.loads((tmp_path / "c.json").read_bytes())
    assert (found["count"], found["unmatched"], found["current"]["flagged"]) == (3, 1, 2)
