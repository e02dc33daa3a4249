"""Make results for the tests of the page, by hand or with the rules alone."""

from functools import cache

import gfd
from gfd.core.evidence import Evidence
from gfd.core.results import Claim, Finding, ItemResult, Result, Score, SystemResult

HALLUCINATION = "faithfulness.hallucination"
LONG_NAME = "an-organisation/a-model-with-a-long-name-8b-instruct-tuned-run-{}"


def by_rules(rows, metrics=(HALLUCINATION,), **arguments):
    return gfd.evaluate(rows, metrics=metrics, options={"faithfulness.model": "none"}, **arguments)


def camp_rows(wrong_by_system, count):
    """Describe `count` camps. Each system gives a wrong number for its first few."""
    return [
        {
            "system": system,
            "id": f"c{n}",
            "text": f"The camp has {n + 10 + 500 * (n < wrong)} pitches.",
            "source": {"pitches": n + 10},
            "step": 100 * (1 + n % 3),
            "region": ("north", "south")[n % 2],
        }
        for system, wrong in wrong_by_system.items()
        for n in range(count)
    ]


@cache
def camps():
    return by_rules(camp_rows({"old": 2, "new": 14}, 30), by=["step", "region"])


@cache
def five_runs():
    wrong = {LONG_NAME.format(run): wrong for run, wrong in enumerate([2, 0, 2, 3, 6], 1)}
    return by_rules(camp_rows(wrong, 6), by=["step"])


def by_hand(*items, signature=None):
    """Make a result of one system from the fields of its items."""
    made = [ItemResult(system="s", id=str(n), **fields) for n, fields in enumerate(items, 1)]
    scores = {HALLUCINATION: Score(value=0.5, count=len(made), signature=signature)}
    return Result(systems={"s": SystemResult(count=len(made), scores=scores)}, items=made)


def span(text, words):
    return {"start": text.index(words), "end": text.index(words) + len(words)}


def library_answer():
    """Give the fields of an answer with a backed claim, an unsupported one and a greeting."""
    text = "😀 Hello! Books go out for 21 days. Coffee is free."
    passages = [f"Rule {n} is about something else." for n in range(40)]
    passages[20] = "😀 Welcome. Books go out for 21 days."
    passages[39] = "The café sells coffee."
    backing = Evidence(path=(20,), **span(passages[20], "Books go out for 21 days."))
    nearest = Evidence(path=(39,), start=0, end=len(passages[39]))
    claims = (
        Claim(**span(text, "😀 Hello!"), status="not_a_claim"),
        Claim(**span(text, "Books go out for 21 days."), status="supported", evidence=(backing,)),
        Claim(**span(text, "Coffee is free."), status="unsupported", evidence=(nearest,)),
    )
    finding = Finding(
        quality="faithfulness",
        kind="unsupported",
        **span(text, "free"),
        message="'free' is not in the source",
        evidence=(nearest,),
    )
    given = {"text": text, "source": passages, "question": "How long is a loan?"}
    return given | {"claims": claims, "findings": (finding,)}
