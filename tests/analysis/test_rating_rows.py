import json

import pytest

import gfd
from gfd.analysis.rating_rows import match_rows

OUTPUTS = [
    ("a", "Café one,\nopen  late.", {"name": "One"}),
    ("a", "- No idea.", "The second\nsource."),
    ("a", "- No idea.", "The third source."),
    ("b", "The first café.", {"name": "One"}),
    ("b", "- No idea.", "The second\nsource."),
]


@pytest.fixture(scope="module")
def result():
    rows = [{"system": system, "text": text, "source": given} for system, text, given in OUTPUTS]
    return gfd.evaluate(rows, metrics=["length"])


@pytest.fixture
def matched(result, write):
    """Return the system and id that each matched row is given, and the unmatched rows."""

    def matched(*rows, **columns):
        path = write("r.jsonl", "".join(json.dumps(row | {"mark": 1}) + "\n" for row in rows))
        pairs, unmatched = match_rows(result.items, path, ["mark"], columns)
        return [item.system + item.id for item, _ in pairs], unmatched

    return matched


def test_text_matches_whatever_its_white_space_and_unicode_form(matched):
    rows = {"output": "The first café."}, {"output": " Cafe\u0301 one, open late. "}
    assert matched(*rows) == (["b1", "a1"], ())


def test_a_repeated_text_needs_its_source_and_then_its_system(matched):
    third = {"text": "- No idea.", "source": "The third source."}
    second = {"text": "- No idea.", "source": "The second source."}
    found, (unmatched,) = matched(third, second, second | {"system": "b"})
    assert found == ["a3", "b2"]
    assert "line 2: 2 outputs have this text and source" in unmatched
    assert "system" in unmatched


def test_a_source_with_several_outputs_needs_the_system(matched):
    source = {"source": '{"name": "One"}'}
    found, unmatched = matched(source | {"system": "b"}, source, {"source": "The third source."})
    assert (found, len(unmatched)) == (["b1", "a3"], 1)


def test_a_rating_of_another_text_for_the_same_source_is_not_taken(matched):
    with pytest.raises(gfd.InputError, match=r"No row of .* no output with the row's text"):
        matched({"text": "An older output.", "source": "The third source."})


def test_a_rating_of_the_same_text_for_another_source_is_not_taken(matched):
    text = {"text": "The first café."}
    found, unmatched = matched(text | {"source": {"name": "One"}}, text | {"source": "Other."})
    assert (found, len(unmatched)) == (["b1"], 1)


def test_a_column_named_source_may_hold_something_else(matched):
    assert matched({"text": "The first café.", "source": "crowd"}) == (["b1"], ())


def test_ids_that_contradict_the_texts_are_not_used(matched, caplog):
    assert matched({"system": "b", "id": 2, "text": "The first café."}) == (["b1"], ())
    assert "name different outputs" in caplog.text
    assert matched({"system": "b", "id": "task-7", "text": "The first café."}) == (["b1"], ())


def test_ids_hold_beside_a_shortened_text(matched, caplog):
    assert matched({"system": "b", "id": 1, "text": "The first…"}) == (["b1"], ())
    assert "has another text" in caplog.text


def test_a_row_with_a_blank_id_is_matched_by_its_text(matched):
    rows = {"system": "a", "id": 3, "text": "- No idea."}, {"id": "", "text": "The first café."}
    assert matched(*rows) == (["a3", "b1"], ())


def test_the_user_may_name_the_columns(matched):
    row = {"model": "b", "summary": "- No idea."}
    assert matched(row, system="model", text="summary") == (["b2"], ())
    with pytest.raises(gfd.InputError, match="Did you mean 'summary'"):
        matched(row, text="sumary")


def test_the_spreadsheet_of_outputs_matches_without_its_ids(result, tmp_path):
    gfd.write_report(result, path := tmp_path / "outputs.csv")
    path.write_bytes(path.read_bytes().replace(b'"id"', b'"number"', 1))
    pairs, _ = match_rows(result.items, str(path), ["length"], {})
    assert [item for item, _ in pairs] == list(result.items)


def test_unmatched_rows_are_counted_and_the_run_goes_on(run, result, write, tmp_path):
    result.save(saved := tmp_path / "result.json")
    file = write("r.csv", "system,id,mark\na,1,3\na,9,4\nc,1,2\nb,1,1\n")
    done = run("correlate", saved, "--rating", "mark", "--ratings", file, "--json", "-")
    found = json.loads(done.out)
    assert (done.status, found["count"], found["unmatched"]) == (0, 2, 2)
    assert "line 4: the result has no system 'c'" in found["unmatched_rows"][1]
    assert "2 of 4 rows of ratings are unmatched" in done.err


def test_ratings_may_be_added_to_chat_transcripts(write):
    texts = ["So.", "Just so.", "It is so.", "It is just so."]
    chats = [
        {"messages": [{"role": "assistant", "content": text}], "mark": len(text.split())}
        for text in reversed(texts)
    ]
    ratings = write("chats.jsonl", "\n".join(map(json.dumps, chats)))
    found = gfd.correlate(gfd.evaluate(texts, metrics=["length"]), "mark", ratings=ratings)
    assert found.metrics["length"].output.pearson.value == pytest.approx(1)
