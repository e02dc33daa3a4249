"""Find the roles in chat messages, as OpenAI, LangChain, ragas and DeepEval write them."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from gfd.io.logs.contract import Fields, Found, Roles, members_at, value_at
from gfd.io.rows import parse_cell

_SPEAKERS = {
    **dict.fromkeys(["user", "human"], "user"),
    **dict.fromkeys(["assistant", "ai"], "assistant"),
    **dict.fromkeys(["system", "developer"], "system"),
    **dict.fromkeys(["tool", "function", "function_call_output", "file_search_call"], "tool"),
}


class Turn(NamedTuple):
    """A message that has text. Its speaker is "user", "assistant", "system" or "tool"."""

    speaker: str
    text: str


def is_transcript(value: Any) -> bool:
    """Tell whether a value is a list of chat messages."""
    is_objects = isinstance(value, list) and all(isinstance(m, Mapping) for m in value)
    return is_objects and any(_speaker(m) and "content" in _unwrapped(m) for m in value)


def turns_of(messages: Iterable[Fields]) -> list[Turn]:
    """Return the messages that have text. One that only calls a tool has none."""
    turns = []
    for message in messages:
        speaker, own = _speaker(message), _unwrapped(message)
        # DeepEval stores the passages in the turn that used them.
        passages = own.get("retrieval_context") or own.get("retrievalContext")
        if isinstance(passages, list):
            turns += [Turn("tool", _text_of(passage)) for passage in passages]
        content = own.get("content") or own.get("refusal")
        if speaker == "tool":
            turns.append(
                Turn(speaker, _result_of(content or own.get("output") or own.get("results")))
            )
        elif speaker:
            turns.append(Turn(speaker, _text_of(content)))
    return [turn for turn in turns if turn.text.strip()]


def reply_in(response: Fields) -> list[Turn]:
    """Return the turns in a response of OpenAI's chat completions, completions or responses API."""
    if (choice := next(iter(members_at(response, "choices")), None)) is None:
        return turns_of(members_at(response, "output"))
    message = value_at(choice, "message")
    own = message if isinstance(message, dict) else {"content": choice.get("text")}
    return turns_of([{**own, "role": "assistant"}])


def transcript_roles(turns: Sequence[Turn]) -> Roles:
    """Take the last assistant message for the text. What comes after it plays no role."""
    answers = [place for place, turn in enumerate(turns) if turn.speaker == "assistant"]
    text = turns[answers[-1]].text if answers else None
    return {
        "text": Found("the last assistant message", text, "no assistant message has text"),
        **request_roles(turns[: answers[-1]] if answers else turns),
    }


def request_roles(turns: Sequence[Turn]) -> Roles:
    """Find the question, the source and the context in the turns before an answer."""
    questions = [place for place, turn in enumerate(turns) if turn.speaker == "user"]
    until_question = turns[: questions[-1] + 1] if questions else []
    dialogue = [turn.text for turn in until_question if turn.speaker in ("user", "assistant")]
    results = [turn.text for turn in turns if turn.speaker == "tool"]
    return {
        "question": Found("the last user message", dialogue[-1] if dialogue else None),
        "source": Found("the tool output", as_one_source(results)),
        "context": Found("the dialogue so far", dialogue),
    }


def as_one_source(results: Sequence[Any]) -> Any:
    """Join the results of several tools as one list of passages or of records."""
    values = [parse_cell(result) for result in results]
    if len(values) == 1 and not isinstance(values[0], str):
        return values[0]
    members = [m for value in values for m in (value if isinstance(value, list) else [value])]
    if all(isinstance(member, dict) for member in members):
        return members or None
    return [m if isinstance(m, str) else json.dumps(m, ensure_ascii=False) for m in members]


def _unwrapped(message: Fields) -> Fields:
    """LangChain may keep a message's fields under `kwargs` or `data`."""
    inner = message.get("kwargs") or message.get("data")
    return inner if isinstance(inner, Mapping) and "content" not in message else message


def _speaker(message: Fields) -> str | None:
    written = message.get("role") or _unwrapped(message).get("type") or message.get("type")
    return _SPEAKERS.get(str(written).lower())


def _text_of(content: Any) -> str:
    """Return a message's text, which may be given in parts. Pictures and reasoning are left out."""
    if isinstance(content, list):
        return "\n".join(filter(None, map(_text_of, content)))
    if isinstance(content, Mapping):
        is_text = content.get("type", "text") in ("text", "input_text", "output_text", "refusal")
        return _text_of(content.get("text") or content.get("refusal")) if is_text else ""
    return "" if content is None else str(content)


def _result_of(content: Any) -> str:
    """Return a tool's result as text. A result that is data, and not parts of a text, is JSON."""
    parts = content if isinstance(content, list) else [content]
    if any(isinstance(part, Mapping) and not {"type", "file_id"} & part.keys() for part in parts):
        return json.dumps(content, ensure_ascii=False)
    return _text_of(content)
