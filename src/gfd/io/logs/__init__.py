"""The files that other tools write. Each format is one module, and one line in `FORMATS`."""

from gfd.io.logs import (
    chat,
    deepeval,
    fairseq,
    gem,
    langsmith,
    llamafactory,
    lm_eval,
    openai_batch,
    promptfoo,
    rag,
    ragas,
)
from gfd.io.logs.contract import Fields, LogFormat

# The first format that recognises a row reads the file, so the loosest ones come last.
FORMATS = (
    fairseq.FORMAT,
    lm_eval.FORMAT,
    openai_batch.OUTPUT,
    openai_batch.INPUT,
    promptfoo.FORMAT,
    langsmith.FORMAT,
    deepeval.FORMAT,
    gem.FORMAT,
    llamafactory.FORMAT,
    ragas.FORMAT,
    chat.FORMAT,
    rag.FORMAT,
)


def format_of(fields: Fields) -> LogFormat | None:
    """Return the format that a row or a whole JSON document has, if it has one."""
    return next((log_format for log_format in FORMATS if log_format.recognises(fields)), None)
