"""A plain table is written as Markdown and as LaTeX, and its text stays text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from gfd.report.markdown_text import escape
from gfd.report.marking import printable
from gfd.report.tables import Number, Table, as_latex, as_markdown

TABLE = Table(
    ["metric", "n", "r"],
    [["a|b_c ↓", "7", Number("-0.250", -0.5, 0.125, is_bold=True, has_dagger=True)]],
    title="Over 100% of outputs",
)


def test_markdown():
    assert as_markdown([TABLE], ["One *note*.", "Another."]).splitlines() == [
        "**Over 100% of outputs**",
        "",
        "| metric | n | r |",
        "| --- | ---: | ---: |",
        r"| a\|b\_c ↓ | 7 | **-0.250**† (-0.500 to 0.125) |",
        "",
        r"One \*note\*. Another.",
    ]


def test_latex():
    assert as_latex([TABLE], ["Two\nlines."]).splitlines() == [
        "% Needs the booktabs package.",
        "% Two lines.",
        "% Over 100% of outputs",
        r"\begin{tabular}{lrr}",
        r"\toprule",
        r"metric & $n$ & r \\",
        r"\midrule",
        r"a\textbar{}b\_c$\downarrow$ & 7 & "
        r"\textbf{$-$0.250}$^\dagger$ {\scriptsize $-$0.500--0.125} \\",
        r"\bottomrule",
        r"\end{tabular}",
    ]


@given(st.text("ab1 \n\\`*_[]()<>|&~$@#!:+-.=/", min_size=1))
def test_escaped_markdown_is_one_paragraph_of_the_same_text(text):
    text = f"{text}a"
    _, inline, _ = MarkdownIt().enable(["table", "strikethrough"]).parse(escape(text))
    assert [child.type for child in inline.children] == ["text"]
    assert inline.children[0].content.replace("\u200b", "") == printable(text).strip()


@pytest.mark.parametrize("shorthand", ["@octocat", "#12", "GH-12", ":tada:", "me@example.org"])
def test_githubs_shorthands_are_broken_up_in_the_rendered_text(shorthand):
    assert shorthand not in MarkdownIt().render(escape(f"see {shorthand} now"))
