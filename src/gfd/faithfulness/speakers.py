"""Say who "I" is, where a claim may have given one speaker's words to another."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gfd.sources.excerpts import Excerpt
from gfd.text.terms import Term, content_terms

_FIRST_PERSON = re.compile(r"\bI(?:['’](ll|m|ve|d)| (am|have))?\b(?![-./])")
_VERBS = {"ll": "will", "m": "is", "am": "is", "ve": "has", "have": "has", "d": "would"}


def with_speakers_named(excerpts: Sequence[Excerpt], claim: Sequence[Term]) -> list[Excerpt]:
    """Write the speaker's name for "I" in the turns of those whom the claim does not name.

    The networks readily take "I" for the person in the claim. Where that is right the turn stays
    as it is, because rewriting every turn gave more false alarms.
    """
    words = {term.key for term in claim if term.key}
    speakers = {excerpt.speaker for excerpt in excerpts if excerpt.speaker}
    unnamed = {s for s in speakers if words.isdisjoint(term.key for term in content_terms(s))}
    if unnamed == speakers:
        return list(excerpts)
    return [_in_third_person(e) if e.speaker in unnamed else e for e in excerpts]


def _in_third_person(excerpt: Excerpt) -> Excerpt:
    def name(found: re.Match[str]) -> str:
        return f"{excerpt.speaker} {_VERBS.get(found[1] or found[2], '')}".rstrip()

    return replace(excerpt, text=_FIRST_PERSON.sub(name, excerpt.text))
