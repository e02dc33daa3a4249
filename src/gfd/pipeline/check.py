"""Check one answer, as a program does before it shows the answer to someone."""

import logging
import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from gfd.core.errors import UnavailableError
from gfd.core.items import DEFAULT_SYSTEM, Item
from gfd.core.results import ItemResult
from gfd.core.source_formats import AUTO
from gfd.io.rows import as_source, as_texts
from gfd.pipeline.explain import explain
from gfd.sources.passages import TEXT_KEYS
from gfd.tasks import load_task
from gfd.tasks.contract import Task

VERDICT_METRICS = ("grammaticality", "faithfulness.hallucination")
"""If one of these has no score, then the text was not checked for that quality."""
_log = logging.getLogger("gfd")


def check(
    text: str,
    source: Any = None,
    *,
    question: str | None = None,
    context: Iterable[str] | None = None,
    metrics: Iterable[str] | None = None,
    options: Mapping[str, object] | None = None,
    task: str | Task | None = None,
    domain: str | os.PathLike[str] | None = None,
    source_format: str = AUTO,
    accept: str | os.PathLike[str] | None = None,
) -> ItemResult:
    """Check one text. The models stay loaded between calls, and threads may call this at once.

    Nothing of the text or its source is written to disk.

    Args:
        text: The generated text.
        source: What should back it: a string, a list of passages, or anything that JSON can hold.
        question: What the text answers.
        context: The earlier turns of a dialogue.
        metrics: Names of metrics or families. The default is grammaticality and, if there is a
            source, faithfulness with its risk.
        options: Options by their full names, such as `{"faithfulness.model": "fast"}`.
        task: A task, or its name.
        domain: The name of a built-in domain, or the path of a domain file.
        source_format: How to read the source, as for `gfd.evaluate`.
        accept: A table of findings, as for `gfd.evaluate`. Those that it accepts do not count.

    Returns:
        The text's scores, claims and findings. Its `ok` is true if it has no finding, omissions
        aside.

    Raises:
        InputError: The text, the source, a name or an option cannot be used.
        UnavailableError: A metric could not run, for example because its model is missing.
    """
    if not isinstance(text, str):
        raise TypeError(f"The text must be a string, not a {type(text).__name__}.")
    if not isinstance(question, str | None):
        raise TypeError(f"The question must be a string, not a {type(question).__name__}.")
    item = Item(
        id="1",
        system=DEFAULT_SYSTEM,
        text=text,
        source=_plain_source(source),
        context=as_texts(context if isinstance(context, str | None) else list(context), "context"),
        question=question,
        _origin="the arguments",
    )
    found = explain(
        item,
        options or {},
        load_task(task),
        domain,
        source_format=source_format,
        metrics=metrics,
        accept=accept,
    )
    # An answer that could not be checked must not look like one that has no fault.
    if found.failures:
        raise UnavailableError(next(iter(found.failures.values())))
    for name in VERDICT_METRICS:
        if reason := found.result.reasons.get(name):
            _log.warning("The text has no %s, because %s.", name, reason)
    return found.result


def _plain_source(source: Any) -> Any:
    """Convert a source to JSON values. A blank one stays, so that it is reported as empty."""
    if isinstance(source, list | tuple | Iterator):
        source = [_plain_passage(member) for member in source]
    converted = as_source(_plain_passage(source))
    return "" if converted is None and source is not None else converted


def _plain_passage(passage: Any) -> Any:
    """Convert a retriever's object, such as LangChain's `Document`, to a dict."""
    # A vector store's search may return each document in a pair with its score.
    document = passage[0] if isinstance(passage, tuple) and len(passage) == 2 else passage
    for key in TEXT_KEYS:
        if isinstance(text := getattr(document, key, None), str):
            return {key: text, "metadata": getattr(document, "metadata", None) or {}}
    # Any other object is read as it prints, which must be more than its type and address.
    if isinstance(passage, bytes) or str(passage) == object.__repr__(passage):
        kind = type(passage).__name__
        raise TypeError(f"gfd finds no text in a source of type {kind}. Give a string.")
    return passage
