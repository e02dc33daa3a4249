"""Test the verdicts, the names and the measured precision on the report's first screen."""

import re
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st
from report.page_results import (
    HALLUCINATION,
    LONG_NAME,
    by_hand,
    by_rules,
    camp_rows,
    camps,
    library_answer,
)

import gfd
from gfd.pipeline.registry import all_metrics, is_built_in
from gfd.report.page import page
from gfd.report.page.charts import line_charts
from gfd.report.page.glossary import metric_term
from gfd.report.page.inputs import input_numbers
from gfd.report.page.names import short_names
from gfd.report.page.verdicts import verdicts
from gfd.report.score_table import slice_tables


def summary(result):
    """Return the words of the summary."""
    html = page(result).decode().split('data-views="summary">')[1].split("</section>")[0]
    return " ".join(unescape(re.sub("<[^>]*>", "", html)).split())


def test_a_real_difference_is_stated_with_the_meaning_of_its_metric():
    words = summary(camps())
    assert "old is more faithful than new. This difference is real" in words
    assert "say something which their source does not back. Lower is better." in words


@pytest.mark.parametrize(
    ("wrong", "count", "expected"),
    [
        ({"a": 0, "b": 3}, 4, "Too few outputs to tell a scores best here. With 4 outputs"),
        ({"a": 1, "b": 1}, 4, "Too few outputs to tell The systems score the same here."),
        ({"a": 5, "b": 4}, 40, "No clear difference b scores best here."),
        ({"a": 0, "b": 1, "c": 12}, 12, "a and b are more faithful than c."),
        ({"a": 0, "b": 1, "c": 12}, 12, "There are too few outputs (12) to tell a from b."),
        ({"a": 1}, 4, "Hallucination rate: 25% This rests on 4 outputs, which is too few"),
    ],
)
def test_the_verdict_says_what_can_be_told(wrong, count, expected):
    assert expected in summary(by_rules(camp_rows(wrong, count)))


def test_of_five_systems_the_beaten_and_the_closest_are_named():
    words = summary(by_rules(camp_rows({"a": 0, "b": 5, "c": 10, "d": 15, "e": 16}, 30)))
    assert "a is more faithful than c, d and e." in words
    assert "This score cannot tell a from b." in words


@pytest.mark.parametrize("text", ["I cannot answer that.", ""])
def test_a_system_that_says_nothing_does_not_win_without_a_warning(text):
    silent = [row | {"text": text} for row in camp_rows({"mute": 0}, 12)]
    words = summary(by_rules(camp_rows({"a": 8}, 12) + silent, metrics=["faithfulness"]))
    assert "mute is more faithful than a." in words
    assert "mute declined or gave no text in 12 of 12 outputs." in words


def test_a_curve_labels_as_many_steps_as_fit():
    steps = [0, 1, 300, 600, 999, 1000]
    rows = [row | {"step": n} for row, n in zip(camp_rows({"a": 2}, 6), steps, strict=True)]
    [chart] = line_charts(slice_tables(by_rules(rows, by=["step"]))["step"], ["a"])
    assert list(chart.x_ticks.values()) == ["0", "300", "600", "1,000"]


def test_systems_with_no_input_in_common_are_not_called_equal():
    rows = camp_rows({"a": 0}, 6)[:3] + camp_rows({"b": 6}, 6)[3:]
    words = summary(by_rules(rows))
    assert "Not tested" in words
    assert "share no id and no source" in words


def test_the_verdict_agrees_with_compare():
    result = by_rules(camp_rows({"a": 0, "b": 7, "c": 9, "d": 20}, 20))
    [verdict] = verdicts(result)
    expected = {
        (pair.system, pair.baseline): pair.metrics[HALLUCINATION].p_holm
        for pair in gfd.compare(result).pairs
    }
    assert {(t.system, t.baseline): t.difference.p_holm for t in verdict.tests} == expected


def test_of_many_systems_each_is_tested_against_the_best():
    words = summary(by_rules(camp_rows({"best": 0} | {f"s{n}": 16 for n in range(10)}, 16)))
    assert "best is more faithful than all the others." in words
    assert "each was tested only against the best" in words


def test_precision_is_given_only_for_the_checker_and_the_threshold_that_were_measured():
    # If this fails after new weights were trained, measure them and update accuracy.toml.
    rows = [{"text": "The pub are by the sea.", "source": "The pub is in the hills."}]
    result = gfd.evaluate(rows, metrics=[HALLUCINATION, "grammaticality"])
    assert "RAGTruth corpus" in summary(result)
    assert "CWEB corpus" in summary(result)
    signature = result.systems["outputs"].scores[HALLUCINATION].signature
    changed = re.sub(r"findings_below:[\d.]+", "findings_below:0.9", signature)
    words = summary(by_hand(library_answer(), signature=changed))
    assert "was not measured for these settings" in words
    assert "RAGTruth" not in words


def test_every_built_in_metric_is_explained():
    names = [name for name, metric in all_metrics().items() if is_built_in(metric())]
    assert [name for name in names if metric_term(name).title == name] == []


def test_long_names_keep_the_part_that_differs():
    names = ["base", LONG_NAME.format(1), LONG_NAME.format(12)]
    assert list(short_names(names).values()) == ["base", "…run-1", "…run-12"]


@given(st.lists(st.text("ab-…", max_size=3), min_size=3, max_size=12))
def test_short_names_are_always_distinct(parts):
    triples = zip(parts, parts[1:], parts[2:], strict=False)
    names = {f"{start}{'x' * 20}{middle}{'y' * 20}{end}" for start, middle, end in triples}
    assert len(set(short_names(names).values())) == len(names)


def test_outputs_stand_side_by_side_by_id_then_by_source_then_by_question():
    def item(system, id, source, question=None):
        return gfd.ItemResult(system=system, id=id, text="", source=source, question=question)

    items = [
        *(item("a", "1", "x"), item("a", "2", "x"), item("a", "3", "y"), item("a", "4", "z", "Q")),
        *(item("b", "9", "x"), item("b", "1", "x"), item("b", "3", "w"), item("b", "5", "v", "Q")),
    ]
    assert input_numbers(items) == [0, 1, 2, 3, 1, 0, 4, 3]
