"""Chat transcripts, with a list of `messages` in each row, as in OpenAI's chat format."""

from collections.abc import Iterable, Sequence

from gfd.io.columns import Row
from gfd.io.logs.contract import Fields, LogFormat, Roles, find, has, members_at, value_at
from gfd.io.logs.messages import Turn, is_transcript, reply_in, transcript_roles, turns_of

_TRANSCRIPT_NAMES = ("messages", "conversation", "request.messages")
_REPLY_NAMES = ("response", "completion", "answer")
_MESSAGE_FIELDS = {"role", "content", "name", "tool_calls", "tool_call_id", "refusal"}


def _is_message(fields: Fields) -> bool:
    return fields.keys() <= _MESSAGE_FIELDS and is_transcript([fields])


def _recognises(fields: Fields) -> bool:
    return _is_message(fields) or is_transcript(value_at(fields, *_TRANSCRIPT_NAMES))


def _split(rows: Sequence[Row]) -> Iterable[Row]:
    """A file that has a message in each row is one transcript."""
    if _is_message(rows[0].fields):
        return [Row({"messages": [row.fields for row in rows]}, rows[0].origin)]
    return rows


def _roles(fields: Fields) -> Roles:
    turns = turns_of(members_at(fields, *_TRANSCRIPT_NAMES))
    ends_with_answer = turns and turns[-1].speaker == "assistant" and turns[-1].text
    if ends_with_answer or not has(fields, *_REPLY_NAMES, "choices"):
        return transcript_roles(turns)
    # A log of requests keeps the reply beside the messages.
    reply = find(fields, *_REPLY_NAMES)
    response = value_at(fields, reply.place)
    if reply.value and isinstance(reply.value, str) and not isinstance(response, dict):
        return transcript_roles([*turns, Turn("assistant", reply.value)]) | {"text": reply}
    answer = reply_in(response if isinstance(response, dict) else fields)
    return transcript_roles(turns + (answer or [Turn("assistant", "")]))


FORMAT = LogFormat(
    "chat transcripts",
    _recognises,
    _roles,
    _split,
    gives_sources=False,
    candidate_lists=("choices", *(f"{name}.choices" for name in _REPLY_NAMES)),
)
