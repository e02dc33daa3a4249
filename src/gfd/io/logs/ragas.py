"""The data sets and results of ragas, under its column names before and since version 0.2."""

from gfd.io.logs.contract import Fields, LogFormat, Roles, find, has, members_at, value_at
from gfd.io.logs.messages import is_transcript, transcript_roles, turns_of
from gfd.io.logs.rag import has_rival_answers

_GROUND_TRUTH = ("ground_truth", "ground_truths")


def _recognises(fields: Fields) -> bool:
    if has(fields, "user_input"):
        is_dialogue = is_transcript(value_at(fields, "user_input"))
        return is_dialogue or has(fields, "response", "retrieved_contexts", "reference_contexts")
    is_old = has(fields, *_GROUND_TRUTH) or (has(fields, "answer") and has(fields, "contexts"))
    return has(fields, "question") and is_old and not has_rival_answers(fields)


def _roles(fields: Fields) -> Roles:
    references = {"references": find(fields, "reference", *_GROUND_TRUTH)}
    if turns := turns_of(members_at(fields, "user_input")):
        return transcript_roles(turns) | references
    return references | {
        "text": find(fields, "response" if has(fields, "response") else "answer"),
        "question": find(fields, "user_input", "question"),
        "source": find(fields, "retrieved_contexts", "contexts"),
    }


FORMAT = LogFormat("ragas samples", _recognises, _roles)
