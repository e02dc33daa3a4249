"""Work out each assertion of a text's claims from its source.

    claim -> assertions -> links to rows and columns -> readings -> the linker -> calculations

Claims are read in order, because each may refer to the rows and the figures of those before it.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from gfd.faithfulness.proofs.amounts import Figure
from gfd.faithfulness.proofs.arithmetic import read_arithmetic
from gfd.faithfulness.proofs.assertions import Assertion, Sentence, find_assertions
from gfd.faithfulness.proofs.calculation import Calculation
from gfd.faithfulness.proofs.clues import assertion_clues
from gfd.faithfulness.proofs.comparisons import read_comparisons
from gfd.faithfulness.proofs.context import Context
from gfd.faithfulness.proofs.counts import read_counts
from gfd.faithfulness.proofs.figures import read_figures, source_figures
from gfd.faithfulness.proofs.labels import read_labels
from gfd.faithfulness.proofs.linker import Candidates, Outcome, load_weights, weigh
from gfd.faithfulness.proofs.linking import Linking
from gfd.faithfulness.proofs.mentions import Mentions, find_mentions
from gfd.faithfulness.proofs.ranks import read_ranks
from gfd.faithfulness.proofs.readings import Clues, Reading
from gfd.faithfulness.proofs.table_index import TableIndex, index_tables
from gfd.faithfulness.proofs.trends import read_runs, read_steady_trends
from gfd.faithfulness.proofs.values import read_values
from gfd.sources.fact import Source
from gfd.text.terms import Term, all_terms

# The proofs that are tried for each form of figure, and for each other family of assertion.
_FIGURE_PROOFS = (read_values, read_arithmetic)
_PROOFS = {
    "count": (*_FIGURE_PROOFS, read_counts, read_runs),
    "one": (*_FIGURE_PROOFS, read_counts),
    "plain": (*_FIGURE_PROOFS, read_counts),
    "percent": (*_FIGURE_PROOFS, read_counts),
    "times": (read_values, read_arithmetic, read_counts),
    "ordinal": (read_values,),
    "direction": (read_comparisons, read_steady_trends),
    "rank": (read_ranks,),
    "quantifier": (read_counts,),
    "label": (read_labels,),
}
_MAX_TABLES = 2
_MAX_ASSERTIONS = 24  # in one claim
_MAX_EVIDENCE = 24
_MIN_TELLING_COUNT = 4  # many sets of rows have a smaller count by chance
_UNDECIDED = 0.5  # where the doubt is within this of zero, the proofs abstain


class Prover:
    """Checks the claims of one text, in order."""

    def __init__(
        self, source: Source, question: str = "", weights: Mapping[str, float] | None = None
    ) -> None:
        self._tables, self._figures = index_tables(source), source_figures(source)
        self._question = question
        self._weights = load_weights() if weights is None else weights
        self._asked = self._mentions_in(question, all_terms(question))
        self._before: list[dict[TableIndex, Mentions]] = []
        self._settled: list[Figure] = []

    def check(self, text: str, terms: Sequence[Term], lead_in: str = "") -> list[Calculation]:
        """Return what the next claim comes to. `terms` are its own, with offsets into `text`."""
        found = (self._calculation(*pair) for pair in self.work_out(text, terms, lead_in))
        return sorted(filter(None, found), key=lambda calculation: calculation.span)

    def work_out(
        self, text: str, terms: Sequence[Term], lead_in: str = ""
    ) -> Iterator[tuple[Candidates, Outcome]]:
        """Yield the readings of each assertion of the next claim, and the linker's verdict."""
        asked = all_terms(f"{self._question} {lead_in}")
        sentence = Sentence(text, terms, tuple(term.form.lower() for term in asked))
        mentions = self._mentions_in(text, terms)
        led_in = self._mentions_in(lead_in, all_terms(lead_in))
        named = {table: len(own.rows) + len(own.columns) for table, own in mentions.items()}
        tables = sorted(self._tables, key=lambda table: -named[table])[:_MAX_TABLES]
        earlier = {table: self._earlier(table, led_in[table]) for table in tables}
        assertions = find_assertions(sentence, [mentions[table] for table in tables])
        assertions = assertions[:_MAX_ASSERTIONS]
        self._settled = [replace(f, place=None) for f in self._settled if f.place is not None]
        for assertion in assertions:
            others = [a for a in assertions if a.family == "figure" and a is not assertion]
            contexts = [
                Context(assertion, others, t, mentions[t], earlier[t], self._settled)
                for t in tables
            ]
            candidates = self._candidates(assertion, others, contexts)
            if candidates.readings:
                outcome = weigh(candidates, self._weights)
                yield candidates, outcome
                if assertion.family == "figure" and outcome.is_settled:
                    self._settled.append(_as_figure(assertion, outcome.reading))
        self._before.append(mentions)

    def _mentions_in(self, text: str, terms: Sequence[Term]) -> dict[TableIndex, Mentions]:
        return {table: find_mentions(table, text, terms) for table in self._tables}

    def _earlier(self, table: TableIndex, led_in: Mentions) -> list[tuple[str, Mentions]]:
        """Return the mentions of the lead-in, the question and the last claims that had any."""
        found = [("lead-in", led_in), *(("last claim", own[table]) for own in self._before[-1:])]
        older = [own[table] for own in self._before[-6:-1]]
        for axis in ("entity", "time"):
            if not any(mention.axis == axis for _, own in found for mention in own.rows):
                naming = [own for own in older if any(m.axis == axis for m in own.rows)]
                found += [("older claim", own) for own in naming[-1:]]
        return [*found, ("question", self._asked[table])]

    def _candidates(
        self, assertion: Assertion, others: Sequence[Assertion], contexts: Sequence[Context]
    ) -> Candidates:
        operations = Clues(
            "", assertion_clues(assertion, self._settled[-1:], has_table=bool(contexts))
        )
        is_figure = assertion.family == "figure"
        readings: list[Reading] = []
        linkings = [Linking(context) for context in contexts]
        proofs = _PROOFS.get(assertion.form if is_figure else assertion.family, _FIGURE_PROOFS)
        for linking in linkings:
            for proof in proofs:
                readings += proof(linking, operations)
            if assertion.family == "rank" and assertion.number:  # a column may give the rank
                readings += read_values(linking, operations)
        if is_figure or assertion.family == "direction":
            readings += read_figures(
                assertion,
                others,
                self._figures,
                self._settled,
                self._question,
                linkings,
                operations,
            )
        if is_figure:
            readings = _mark_repeats(readings, others, self._settled, operations)
        return Candidates(assertion, readings, operations.as_role("something else"))

    def _calculation(self, candidates: Candidates, outcome: Outcome) -> Calculation | None:
        assertion, reading, holds = candidates.assertion, outcome.reading, outcome.doubt < 0
        is_quotation = reading.kind == "figure" and reading.amounts[0].aggregate != "settled"
        if abs(outcome.doubt) < _UNDECIDED or is_quotation:
            return None
        # A figure copied from the wrong row or column matches a cell too, so do not confirm it.
        if holds and reading.kind == "value" and outcome.is_probably_false:
            return None
        # Whether prose or a field is quoted rightly is for the model to say.
        is_in_prose = bool(assertion.number and self._figures.has(assertion.number))
        if is_in_prose and not (holds and self._tables):
            return None
        subject, result, arithmetic = reading.write(reading)
        shown = assertion.said if holds and assertion.family == "figure" else result
        cells = dict.fromkeys(cell for amount in reading.amounts for cell in amount.evidence())
        return Calculation(
            kind=reading.kind,
            span=assertion.span,
            holds=holds,
            working=_working(reading, subject, result, arithmetic),
            evidence=tuple(cells)[:_MAX_EVIDENCE],
            statement=f"{subject}: {shown}",
            doubt=outcome.doubt,
            is_on_table=bool(self._tables),
            is_meant=_is_meant(assertion, outcome),
        )


def _is_meant(assertion: Assertion, outcome: Outcome) -> bool:
    """Tell whether a reading that holds is likely to be what the words mean, and not chance.

    Arithmetic seldom gives a figure by chance, so it needs less help from the wording.
    """
    reading, is_figure = outcome.reading, assertion.family == "figure"
    if reading.kind == "count":
        return is_figure and reading.value >= _MIN_TELLING_COUNT and outcome.probability > 0.5
    return outcome.probability > (0.25 if is_figure else 0.5)


def _mark_repeats(
    readings: Sequence[Reading],
    others: Sequence[Assertion],
    settled: Sequence[Figure],
    operations: Clues,
) -> list[Reading]:
    """Mark each reading whose result another figure gives, since texts seldom repeat one."""
    taken = {abs(figure.value): f"earlier {figure.place is None}" for figure in settled}
    taken |= {abs(o.number.value): f"{o.form == 'count'}" for o in others if o.number}
    return [
        reading._replace(choices=(*reading.choices, operations.plain(f"repeats a figure, {how}")))
        if (how := taken.get(abs(reading.value)))
        else reading
        for reading in readings
    ]


def _working(reading: Reading, subject: str, result: str, arithmetic: str) -> str:
    if not arithmetic:
        return f"{subject} is {result}"
    if reading.kind in ("rank", "count", "trend", "comparison"):
        return f"{subject}: {result} ({arithmetic})"
    is_from_table = any(amount.index for amount in reading.amounts)
    return f"{arithmetic} is {result}" + (f" ({subject})" if is_from_table else "")


def _as_figure(assertion: Assertion, reading: Reading) -> Figure:
    amounts = [reading.joined] if reading.joined else reading.amounts
    subject = reading.write(reading).subject
    return Figure(
        reading.value, reading.units, reading.kind, assertion.stretch.start, subject, amounts
    )
