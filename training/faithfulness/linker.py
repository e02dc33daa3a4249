"""Fit the linker, which tells what calculation a sentence describes.

python -m training.faithfulness.linker DATA [--rounds 2]

No text is labelled with its calculations. The weights are those under which the assertions of
faithful texts are most likely to come out true. Later figures of a text build on earlier ones, so
each round reads the texts with the weights of the round before.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
from scipy import sparse
from scipy.optimize import minimize

from benchmarks.arguments import data_parser
from benchmarks.measures import is_tuning
from gfd.faithfulness.proofs.linker import WEIGHTS, Candidates, Outcome, load_weights
from gfd.faithfulness.proofs.prover import Prover
from gfd.sources.indexed_text import overlap
from training.faithfulness import reports, written
from training.faithfulness.corpora import Row, analyse, read_corpus

_ITERATIONS = 80
_SPREAD, _WORD_SPREAD = 0.4, 0.25
_NAMES_A_WORD = re.compile(r": (\w+ (after|before|near) |says |\S+ for )")
_MIN_ASSERTIONS = 3  # that have a feature, for it to get a weight
_MIN_WEIGHT = 0.02
_DOUBT_PENALTY = 0.002
# A reading that holds never raises the doubt, and one that fails never lowers it.
_BOUNDS = dict.fromkeys(("true", "share true", "true among near"), (None, 0)) | dict.fromkeys(
    ("false", "near", "never true", "share false", "share near"), (0, None)
)
# The linker must not learn to trust a reading that merely holds by chance.
_LEAST_LIKELIHOOD = 1e-3

Summary = tuple[Mapping[str, float], bool]
"""What an assertion's doubt is predicted from, and whether it is wrong."""


@dataclass(frozen=True)
class Instance:
    """One assertion of a faithful text, as arrays."""

    features: np.ndarray
    """The features of all its choices, one choice after another."""
    owners: np.ndarray
    """The choice that each of those belongs to."""
    choices: np.ndarray
    """[reading, place]: the choices of each reading. Choice 0 is padding."""
    fits: np.ndarray
    weight: float


def training_rows(data: Path) -> Iterator[tuple[Row, float]]:
    """Yield texts with how much each counts. Only their unmarked assertions are learned from."""
    rng = Random(0)

    def sample(rows: Sequence[Row], most: int, weight: float) -> list[tuple[Row, float]]:
        return [(row, weight) for row in rng.sample(rows, min(most, len(rows)))]

    def faithful(name: str) -> list[Row]:
        return [row for row in read_corpus(data, name, "train") if row["labels"]["faithful"]]

    yield from ((rows[0], 1.0) for rows in reports.generate("linker"))
    yield from sample([rows[0] for rows in written.generate()], 250, 0.7)
    yield from sample(faithful("tabfact"), 3000, 0.5)
    yield from sample(faithful("ragtruth"), 120, 0.5)
    for name, most in (("d2t_eval", 100), ("quintd_owid", 30), ("basketball", 6)):
        # The other half of the sources measures the proofs' precision.
        rows = [r for r in read_corpus(data, name, "train") if is_tuning(json.dumps(r["source"]))]
        yield from sample(rows, most, 0.4)


def read_instances(
    row: Row, weight: float, weights: Mapping[str, float], numbers: dict[str, int]
) -> Iterator[Instance]:
    errors = [(error["start"], error["end"]) for error in row["labels"].get("errors", ())]
    for candidates, _ in outcomes(row, weights):
        if not any(overlap(candidates.assertion.span, error) for error in errors):
            yield as_instance(candidates, weight, numbers)


def as_instance(candidates: Candidates, weight: float, numbers: dict[str, int]) -> Instance:
    chosen = [*(reading.choices for reading in candidates.readings), (candidates.other,)]
    places: dict[object, int] = {}
    width = max(map(len, chosen))
    table = [
        [places.setdefault(choice, len(places) + 1) for choice in own] + [0] * (width - len(own))
        for own in chosen
    ]
    features = [numbers.setdefault(f, len(numbers)) for choice in places for f in choice.features]
    owners = np.repeat(list(places.values()), [len(choice.features) for choice in places])
    fits = [*(reading.fit for reading in candidates.readings), candidates.assertion.chance]
    return Instance(
        np.array(features, np.int32),
        owners.astype(np.int16),
        np.array(table, np.int16),
        np.array(fits, np.float32),
        weight,
    )


def fit(instances: list[Instance], names: Sequence[str], start: Mapping[str, float]) -> np.ndarray:
    """Maximise the probability of the readings that hold, with a Gaussian prior on the weights."""
    by_choice = sparse.vstack(
        [_counts(i.owners, i.features, (i.owners.max() + 1, len(names))) for i in instances], "csr"
    )
    by_reading = sparse.block_diag([_reading_matrix(instance) for instance in instances], "csr")
    uses = np.bincount(
        np.concatenate([np.unique(i.features) for i in instances]), minlength=len(names)
    )
    learned = np.flatnonzero(uses >= _MIN_ASSERTIONS)
    # Each weight is fitted in units of its prior's spread, which also speeds the search up.
    spreads = np.array([_spread(names[at]) for at in learned], np.float32)
    by_choice = by_choice[:, learned] @ sparse.diags(spreads)
    sizes = np.array([len(instance.fits) for instance in instances])
    starts = np.cumsum(sizes) - sizes
    fits = np.concatenate([instance.fits for instance in instances])
    shares = np.array([instance.weight for instance in instances])
    floor = _LEAST_LIKELIHOOD * fits[starts + sizes - 1]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = by_reading @ (by_choice @ weights.astype(np.float32))
        odds = np.exp(scores - np.maximum.reduceat(scores, starts).repeat(sizes))
        odds /= np.add.reduceat(odds, starts).repeat(sizes)
        true = np.add.reduceat(odds * fits, starts)
        pull = (
            odds
            * (fits - true.repeat(sizes))
            * (shares / (true + floor)).astype(np.float32).repeat(sizes)
        )
        value = weights @ weights / 2 - shares @ np.log(true + floor)
        return value, weights - by_choice.T @ (by_reading.T @ pull)

    first = np.array([start.get(names[at], 0.0) for at in learned]) / spreads
    found = minimize(loss, first, jac=True, method="L-BFGS-B", options={"maxiter": _ITERATIONS})
    weights = np.zeros(len(names))
    weights[learned] = found.x * spreads
    return weights


def _spread(feature: str) -> float:
    """Features of single words are many and rare, so they get less room."""
    return _WORD_SPREAD if _NAMES_A_WORD.search(feature) else _SPREAD


def _reading_matrix(instance: Instance) -> sparse.csr_array:
    readings, places = instance.choices.nonzero()
    shape = len(instance.choices), instance.owners.max() + 1
    return _counts(readings, instance.choices[readings, places], shape)


def _counts(rows: np.ndarray, columns: np.ndarray, shape: tuple[int, int]) -> sparse.csr_array:
    return sparse.csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape)


def outcomes(row: Row, weights: Mapping[str, float]) -> Iterator[tuple[Candidates, Outcome]]:
    analysis = analyse(row)
    prover, indexed = Prover(analysis.source, analysis.question, weights), analysis.rules.indexed
    for claim in analysis.stretches:
        yield from prover.work_out(indexed.text, indexed.terms_in(claim.span), claim.context)


def labelled_summaries(rows: Sequence[Row], weights: Mapping[str, float]) -> list[Summary]:
    """Return the assertions of a faithful text, and those that its twins' errors make false."""
    good, *bad_rows = rows
    found = [(outcome.summary, False) for _, outcome in outcomes(good, weights)]
    for row in bad_rows:
        error = row["labels"]["errors"][0]
        for candidates, outcome in (
            outcomes(row, weights) if error["type"] == "contradiction" else ()
        ):
            if overlap(candidates.assertion.span, (error["start"], error["end"])):
                found.append((outcome.summary, True))
                break
    return found


def fit_doubt(summaries: Iterable[Summary]) -> dict[str, float]:
    """Learn how to turn the probabilities of an assertion's readings into a doubt."""
    found = defaultdict(list)
    for summary, is_wrong in summaries:
        found[tuple(summary)].append((summary, is_wrong))
    fitted: dict[str, float] = {}
    for own in found.values():
        table = np.array([list(summary.values()) for summary, _ in own])
        signs = np.array([1 if is_wrong else -1 for _, is_wrong in own])
        bounds = [_BOUNDS.get(name.partition(": ")[2], (None, None)) for name in own[0][0]]
        coefficients = minimize(_doubt_loss, np.zeros(len(bounds)), (table, signs), bounds=bounds).x
        fitted |= dict(zip(own[0][0], coefficients.round(3).tolist(), strict=True))
    return fitted


def _doubt_loss(coefficients: np.ndarray, table: np.ndarray, signs: np.ndarray) -> float:
    """Both classes count alike, so that a doubt is a ratio of likelihoods."""
    losses = np.logaddexp(0, -signs * (table @ coefficients))
    penalty = _DOUBT_PENALTY * (coefficients**2).sum()
    return losses[signs > 0].mean() + losses[signs < 0].mean() + penalty


def main(data: Path, rounds: int, afresh: bool) -> None:
    weights = {} if afresh else load_weights()
    rows = list(training_rows(data))
    for _ in range(rounds):
        numbers: dict[str, int] = {}
        instances = [i for row, share in rows for i in read_instances(row, share, weights, numbers)]
        print(f"{len(instances)} assertions, {len(numbers)} features", flush=True)
        fitted = fit(instances, list(numbers), weights).round(2).tolist()
        weights = {
            f: fitted[at] for f, at in sorted(numbers.items()) if abs(fitted[at]) >= _MIN_WEIGHT
        }
        # These texts are new to the linker, so it is no surer of them than of a user's.
        new = reports.generate("networks")
        weights |= fit_doubt(s for own in new for s in labelled_summaries(own, weights))
        WEIGHTS.write_text(json.dumps({"format": 1, "weights": weights}, indent=0) + "\n")


if __name__ == "__main__":
    parser = data_parser(__doc__)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument(
        "--afresh", action="store_true", help="do not start from the shipped weights"
    )
    main(**vars(parser.parse_args()))
