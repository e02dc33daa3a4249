"""Findings that a person has accepted, from the table of findings to the next run's scores."""

import csv
import io
import json
from dataclasses import replace

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import gfd
from gfd.core.finding_identity import FINDING_COLUMNS
from gfd.core.results import Finding, ItemResult, SentenceResult
from gfd.io.accept_file import key_of_row, read_accept_file
from gfd.metrics.faithfulness import Hallucination
from gfd.metrics.grammaticality import Grammaticality, SentenceGrammaticality
from gfd.pipeline.acceptance import with_those_within, without_accepted
from gfd.pipeline.outcomes import MetricOutcome
from gfd.report.rows import finding_rows, table_of
from gfd.report.spreadsheet import as_csv

RATE = "faithfulness.hallucination"
SOURCE = "The hotel has 12 rooms. It is in Oban."
SENTENCE = "Dr. Low says that it has 40 rooms."
BY_RULES = {"faithfulness.model": "none"}


def evaluate(*texts, source=SOURCE, metrics=(RATE, "faithfulness.support"), **arguments):
    rows = [text if isinstance(text, dict) else {"text": text} for text in texts]
    rows = [{"source": source} | row for row in rows]
    return gfd.evaluate(rows, metrics=metrics, options=BY_RULES, **arguments)


def rows_of(result):
    return list(
        csv.DictReader(io.StringIO(as_csv(*table_of(result, "findings")).decode("utf-8-sig")))
    )


def score(result, metric=RATE):
    return next(iter(result.systems.values())).scores[metric]


def marked(item, findings):
    return [item.text[finding.start : finding.end] for finding in findings]


@pytest.fixture
def accept(write):
    """Write a result's findings to a file, and accept those that `chosen` is true of."""

    def accept(result, chosen=lambda row: True, columns=FINDING_COLUMNS, name="accepted.csv"):
        rows = [row | {"accepted": "yes" if chosen(row) else ""} for row in rows_of(result)]
        return write(name, as_csv(columns, rows))

    return accept


def test_the_sentence_is_the_findings_own_and_the_columns_are_there_with_no_findings():
    result = evaluate(f"<think>Hm</think>It is in Oban. {SENTENCE}\n- It is in Oban")
    assert {(row["sentence"], row["accepted"]) for row in rows_of(result)} == {(SENTENCE, "")}
    columns = list(evaluate("It is in Oban.").to_dataframe("findings").columns)
    assert columns == list(result.to_dataframe("findings").columns)
    assert columns[-3:] == ["sentence", "source_hash", "accepted"]


def test_the_hashes_of_stored_files_never_change():
    finding = Finding(quality="faithfulness", kind="unsupported", start=7, end=9, message="")
    item = ItemResult(id="1", system="a", text="It has 40.", source={"é": 1}, findings=(finding,))
    (row,) = finding_rows(item)
    assert (row["finding_hash"], row["source_hash"]) == (
        "fnd1-04edaa50f25b6db4",
        "src1-da844224c09d9c03",
    )


def test_it_changes_the_pass_or_fail_score_and_no_graded_one(accept):
    texts = [{"text": SENTENCE, "set": "a"}, {"text": "It has 7 rooms.", "set": "b"}]
    before = evaluate(*texts, by=["set"])
    file = accept(before, lambda row: row["id"] == before.items[0].id)
    after = evaluate(*texts, by=["set"], accept=file)
    assert (score(before).value, score(after).value) == (1, 0.5)
    assert score(after).low < score(before).low
    assert after.systems["outputs"].slices["set"]["a"].scores[RATE].value == 0
    assert after.items[0].statistics[RATE] == (0, 1)
    assert (after.items[0].findings, after.items[0].accepted) == ((), before.items[0].findings)
    assert after.accepted == after.systems["outputs"].accepted == len(before.items[0].findings)
    assert score(after).signature.startswith(f"{score(before).signature}|accepted:")
    assert score(after, "faithfulness.support") == score(before, "faithfulness.support")
    assert [row["accepted"] for row in rows_of(after)] == ["yes"] * after.accepted + [""]


def test_it_lasts_while_the_sentence_and_the_source_are_unchanged(accept):
    file = accept(evaluate(SENTENCE, metrics=["faithfulness.support", "faithfulness.entities"]))
    moved = {"id": "other", "system": "new", "text": f"It is in Oban.\r\n\r\n{SENTENCE}"}
    result = evaluate(moved, metrics=[RATE], accept=file)
    assert (score(result).value, result.warnings) == (0, evaluate(moved).warnings)
    for changed in (
        evaluate(SENTENCE.replace("says", "said"), accept=file),
        evaluate(SENTENCE, source=SOURCE.replace("12", "13"), accept=file),
    ):
        assert (score(changed).value, changed.accepted) == (1, 0)
        count = len(changed.items[0].findings)
        assert f"{count} of {count} accepted rows matched no finding" in changed.warnings[0]


def test_the_same_words_twice_in_a_sentence_are_two_findings(accept):
    text = "It has 40 cats and 40 dogs and 9 fish."
    before = evaluate(text)
    result = evaluate(text, accept=accept(before, lambda row: row["start"] == "19"))
    assert [finding.start for finding in result.items[0].accepted] == [19]
    assert score(result).value == 1

    without_hash = [column for column in FINDING_COLUMNS if column != "finding_hash"]
    result = evaluate(text, accept=accept(before, lambda row: row["start"] != "7", without_hash))
    assert marked(result.items[0], result.items[0].accepted) == ["9"]
    assert "1 of 2 accepted rows could mean several findings" in result.warnings[0]


def test_an_omission_is_known_by_its_fact_and_the_whole_text(accept):
    arguments = {"source": "name[Aroma], food[Thai], area[Oban]", "metrics": ["faithfulness"]}
    before = evaluate("Aroma is good.", **arguments)
    file = accept(before, lambda row: "Thai" in row["fact"])
    after = evaluate("Aroma is good.", "Aroma is fine.", accept=file, **arguments)
    assert [[f.fact for f in item.accepted] for item in after.items] == [["food = Thai"], []]
    assert after.items[0].scores == before.items[0].scores


def test_grammar_findings_with_no_source(accept):
    texts = ["The pub are cheap. It is new. They is here.", "The pub are cheap.", ""]
    metrics = ["grammaticality", "grammaticality.sentence", "acceptability"]
    before = gfd.evaluate(texts, metrics=metrics)
    file = accept(before, lambda row: row["span"] != "is")
    after = gfd.evaluate(texts, metrics=metrics, accept=file)
    scores = [[item.scores[name] for name in metrics[:2]] for item in after.items]
    assert scores == [[0, 0.666667], [1, 1], [1, 1]]
    assert score(after, "acceptability") == score(before, "acceptability")


def test_a_sentence_at_a_limit_does_not_pass_because_another_is_accepted():
    finding = Finding(quality="grammaticality", kind="agreement", start=1, end=2, message="")
    sentences = [
        SentenceResult(start=0, end=5, status="rejected"),
        SentenceResult(start=6, end=9, status="limit", reason="too long"),
    ]
    outcome = MetricOutcome(score=0, statistics=(0, 1), findings=(finding,))
    whole = without_accepted(outcome, Grammaticality(), {finding}, sentences)
    assert whole == MetricOutcome(reason="too long")
    each = without_accepted(outcome, SentenceGrammaticality(), {finding}, sentences)
    assert each.statistics == (1, 1)


def test_a_citation_is_another_fault_than_the_words_in_its_span():
    inner = Finding(quality="faithfulness", kind="unsupported", start=4, end=6, message="")
    citation = replace(inner, kind="citation", start=0, end=9)
    contradiction = replace(citation, kind="contradiction")
    assert with_those_within([citation], [citation, inner]) == {citation}
    assert with_those_within([contradiction], [contradiction, inner]) == {contradiction, inner}
    outcome = MetricOutcome(score=1, statistics=(1, 1), findings=(citation, inner))
    assert without_accepted(outcome, Hallucination(), {citation}, ()).score == 1
    assert without_accepted(outcome, Hallucination(), {inner}, ()).score == 0


def test_a_tasks_findings(accept, examples):
    items = gfd.read(examples / "captions.jsonl")
    arguments = {"task": "shapeworld", "metrics": ["faithfulness"]}
    before = gfd.evaluate(items, **arguments)
    after = gfd.evaluate(items, accept=accept(before), **arguments)
    assert {item.scores["faithfulness.truth"] for item in before.items} == {0, 1}
    assert {item.scores["faithfulness.truth"] for item in after.items} == {1}
    assert {item.scores["faithfulness.uninterpretable"] for item in after.items} == {0}


def test_the_cache_serves_no_score_of_another_file_or_of_none(accept, tmp_path):
    texts = ["It has 41 rooms and 8 cats.", "It has 42 rooms."]
    plain = evaluate(*texts)
    files = [
        accept(plain, lambda row, span=span: row["span"] == span, name=f"{span}.csv")
        for span in ("41", "8", "42")
    ]
    for file in [*files, None, *files]:
        assert evaluate(*texts, accept=file) == evaluate(*texts, accept=file, cache=False)
    stream = tmp_path / "result.jsonl"
    evaluate(*texts, accept=files[2], stream=stream)
    assert gfd.load(stream) == evaluate(*texts, accept=files[2])


def test_a_workbook_with_a_title_and_other_columns_gives_the_same_result(accept, tmp_path):
    texts = ["=It has 3.50 rooms\r\nin all.", "It has 7 rooms."]
    before = evaluate(*texts)
    book = openpyxl.Workbook()
    book.active.append(["Our review"])
    book.active.append(["Accepted", "Source Hash", "note", "sentence", "span", "finding_hash"])
    for row in reversed(rows_of(before)):
        sentence = row["sentence"].replace("\n", "\r\n")
        book.active.append([True, row["source_hash"], "fine", sentence, 3.5, row["finding_hash"]])
    book.save(tmp_path / "review.xlsx")
    after = evaluate(*texts, accept=tmp_path / "review.xlsx")
    assert score(after).value == 0
    assert after == evaluate(*texts, accept=accept(before))


@given(st.text(st.characters() | st.sampled_from("'\"=-,;\r\n\ud800"), max_size=12))
def test_any_sentence_survives_the_file(tmp_path_factory, sentence):
    row = {"sentence": sentence.replace("\0", ""), "source_hash": "s", "finding_hash": "f"}
    path = tmp_path_factory.getbasetemp() / "sentence.csv"
    path.write_bytes(as_csv(FINDING_COLUMNS, [row | {"accepted": "x"}]))
    assert [key for key, _ in read_accept_file(path).rows] == [key_of_row(row)]


def test_the_marks(write):
    marks = ["yes", "Y", " x ", "TRUE", "1", "Accepted", "✔️", "no", "FALSE", "0", ""]
    lines = [f"{mark};f;{mark}.;s\n" for mark in marks]
    file = write("marks.csv", "accepted;finding_hash;sentence;source_hash\n" + "".join(lines))
    assert [origin for _, origin in read_accept_file(file).rows] == [
        f"{file}, line {number}" for number in range(2, 9)
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("finding_hash,sentence,source_hash,accepted\nf,A.,s,maybe\n", "line 2: 'maybe'.*Write"),
        ("finding_hash,sentence,source_hash,accepted\nf,A.,,yes\n", "line 2: .*source_hash"),
        ("sentence,source_hash,accepted\nA.,s,yes\n", "needs: finding_hash.*gfd report"),
        ("id,text\n1,A.\n", "needs: sentence, source_hash, accepted"),
    ],
)
def test_a_file_that_cannot_be_used(write, content, message):
    with pytest.raises(gfd.InputError, match=f"bad.csv.*{message}"):
        evaluate(SENTENCE, accept=write("bad.csv", content))


def test_a_table_with_no_rows_or_no_marks_changes_nothing(accept, caplog):
    plain = evaluate(SENTENCE)
    assert evaluate(SENTENCE, accept=accept(evaluate("It is in Oban."))) == plain
    assert evaluate(SENTENCE, accept=accept(plain, lambda row: False)) == plain
    assert caplog.text.count("marks no finding as accepted") == 2


def test_the_command_with_a_gate_and_a_comparison(run, write, accept, tmp_path):
    texts = ["It has 40 rooms.", "It is in Oban."]
    rows = write("rows.json", json.dumps([{"text": text, "source": SOURCE} for text in texts]))
    file = accept(evaluate(*texts))
    command = ["evaluate", rows, "--metrics", RATE, "--set", "faithfulness.model=none"]
    command += ["--fail-under", f"{RATE}=0"]
    none, one, two = (tmp_path / f"{name}.json" for name in ("none", "one", "two"))
    assert run(*command, "--json", none).status == 1
    for result in (one, two):
        done = run(*command, "--accept", file, "--json", result)
        assert done.status == 0
        assert "1 finding was accepted" in done.out
    same, other = run("compare", one, two), run("compare", none, one)
    assert "signatures" not in same.out + same.err
    assert "signatures" in other.out + other.err
    for flag in ("--json", "--html"):
        done = run(*command, "--accept", file, flag, file)
        assert (done.status, "would overwrite" in done.err) == (2, True)


def test_a_persons_marks_are_never_overwritten(accept, write):
    result = evaluate(SENTENCE)
    unmarked = accept(result, lambda row: False)
    gfd.write_report(result, unmarked, rows="findings")
    marked_file = accept(result)
    with pytest.raises(gfd.InputError, match="line 2 has a mark or a remark"):
        gfd.write_report(result, marked_file, rows="findings")
    renewed = evaluate(SENTENCE, "It has 9 rooms.", accept=marked_file)
    gfd.write_report(renewed, marked_file, rows="findings")
    assert not evaluate(SENTENCE, accept=marked_file).items[0].findings
    for cells in ({"accepted": "no"}, {"remark": "Ask Bo."}):
        rows = [row | cells for row in rows_of(renewed)]
        with pytest.raises(gfd.InputError, match="would lose"):
            gfd.write_report(renewed, write("a.csv", as_csv(list(rows[0]), rows)), rows="findings")


def test_a_table_from_a_later_release_is_refused(write):
    table = write("a.csv", "finding_hash,sentence,source_hash,accepted\nfnd2-a,Hi.,src2-b,yes\n")
    with pytest.raises(gfd.InputError, match="line 2: the row has format 2"):
        gfd.evaluate(["Hi."], metrics=["length"], accept=table)
