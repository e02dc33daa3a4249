"""Write the systems' scores as LaTeX tables for the booktabs package."""

from gfd.analysis.standings import standings
from gfd.core.results import Result
from gfd.report.score_table import DEFAULT_LAYOUT, Layout, plain_tables, table_notes
from gfd.report.tables import as_latex


def latex(result: Result, layout: Layout = DEFAULT_LAYOUT) -> str:
    """Return the tables of scores, with their notes as comments above them."""
    ranking = standings(result)
    notes = ["Beside each score: its 95% interval."] if layout.intervals else []
    notes += table_notes(result, ranking)
    return as_latex(plain_tables(result, ranking, layout, group_families=True), notes)
