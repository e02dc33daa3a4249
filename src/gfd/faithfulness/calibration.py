"""Turn the networks' log-odds into probabilities, with weights fitted on development data."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from gfd.core.serialise import build
from gfd.faithfulness.model_input import ModelInput
from gfd.faithfulness.network import DATA, NetworkOutput
from gfd.faithfulness.verdicts import Judgement
from gfd.sources.indexed_text import overlap

CALIBRATION = DATA / "calibration.json"
_LEAST_PROBABILITY = 1e-6
_SETTLED_ODDS = 5.0


@dataclass(frozen=True)
class Calibration:
    """The fitted constants of one setting of `faithfulness.model`."""

    screen_at: float
    """The small network's log-odds from which the large one is asked too."""
    small_alone: tuple[float, ...]
    both: tuple[float, ...]
    """Logistic regressions on `claim_features`, for a claim that one or both networks read."""
    calculated_small: tuple[float, ...]
    calculated_both: tuple[float, ...]
    """The same for a claim about a table in which the proofs have worked something out."""
    text: tuple[float, ...]
    """A logistic regression on `text_features`."""
    mark_above: float
    """The log-odds from which a term of an unsupported claim is marked."""
    mark_within: float
    """In a contradiction, the terms this close in log-odds to the worst one are marked."""

    def judgement(self, outputs: Sequence[NetworkOutput], claim: ModelInput) -> Judgement:
        """Combine what the networks made of a claim."""
        weights = self.both if len(outputs) > 1 else self.small_alone
        if is_calculated(claim):
            weights = self.calculated_both if len(outputs) > 1 else self.calculated_small
        terms = [sum(odds) / len(odds) for odds in zip(*(o.terms for o in outputs), strict=True)]
        # A figure that a calculation has clearly confirmed is not what is wrong with its claim.
        settled = [
            c.span for c in claim.calculations if c.holds and c.is_clear and c.kind != "label"
        ]
        for at, term in enumerate(claim.terms):
            if any(overlap(term.span, span) for span in settled):
                terms[at] -= _SETTLED_ODDS
        content = [odds for odds, term in zip(terms, claim.terms, strict=True) if term.is_content]
        contradiction = sigmoid(sum(output.contradicted for output in outputs) / len(outputs))
        worst = max(content or terms)
        bar = worst - self.mark_within if contradiction > 0.5 else min(self.mark_above, worst)
        return Judgement(
            risk=_predict(weights, claim_features(outputs, claim)),
            contradiction=contradiction,
            is_suspect=tuple(odds >= bar for odds in terms),
        )

    def text_risk(self, risks: Sequence[float]) -> float:
        """Return the probability that a text has a fault, given the risks of its claims."""
        if not risks or max(risks) == 1:  # there is nothing to doubt, or a rule has proved a fault
            return max(risks, default=0.0)
        return _predict(self.text, text_features(risks))


def is_calculated(claim: ModelInput) -> bool:
    """Tell whether a claim has calculations whose doubts count towards its risk."""
    return any(calculation.is_on_table for calculation in claim.calculations)


def claim_features(outputs: Sequence[NetworkOutput], claim: ModelInput) -> list[float]:
    """Return what a claim's risk is predicted from."""
    features = [1.0, float(claim.rules_object), *(output.unfaithful for output in outputs)]
    doubts = [calculation.doubt for calculation in claim.calculations] or [0.0]
    features.append(max(0.0, *doubts))
    if is_calculated(claim):
        features += [
            max(doubts),
            sum(doubts) / len(doubts),
            sum(max(0.0, doubt) for doubt in doubts),
        ]
    return features


def text_features(risks: Sequence[float]) -> list[float]:
    """Return the log-odds of the worst claim, and of any fault if the claims were independent."""
    return [1.0, _log_odds(max(risks)), _log_odds(1 - math.prod(1 - risk for risk in risks))]


def sigmoid(log_odds: float) -> float:
    """Turn log-odds into a probability."""
    return (1 + math.tanh(log_odds / 2)) / 2


def _log_odds(probability: float) -> float:
    return math.log(max(probability, _LEAST_PROBABILITY) / max(1 - probability, _LEAST_PROBABILITY))


def _predict(weights: Sequence[float], features: Sequence[float]) -> float:
    return sigmoid(math.fsum(w * feature for w, feature in zip(weights, features, strict=True)))


@cache
def load_calibration(name: str) -> Calibration:
    """Read the constants of "default" or "fast"."""
    return build(Calibration, json.loads(CALIBRATION.read_bytes())[name])


def fitted_threshold() -> float:
    """Return the default of `faithfulness.threshold`."""
    return float(json.loads(CALIBRATION.read_bytes())["threshold"])
