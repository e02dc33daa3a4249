import json
import re
import shlex

import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st

import gfd
from gfd.io.paths import follow

ROW = {
    "meta": {"run.id": "r7"},
    "reply": {"Parts": [{"said": "First of all."}, {"said": "The hut sleeps six."}]},
    "asked": [["name[The Hut]"]],
}


def as_lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


@pytest.mark.parametrize(
    "path",
    ["reply.Parts[1].said", "reply.parts[-1].said", "reply.Parts.1.said", "reply['Parts'][1].said"],
)
@pytest.mark.parametrize("ending", ["jsonl", "json", "csv"])
def test_a_path_leads_into_nested_fields(write, path, ending):
    content = pandas.DataFrame([ROW]).to_csv(index=False) if ending == "csv" else as_lines(ROW)
    columns = {"text": path, "id": "meta.run.id", "source": "asked[0][0]"}
    (item,) = gfd.read(write(f"a.{ending}", content), columns=columns)
    assert (item.id, item.text, item.source) == ("r7", "The hut sleeps six.", "name[The Hut]")


@pytest.mark.parametrize("outputs", [[ROW], pandas.DataFrame([ROW]), {"reply": [ROW["reply"]]}])
def test_paths_work_in_memory(outputs):
    result = gfd.evaluate(outputs, metrics=["length"], columns={"text": "reply.Parts[0].said"})
    assert result.items[0].text == "First of all."


def test_a_column_with_the_literal_name_wins(write):
    path = write("a.jsonl", as_lines({"a.b[0]": "Literal.", "a": {"b": ["Nested."]}}))
    assert gfd.read(path, columns={"text": "a.b[0]"})[0].text == "Literal."


def test_a_path_leads_into_a_file_of_sources(write):
    outputs, sources = write("a.txt", "Hi.\n"), write("b.jsonl", as_lines(ROW))
    (item,) = gfd.read(outputs, source=sources, columns={"source": "asked[0][0]"})
    assert item.source == "name[The Hut]"
    with pytest.raises(gfd.InputError, match=r"b.jsonl, line 1 has no 'asked\[3\]'"):
        gfd.read(outputs, source=sources, columns={"source": "asked[3]"})


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("reply.part[0]", "line 1 has no 'reply.part[0]'. 'reply' has the fields Parts."),
        ("reply.Parts[2].said", "'reply.Parts' is a list of length 2."),
        ("meta.run.id.x", "'meta.run.id' is the value 'r7'."),
        ("other.x", "The row has the fields meta, reply, asked."),
        ("reply.Parts[0].said", "line 2 has no 'reply.Parts[0].said'. 'reply' is null."),
    ],
)
def test_a_path_that_matches_nothing_says_what_is_there(write, path, message):
    with pytest.raises(gfd.InputError, match=f"a.jsonl.*{re.escape(message)}"):
        gfd.read(write("a.jsonl", as_lines(ROW, {"reply": None})), columns={"text": path})


def test_a_path_that_only_some_rows_have_gets_a_warning(write, caplog):
    path = write("a.jsonl", as_lines({"text": "A.", **ROW}, {"text": "B.", "asked": []}))
    items = gfd.read(path, columns={"source": "asked[0][0]"})
    assert [item.source for item in items] == ["name[The Hut]", None]
    assert "line 2 has no 'asked[0][0]'. 'asked' is a list of length 0." in caplog.text


@given(st.lists(st.integers(-3, 2) | st.text("abc_é", min_size=1), max_size=6))
def test_any_path_finds_the_value_that_was_put_there(steps):
    value = "found"
    for step in reversed(steps):
        value = {step: value} if isinstance(step, str) else [value, value, value]
    path = "top" + "".join(f".{s}" if isinstance(s, str) else f"[{s}]" for s in steps)
    assert follow({"top": value}, path) == ("found", path)


@pytest.mark.parametrize(
    "row",
    [
        {"article": "A much longer text about a hut, its beds and its view.", "summary": "TEXT"},
        {"gold_answer": "It has six beds in all.", "Model Answer": "TEXT", "answer_id": "a1"},
        {"prompt": "Tell me of the hut.", "choices": [{"message": {"content": "TEXT"}}]},
        {"question": "Who?", "answer": "Six.", "model_answer": "TEXT", "passages": ["It is so."]},
    ],
)
def test_the_suggested_flag_can_be_pasted(run, write, row):
    path = write("a.jsonl", as_lines(row).replace("TEXT", "The hut sleeps six."))
    refused = run("evaluate", path, "--metrics", "length")
    flag = shlex.split(re.search("Add (.*) to use it", refused.err)[1])
    done = run("evaluate", path, "--metrics", "length", "--json", "-", *flag)
    assert refused.status == 2
    assert json.loads(done.out)["items"][0]["text"] == "The hut sleeps six."


def test_the_command_says_once_which_columns_it_took(run, write):
    outputs, references = write("a.csv", "MR,output\nx[y],Hi.\n"), write("b.csv", "ref\nHi.\n")
    command = ["evaluate", outputs, "--references", references, "--metrics", "rougeL"]
    assert run(*command).err.splitlines()[:2] == [
        f"gfd: {references}: 'ref' is the references.",
        f"gfd: {outputs}: 'output' is the text, 'MR' is the source.",
    ]
    assert run(*command, "--quiet").err == ""
