"""The output file and the input file of OpenAI's Batch API, whose rows share a `custom_id`."""

from gfd.io.logs.contract import Fields, Found, LogFormat, Roles, find, has, members_at, value_at
from gfd.io.logs.messages import Turn, reply_in, request_roles, transcript_roles, turns_of

_ERRORS = ("error.message", "response.body.error.message", "error")


def _is_output(fields: Fields) -> bool:
    has_result = find(
        fields, "response.status_code", "response.body", "error.code", "error.message"
    )
    return has(fields, "custom_id") and has_result.value is not None


def _output_roles(fields: Fields) -> Roles:
    body = value_at(fields, "response.body")
    reply = transcript_roles(reply_in(body) if isinstance(body, dict) else [])
    error = find(fields, *_ERRORS).value
    problem = f"the request failed: {error}" if error else "the response has no text"
    return {
        "id": find(fields, "custom_id"),
        "text": Found("the assistant message", reply["text"].value, problem),
        "source": reply["source"],
    }


def _is_input(fields: Fields) -> bool:
    request = find(fields, "body.messages", "body.input", "body.prompt")
    return has(fields, "custom_id") and request.value is not None


def _input_roles(fields: Fields) -> Roles:
    """Take the tool output for the source, or else all that the model was told."""
    turns = turns_of(members_at(fields, "body.messages", "body.input"))
    if isinstance(prompt := find(fields, "body.input", "body.prompt").value, str):
        turns.append(Turn("user", prompt))
    if isinstance(instructions := find(fields, "body.instructions").value, str):
        turns.insert(0, Turn("system", instructions))
    roles = request_roles(turns)
    if roles["source"].value is None:
        told = [turn.text for turn in turns if turn.speaker != "assistant"]
        roles = {"source": Found("the prompt", told[0] if len(told) == 1 else told)}
    no_text = Found("body", None, "these are the requests; give this file with --source")
    return roles | {"id": find(fields, "custom_id"), "text": no_text}


OUTPUT = LogFormat(
    "the output of an OpenAI batch",
    _is_output,
    _output_roles,
    own_columns=("id",),
    is_shuffled=True,
    candidate_lists=("response.body.choices",),
)
INPUT = LogFormat("the input of an OpenAI batch", _is_input, _input_roles)
