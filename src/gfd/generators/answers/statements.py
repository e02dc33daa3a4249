"""Every statement that a question and its answer might make, the likeliest first."""

from collections.abc import Iterator, Sequence

from lemminflect import getInflection

from gfd.generators.answers.fillers import PREPOSITIONS, filler_of
from gfd.generators.answers.question import AUXILIARIES, BE, DO, Question
from gfd.syntax.lexicon import lemma, word_classes


class Answer:
    """Marks the place of the short answer."""


ANSWER = Answer()
Piece = int | str | Answer
"""A number is the place of one of the question's tokens."""
Statement = list[Piece]

_OTHER_NUMBER = {
    "is": "are",
    "are": "is",
    "was": "were",
    "were": "was",
    "has": "have",
    "have": "has",
}
_TENSES = {"did": "VBD", "does": "VBZ"}


def statements(question: Question, answer: str) -> Iterator[Statement]:
    preamble: Statement = list(range(question.start))
    if not question.wh:
        yield from (preamble + own for own in _yes_or_no(question, answer))
        return
    filler = filler_of(question, answer)
    phrase: Statement = [*filler.before, ANSWER, *filler.after]
    rest = range(question.wh.stop, len(question.tokens))
    if not question.is_fronted:
        before = range(question.wh.start)
        is_doubled = before and question.form(before[-1]) == answer.lower().split()[0]
        yield [*before[: -1 if is_doubled else None], *phrase, *rest]
        return
    orders = _with_subject_answer if _asks_for_subject(question, filler.is_adjunct) else _uninverted
    yield from (preamble + own for own in orders(question, phrase, filler.is_adjunct))
    yield [*preamble, *phrase, *rest]


def _asks_for_subject(question: Question, is_adjunct: bool) -> bool:
    verb, tokens = question.wh.stop, question.tokens
    if question.form(verb) not in AUXILIARIES:
        return True
    after = (
        p
        for p in range(verb + 1, len(tokens))
        if tokens[p].word_class != "adverb" and question.form(p) != "not"
    )
    following = next(after, None)
    if following is None:
        return True
    later_verb = any(map(question.is_verb, range(following + 1, len(tokens))))
    if question.form(verb) in DO:
        return question.is_verb(following) and not later_verb and question.form(verb + 1) == "not"
    if is_adjunct:
        return False
    if question.is_verb(following) or tokens[following].word_class in ("preposition", "to"):
        return True
    if question.form(verb) in BE:  # "which city is famous for ...?"
        is_counted = question.form(question.wh.start + 1) in (
            "many",
            "much",
            "percentage",
            "percent",
        )
        has_gap = (question.gap() is not None and later_verb) or question.form(
            len(tokens) - 1
        ) in PREPOSITIONS
        is_predicate = tokens[following].word_class == "adjective" and (
            following + 1 == len(tokens)
            or tokens[following + 1].word_class in ("preposition", "to")
        )
        return is_predicate or (is_counted and not has_gap and question.form(following) != "there")
    return question.form(verb) in ("has", "have", "had") and not any(
        tokens[p].inflection == "past-participle" for p in range(following, len(tokens))
    )


def _with_subject_answer(question: Question, phrase: Statement, _: bool) -> Iterator[Statement]:
    """The verb agreed with the wh-word, and may not with the answer."""
    verb, *rest = range(question.wh.stop, len(question.tokens))
    yield [*phrase, verb, *rest]
    token, form = question.tokens[verb], question.form(verb)
    if form in _OTHER_NUMBER:
        yield [*phrase, _OTHER_NUMBER[form], *rest]
    elif token.inflection in ("third-singular", "base") and token.word_class == "verb":
        base = lemma(form, "verb")
        yield [*phrase, base if base != form else getInflection(base, "VBZ")[0], *rest]
    if form in AUXILIARIES and rest:
        yield from _uninverted(question, phrase, False)


def _uninverted(question: Question, phrase: Statement, is_adjunct: bool) -> Iterator[Statement]:
    auxiliary, end = question.wh.stop, len(question.tokens)
    is_copula = question.form(auxiliary) in BE
    is_stranded = question.form(end - 1) in PREPOSITIONS
    if is_stranded and isinstance(phrase[0], str) and phrase[0] in PREPOSITIONS:
        phrase = phrase[1:]
    if question.form(auxiliary + 1) == "there":
        yield [auxiliary + 1, auxiliary, *phrase, *range(auxiliary + 2, end)]
    for subject, clause in _clauses(question):
        if is_copula and len(clause) == 1 and not is_stranded:
            identities = [[*subject, *clause, *phrase], [*phrase, *clause, *subject]]
            is_indefinite = question.form(auxiliary + 1) in ("a", "an", "one")
            has_noun = len(question.wh) > 1 and question.form(question.wh.start) != "how"
            yield from identities[:: -1 if (is_indefinite or has_noun) and not is_adjunct else 1]
            if other := _OTHER_NUMBER.get(question.form(auxiliary)):
                yield [*phrase, other, *subject]
            continue
        gap = None if is_adjunct or is_stranded else question.gap()
        cuts = [n for n, piece in enumerate(clause) if n and piece == gap]
        for cut in dict.fromkeys([*cuts, len(clause)]):
            yield [*subject, *clause[:cut], *phrase, *clause[cut:]]
        if is_adjunct and not is_stranded:
            yield [*phrase, ",", *subject, *clause]
        elif not cuts and len(clause) > 1:
            yield [*subject, *clause[:1], *phrase, *clause[1:]]


def _clauses(question: Question, negate: bool = False) -> Iterator[tuple[Statement, Statement]]:
    """The subject, and what follows it once inversion and do-support are undone."""
    auxiliary, end = question.wh.stop, len(question.tokens)
    form = question.form(auxiliary)
    ends = list(dict.fromkeys(question.subject_ends()))
    if form not in BE:  # a verb must follow, whatever the parser took it for
        unmarked = [
            p for p in range(auxiliary + 2, end) if "verb" in word_classes(question.form(p))
        ]
        ends = [
            p for p in dict.fromkeys([*ends, *unmarked]) if _verb_after(question, p) is not None
        ] or ends
    for stop in ends:
        subject: Statement = list(range(auxiliary + 1, stop))
        rest: Statement = list(range(stop, end))
        verb = _verb_after(question, stop)
        if (
            form in DO
            and verb is not None
            and not negate
            and "not" not in map(question.form, range(stop, verb))
        ):
            said = question.form(verb)
            if form in _TENSES and (
                lemma(said, "verb") == said or question.tokens[verb].inflection == "base"
            ):
                rest[verb - stop] = getInflection(said, _TENSES[form])[0]
            yield subject, rest
        else:
            yield subject, ["is" if form == "'s" else auxiliary, *["not"] * negate, *rest]


def _verb_after(question: Question, stop: int) -> int | None:
    for place in range(stop, len(question.tokens)):
        if question.tokens[place].word_class != "adverb" and question.form(place) != "not":
            return (
                place
                if question.is_verb(place) or "verb" in word_classes(question.form(place))
                else None
            )
    return None


def _yes_or_no(question: Question, answer: str) -> Iterator[Statement]:
    verdict = answer.lower().strip(" .!")
    is_negative = question.form(question.start).endswith("n't")
    for subject, clause in _clauses(question, negate=verdict == "no" and not is_negative):
        if is_negative and verdict == "yes":
            clause = [_positive(question.form(question.start)), *clause[1:]]
        if verdict in ("yes", "no"):
            orders = [[ANSWER, ",", *subject, *clause], [*subject, *clause, ",", ANSWER]]
            yield from orders
        elif choice := _choice(question, [*subject, *clause], len(answer.split())):
            yield choice


def _positive(auxiliary: str) -> str:
    return {"can't": "can", "won't": "will"}.get(auxiliary, auxiliary.removesuffix("n't"))


def _choice(question: Question, statement: Sequence[Piece], length: int) -> Statement | None:
    """ "Is it red or blue?": the answer stands for both."""
    places = [
        n
        for n, piece in enumerate(statement)
        if isinstance(piece, int) and question.form(piece) == "or"
    ]
    if not places:
        return None
    return [*statement[: max(2, places[-1] - length)], ANSWER]
