"""Write the systems' scores and their commonest findings as Markdown."""

from collections.abc import Iterator

from gfd.analysis.standings import standings
from gfd.core.results import Result
from gfd.report.markdown_text import escape
from gfd.report.marking import marked_excerpt
from gfd.report.score_table import DEFAULT_LAYOUT, Layout, plain_tables, table_notes
from gfd.report.summary import commonest_findings
from gfd.report.tables import as_markdown

_KINDS_SHOWN = 3


def markdown(result: Result, layout: Layout = DEFAULT_LAYOUT) -> str:
    """Return the tables of scores, their notes, and examples of each system's findings."""
    ranking = standings(result)
    notes = ["In brackets: the 95% interval."] if layout.intervals else []
    notes += [*table_notes(result, ranking), *result.warnings]
    tables = as_markdown(plain_tables(result, ranking, layout), notes)
    return "\n".join([tables, *_finding_lines(result)])


def _finding_lines(result: Result) -> Iterator[str]:
    for system, groups in commonest_findings(result).items():
        if not groups:
            continue
        yield f"**{escape(system)}**\n"
        for group in groups[:_KINDS_SHOWN]:
            text, finding = group.example.text, group.example.finding
            example = f"{marked_excerpt(text, finding).plain} ({finding.message})"
            share = f"{group.output_count} of {result.systems[system].count}"
            yield f"- {escape(group.kind)} in {share}: {escape(example)}"
        yield ""
