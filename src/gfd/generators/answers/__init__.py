"""A question and a short answer become a sentence."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from gfd.errors import InputError
from gfd.generators.answers.question import Question, take_apart
from gfd.generators.answers.statements import ANSWER, Statement, statements
from gfd.generators.wording import capitalised
from gfd.syntax.analysis import Sentence
from gfd.syntax.builtin.engine import BuiltinEngine
from gfd.syntax.engines import GrammarSettings
from gfd.syntax.lexicon import FUNCTION_WORDS, is_common_word
from gfd.syntax.words import split_words

_MOST_TRIED = 12


def answer(question: str, short_answer: str, variants: int = 1) -> list[str]:
    """Up to so many sentences, the best first. Each holds the short answer as it is given."""
    words, short_answer = split_words(question), short_answer.strip()
    if not words or not short_answer:
        raise InputError("the question or the answer is empty. Fill it in.")
    parts = take_apart(_engine().analyse(words))
    found = list(dict.fromkeys(_sentences(question, parts, short_answer)))[:_MOST_TRIED]
    verdicts: dict[str, Sentence] = {}

    def parses(text: str) -> bool:
        verdicts[text] = _engine().analyse(split_words(text))
        return verdicts[text].status == "parsed"

    best = list(islice(filter(parses, found), variants))
    return best or [max(found, key=lambda text: _merit(verdicts[text], found.index(text)))]


@cache
def _engine() -> BuiltinEngine:
    return BuiltinEngine(GrammarSettings.threshold, full_sentences=False)


def _merit(verdict: Sentence, rank: int) -> float:
    """Where none parses, the fault is often the question's: the likeliest keeps a start."""
    return (verdict.acceptability or 0) - 0.2 * bool(rank)


def _sentences(text: str, question: Question | None, short_answer: str) -> Iterator[str]:
    is_cased = any(map(str.isupper, text.lstrip(" \"'")[:1]))
    stop = (
        "" if short_answer.endswith((".", "!")) else " ." if text.rstrip().endswith(" ?") else "."
    )
    if question is None:
        yield f"{'The' if is_cased else 'the'} answer is {short_answer}{stop}"
        return
    later = []
    for statement in statements(question, short_answer):
        is_last = statement[-1] is ANSWER
        words = _spell(statement, text, question, short_answer) + (stop if is_last else stop or ".")
        if statement[0] is not ANSWER:
            yield capitalised(words) if is_cased else words
        elif is_cased and short_answer[0].islower():  # a capital would alter it
            later.append(words)
        else:
            yield words
    yield from (f"{_opening(question)} {words}" for words in later if _opening(question))
    yield from later
    if not question.wh and not later and short_answer.lower().strip(".!") not in ("yes", "no"):
        yield from _sentences(text, None, short_answer)


def _opening(question: Question) -> str:
    return "A total of" if question.form(question.wh.start + 1) == "many" else ""


def _spell(statement: Statement, text: str, question: Question, short_answer: str) -> str:
    """The question's words keep their spelling and spacing."""
    spelled, previous, tokens = "", None, question.tokens
    is_tokenised = text.rstrip().endswith(" ?")
    for piece in statement:
        if isinstance(piece, int):
            word = text[tokens[piece].start : tokens[piece].end]
            clings = previous == piece - 1 and tokens[piece - 1].end == tokens[piece].start
            clings |= word in ",;:" and not is_tokenised
            if piece == 0 and spelled and (word.lower() in FUNCTION_WORDS or is_common_word(word)):
                word = word.lower()
        else:
            word = piece if isinstance(piece, str) else short_answer
            clings = piece in (",", "'s") and not is_tokenised
        spelled += " " * bool(spelled and not clings) + word
        previous = piece
    return spelled
