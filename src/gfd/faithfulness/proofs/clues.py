"""Describe where words stand in a claim, as features for the linker."""

from collections.abc import Iterator, Sequence

from gfd.faithfulness.proofs.amounts import Figure
from gfd.faithfulness.proofs.assertions import Assertion, unit_class
from gfd.faithfulness.proofs.words import cues_of

_DISTANCES = (0, 1, 2, 4, 8)
_WINDOW = 5
_ARTICLES = ("the", "a", "an", "its", "their", "that", "those", "of")


def assertion_clues(assertion: Assertion, last: Sequence[Figure], has_table: bool) -> Iterator[str]:
    """Yield the features that say which operation an assertion describes.

    `last` holds the figure that was last found right, if there is one. Lists repeat its operation.
    """
    sentence, stretch = assertion.sentence, assertion.stretch
    form = f"{assertion.family} {assertion.form}"
    yield from ("always", form, f"{form}, table {has_table}")
    if assertion.number:
        yield f"{form}, hedge {assertion.number.bound}"
    yield f"says {assertion.word}" if assertion.word and not assertion.mention else "says a value"
    yield f"{assertion.family}, negated {sentence.is_negated(stretch.start)}"
    start = stretch.start
    while assertion.number and start and _is_hedge(sentence.word(start - 1)):
        start -= 1
    before = [_neutral(assertion, at) for at in (start - 2, start - 1)]
    after = [_neutral(assertion, at) for at in (stretch.stop, stretch.stop + 1)]
    family = assertion.family
    yield from (f"{family} after {before[1]}", f"{family} after {' '.join(before)}")
    yield from (f"{family} before {after[0]}", f"{family} before {' '.join(after)}")
    for figure in last:
        said = assertion.number
        is_alike = said is not None and unit_class(figure.units) == unit_class(said.units)
        previous = f"{family} follows a {figure.kind}, alike {is_alike}"
        yield f"{previous}, same claim {figure.place is not None}"
        yield f"{previous}, after {before[1]}"
    clause = sentence.clause(stretch.start)
    for at, word in enumerate(sentence.words):
        if at in stretch:
            continue
        distance = start - at if at < start else at - stretch[-1]
        side = "before" if at < start else "after"
        for cue in cues_of(word):
            yield f"{family}, {cue} in the sentence"
            if at in clause:
                yield f"{family}, {cue} in the clause"
            if distance <= 3:
                yield f"{family}, {cue} just {side}"
        if distance <= _WINDOW and at in clause and sentence.terms[at].key:
            yield f"{family} near {sentence.terms[at].key}"
    yield from (f"{family}, {cue} asked" for word in sentence.asked for cue in cues_of(word))


def _is_hedge(word: str) -> bool:
    return word in ("about", "around", "roughly", "approximately", "nearly", "almost", "just")


def _neutral(assertion: Assertion, at: int) -> str:
    """Return a word in a form that says nothing of the table's subject."""
    sentence = assertion.sentence
    if not 0 <= at < len(sentence.terms):
        return "|"
    term = sentence.terms[at]
    is_name = at > 0 and term.form[0].isupper()
    return "Name" if is_name and term.key else term.key or sentence.words[at]


def place_clues(
    assertion: Assertion, stretch: range, rivals: Sequence[range], figures: Sequence[int]
) -> Iterator[str]:
    """Yield the features of a mention's place, seen from an assertion.

    `rivals` are the other mentions of its sort, and `figures` the places of the other figures.
    """
    sentence, own = assertion.sentence, assertion.stretch
    is_before = stretch.start < own.start
    between = range(stretch.stop, own.start) if is_before else range(own.stop, stretch.start)
    side = "before" if is_before else "after"
    nearer = min(2, len({rival.start for rival in rivals if rival.start in between}))
    place = f"{side}, {nearer} nearer"
    distance = next((most for most in _DISTANCES if len(between) <= most), "far")
    breaks = min(2, abs(sentence.clauses[stretch.start] - sentence.clauses[own.start]))
    clause = sentence.clauses[own.start]
    has_rival_in_clause = any(sentence.clauses[rival.start] == clause for rival in rivals)
    lead = stretch.start - 1
    while lead > 0 and sentence.word(lead) in _ARTICLES:
        lead -= 1
    lead_word = sentence.word(lead) if lead < 0 or not sentence.terms[lead].key else None
    if lead_word is None:
        lead_word = "word" if sentence.terms[lead].is_content else sentence.words[lead]
    yield from (place, f"{side}, within {distance}", f"{side}, led by {lead_word}")
    yield f"{place}, {min(2, sum(at in between for at in figures))} figures between"
    yield f"{place}, {breaks} breaks between, rival in clause {has_rival_in_clause}"
    yield f"{side}, first {not any(rival.start < stretch.start for rival in rivals)}"
    if len(between) <= 2:
        words = [sentence.words[at] if not sentence.terms[at].is_content else "_" for at in between]
        yield f"{side}, joined by '{' '.join(words)}'"
    if "respectively" in sentence.words and rivals:
        starts = sorted({stretch.start, *(rival.start for rival in rivals)})
        later = sum(at > own.start for at in figures) % len(starts)
        yield f"respectively {starts[-1 - later] == stretch.start}"
