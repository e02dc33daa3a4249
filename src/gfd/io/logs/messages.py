"""Find the roles in chat messages, as OpenAI, Anthropic, LangChain and others write them."""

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
_TEXT_PARTS = ("text", "input_text", "output_text", "refusal")
_MEDIA_PARTS = ("image", "image_url", "input_image", "input_audio", "input_file")
_TOOL_CALLS = ("tool_calls", "function_call", "additional_kwargs.tool_calls", "tools_called")


class Turn(NamedTuple):
    """The text of a message. Its speaker is "user", "assistant", "system" or "tool"."""

    speaker: str
    text: str


def is_transcript(value: Any) -> bool:
    """Tell whether a value is a list of chat messages."""
    is_objects = isinstance(value, list) and all(isinstance(m, Mapping) for m in value)
    return is_objects and any(_speaker(m) and "content" in _unwrapped(m) for m in value)


def turns_of(messages: Iterable[Fields]) -> list[Turn]:
    """Return the turns in a list of messages. A message that only calls a tool is none."""
    turns = []
    for message in messages:
        speaker, own = _speaker(message), _unwrapped(message)
        turns += [Turn("tool", text) for text in _results_in(own, speaker) if text.strip()]
        if speaker is None or speaker == "tool":
            continue
        text = _text_of(own.get("content") or own.get("refusal"))
        if text.strip():
            turns.append(Turn(speaker, text))
        elif speaker == "assistant" and "content" in own and not _calls_a_tool(own):
            # An empty answer is kept, or else an earlier one would be scored in its place.
            turns.append(Turn("assistant", ""))
    return turns


def _results_in(message: Fields, speaker: str | None) -> list[str]:
    """Return what tools and retrievers gave in this message."""
    if speaker == "tool":
        content = message.get("content") or message.get("output") or message.get("results")
        return [_result_of(content)]
    # DeepEval stores the passages in the turn that used them.
    passages = message.get("retrieval_context") or message.get("retrievalContext")
    if isinstance(passages, list):
        return list(map(_text_of, passages))
    # Anthropic sends a tool's result as a part of the user's message.
    return [_result_of(part.get("content")) for part in _parts(message, "tool_result")]


def _calls_a_tool(message: Fields) -> bool:
    return bool(value_at(message, *_TOOL_CALLS) or _parts(message, "tool_use"))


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
    text = turns[answers[-1]].text if answers else ""
    return {
        "text": Found("the last assistant message", text or None, "the assistant gave no answer"),
        **request_roles(turns[: answers[-1]] if answers else turns),
    }


def request_roles(turns: Sequence[Turn]) -> Roles:
    """Find the question, the source and the context in the turns before an answer."""
    questions = [place for place, turn in enumerate(turns) if turn.speaker == "user"]
    until_question = turns[: questions[-1] + 1] if questions else []
    dialogue = [text for who, text in until_question if text and who in ("user", "assistant")]
    results = [turn.text for turn in turns if turn.speaker == "tool"]
    return {
        "question": Found("the last user message", dialogue[-1] if dialogue else None),
        "source": Found("the tool output", as_one_source(results)),
        "context": Found("the dialogue so far", dialogue),
    }


def as_one_source(results: Sequence[Any]) -> Any:
    """Join the results of several tools as one list of passages or of records."""
    values = [plain_documents(parse_cell(result)) for result in results]
    if len(values) == 1 and not isinstance(values[0], str):
        return values[0]
    members = [m for value in values for m in (value if isinstance(value, list) else [value])]
    if all(isinstance(member, dict) for member in members):
        return members or None
    return [m if isinstance(m, str) else json.dumps(m, ensure_ascii=False) for m in members]


def plain_documents(source: Any) -> Any:
    """Take each document in a list out of the wrapper in which LangChain serialises objects."""
    if not isinstance(source, list):
        return source
    return [m.get("kwargs", m) if isinstance(m, dict) and "lc" in m else m for m in source]


def _unwrapped(message: Fields) -> Fields:
    """LangChain may keep a message's fields under `kwargs` or `data`."""
    inner = message.get("kwargs") or message.get("data")
    return inner if isinstance(inner, Mapping) and "content" not in message else message


def _speaker(message: Fields) -> str | None:
    written = message.get("role") or _unwrapped(message).get("type") or message.get("type")
    if written == "constructor":  # LangChain names the class, such as HumanMessage.
        written = str(value_at(message, "id[-1]")).removesuffix("Message")
    return _SPEAKERS.get(str(written).lower())


def _parts(message: Fields, kind: str) -> list[Fields]:
    """Return the parts of a message's content that have this type."""
    content = message.get("content")
    parts = content if isinstance(content, list) else []
    return [part for part in parts if isinstance(part, Mapping) and part.get("type") == kind]


def _text_of(content: Any) -> str:
    """Return a message's text, which may be given in parts. Pictures and reasoning are left out."""
    if isinstance(content, list):
        return "\n".join(filter(None, map(_text_of, content)))
    if isinstance(content, Mapping):
        is_text = content.get("type", "text") in _TEXT_PARTS
        return _text_of(content.get("text") or content.get("refusal")) if is_text else ""
    return "" if content is None else str(content)


def _result_of(content: Any) -> str:
    """Return a tool's result as text. A result that is data, and not parts of a text, is JSON."""
    parts = content if isinstance(content, list) else [content]
    if any(map(_is_data, parts)):
        return json.dumps(content, ensure_ascii=False)
    return _text_of(content)


def _is_data(part: Any) -> bool:
    """Tell a record from a part of a message, or from a passage that a file search found."""
    if not isinstance(part, Mapping) or "file_id" in part:
        return False
    return part.get("type") not in (*_TEXT_PARTS, *_MEDIA_PARTS)
