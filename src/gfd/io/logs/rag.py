"""A RAG assistant's own log, which has an `answer` or a `response` beside the passages."""

import re

from gfd.io.columns import plain_name
from gfd.io.logs.contract import Fields, LogFormat, Roles, find, has
from gfd.io.questions import PASSAGES_NAMES, QUESTION_NAMES

_ANSWER_NAMES = ("answer", "response")
_MAY_BE_OUTPUT = re.compile(r"(\w+_)?(answer|response|output|prediction|completion)")
_IS_REFERENCE = re.compile(r"(gold|expected|reference|true|correct|ground_truth)_\w+")


def has_rival_answers(fields: Fields) -> bool:
    """Tell whether several columns may be the output, as `answer` and `model_answer` may."""
    names = [name for name in map(plain_name, fields) if not _IS_REFERENCE.fullmatch(name)]
    return sum(bool(_MAY_BE_OUTPUT.fullmatch(name)) for name in names) > 1


def _recognises(fields: Fields) -> bool:
    has_context = has(fields, *QUESTION_NAMES) and has(fields, "context", "contexts")
    has_passages = has_context or has(fields, *PASSAGES_NAMES)
    return has_passages and has(fields, *_ANSWER_NAMES) and not has_rival_answers(fields)


def _roles(fields: Fields) -> Roles:
    return {"text": find(fields, *_ANSWER_NAMES)}


FORMAT = LogFormat("a log of answers", _recognises, _roles, gives_sources=False)
