"""Does the text say what its source says?"""

from collections.abc import Iterable

from gfd.facts.alignment import FactCheck
from gfd.facts.entities import Entity
from gfd.facts.source import MOST_FACTS_TO_COVER, Source
from gfd.metrics.contract import ItemMetric, Measurement, UndefinedError, share
from gfd.metrics.document import Document
from gfd.results import Finding


class _Faithfulness(ItemMetric):
    needs_source = True
    method = "checks:exact"


class Entities(_Faithfulness):
    name = "faithfulness.entities"
    description = "share of the text's names, numbers and dates that are in the source"

    def measure(self, document: Document) -> Measurement:
        _source(document)
        if document.is_empty:
            return share(0)
        entities = document.alignment.entities
        if not entities:
            raise UndefinedError("the text has no names, numbers or dates")
        found = sum(entity.in_source for entity in entities)
        return share(found, len(entities), _faults(document))


class Support(_Faithfulness):
    name = "faithfulness.support"
    description = "how much of what the text says the source backs"

    def measure(self, document: Document) -> Measurement:
        _source(document)
        if document.is_empty:
            return share(0)
        alignment = document.alignment
        stated = [check.span for check in alignment.facts if check.state == "stated" and check.span]
        others = [
            entity
            for entity in alignment.entities
            if entity.in_source
            and not any(start < entity.end and entity.start < end for start, end in stated)
        ]
        backed, faults = len(stated) + len(others), _faults(document)
        if not backed and not faults:
            raise UndefinedError("the text has no name, number or value that could be checked")
        return share(backed, backed + len(faults), faults)


class Coverage(_Faithfulness):
    name = "faithfulness.coverage"
    description = "how much of the source the text says"

    def measure(self, document: Document) -> Measurement:
        checks = _fact_checks(document)
        unstated = [check for check in checks if check.state != "stated"]
        return share(len(checks) - len(unstated), len(checks), _about_facts(document, unstated))


class SlotError(_Faithfulness):
    name = "faithfulness.slot_error"
    description = "missing, added and wrong values, over the source's slots"
    higher_is_better = False
    is_share = False

    def measure(self, document: Document) -> Measurement:
        checks = _fact_checks(document)
        missing = [check for check in checks if check.state == "missing"]
        findings = _faults(document) + _about_facts(document, missing)
        return share(len(findings), len(checks), findings)


def _source(document: Document) -> Source:
    if document.source is None:
        raise UndefinedError("the output has no source")
    return document.source


def _fact_checks(document: Document) -> tuple[FactCheck, ...]:
    source = _source(document)
    if source.document:
        raise UndefinedError("the source is a document, and leaving parts of it out is no fault")
    if not source.facts:
        raise UndefinedError("the source has no facts")
    if not source.is_small:
        raise UndefinedError(
            f"the source has over {MOST_FACTS_TO_COVER} facts, and leaving some out is no fault"
        )
    return document.alignment.facts


def _faults(document: Document) -> list[Finding]:
    """What the text says that it should not."""
    alignment = document.alignment
    wrong = [check for check in alignment.facts if check.state == "contradicted"]
    return _about_facts(document, wrong) + [_addition(document, e) for e in alignment.additions]


def _addition(document: Document, entity: Entity) -> Finding:
    return Finding(
        quality="faithfulness",
        kind="unsupported",
        start=entity.start,
        end=entity.end,
        message=f"'{document.item.text[entity.start : entity.end]}' is not in the source",
    )


def _about_facts(document: Document, checks: Iterable[FactCheck]) -> list[Finding]:
    def finding(check: FactCheck) -> Finding:
        fact = str(check.fact)
        if check.span is None:
            message = f"the text does not say '{fact}'"
            return Finding(quality="faithfulness", kind="omission", message=message, fact=fact)
        start, end = check.span
        return Finding(
            quality="faithfulness",
            kind="contradiction",
            start=start,
            end=end,
            message=f"the text says '{document.item.text[start:end]}'; the source has '{fact}'",
            fact=fact,
        )

    return [finding(check) for check in checks]
