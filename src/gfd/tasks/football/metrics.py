"""The metrics of the football task."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from gfd.core.evidence import Evidence
from gfd.core.results import Claim, ClaimStatus, Finding
from gfd.metrics.contract import ItemMetric, Measurement, UndefinedError, share
from gfd.metrics.document import Document
from gfd.models.adapters import load_adapter
from gfd.sources.indexed_text import Span, overlap
from gfd.tasks.football.claims import find_claims
from gfd.tasks.football.evidence import FIELDS_OF_CLAIM, fields_at, fields_naming
from gfd.tasks.football.match import Moment, read_match_state
from gfd.tasks.football.mentions import MaskedSentence, is_person, masked_sentences
from gfd.tasks.football.referee import Referee, Ruling

ADAPTER = Path(__file__).parent / "event.safetensors"
_SCORE_CLAIMS = ("score", "goalless")
_STATUSES: dict[bool | None, ClaimStatus] = {
    True: "supported",
    False: "contradicted",
    None: "unsupported",
}


class _Check(NamedTuple):
    """Some words of a text, with the ruling on them and the fields that decided it."""

    span: Span
    ruling: Ruling
    evidence: tuple[Evidence, ...]


def _classify_event(text: str) -> str:
    probabilities = load_adapter(ADAPTER).classify([[text]])[0]
    return max(probabilities, key=probabilities.__getitem__)


class EventKind(ItemMetric):
    """Scores 1 if a classifier, given only the text, names the source's kind of event."""

    name = "faithfulness.event"
    description = "share of texts that, to a classifier, report the right kind of event"
    is_pass_or_fail = True

    def load(self) -> str:
        return load_adapter(ADAPTER).signature

    def measure(self, document: Document) -> Measurement:
        wanted = read_match_state(document.item.source).type
        predicted = "nothing" if document.is_empty else _classify_event(document.item.text)
        if predicted == wanted:
            return share(1)
        message = f"the text reads as {predicted}; the source has {wanted}".replace("_", " ")
        fact = f"type = {wanted}".replace("_", " ")
        wrong = Finding(
            quality="faithfulness",
            kind="wrong-event",
            message=message,
            fact=fact,
            decided_by="model",
            evidence=(Evidence(path=("type",)),),
        )
        return share(0, findings=[wrong])


class MatchSupport(ItemMetric):
    """Scores the share of a text's claims, names and numbers that the match bears out."""

    name = "faithfulness.support"
    description = "share of the text's claims, names and numbers that the match bears out"
    needs_source = True
    method = "task:football"

    def measure(self, document: Document) -> Measurement:
        if document.is_empty:
            return share(0)
        checks = _checks(document)
        if not checks:
            raise UndefinedError("the text makes no claim that could be checked")
        findings = [_finding(document.item.text, c) for c in checks if not c.ruling.is_true]
        claims = sorted(map(_claim, checks), key=lambda claim: (claim.start, -claim.end))
        measured = share(1 - len(findings) / len(checks), findings=findings)
        return replace(measured, claims=tuple(dict.fromkeys(claims)))


class MatchCoverage(ItemMetric):
    """Scores how much a text gives of the player and team, or of the teams and score."""

    name = "faithfulness.coverage"
    description = "share of the event's main facts that the text gives"
    needs_source = True
    method = "task:football"

    def measure(self, document: Document) -> Measurement:
        state, sentences = _read(document)
        sides = {side for sentence in sentences for side in sentence.sides.values()}
        if event := state.event:
            said = {
                ("player", event.player): _mentions(sentences, event.player),
                ("team", state.teams[event.side]): event.side in sides,
            }
        else:
            referee = Referee(state)
            claims = (c for s in sentences for c in find_claims(s) if c.kind in _SCORE_CLAIMS)
            said = {
                ("home", state.teams[0]): 0 in sides,
                ("away", state.teams[1]): 1 in sides,
                ("score", state.scoreline): any(referee.rule(claim).is_true for claim in claims),
            }
        missing = [
            Finding(
                quality="faithfulness",
                kind="omission",
                message=f"the text does not say '{field} = {value}'",
                fact=f"{field} = {value}",
                evidence=(Evidence(path=(field,)),),
            )
            for (field, value), is_said in said.items()
            if not is_said
        ]
        return share(1 - len(missing) / len(said), findings=missing)


def _read(document: Document) -> tuple[Moment, list[MaskedSentence]]:
    state = read_match_state(document.item.source)
    return state, list(masked_sentences(document.indexed_text, state))


def _mentions(sentences: list[MaskedSentence], player: str) -> bool:
    return any(is_person(said, player) for s in sentences for said in s.people.values())


def _checks(document: Document) -> list[_Check]:
    """Check each claim in the text, and each name and number that is not part of one."""
    source, (state, sentences) = document.item.source, _read(document)
    referee, checks = Referee(state), []
    claims = [claim for sentence in sentences for claim in find_claims(sentence)]
    for claim in claims:
        ruling = referee.rule(claim)
        evidence = fields_at(source, FIELDS_OF_CLAIM[claim.kind], ruling.events)
        checks.append(_Check(claim.span, ruling, evidence))
    # A text that names another person but never the player is wrong, whatever its verb.
    event, names_a_person = state.event, any(claim.group("person") for claim in claims)
    if event and not names_a_person and not _mentions(sentences, event.player):
        people = [said for sentence in sentences for said in sentence.people.values()]
        if people := [said for said in people if not is_person(said, event.assist or "")]:
            ruling = Ruling(False, referee.describe(event))
            checks.append(_Check(people[0].span, ruling, fields_at(source, ["player"])))
    for entity in document.indexed_text.mentions:
        if not any(overlap(entity.span, check.span) for check in checks):
            evidence = fields_naming(entity, source, document.annotators.domain)
            checks.append(_Check(entity.span, Ruling(entity.in_source or None), evidence))
    return checks


def _claim(check: _Check) -> Claim:
    (start, end), is_true = check.span, check.ruling.is_true
    status = _STATUSES[is_true]
    risk = float(not is_true)
    return Claim(start=start, end=end, status=status, risk=risk, evidence=check.evidence)


def _finding(text: str, check: _Check) -> Finding:
    span, ruling, evidence = check
    said, is_false = text[slice(*span)], ruling.is_true is False
    return Finding(
        quality="faithfulness",
        kind="contradiction" if is_false else "unsupported",
        start=span[0],
        end=span[1],
        message=f"the text says '{said}'; the source has '{ruling.fact}'"
        if is_false
        else f"'{said}' is not in the source",
        fact=ruling.fact if is_false else None,
        evidence=evidence,
    )
