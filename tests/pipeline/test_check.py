"""`gfd.check` and the assertions of `gfd.testing`."""

import subprocess
import sys
from types import SimpleNamespace

import pytest

import gfd
from gfd.models.download import FOLDER_VARIABLE
from gfd.testing import assert_faithful, assert_grammatical

PASSAGES = ["Books may be borrowed for 21 days.", "The fine for a late book is 10p a day."]
QUESTION = "How long can I keep a book?"
RIGHT, WRONG = "You can keep a book for 21 days [1].", "You can keep a book for 28 days [1]."

FROM_A_COLD_START = """
from concurrent.futures import ThreadPoolExecutor

import gfd
from gfd.models.encoder import EncoderGraph

loaded, load = [], EncoderGraph.__init__
EncoderGraph.__init__ = lambda *arguments: loaded.append(1) or load(*arguments)


def check(days):
    text, source = f"You may borrow books for {days} days.", ["Books may be borrowed for 21 days."]
    return gfd.check(text, source, options={"faithfulness.model": "fast"})


with ThreadPoolExecutor(6) as pool:
    together = list(pool.map(check, range(18, 24)))
assert together == [check(days) for days in range(18, 24)]
print(len(loaded), *(answer.ok for answer in together))
"""


def test_an_answer_gets_the_verdict_of_a_whole_run():
    answer = gfd.check(WRONG, source=PASSAGES, question=QUESTION)
    rows = [{"text": WRONG, "source": PASSAGES, "question": QUESTION}]
    (item,) = gfd.evaluate(rows, metrics=list(answer.scores)).items
    assert (answer.scores, answer.findings, answer.claims) == (
        item.scores,
        item.findings,
        item.claims,
    )
    assert not answer.ok
    assert answer.findings[0].evidence[0].quote(PASSAGES) == PASSAGES[0]
    assert gfd.check(RIGHT, source=PASSAGES, question=QUESTION).ok


def test_threads_share_one_copy_of_each_model_and_agree_with_single_calls():
    printed = subprocess.check_output([sys.executable, "-c", FROM_A_COLD_START], text=True)
    assert printed.split() == ["2", "False", "False", "False", "True", "False", "False"]


def test_an_omission_is_listed_but_is_no_fault():
    answer = gfd.check("The Mill is a pub.", "name[The Mill], eatType[pub], area[riverside]")
    assert [finding.kind for finding in answer.findings] == ["omission"]
    assert answer.ok


def test_the_metrics_limit_the_checks():
    assert gfd.check(WRONG, PASSAGES, metrics=["grammaticality"]).ok
    assert not gfd.check("The pub are cheap.").ok


def test_a_retrievers_objects_are_read_as_passages():
    documents = (SimpleNamespace(page_content=text, metadata={"page": 1}) for text in PASSAGES)
    answer = gfd.check(WRONG, documents)
    assert answer.findings[0].evidence[0].path == (0, "page_content")


def test_a_missing_model_raises_and_does_not_pass_the_answer(tmp_path, monkeypatch):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    with pytest.raises(gfd.UnavailableError, match="gfd download"):
        gfd.check(WRONG, PASSAGES)


def test_nothing_is_written_to_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GFD_CACHE_DIR", str(tmp_path))
    gfd.check(RIGHT, PASSAGES)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("source", [[], "", " "])
def test_an_empty_source_gives_a_warning_and_fails_the_assertion(source, caplog):
    assert gfd.check(RIGHT, source).scores["faithfulness.hallucination"] is None
    assert "the source is empty" in caplog.text
    with pytest.raises(AssertionError, match="could not be checked, because the source is empty"):
        assert_faithful(RIGHT, source)


def test_a_failed_assertion_shows_the_words_and_the_evidence():
    assert assert_faithful(RIGHT, PASSAGES, question=QUESTION).claims[0].status == "supported"
    with pytest.raises(AssertionError) as failure:
        assert_faithful(WRONG, PASSAGES, question=QUESTION)
    assert "[28" in str(failure.value)
    assert f"evidence: [1] {PASSAGES[0]}" in str(failure.value)


def test_an_accepted_finding_does_not_fail_the_assertion(tmp_path):
    result = gfd.evaluate([WRONG], sources=[PASSAGES], metrics=["faithfulness"])
    result.to_dataframe("findings").assign(accepted="yes").to_csv(tmp_path / "accepted.csv")
    assert assert_faithful(WRONG, PASSAGES, accept=tmp_path / "accepted.csv").accepted


def test_each_assertion_checks_its_own_quality():
    assert_grammatical("The pub is cheap.")
    assert_faithful("The pub are cheap.", "The pub is cheap.")
    with pytest.raises(AssertionError, match=r"(?s)The pub \[are\] cheap.*'pub' is singular"):
        assert_grammatical("The pub are cheap.")


def test_a_text_that_cannot_be_judged_fails():
    with pytest.raises(AssertionError, match="empty"):
        assert_faithful("", PASSAGES)
    with pytest.raises(AssertionError, match="does not look like English"):
        assert_grammatical(
            "Die Bücher dürfen drei Wochen lang ausgeliehen werden und nicht länger."
        )
    with pytest.raises(TypeError, match="must be a string"):
        gfd.check(None, PASSAGES)


def test_a_source_is_never_read_as_the_name_of_an_object():
    def check(source):
        options = {"faithfulness.model": "none"}
        return gfd.check("It has 12 rooms.", source, metrics=["faithfulness"], options=options)

    hit = SimpleNamespace(page_content="It has 12 rooms."), 0.83
    assert check([hit]).source == [{"page_content": "It has 12 rooms.", "metadata": {}}]
    for source in ([object()], b"It has 12 rooms."):
        with pytest.raises(TypeError, match="finds no text"):
            check(source)
