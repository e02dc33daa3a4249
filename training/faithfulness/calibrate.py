"""Fit the checker's calibration and its threshold on development data.

python -m training.faithfulness.calibrate DATA

It reads the tuning halves of the `dev` files, and the held-out worlds and written texts. The
networks' outputs go into gfd's cache, so a second run is quick.
"""

import json
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from random import Random
from statistics import mean

import numpy as np
from scipy.optimize import minimize

from benchmarks.arguments import data_parser
from benchmarks.measures import heading, row
from gfd.core.machine import usable_cores
from gfd.faithfulness.calibration import (
    CALIBRATION,
    Calibration,
    claim_features,
    fitted_threshold,
    is_calculated,
    text_features,
)
from gfd.faithfulness.judges import CachedNetwork
from gfd.faithfulness.model_input import ModelInput
from gfd.faithfulness.network import DATA, NetworkOutput
from gfd.faithfulness.support import marked_spans
from gfd.faithfulness.weights import DEFAULT, FAST
from gfd.models.cache import Cache, cache_file
from gfd.sources.indexed_text import overlap
from gfd.stats.ranking import area_under_curve
from training.faithfulness import documents, facts, records, reports, written
from training.faithfulness.corpora import Row, analyse, development_half, with_agreed_labels

# The large network reads a claim from this log-odds of the small one. It trades time for recall.
SCREEN_AT = -1.5
# How much each corpus counts. Real answers with people's labels count most.
WEIGHTS = {
    "ragtruth": 4,
    "written": 3,
    "summedits": 1,
    "d2t_eval": 1,
    "worlds": 1,
    "facts": 1,
    "tables": 3,
    "tabfact": 1,
}
MAX_FALSE_ALARMS = 0.19
MIN_GAIN_TO_MOVE_THRESHOLD = 0.005
_PENALTY = 1e-3


@dataclass(frozen=True)
class ReadClaim:
    given: ModelInput
    outputs: list[NetworkOutput]
    is_faulty: bool


@dataclass(frozen=True)
class ReadText:
    corpus: str
    row: Row
    claims: list[ReadClaim]
    weight: float

    @property
    def is_faulty(self) -> bool:
        return not self.row["labels"]["faithful"]


def development_rows(data: Path) -> dict[str, list[Row]]:
    rng = Random(0)

    def tuning(name: str, most: int) -> list[Row]:
        rows = development_half(data, name, tuning=True)
        return rng.sample(rows, min(most, len(rows)))

    return {
        "ragtruth": tuning("ragtruth", 200),
        "written": [
            row
            for good, *bad in written.generate(held_out=True)
            for row in (good, good, *rng.sample(bad, min(2, len(bad))))
        ],
        "summedits": tuning("summedits", 120),
        "d2t_eval": list(map(with_agreed_labels, tuning("d2t_eval", 40))),
        "tables": [
            row
            for good, *bad in reports.generate("held out")
            for row in (good, rng.choice(bad or [good]))
        ],
        "tabfact": tuning("tabfact", 400),
        "worlds": records.generate(60, 3, held_out=True) + documents.generate(60, 3, held_out=True),
        "facts": facts.generate(160, 3, held_out=True),
    }


def read_texts(data: Path, cache: Cache, *, with_large: bool) -> list[ReadText]:
    small = CachedNetwork("small", DATA / "small.safetensors", cache)
    large = CachedNetwork("large", DATA / "large.safetensors", cache) if with_large else None

    def read_claims(row: Row) -> Iterator[ReadClaim]:
        labels = row["labels"]
        errors = [(error["start"], error["end"]) for error in labels.get("errors", ())]
        for given in analyse(row).inputs.values():
            outputs = [small.read(given)]
            if large and outputs[0].unfaithful >= SCREEN_AT:
                outputs.append(large.read(given))
            is_marked = any(overlap(term.span, error) for term in given.terms for error in errors)
            yield ReadClaim(given, outputs, is_marked if errors else not labels["faithful"])

    with ThreadPoolExecutor(usable_cores()) as pool:
        return [
            ReadText(name, row, claims, WEIGHTS[name] / len(rows))
            for name, rows in development_rows(data).items()
            for row, claims in zip(rows, pool.map(lambda r: [*read_claims(r)], rows), strict=True)
        ]


def logistic_regression(
    features: Sequence[Sequence[float]], labels: Sequence[bool], weights: Sequence[float]
) -> tuple[float, ...]:
    """Fit coefficients. They stay positive, so that no sign of a fault lowers a risk."""
    table, signs = np.array(features), 2 * np.array(labels) - 1

    def loss(coefficients: np.ndarray) -> float:
        losses = np.logaddexp(0, -signs * (table @ coefficients))
        return np.average(losses, weights=weights) + _PENALTY * (coefficients[1:] ** 2).sum()

    bounds = [(None, None)] + [(0, None)] * (table.shape[1] - 1)
    return tuple(np.round(minimize(loss, np.zeros(table.shape[1]), bounds=bounds).x, 3).tolist())


def fit_claims(texts: Sequence[ReadText], networks: int, calculated: bool) -> tuple[float, ...]:
    """Fit the risk on the claims that so many networks read, with or without calculations."""
    found = [
        (
            claim_features(claim.outputs[:networks], claim.given),
            claim.is_faulty,
            text.weight,
        )
        for text in texts
        for claim in text.claims
        if len(claim.outputs) >= networks and is_calculated(claim.given) == calculated
    ]
    return logistic_regression(*zip(*found, strict=True))


def claim_risks(text: ReadText, calibration: Calibration) -> list[float]:
    networks = 2 if calibration.both else 1
    return [calibration.judgement(c.outputs[:networks], c.given).risk for c in text.claims]


def balanced_accuracy(texts: Sequence[ReadText], worst: Sequence[float], bar: float) -> float:
    """A false alarm costs as much as a miss."""
    faulty, weights = np.array([t.is_faulty for t in texts]), np.array([t.weight for t in texts])
    is_right = (np.array(worst) > bar) == faulty
    return sum(np.average(is_right[part], weights=weights[part]) for part in (faulty, ~faulty)) / 2


def span_f1(texts: Sequence[ReadText], calibration: Calibration, threshold: float) -> float:
    both = total = 0.0
    networks = 2 if calibration.both else 1
    for text in texts:
        gold = {
            at for e in text.row["labels"].get("errors", ()) for at in range(e["start"], e["end"])
        }
        marked = set()
        for claim in text.claims:
            judgement = calibration.judgement(claim.outputs[:networks], claim.given)
            if 1 - judgement.risk < threshold:
                marked |= {
                    at for span in marked_spans(claim.given, judgement) for at in range(*span)
                }
        both += 2 * len(gold & marked)
        total += len(gold) + len(marked)
    return both / total


def fit(texts: Sequence[ReadText], networks: int) -> Calibration:
    small, both, calculated_small, calculated_both = (
        fit_claims(texts, count, calculated) if count <= networks else ()
        for calculated in (False, True)
        for count in (1, 2)
    )
    calibration = Calibration(SCREEN_AT, small, both, calculated_small, calculated_both, (), 0, 1)
    # Half of the planted twins have a fault. A risk should expect as many as real answers have.
    real = mean(text.is_faulty for text in texts if text.corpus == "ragtruth")
    overall = np.average([t.is_faulty for t in texts], weights=[t.weight for t in texts])
    factors = {True: real / overall, False: (1 - real) / (1 - overall)}
    found = [
        (
            text_features(claim_risks(text, calibration)),
            text.is_faulty,
            text.weight * factors[text.is_faulty],
        )
        for text in texts
        if text.claims
    ]
    return replace(calibration, text=logistic_regression(*zip(*found, strict=True)))


def fit_threshold(texts: Sequence[ReadText], calibration: Calibration) -> float:
    """Choose the best threshold among those that mark few enough of the faithful texts."""
    worst = np.array([max(claim_risks(text, calibration), default=0) for text in texts])
    weights = [0 if text.is_faulty else text.weight for text in texts]
    bars = np.arange(0.1, 0.9, 0.01)
    scores = [balanced_accuracy(texts, worst, bar) for bar in bars]
    is_allowed = [np.average(worst > bar, weights=weights) <= MAX_FALSE_ALARMS for bar in bars]
    # The curve is ragged, so each point is averaged with its neighbours.
    best = (np.convolve(scores, np.ones(11), "same") * is_allowed).argmax()
    # Users' gates rest on the present threshold, so only a clear gain moves it.
    present = np.abs(1 - bars - fitted_threshold()).argmin()
    if is_allowed[present] and scores[best] - scores[present] < MIN_GAIN_TO_MOVE_THRESHOLD:
        best = present
    return round(float(1 - bars[best]), 2)


def fit_marking(
    texts: Sequence[ReadText], calibration: Calibration, threshold: float
) -> Calibration:
    """Choose the bars for marking terms that give the best mean span F1 over the corpora."""
    names = ("ragtruth", "written", "worlds", "facts")
    corpora = [[text for text in texts if text.corpus == name] for name in names]

    def mean_f1(candidate: Calibration) -> float:
        return sum(span_f1(own, candidate, threshold) for own in corpora) / len(corpora)

    calibration = max((replace(calibration, mark_above=n / 4) for n in range(-8, 5)), key=mean_f1)
    return max((replace(calibration, mark_within=n / 4) for n in range(1, 9)), key=mean_f1)


def show(name: str, texts: Sequence[ReadText], calibration: Calibration, threshold: float) -> None:
    heading(name, "AUC", "faithful marked", "faulty marked", "span F1")
    for corpus in WEIGHTS:
        own = [text for text in texts if text.corpus == corpus]
        risks = [claim_risks(text, calibration) for text in own]
        faulty = np.array([text.is_faulty for text in own])
        marked = np.array([1 - max(claims, default=0) < threshold for claims in risks])
        area = area_under_curve(
            [calibration.text_risk(claims) for claims in risks], faulty.tolist()
        )
        rates = float(marked[~faulty].mean()), float(marked[faulty].mean())
        row(corpus, area, *rates, span_f1(own, calibration, threshold))


def main(data: Path, small_only: bool) -> None:
    with closing(Cache(cache_file())) as cache:
        texts = read_texts(data, cache, with_large=not small_only)
    fitted = {FAST: fit(texts, 1), DEFAULT: fit(texts, 1 if small_only else 2)}
    threshold = fit_threshold(texts, fitted[DEFAULT])
    stored: dict[str, object] = {"format": 1, "threshold": threshold}
    for name, calibration in fitted.items():
        calibration = fit_marking(texts, calibration, threshold)
        show(name, texts, calibration, threshold)
        stored[name] = asdict(calibration)
    CALIBRATION.write_text(json.dumps(stored, indent=2) + "\n")
    print(stored)


if __name__ == "__main__":
    parser = data_parser(__doc__)
    parser.add_argument("--small-only", action="store_true", help="while trying data out")
    main(**vars(parser.parse_args()))
