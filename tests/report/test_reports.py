"""Test the tables, the spreadsheet and the notebook view of a result."""

import csv
import json
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import gfd
from gfd.grammar.builtin.network import DATA
from gfd.report.constructions import describe_construction

ENTITIES = "faithfulness.entities"
ODD = "a|b_$1 & 50% <i>\\"


@pytest.fixture(scope="module")
def result():
    rows = [
        {"system": system, "text": f"={n + 2 + wrong} beds", "source": {"beds": n + 2}}
        | {"run": {"step": 10 ** (n % 3)}, "note": "@home", "loss": -1.5}
        for system, wrong in (("good", 0), (ODD, 100))
        for n in range(12)
    ]
    return gfd.evaluate(rows, metrics=[ENTITIES], by=["run.step"])


def written(result, tmp_path, name, **options):
    gfd.write_report(result, tmp_path / name, **options)
    return (tmp_path / name).read_text(encoding="utf-8-sig")


def test_markdown_is_escaped_and_marks_what_is_significant(result, tmp_path):
    text = written(result, tmp_path, "r.md")
    assert "| good | 12 | **1.000** (" in text
    assert r"| a\|b\_\$1 \& 50% \<i\>\\ | 12 | 0.000† (" in text


def test_latex_is_escaped(result, tmp_path):
    text = written(result, tmp_path, "r.tex")
    assert r"a\textbar{}b\_\$1 \& 50\% \textless{}i\textgreater{}\textbackslash{} & 12 &" in text
    assert text.count(r"\toprule") == text.count(r"\bottomrule") == 2


def test_a_spreadsheet_runs_no_cell_and_numbers_stay_numbers(result, tmp_path):
    row = next(csv.DictReader(written(result, tmp_path, "r.csv").splitlines()))
    assert row["text"] == "'=2 beds"
    assert row["note"] == "'@home"
    assert row["loss"] == "-1.5"


def test_data_frames_hold_the_values_unescaped(result):
    assert result.to_dataframe()["text"][0] == "=2 beds"
    assert result.to_dataframe("systems")[ENTITIES][:2].tolist() == [1, 0]
    assert result.to_dataframe("findings")["span"][0] == "102"


def test_a_notebook_shows_text_as_text(result):
    assert "50% &lt;i&gt;" in result._repr_html_()
    assert "<i>" not in result._repr_html_()


def test_a_notebook_view_stays_html_when_exported_to_markdown(result):
    blocks = MarkdownIt().parse(result._repr_html_())
    assert [block.type for block in blocks] == ["html_block"]


def test_slices_are_in_numeric_order_and_are_saved(result, tmp_path):
    slices = result.systems["good"].slices["run.step"]
    assert [(label, part.count) for label, part in slices.items()] == [
        ("1", 4),
        ("10", 4),
        ("100", 4),
    ]
    result.save(tmp_path / "result.json")
    assert gfd.load(tmp_path / "result.json") == result


def test_each_slice_has_its_own_score(run, write):
    rows = "text,mr,size\nIt has 2 beds.,beds[2],big\nIt has 3 beds.,beds[2],\n"
    arguments = ["evaluate", write("a.csv", rows), "--metrics", ENTITIES]
    slices = json.loads(run(*arguments, "--by=size", "--json=-").out)["systems"]["a"]["slices"]
    values = {label: part["scores"][ENTITIES]["value"] for label, part in slices["size"].items()}
    assert values == {"big": 1, "(none)": 0}
    assert "By size" in run(*arguments, "--by=size").out
    assert "Did you mean 'size'" in run(*arguments, "--by=sise").err


@pytest.mark.parametrize(("bar", "status"), [("0.5", 0), ("0.4", 1)])
def test_a_gate_on_a_lower_is_better_metric_is_a_ceiling(run, write, bar, status):
    rows = write("a.csv", 'text,mr\nIt has 2 beds.,"beds[2], baths[3]"\n')
    options = ["--metrics", ENTITIES, "--set", "faithfulness.model=none"]
    finished = run("evaluate", rows, *options, f"--fail-under=faithfulness.slot_error={bar}")
    assert finished.status == status, finished.err


def test_the_command_needs_a_known_ending(run, result, tmp_path):
    result.save(saved := tmp_path / "result.json")
    assert run("report", saved, "-o", tmp_path / "r.csv", "--rows", "systems").status == 0
    assert run("report", saved, "-o", tmp_path / "r.pdf").status == 2


def test_every_construction_is_explained():
    labels = json.loads((Path(DATA) / "labels.json").read_bytes())
    names = {*labels["rules"], *labels["unary"]} - {"multiword"}
    assert [name for name in names if describe_construction(name) == name] == []


def test_the_terminal_never_cuts_an_interval(run, write):
    rows = write(
        "a.csv", "text,reference\n" + "The pub is by the river.,The pub is by the river.\n" * 3
    )
    assert "100.0–100.0 " in run("evaluate", rows, "--metrics", "bleu,rougeL").out
