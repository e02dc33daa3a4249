"""Put a fact into a plain sentence, for the entailment model to read."""

from gfd.facts.domain import Domain
from gfd.facts.fact import Fact
from gfd.facts.figures import MONTHS, Date, Number
from gfd.facts.terms import content_terms
from gfd.syntax.lexicon import FUNCTION_WORDS, lemma, word_classes

_KINDS = ("type", "kind", "instance of", "occupation", "profession")
_AUXILIARIES = ("is", "was", "are", "has", "have", "can")
_PREPOSITIONS = "of in on at to for from by with near as into under over after before".split()


def statement(fact: Fact, topic: str | None, domain: Domain) -> str:
    """`topic` stands in where the fact has no subject."""
    subject, value = _spelled(fact.subject or topic or "it"), _spelled(fact.value)
    if wording := domain.wording(fact):
        sentence = wording.format(subject=subject, value=value)
    elif fact.subject and _is_date(fact.subject):
        sentence = f"On {subject}, the {fact.attribute} is {value}."
    elif fact.truth is not None:
        sentence = _yes_or_no(subject, fact.own_attribute, fact.truth)
    elif fact.is_open:
        sentence = f"The {fact.attribute} {'does not matter' if fact.value else 'is asked about'}."
    elif fact.is_name and not fact.subject:
        sentence = f"It is called {value}."
    else:
        sentence = _with_value(subject, fact.attribute, value)
    return sentence[0].upper() + sentence[1:]


def _yes_or_no(subject: str, attribute: str, truth: bool) -> str:
    first, *rest = attribute.split()
    last, denial = attribute.split()[-1], "" if truth else "not "
    if first in ("is", "was", "can") and rest:
        return f"{subject} {first} {denial}{' '.join(rest)}."
    if first in ("has", "have") and rest:
        return f"{subject} has {'' if truth else 'no '}{' '.join(rest)}."
    if rest and _is_participle(last) and not _is_adjective(first):
        verb = "are" if (rest[-2:-1] and rest[-2].endswith("s")) or first.endswith("s") else "is"
        return f"{' '.join([first, *rest[:-1]])} {verb} {denial}{last}."
    if rest and _is_present_verb(first):
        return f"{subject} {first if truth else f'does not {lemma(first)}'} {' '.join(rest)}."
    if first in _PREPOSITIONS or "for" in rest or _is_adjective(last) or _is_participle(last):
        return f"{subject} is {denial}{attribute}."
    return f"{subject} has {'' if truth else 'no '}{attribute}."


def _with_value(subject: str, attribute: str, value: str) -> str:
    words = attribute.split() or ["value"]
    terms = content_terms(value)
    figure = terms[0].figure if len(terms) == 1 else None
    is_time = isinstance(figure, Date) or (
        isinstance(figure, Number) and 1000 < figure.value < 2100
    )
    if attribute in _KINDS or (words[-1] == "type" and value.islower()):
        return f"{subject} is {'an' if value[0].lower() in 'aeiou' else 'a'} {value}."
    if isinstance(figure, Number) and not figure.units and _is_plural(attribute):
        return f"{subject} has {value} {attribute}."
    if words[0] in _AUXILIARIES or (
        _is_present_verb(words[0])
        and not value.islower()
        and (len(words) == 1 or words[-1] in _PREPOSITIONS)
    ):
        return f"{subject} {attribute} {value}."
    if words[-1] in _PREPOSITIONS:
        article = "a " * ("noun" in word_classes(words[0]) and words[-1] == "of")
        return f"{subject} is {article}{attribute} {value}."
    if len(words) == 1 and _is_participle(attribute):
        return (
            f"{subject} was {attribute} in {value}."
            if is_time
            else f"{subject} {attribute} {value}."
        )
    if subject == "it":
        return f"The {attribute} is {value}."
    return f"The {attribute} of {subject} is {value}."


def _is_participle(word: str) -> bool:
    is_inflected = "verb" in word_classes(word) and lemma(word, "verb") != word
    return is_inflected and not word.endswith(("s", "ing")) and "noun" not in word_classes(word)


def _is_present_verb(word: str) -> bool:
    return word.endswith("s") and "verb" in word_classes(word) and lemma(word, "verb") != word


def _is_plural(word: str) -> bool:
    return "noun" in word_classes(word) and lemma(word, "noun") != word


def _is_adjective(word: str) -> bool:
    return "adjective" in word_classes(word) and word not in FUNCTION_WORDS


def _is_date(value: str) -> bool:
    return any(isinstance(term.figure, Date) for term in content_terms(value)[:1])


def _spelled(value: str) -> str:
    """The model reads "4 March 2021" better than "2021-03-04"."""
    for term in content_terms(value)[:1]:
        if (
            isinstance(term.figure, Date)
            and len(term.figure.readings) == 1
            and term.form[:4].isdigit()
        ):
            year, month, day = term.figure.readings[0]
            date = " ".join(
                str(part) for part in (day, month and MONTHS[month - 1].title(), year) if part
            )
            return value.replace(term.form, date).replace(":00:00", ":00")
    return value
