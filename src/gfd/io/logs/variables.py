"""Find roles among an application's own inputs and outputs, whose names its author chose."""

from gfd.io.logs.contract import Fields, Found, Roles, find, members_at, value_at
from gfd.io.logs.messages import (
    plain_documents,
    reply_in,
    request_roles,
    transcript_roles,
    turns_of,
)
from gfd.io.questions import PASSAGES_NAMES, QUESTION_NAMES

_TEXT_NAMES = ("answer", "output", "response", "result", "text", "generation", "summary", "content")
_SOURCE_NAMES = (
    *PASSAGES_NAMES,
    *("context", "contexts", "documents", "source_documents", "docs"),
    *("source", "document", "article", "data", "mr"),
)


def application_roles(fields: Fields, inputs: str, outputs: str) -> Roles:
    """Find the text, the question and the source in the objects at the paths of these names."""
    # LangChain's models take a list of transcripts, and agents take one transcript.
    asked = members_at(fields, f"{inputs}.messages[0]") or members_at(fields, f"{inputs}.messages")
    # An agent's output has the messages that it was given, its tool calls and its answer.
    answered = turns_of(members_at(fields, f"{outputs}.messages"))
    roles = transcript_roles(answered) if len(answered) > 1 else request_roles(turns_of(asked))
    question = find(fields, *(f"{inputs}.{name}" for name in (*QUESTION_NAMES, "input")))
    source = find(fields, *(f"{at}.{name}" for at in (outputs, inputs) for name in _SOURCE_NAMES))
    if isinstance(question.value, str):
        roles["question"] = question
    if source.value:
        roles["source"] = source._replace(value=plain_documents(source.value))
    return roles | {"text": text_in(fields, outputs)}


def text_in(fields: Fields, path: str) -> Found:
    """Find the text in an application's output, which may be a string, a message or an object."""
    value = value_at(fields, path)
    if not isinstance(value, dict):
        found = find(fields, path)
        return found if isinstance(found.value, str) else Found(path, None)
    turns = turns_of(members_at(value, "messages")) or reply_in(value) or turns_of([value])
    if turns:
        return transcript_roles(turns)["text"]
    names = [*_TEXT_NAMES, "generations[0][0].text", "generations[0].text"]
    strings = [name for name, member in value.items() if isinstance(member, str)]
    for name in names + (strings if len(strings) == 1 else []):
        inner = find(value, name).value
        if isinstance(inner, str):
            return Found(f"{path}.{name}", inner)
        if isinstance(inner, dict):
            return text_in(fields, f"{path}.{name}")
    return Found(path, None)
