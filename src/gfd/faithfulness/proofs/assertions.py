"""Find what a claim asserts that can be calculated: figures, directions, ranks and quantifiers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from gfd.core.lazy import lazy
from gfd.faithfulness.proofs.mentions import Mentions, RowMention
from gfd.faithfulness.proofs.table_index import Units
from gfd.faithfulness.proofs.words import (
    CHANGES,
    COMPARATIVES,
    QUANTIFIERS,
    RATIOS,
    SUPERLATIVES,
    WEAK_CUES,
    cues_of,
)
from gfd.sources.indexed_text import Span
from gfd.text.normalise import match_key
from gfd.text.quantities import Number, agrees, find_quantities, satisfies
from gfd.text.terms import Term
from gfd.text.units import is_money

Family = Literal["figure", "direction", "rank", "quantifier", "label"]

LOOSE_FIT = 0.3
"""How well a value fits a figure that is true of it, but that few writers would choose."""
_BREAKS = frozenset(", ; ( ) : — and but although though while whereas which yet".split())
_MAX_COUNT = 40
_MAX_HEDGED_GAP = 0.06
_OPPOSITES = {"up": "down", "down": "up", "good": "bad", "bad": "good"}
_PASSING_VERBS = ("exceed", "pass", "surpass", "top", "cross", "clear", "break")
_INVERTING_ADJECTIVES = ("affordable", "economical")  # the most affordable has the lowest price


@dataclass(frozen=True)
class Sentence:
    """A claim's terms, with the text that their offsets count."""

    text: str
    terms: Sequence[Term]
    asked: tuple[str, ...] = ()
    """The words of the question and of the heading or lead-in above the claim."""

    @lazy
    def words(self) -> list[str]:
        """Each term in lower case, with "#" for a quantity."""
        return ["#" if term.quantity else term.form.lower() for term in self.terms]

    @lazy
    def clauses(self) -> list[int]:
        """For each term, how many commas and conjunctions stand before it."""
        numbers = [0]
        for word in self.words[1:]:
            numbers.append(numbers[-1] + (word in _BREAKS))
        return numbers

    @lazy
    def cues(self) -> set[str]:
        return {cue for word in (*self.words, *self.asked) for cue in cues_of(word)}

    @lazy
    def strong_cues(self) -> set[str]:
        words = (word for word in (*self.words, *self.asked) if match_key(word) not in WEAK_CUES)
        return {cue for word in words for cue in cues_of(word)}

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.terms) else ""

    def clause(self, at: int) -> list[int]:
        """Return the places of the terms in one term's clause."""
        return [place for place, number in enumerate(self.clauses) if number == self.clauses[at]]

    def is_negated(self, at: int) -> bool:
        return any(self.terms[place].is_negation for place in self.clause(at) if place < at)


@dataclass(frozen=True, eq=False)
class Assertion:
    """Words of a claim that are true or false, once it is known which cells they are about."""

    sentence: Sentence
    stretch: range
    family: Family
    form: str
    """A finer class, such as "percent" for a figure, or "change" for a direction."""
    number: Number | None = None
    sense: str = ""
    """Which way a direction or a rank points: "up", "down", "good", "bad" or "same"."""
    ranks: range = range(1, 2)
    """The places that a rank allows: 2 for "second largest", 1 to 3 for "top three"."""
    mention: RowMention | None = None
    _fits: dict[tuple[float, Units], float] = field(default_factory=dict)

    @property
    def span(self) -> Span:
        terms = self.sentence.terms
        return terms[self.stretch[0]].start, terms[self.stretch[-1]].end

    @property
    def said(self) -> str:
        return self.sentence.text[slice(*self.span)]

    @property
    def word(self) -> str:
        return self.sentence.terms[self.stretch[-1]].key

    @property
    def chance(self) -> float:
        """Return roughly how often a value that has nothing to do with it would fit it."""
        if self.mention:
            return self.mention.share
        if self.number is None or self.number.bound in ("above", "below"):
            return 0.5 if self.family == "direction" else 0.3
        digits = len(str(round(abs(self.number.value) / self.number.step)).rstrip("0"))
        return (0.1, 0.1, 0.03, 0.01)[min(digits, 3)]

    def fit(self, value: float, units: Units = ()) -> float:
        """Return 1 if a figure gives this value, 0 if it does not, and less than 1 if loosely."""
        said = self.number
        assert said is not None
        is_far = abs(abs(value) - abs(said.value)) > 0.3 * abs(said.value) + said.step
        if is_far and not said.bound and (units == said.units or not (units and said.units)):
            is_fraction = self.form == "percent" and not units and 0 < value < 1
            if not is_fraction:
                return 0.0
        if (value, units) not in self._fits:
            self._fits[value, units] = _fit(said, Number(0, 0, value, said.step, units=units))
        return self._fits[value, units]


def _fit(said: Number, given: Number) -> float:
    # The sign of "a loss of $4 million" is in its words. That of a temperature never is.
    if given.value < 0 < said.value and unit_class(said.units or given.units) != "temperature":
        given = replace(given, value=-given.value)
    if agrees(said, given):
        return 1.0
    is_same_unit = not (said.units and given.units) or bool(set(said.units) & set(given.units))
    gap = given.value - said.value
    is_near = said.bound == "about" and abs(gap) <= _MAX_HEDGED_GAP * abs(said.value)
    is_cut_off = said.step < 1 and not said.bound and 0 < gap < said.step * 0.999
    return LOOSE_FIT * (satisfies(said, given) or (is_same_unit and (is_near or is_cut_off)))


def unit_class(units: Units) -> str:
    """Return "percent", "points", "money", a dimension, or "" for no unit."""
    if not units:
        return ""
    if is_money(units):
        return "money"
    return "percent" if units[0].dimension == "share" else units[0].dimension


def find_assertions(sentence: Sentence, mentions: Sequence[Mentions]) -> list[Assertion]:
    """Return a claim's assertions: first its figures, in order, and then the others."""
    rows = [mention for own in mentions for mention in own.rows]
    # Words and numbers within a label, a period or a column's name assert nothing.
    naming = {at for m in rows if m.how in ("whole", "name", "period") for at in m.stretch}
    naming |= {
        mention.place
        for own in mentions
        for mention in own.columns
        if mention.how == "same" and sentence.terms[mention.place].quantity
    }
    found: list[Assertion] = []
    for at in range(len(sentence.terms)):
        is_taken = at in naming or (found and at in found[-1].stretch)
        if not is_taken and (assertion := _assertion_at(sentence, at)):
            found.append(assertion)
    found += _labels(sentence, rows)
    return sorted(found, key=lambda assertion: assertion.family != "figure")


def _assertion_at(sentence: Sentence, at: int) -> Assertion | None:
    term = sentence.terms[at]
    if isinstance(term.quantity, Number):
        return _ordinal(sentence, at, term.quantity) or _figure(sentence, at, term.quantity)
    if term.key in RATIOS and sentence.word(at + 1) not in ("-", "digit", "digits", "double"):
        return _ratio(sentence, at)
    is_name = at > 0 and term.form[0].isupper() and bool(sentence.terms[at - 1].key)
    if is_name or sentence.is_negated(at):
        return None
    return _quantifier(sentence, at) or _superlative(sentence, at) or _direction(sentence, at)


def _figure(sentence: Sentence, at: int, number: Number) -> Assertion | None:
    following, stretch = sentence.word(at + 1), range(at, at + 1)
    if number.is_loose and (number.is_ordinal or following in ("of", "another")):
        return None
    if sentence.is_negated(at) and (number.bound or "none" in sentence.words[:at]):
        return None  # "none reached 800" gives no value, only a threshold that is not met
    if number.may_be_year and sentence.word(at - 1) in ("in", "since", "during", "until"):
        return None
    if not number.bound and at and sentence.terms[at - 1].key in _PASSING_VERBS:
        number = replace(number, bound="above", hedge="more than")
    is_whole = number.step == 1 and number.value >= 0
    if following in ("times", "x", "×", "fold") and not number.units:
        form = "times"
    elif number.is_ordinal:
        form = "ordinal"
    elif is_whole and number.value <= _MAX_COUNT and unit_class(number.units) in ("", "duration"):
        form = "one" if number.is_loose else "count"
    else:
        form = unit_class(number.units) or "plain"
        form = form if form in ("percent", "points", "money", "plain") else "measure"
    return Assertion(sentence, stretch, "figure", form, number)


def _ratio(sentence: Sentence, at: int) -> Assertion:
    """Read "nearly doubled" as "nearly 2" times."""
    ratio = RATIOS[sentence.terms[at].key]
    hedge = " ".join(term.form for term in sentence.terms[max(0, at - 2) : at] if term.key)
    number = find_quantities(f"{hedge} {ratio:g}")[-1]
    assert isinstance(number, Number)
    if ratio < 1 and number.bound in ("above", "below"):  # "more than halved" is below a half
        opposite = "below" if number.bound == "above" else "above"
        number = replace(number, bound=opposite)
    number = replace(number, step=0.1 if ratio < 1 else 0.2 if not number.bound else 0.5)
    return Assertion(sentence, range(at, at + 1), "figure", "times", number)


def _ordinal(sentence: Sentence, at: int, number: Number) -> Assertion | None:
    """Read "second largest" and "came third"."""
    if not number.is_ordinal:
        return None
    ranks = range(int(number.value), int(number.value) + 1)
    after = at + 2 if sentence.word(at + 1) == "-" else at + 1
    if sentence.word(after) in SUPERLATIVES and (rank := _superlative(sentence, after)):
        return replace(rank, stretch=range(at, after + 1), ranks=ranks)
    around = [sentence.word(place) for place in (at - 2, at - 1, after)]
    # "Vane is third" gives a rank, but "on the 17th" and "the 67th, 81st and 87th minutes" do not.
    is_last_word = after >= len(sentence.terms) or not sentence.terms[after].is_content
    stands_alone = is_last_word and number.is_loose and ranks[0] > 1 and around[1] != "the"
    if stands_alone or any("rank" in cues_of(word) for word in around if word):
        return Assertion(sentence, range(at, at + 1), "rank", "ordinal", number, "good", ranks)
    return None


def _superlative(sentence: Sentence, at: int) -> Assertion | None:
    word, before, after = sentence.word(at), sentence.word(at - 1), sentence.word(at + 1)
    if word not in SUPERLATIVES or (before == "at" and word in ("most", "least")):
        return None
    if word in ("topped", "tops", "topping") and after == "#":
        return None
    if word == "last" and not ("rank" in cues_of(before) or after == "place"):
        return None
    if word in ("high", "low") and (before in ("as", "is", "was", "very") or after == "as"):
        return None
    sense, ranks = SUPERLATIVES[word], range(1, 2)
    if after in _INVERTING_ADJECTIVES:
        sense = _OPPOSITES[sense]
    for term in sentence.terms[max(0, at - 1) : at + 2]:  # "top three", "the two largest"
        count = term.quantity
        if (
            isinstance(count, Number)
            and not (count.units or count.is_ordinal)
            and count.value <= 10
        ):
            ranks = range(1, int(count.value) + 1)
    if "one of" in sentence.text[: sentence.terms[at].start][-12:].lower() or "among" in before:
        ranks = range(1, max(ranks.stop, 4))
    form = "superlative" if len(ranks) == 1 else "among the first"
    return Assertion(sentence, range(at, at + 1), "rank", form, None, sense, ranks)


def _direction(sentence: Sentence, at: int) -> Assertion | None:
    term, word = sentence.terms[at], sentence.word(at)
    after = [sentence.word(at + 1), sentence.word(at + 2)]
    # In "more than 40" and "up to 40" the word is a hedge of the figure.
    is_hedge = after[0] == "#" or after in (["than", "#"], ["to", "#"])
    if is_hedge and (word in COMPARATIVES or term.key in _PASSING_VERBS):
        return None
    if after[0] == "than" and sentence.terms[min(at + 2, len(sentence.terms) - 1)].key in RATIOS:
        return None
    if term.key == "fall" and "short" in sentence.words[at : at + 4]:
        return None
    if word == "up" and ("share" in cues_of(sentence.word(at - 1)) or after[0] == "to"):
        return None
    if word == "over" and after[0] in ("the", "this", "that", "a", "time", "both", "those"):
        return None
    if word in COMPARATIVES:
        sense = COMPARATIVES[word]
        is_passive = after[0] == "by" and sentence.word(at - 1) in ("is", "are", "was", "were")
        if is_passive or after[0] in _INVERTING_ADJECTIVES:
            sense = _OPPOSITES.get(sense, sense)
        return Assertion(sentence, range(at, at + 1), "direction", "comparison", None, sense)
    is_counted = sentence.word(at - 1) == "#" and term.key == "rebound"  # as in basketball
    if term.key in CHANGES and not is_counted:
        return Assertion(
            sentence, range(at, at + 1), "direction", "change", None, CHANGES[term.key]
        )
    return None


def _quantifier(sentence: Sentence, at: int) -> Assertion | None:
    word, before, after = sentence.word(at), sentence.word(at - 1), sentence.word(at + 1)
    is_count = word != "only" or (before == "the" and after != "#")
    is_superlative = word == "most" and (
        before in ("the", "at", "'s") or (at > 0 and after != "of")
    )
    if word in QUANTIFIERS and is_count and not is_superlative and before not in ("in", "across"):
        return Assertion(sentence, range(at, at + 1), "quantifier", QUANTIFIERS[word])
    return None


def _labels(sentence: Sentence, mentions: Sequence[RowMention]) -> Iterator[Assertion]:
    """A label asserts that its rows are among those that the rest of the claim is about."""
    for mention in mentions:
        if mention.axis == "entity" and mention.share < 1:
            sense = "denied" if sentence.is_negated(mention.stretch.start) else ""
            yield Assertion(
                sentence, mention.stretch, "label", mention.how, sense=sense, mention=mention
            )
