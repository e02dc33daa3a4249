"""Show a claim's form of a quantity beside the evidence's, since the network cannot convert."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gfd.sources.amounts import as_meant
from gfd.sources.bounds import is_bound, meets, tied_numbers
from gfd.sources.fact import Source
from gfd.text.quantities import WEEKDAYS, Date, Number, Time, agrees, weekdays
from gfd.text.quantities.dates import months, weekday_ranges
from gfd.text.terms import Term, content_terms

_SPACED = re.compile(r"\d\s\d{3}")
_FRACTION = re.compile(r"half|quarter|third|[¼-¾⅓-⅞]", re.IGNORECASE)


def with_conversions(premise: str, claim_terms: Sequence[Term], source: Source) -> str:
    """Write "188 cm (74 inches)" or "12:00 (noon)" where a claim rightly uses another form."""
    if not any(term.quantity or term.form.istitle() for term in claim_terms):
        return premise
    notes: dict[int, dict[str, None]] = {}
    for end, form in _notes(premise, claim_terms, source):
        if not premise.startswith(f" ({form})", end):
            notes.setdefault(end, {})[form] = None
    for end in sorted(notes, reverse=True):
        premise = f"{premise[:end]} ({', '.join(notes[end])}){premise[end:]}"
    return premise


def _notes(premise: str, claim: Sequence[Term], source: Source) -> Iterator[tuple[int, str]]:
    """Yield each place in the premise, and the words of the claim that belong there."""
    written = content_terms(premise)
    meant = as_meant(written, premise, source)
    quantities = [term for term in claim if term.quantity]
    words = {term.form.lower().removesuffix("s"): term.form for term in claim if term.key}
    for plain, given in zip(written, meant, strict=True):
        if not given.quantity:
            continue
        right = [said for said in quantities if said.says(given)]
        if said := next((s for s in right if _is_other_form(s, given) or given != plain), None):
            yield given.end, _hedged_form(said) if not _is_exact(said, given) else said.form
        elif given != plain and quantities and isinstance(number := given.quantity, Number):
            yield given.end, _in_full(number)  # or "$8,400" would look like a copy
        if isinstance(given.quantity, Date):
            for name in sorted((weekdays(given.quantity) | months(given.quantity)) & words.keys()):
                if name not in premise[max(0, given.start - 12) : given.end + 12].lower():
                    yield given.end, words[name]
    for end, days in weekday_ranges(premise) if words.keys() & WEEKDAYS else ():
        yield from ((end, words[day]) for day in days[1:-1] if day in words)
    for said in filter(is_bound, quantities):
        tied = tied_numbers(said, claim, meant)
        if meets(said, tied) and not any(map(said.says, meant)):
            yield from ((given.end, _hedged_form(said)) for given in tied if meets(said, [given]))


def _is_other_form(said: Term, given: Term) -> bool:
    """Tell whether two quantities that agree differ by more than rounding and punctuation."""
    ours, theirs = said.quantity, given.quantity
    if _squeezed(said.form) == _squeezed(given.form):
        return _is_spaced(said, given)
    if isinstance(ours, Time) or isinstance(theirs, Time):
        return True
    if not (isinstance(ours, Number) and isinstance(theirs, Number)):
        return False
    if ours.is_fraction or theirs.is_fraction:
        return True
    # A bare number may be a share that the claim gives as a percentage.
    is_share = 0 < theirs.value < 1 < ours.value
    if ours.units and ours.units != theirs.units and (theirs.units or is_share):
        return True
    is_short_year = ours.may_be_year and min(len(said.form), len(given.form)) == 2
    is_scaled = max(ours.scale, theirs.scale) > 1
    has_fraction = bool(_FRACTION.search(f"{said.form} {given.form}"))
    return is_scaled or is_short_year or has_fraction or _is_spaced(said, given)


def _is_spaced(said: Term, given: Term) -> bool:
    return said.form != given.form and any(map(_SPACED.search, (said.form, given.form)))


def _is_exact(said: Term, given: Term) -> bool:
    ours, theirs = said.quantity, given.quantity
    if not (isinstance(ours, Number) and isinstance(theirs, Number)):
        return True
    return agrees(replace(ours, bound=None), theirs)


def _hedged_form(said: Term) -> str:
    hedge = said.quantity.hedge if isinstance(said.quantity, Number) else ""
    return f"{hedge} {said.form}".strip()


def _in_full(number: Number) -> str:
    return f"{number.value:,.12g} {number.units[0].name if number.units else ''}".strip()


def _squeezed(form: str) -> str:
    return re.sub(r"[\s,]", "", form.lower())
