"""LlamaFactory's generated_predictions.jsonl."""

from gfd.io.logs.contract import Fields, LogFormat, Roles, find, has


def _recognises(fields: Fields) -> bool:
    return has(fields, "predict") and has(fields, "label", "prompt")


def _roles(fields: Fields) -> Roles:
    return {
        "text": find(fields, "predict"),
        "references": find(fields, "label"),
        # The prompt may be a bare instruction, against which every answer would be unsupported.
        "question": find(fields, "prompt"),
    }


FORMAT = LogFormat("LlamaFactory predictions", _recognises, _roles)
