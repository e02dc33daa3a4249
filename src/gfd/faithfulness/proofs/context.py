"""Gather what the words around an assertion say about one table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gfd.core.lazy import lazy
from gfd.faithfulness.proofs.amounts import Amount, Figure
from gfd.faithfulness.proofs.assertions import Assertion
from gfd.faithfulness.proofs.clues import place_clues
from gfd.faithfulness.proofs.mentions import Mentions
from gfd.faithfulness.proofs.table_index import TableIndex

_MAX_QUOTED_CELLS = 4  # a figure that more cells have points at none of them


class Quote(NamedTuple):
    """An amount that another figure of the text gives, or was calculated from."""

    how: str
    place: int | None
    """The figure's place in the claim, or None if it stands in the claim before."""
    amount: Amount


@dataclass
class Context:
    """An assertion, and all that may link it to a table's rows and columns."""

    assertion: Assertion
    others: Sequence[Assertion]
    """The claim's other figures."""
    index: TableIndex
    own: Mentions
    earlier: Sequence[tuple[str, Mentions]]
    """The mentions of the lead-in, the claims before and the question, each with which it is."""
    figures: Sequence[Figure]
    """The figures of this claim and the last that have been found right."""

    @lazy
    def figure_places(self) -> list[int]:
        return [other.stretch.start for other in self.others]

    @lazy
    def quotes(self) -> list[Quote]:
        """The amounts behind the settled figures, and the cells that the others may quote."""
        found = [
            Quote(f"figure {figure.kind} {number}", figure.place, amount)
            for figure in self.figures
            for number, amount in enumerate(figure.amounts[:2])
            if amount.index is self.index
        ]
        settled = {figure.place for figure in self.figures}
        for other in self.others:
            if other.number and other.stretch.start not in settled:
                cells = self.index.cells_with(other.number)
                how = f"quoted {other.form == 'count'} {len(cells) > 1}"
                for cell in cells if len(cells) <= _MAX_QUOTED_CELLS else ():
                    found.append(Quote(how, other.stretch.start, Amount.of_cell(self.index, *cell)))
        return found

    def quote_clues(self, how: str, place: int) -> Iterator[str]:
        """Yield the features of the place where another figure stands."""
        rivals = [range(at, at + 1) for at in self.figure_places if at != place]
        for clue in place_clues(self.assertion, range(place, place + 1), rivals, ()):
            if "figures between" not in clue and "first" not in clue:
                yield f"{'figure' if how.startswith('figure') else 'quoted'} {how[-1:]} {clue}"
