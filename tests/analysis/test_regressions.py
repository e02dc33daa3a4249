"""The regression gate: its rule, its baseline, what it cannot check, and its files."""

import csv
import json
from dataclasses import replace

import pytest
from defusedxml import ElementTree
from markdown_it import MarkdownIt

import gfd
from gfd.stats.power import detectable_drop_in_rate

RATE = "faithfulness.hallucination"
RULES = {"faithfulness.model": "none"}


def rows(wrong, count=30, system="model"):
    """The first `wrong` outputs say another number than their source's."""
    return [
        {
            "system": system,
            "id": str(n),
            "source": {"beds": n + 2},
            "text": f"It has {n + 2 + 500 * (n < wrong)} beds.",
        }
        for n in range(count)
    ]


def scored(own, metrics=(RATE,), **options):
    return gfd.evaluate(own, metrics=metrics, options=RULES if RATE in metrics else {}, **options)


def gate_of(before, after, gate=RATE):
    found = gfd.compare({"main": before, "pr": after}, fail_if_worse=gate)
    [only] = found.gates
    assert found.passed == (only.verdict == "passed")
    return only


def with_texts(texts):
    return [row | {"text": texts.get(n, row["text"])} for n, row in enumerate(rows(0))]


@pytest.fixture(scope="module")
def clean():
    return scored(rows(0))


@pytest.fixture(scope="module")
def faulty():
    return scored(rows(12))


@pytest.mark.parametrize(("wrong", "verdict"), [(0, "passed"), (5, "passed"), (6, "failed")])
def test_six_new_faults_are_the_fewest_that_fail(clean, wrong, verdict):
    assert gate_of(clean, scored(rows(wrong))).verdict == verdict


@pytest.mark.parametrize("metric", [RATE, "faithfulness.entities"])
def test_a_gate_minds_the_direction_and_holds_the_interval_against_the_margin(metric):
    good, bad = (scored(rows(wrong), [metric]) for wrong in (0, 12))
    change = gfd.compare({"main": good, "pr": bad}).pairs[0].metrics[metric]
    least = min(abs(change.low), abs(change.high))
    assert 0.2 < least < 0.4 == abs(change.difference)
    assert gate_of(good, bad, {metric: least - 0.001}).verdict == "failed"
    assert gate_of(good, bad, {metric: least}).verdict == "passed"
    assert gate_of(bad, good, metric).verdict == "passed"


def test_a_metric_of_the_whole_set_can_be_gated():
    varied = [f"a{n} b{n} c{n}" for n in range(20)]
    before, after = (
        gfd.evaluate(texts, metrics=["diversity.distinct"]) for texts in (varied, ["a b c"] * 20)
    )
    assert gate_of(before, after, "diversity.distinct=0.1").verdict == "failed"
    assert gate_of(after, before, "diversity.distinct=0.1").verdict == "passed"


def test_only_new_findings_are_listed():
    source = {"beds": 2, "price": 40}
    before, after = (
        scored([{"source": source, "text": text}] * 2, ["faithfulness.entities"])
        for text in ("It has 7 beds and costs 40.", "Yes, it has 7 beds and costs 99.")
    )
    worse = gate_of(before, after, "faithfulness.entities").worse[0]
    assert [worse.text[found.start : found.end] for found in worse.new_findings] == ["99"]


@pytest.mark.parametrize(
    ("after", "reason"),
    [
        (lambda: scored(rows(0), ["faithfulness.entities"]), "'pr/model' was not scored on it"),
        (lambda: scored(rows(0), domain="restaurants"), "pr/model: domain:restaurants"),
        (lambda: scored(rows(0)[6:]), "missing in 'pr/model': 6 (id 0, 1"),
        (lambda: scored(with_texts({3: " "})), "now empty in 'pr/model': 1 (id 3)"),
        (lambda: scored(with_texts(dict.fromkeys(range(6), "I don't know."))), "now declined"),
        (lambda: scored([row | {"source": None} for row in rows(0)[:8]] + rows(0)[8:]), "without"),
    ],
)
def test_a_gate_that_cannot_be_checked_does_not_pass(clean, after, reason):
    gate = gate_of(clean, after())
    assert gate.verdict == "unchecked"
    assert reason in gate.reason


def test_different_accept_files_stop_a_gate_only_if_they_could_decide_it(clean, faulty, tmp_path):
    gfd.write_report(faulty, tmp_path / "findings.csv", rows="findings")
    findings = list(csv.DictReader((tmp_path / "findings.csv").read_text("utf-8-sig").splitlines()))

    def accepting(count):
        path = tmp_path / f"{count}.jsonl"
        path.write_text("\n".join(json.dumps(f | {"accepted": "yes"}) for f in findings[:count]))
        return path

    after = scored(rows(12), accept=accepting(10))
    gate = gate_of(scored(rows(0), accept=accepting(10)), after)
    assert (gate.verdict, [output.id for output in gate.worse]) == ("passed", ["10", "11"])
    assert gate_of(clean, after).verdict == gate_of(faulty, after).verdict == "passed"
    # In the first pair, eight findings that only the baseline counts would hide eight new faults.
    hiding = scored(rows(16), accept=accepting(8))
    for pair in ((scored(rows(8)), hiding), (after, faulty)):
        gate = gate_of(*pair)
        assert gate.verdict == "unchecked"
        assert "the same --accept file" in gate.reason


def test_one_missing_output_only_warns(clean):
    gate = gate_of(clean, scored(rows(0)[1:]))
    assert gate.verdict == "passed"
    assert "missing in 'pr/model': 1 (id 0)" in gate.warnings[0]


def test_declined_is_worked_out_for_a_result_that_lacks_it(clean):
    silent = scored(with_texts(dict.fromkeys(range(9), "I don't know.")))
    change = gfd.compare({"main": silent, "pr": clean}).pairs[0].metrics["declined"]
    assert (change.baseline_value, change.value) == (0.3, 0)
    assert gate_of(clean, silent, "declined").verdict == "failed"
    assert gate_of(clean, clean, "declined").verdict == "passed"


@pytest.mark.parametrize(
    "source", [lambda n: None, lambda n: "One manual.", lambda n: f"Page {n}."]
)
def test_logs_with_no_ids_are_paired_by_question_when_their_rows_move(source):
    log = [{"question": f"Q{n}?", "source": source(n), "text": "so " * n} for n in range(1, 10)]
    before = scored(log[1:], ["length"])
    for moved in (log, log[:0:-1]):
        gate = gate_of(before, scored(moved, ["length"]), "length")
        assert (gate.verdict, gate.worse) == ("passed", ())


def test_sources_that_differ_in_line_breaks_are_the_same_input():
    def result(source):
        return scored([{"source": source, "text": "So."}] * 2, ["length"])

    assert gate_of(result("A.\r\n\tB."), result("A. B."), "length").verdict == "passed"
    with pytest.raises(gfd.InputError, match="has one source"):
        gate_of(result(r"C:\new"), result(r"C:\tew"), "length")


def test_a_null_score_does_not_pass():
    result = scored([{"source": {"beds": 2}, "text": "it is nice."}] * 8, ["faithfulness.entities"])
    assert "has no score" in gate_of(result, result, "faithfulness.entities").reason


def test_a_few_declined_answers_only_warn_and_many_can_have_their_own_gate():
    before = scored(rows(0), [RATE, "declined"])
    few = gate_of(before, scored(with_texts({1: "I don't know."})))
    assert few.verdict == "passed"
    assert "now declined in 'pr/model': 1 (id 1)" in few.warnings[0]
    many = scored(with_texts(dict.fromkeys(range(7), "I don't know.")))
    assert gfd.compare({"a": before, "b": many}, fail_if_worse=[RATE, "declined=0.3"]).passed


def test_too_few_outputs_get_a_warning_with_the_detectable_drop(clean):
    five = gate_of(scored(rows(0, 5)), scored(rows(5, 5)))
    assert (five.verdict, five.detectable_drop) == ("passed", None)
    assert "too few to detect any drop" in five.warnings[0]
    assert "by about 0.25" in gate_of(clean, clean).warnings[0]
    many = scored(rows(0, 90))
    assert gate_of(many, many).warnings == ()


def test_the_detectable_drop_in_a_rate_is_that_of_the_sign_test():
    # Six of six must change, and 0.9635 ** 6 is 0.8.
    assert detectable_drop_in_rate(6, 0, 0, 0.05) == pytest.approx(0.9635, abs=0.005)
    plain = detectable_drop_in_rate(100, 0, 0, 0.05)
    assert plain < detectable_drop_in_rate(100, 5, 0, 0.05)
    assert plain < detectable_drop_in_rate(100, 0, 0.05, 0.05)


@pytest.mark.parametrize(
    ("gate", "message"),
    [
        ("faithfulness.halucination", f"Did you mean '{RATE}'"),
        ("bleu", "No result has bleu"),
        (f"{RATE}=2", "write 0.02"),
        *((f"{RATE}={margin}", "must be a number") for margin in ("", "-0.1", "5%", "nan")),
    ],
)
def test_a_gate_that_makes_no_sense_is_refused(clean, gate, message):
    with pytest.raises(gfd.InputError, match=message):
        gate_of(clean, clean, gate)


def test_the_baseline_is_the_first_result_and_systems_meet_their_namesakes(clean):
    two = scored(rows(0, 3, "a") + rows(0, 3, "b"))

    def pairs(results, **options):
        found = gfd.compare(results, fail_if_worse=RATE, **options)
        return [(gate.system, gate.baseline) for gate in found.gates]

    assert pairs({"x": clean, "y": two}) == [("a", "model"), ("b", "model")]
    assert pairs({"x": two, "y": two}) == [("y/a", "x/a"), ("y/b", "x/b")]
    assert pairs({"x": clean, "y": clean}, baseline="y") == [("x/model", "y/model")]
    assert pairs(two, baseline="b") == [("a", "b")]
    for unclear in (two, {"x": two, "y": clean}):
        with pytest.raises(gfd.InputError, match="Name one with --baseline: a, b"):
            pairs(unclear)


@pytest.mark.parametrize("ids", ["12", "xy"])
def test_answers_to_one_question_are_paired_although_the_retrieval_changed(ids):
    def answers(ids, passage, questions=("Who?", "Why?")):
        own = [
            {"id": id, "question": question, "passages": [passage + id], "text": "So."}
            for id, question in zip(ids, questions, strict=True)
        ]
        return gfd.evaluate(own, metrics=["length"])

    assert gfd.compare({"a": answers("12", "Old"), "b": answers(ids, "New")}).pairs[0].count == 2
    same = ["Summarise this."] * 2
    with pytest.raises(gfd.InputError):
        gfd.compare({"a": answers("12", "Old", same), "b": answers(ids, "New", same)})


def test_the_command_says_its_baseline_and_writes_every_file(run, clean, faulty, tmp_path):
    main, pr, comment, tests = (tmp_path / n for n in ("main.json", "pr.json", "c.md", "c.xml"))
    clean.save(main)
    faulty.save(pr)
    done = run("compare", main, pr, "--fail-if-worse", RATE, "-o", comment, "-o", tests)
    assert done.status == 1
    assert "The baseline is the first result, main." in done.err
    assert comment.read_text("utf-8").startswith("## The gate failed\n")
    [case] = ElementTree.parse(tests).findall("testsuite/testcase")
    assert case.attrib == {"classname": "pr/model", "name": RATE}
    for text in (done.out, comment.read_text("utf-8"), case.find("failure").text):
        assert "It has [502] beds." in text
        assert "Further outputs: 2." in text
    done = run("compare", main, pr, "--fail-if-worse", RATE, "--baseline", pr, "--json", "-")
    assert (done.status, json.loads(done.out)["gates"][0]["baseline"]) == (0, "pr/model")
    assert "Add one with --fail-if-worse" in run("compare", main, pr, "-o", tests).err
    assert run("compare", main, pr, "-o", tmp_path / "c.html").status == 2


def test_users_text_stays_text_in_markdown_and_xml(clean, tmp_path):
    odd = "@octocat #12 <img src=x> [a](http://b.c) ]]> \x00\x1b\ud800\uffff\n```\n# ````"
    after = [row | {"id": row["id"] + odd, "text": odd + row["text"]} for row in rows(8, 30, odd)]
    after = scored(after)
    found = gfd.compare({"main": clean, "pr": after}, fail_if_worse=RATE)
    assert found.gates[0].worse
    for name in ("c.md", "c.xml"):
        gfd.write_report(found, tmp_path / name)
    assert "@octocat #12 <img" in ElementTree.parse(tmp_path / "c.xml").find(".//failure").text
    tokens = MarkdownIt().enable("table").parse((tmp_path / "c.md").read_text("utf-8"))
    assert [token.type for token in tokens].count("fence") == 1
    inline = [child for token in tokens for child in token.children or ()]
    assert {child.type for child in inline} == {"text", "strong_open", "strong_close"}
    assert not any("@octocat" in child.content or "#12" in child.content for child in inline)


def test_a_comment_is_bounded_and_puts_failures_first(clean, faulty, tmp_path):
    found = gfd.compare({"main": clean, "pr": faulty}, fail_if_worse=RATE)
    [failed] = found.gates
    passed = replace(failed, verdict="passed", worse=())
    gfd.write_report(replace(found, gates=(*[passed] * 900, failed)), tmp_path / "c.md")
    comment = (tmp_path / "c.md").read_text("utf-8")
    assert comment.startswith("## Of 901 gates, 1 failed, 900 passed\n\n- **Failed")
    assert "Parts are left out" in comment
    assert len(comment) < 65_536
