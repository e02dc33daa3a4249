"""A report shows the chosen metrics and systems, in the chosen layout."""

import csv

import pytest

import gfd

TEXTS = {"best": "a b c d", "big, tuned": "a b c x", "big": "a x y z"}


@pytest.fixture(scope="module")
def result():
    rows = [
        {"system": name, "text": text, "ref": "a b c d", "part": n % 2}
        for name, text in TEXTS.items()
        for n in range(10)
    ]
    return gfd.evaluate(rows, metrics=["rouge1", "rouge2", "wer"], by=["part"])


@pytest.fixture
def report(result, run, tmp_path):
    def report(name, *flags):
        result.save(tmp_path / "result.json")
        done = run("report", tmp_path / "result.json", "-o", tmp_path / name, *flags)
        return (tmp_path / name).read_text("utf-8-sig") if done.status == 0 else done.err

    return report


def test_the_marks_are_those_of_the_systems_shown(report):
    flags = "--systems", "big,big, tuned", "--metrics", "rouge2, rouge", "--no-intervals"
    assert report("t.md", *flags).splitlines()[:4] == [
        "| system | n | rouge2 | rouge1 |",
        "| --- | ---: | ---: | ---: |",
        "| big | 10 | 0.000† | 0.250† |",
        "| big, tuned | 10 | **0.667** | **0.750** |",
    ]
    assert "interval" not in report("t.tex", *flags)


def test_a_transposed_table_has_a_row_for_each_metric(report):
    table = report("t.md", "--transpose", "--systems", "best", "--metrics", "wer,rouge1")
    assert table.startswith("| metric | best |\n| --- | ---: |\n| n | 10 |\n| wer ↓ | 0.000 (")
    assert "| part, system | 0, best | 1, best |" in table


def test_a_csv_and_the_page_hold_only_what_is_chosen(report):
    flags = "--systems", "big", "--systems", "best", "--metrics", "wer"
    rows = list(csv.DictReader(report("t.csv", *flags).splitlines()))
    assert [row["system"] for row in rows] == ["big"] * 10 + ["best"] * 10
    assert {"wer", "rouge1"} & set(rows[0]) == {"wer"}
    bare = report("t.csv", *flags, "--rows", "systems", "--no-intervals")
    assert bare.splitlines()[0] == '"system","by","value","count","wer"'
    assert "big, tuned" in report("t.html")
    assert "big, tuned" not in report("t.html", *flags)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["t.md", "--metrics", "rouge3"], "Did you mean 'rouge"),
        (["t.md", "--systems", "big,bset"], "Did you mean 'best'?"),
        (["t.md", "--systems", ","], "No system is named."),
        (["t.html", "--transpose"], "Only a .md or .tex table"),
        (["t.csv", "--no-intervals"], "--rows systems"),
        (["t.csv", "--rows", "findings", "--metrics", "wer"], "leave out --metrics"),
    ],
)
def test_what_cannot_be_done_is_refused(report, arguments, message):
    assert message in report(*arguments)
