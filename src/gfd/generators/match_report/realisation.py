"""Stage 6: pyrealb inflects the verbs, spells the numbers, and sets articles and capitals."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any

from gfd.generators.match_report.lexicalisation import Sentence, Word


def realise(paragraphs: Sequence[Sequence[Sentence]]) -> str:
    return "\n\n".join(" ".join(map(_sentence, paragraph)) for paragraph in paragraphs)


@cache
def _pyrealb() -> Any:
    import pyrealb

    pyrealb.addToLexicon("equalise", pyrealb.getLemma("equalize", "en"), "en")
    return pyrealb


def _sentence(sentence: Sentence) -> str:
    (py := _pyrealb()).loadEn()
    verb = py.V(sentence.verb).t("ps").pe(3).n("p" if sentence.is_plural else "s")
    opening = [py.SP(*_leaves(sentence.opening)).a(",")] if sentence.opening else []
    clause = py.S(*opening, *_leaves(sentence.subject), py.VP(verb, *_leaves(sentence.rest)))
    return str(clause.realize()).strip().replace(" ,", ",")


def _leaves(words: Sequence[Word]) -> Iterator[Any]:
    """Neighbouring strings are one leaf: between two, pyrealb would close up "the hosts' lead"."""
    py = _pyrealb()
    for kind, run in groupby(words, lambda word: "a" if word == "a" else type(word)):
        if kind is int:  # as a number in the clause, it would govern the verb
            yield from (py.Q(py.NO(number).nat().realize().strip()) for number in run)
        else:
            yield py.D("a") if kind == "a" else py.Q(" ".join(map(str, run)))
