"""Assertions about generated text, for pytest or any other test runner."""

from typing import Any

from gfd.core.results import ItemResult
from gfd.pipeline.check import VERDICT_METRICS, check
from gfd.report.marking import describe_finding

__all__ = ["assert_faithful", "assert_grammatical"]


def assert_faithful(
    text: str, source: Any, *, question: str | None = None, **settings: Any
) -> ItemResult:
    """Assert that the source backs all that the text says, and that its citations are right.

    Leaving something out is no fault here. An empty text or an empty source fails.

    Args:
        text: The generated text.
        source: A string, a list of passages, or anything that JSON can hold.
        question: What the text answers.
        **settings: Other arguments of `gfd.check`, such as `options` or `domain`.

    Returns:
        The text's result.

    Raises:
        AssertionError: The message shows each faulty span, with its evidence.
    """
    __tracebackhide__ = True  # pytest then shows the caller's line.
    if isinstance(text, str) and not text.strip():
        raise AssertionError("The text is empty.")
    result = check(text, source, question=question, **{"metrics": ["faithfulness"], **settings})
    return _passed(result, "faithful to its source")


def assert_grammatical(text: str, **settings: Any) -> ItemResult:
    """Assert that every sentence of the text parses. A text that is not English fails.

    Args:
        text: The generated text.
        **settings: Other arguments of `gfd.check`, such as `options` or `domain`.

    Returns:
        The text's result.

    Raises:
        AssertionError: The message shows each faulty span, and what is wrong with it.
    """
    __tracebackhide__ = True
    return _passed(check(text, **{"metrics": ["grammaticality"], **settings}), "grammatical")


def _passed(result: ItemResult, quality: str) -> ItemResult:
    __tracebackhide__ = True
    if not result.ok:
        lines = [f"The text is not {quality}."]
        for finding in result.faults:
            excerpt, *details = describe_finding(result.text, result.source, finding)
            lines += [f"  {finding.kind}: {excerpt}", *(f"    {detail}" for detail in details)]
        raise AssertionError("\n".join(lines))
    for name in VERDICT_METRICS:
        if reason := result.reasons.get(name):
            raise AssertionError(f"The text could not be checked, because {reason}.")
    return result
