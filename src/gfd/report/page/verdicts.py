"""Decide which system is better than which. `templates/verdict.html` puts that into words."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations, islice

from gfd.analysis.comparison import Difference, System, differences, pair_systems, systems_of
from gfd.analysis.pairing import Pairing
from gfd.analysis.standings import Standings, standings
from gfd.core.errors import InputError
from gfd.core.results import Result
from gfd.report.page.glossary import QUESTIONS, Question, metric_term

ENOUGH_OUTPUTS = 30
"""With fewer, a test that finds no difference says little."""
MAX_SYSTEMS_FOR_ALL_PAIRS = 10
"""With more, testing every pair would take minutes, so each is tested against the best one."""
_MAX_QUESTIONS = 6
_NOTABLE_SILENCE = 0.1  # as a share of a system's outputs


@dataclass(frozen=True)
class PairTest:
    """The test of two systems on one metric."""

    system: str
    baseline: str
    count: int
    """The number of outputs of each that the test rests on."""
    difference: Difference
    has_unpaired: bool = False

    @property
    def winner_and_loser(self) -> tuple[str, str]:
        """The two systems of a significant test, with the better one first."""
        is_ahead = self.difference.verdict == "better"
        return (self.system, self.baseline) if is_ahead else (self.baseline, self.system)


@dataclass(frozen=True)
class Verdict:
    """The answer to one question, from one metric."""

    question: Question
    metric: str
    ranked: list[str]
    """The systems that have a score, the best first."""
    leaders: list[str]
    """The systems with the best score. There are none if all score the same."""
    tests: list[PairTest]

    @property
    def wins(self) -> list[tuple[list[str], list[str]]]:
        """Each group of systems that beat the same others, with those others. The best is first."""
        won = {test.winner_and_loser for test in self.tests if test.difference.significant}
        winners = defaultdict(list)
        for system in self.ranked:
            if beaten := tuple(other for other in self.ranked if (system, other) in won):
                winners[beaten].append(system)
        return [(group, list(beaten)) for beaten, group in winners.items()]

    @property
    def losers(self) -> set[str]:
        """The systems that some other beats."""
        return {loser for _, losers in self.wins for loser in losers}

    @property
    def undecided(self) -> list[PairTest]:
        """The tests that found no difference."""
        ran = (test for test in self.tests if test.difference.p is not None)
        return [test for test in ran if not test.difference.significant]

    @property
    def close_to_best(self) -> list[str]:
        """The systems that a test could not tell from the best one."""
        pairs = [{test.system, test.baseline} for test in self.undecided]
        return [system for system in self.ranked if {system, self.ranked[0]} in pairs]

    @property
    def untested(self) -> list[PairTest]:
        """The pairs that could not be tested. Each one's difference has the reason."""
        return [test for test in self.tests if test.difference.p is None]

    @property
    def too_few(self) -> int | None:
        """The size of the largest test that found no difference, if it is under ENOUGH_OUTPUTS."""
        counts = [t.count for t in self.tests if t.count and not t.difference.significant]
        return max(counts) if counts and max(counts) < ENOUGH_OUTPUTS else None

    @property
    def largest_open_gap(self) -> float | None:
        """The largest difference that the intervals of the undecided tests allow."""
        ends = [end for t in self.undecided for end in (t.difference.low, t.difference.high)]
        return max((abs(end) for end in ends if end is not None), default=None)

    @property
    def has_unpaired(self) -> bool:
        """Whether some test left out outputs that have no partner."""
        return any(test.has_unpaired for test in self.tests)

    @property
    def has_all_pairs(self) -> bool:
        """Whether every pair was tested, and not only those with the best system."""
        return len(self.ranked) <= MAX_SYSTEMS_FOR_ALL_PAIRS


def verdicts(result: Result) -> list[Verdict]:
    """Answer each question that the result's metrics bear on."""
    systems = systems_of(result)

    @cache
    def pairing(system: str, baseline: str) -> Pairing | str:
        try:
            return pair_systems(systems[system], systems[baseline])
        except InputError as error:
            return str(error)

    found: list[Verdict] = []
    metrics = list(next(iter(systems.values())).scores)
    for question in islice(_questions(metrics), _MAX_QUESTIONS):
        rankings = {metric: _ranked(metric, systems) for metric in question.metrics}
        metric = max(rankings, key=lambda metric: len(rankings[metric]))
        ranked = rankings[metric]
        if not ranked and any(_family(verdict.metric) == _family(metric) for verdict in found):
            continue  # Coverage, for one, does not apply to every kind of source.
        tests = _tests(metric, ranked, systems, pairing)
        found.append(Verdict(question, metric, ranked, _leaders(metric, ranked, systems), tests))
    return found


def silent_counts(result: Result) -> dict[str, int]:
    """Count the outputs that are empty or only decline, for each system that has many of them."""
    counts = Counter(
        item.system for item in result.items if item.scores.get("declined") or not item.text.strip()
    )
    return {
        system: count
        for system, count in counts.items()
        if count >= _NOTABLE_SILENCE * result.systems[system].count
    }


def page_standings(result: Result, found: Sequence[Verdict]) -> Standings:
    """Say which scores are the best, and which are clearly behind it.

    For the metric of a verdict, that verdict's tests decide, so that marks and words agree.
    """
    tested = {verdict.metric for verdict in found}
    systems = {
        name: replace(system, scores={m: s for m, s in system.scores.items() if m not in tested})
        for name, system in result.systems.items()
    }
    others = standings(replace(result, systems=systems))
    best, behind = set(others.best), set(others.behind)
    for verdict in found:
        best.update((leader, verdict.metric) for leader in verdict.leaders)
        for winners, losers in verdict.wins:
            if set(winners) & set(verdict.leaders):
                behind.update((loser, verdict.metric) for loser in losers)
    return Standings(frozenset(best), frozenset(behind))


def _questions(metrics: list[str]) -> Iterator[Question]:
    """Yield the questions that these metrics answer. Any other family of metrics is its own."""
    answered: set[str] = set()
    for question in QUESTIONS:
        if own := [metric for metric in question.metrics if metric in metrics]:
            answered.update(map(_family, own))
            yield replace(question, metrics=own)
    for metric in metrics:
        family, term = _family(metric), metric_term(metric)
        if family not in answered and not term.is_descriptive:
            answered.add(family)
            yield Question(term.title, "", "better", [metric])


def _family(metric: str) -> str:
    return metric.partition(".")[0]


def _ranked(metric: str, systems: Mapping[str, System]) -> list[str]:
    """Return the systems that have a score, the best first."""
    scores = {name: system.scores[metric] for name, system in systems.items()}
    values = {name: score.value for name, score in scores.items() if score.value is not None}
    higher_is_better = next(iter(scores.values())).higher_is_better
    return sorted(values, key=values.__getitem__, reverse=higher_is_better)


def _leaders(metric: str, ranked: list[str], systems: Mapping[str, System]) -> list[str]:
    values = [systems[name].scores[metric].value for name in ranked]
    return ranked[: values.count(values[0])] if len(set(values)) > 1 else []


def _tests(
    metric: str,
    ranked: list[str],
    systems: Mapping[str, System],
    pairing: Callable[[str, str], Pairing | str],
) -> list[PairTest]:
    """Test the pairs of systems as `gfd compare` does. `pairing` gives a reason where it fails."""
    pairs = [(one, base) for base, one in combinations(systems, 2) if {one, base} <= {*ranked}]
    pair_count = len(pairs)  # The correction allows for every pair, even those left untested.
    if len(ranked) > MAX_SYSTEMS_FOR_ALL_PAIRS:
        pairs = [pair for pair in pairs if ranked[0] in pair]
    paired, tests = {}, []
    for pair in pairs:
        if isinstance(found := pairing(*pair), str):
            tests.append(PairTest(*pair, 0, Difference(difference=None, reason=found)))
        else:
            paired[pair] = found
    sides = [(systems[one], systems[base]) for one, base in paired]
    outcomes = differences(
        metric, sides, [*paired.values()], pair_count, seed=0, with_slow_intervals=False
    )
    for (pair, found), difference in zip(paired.items(), outcomes, strict=True):
        count = min(len(found.pairs), *(systems[name].scores[metric].count for name in pair))
        tests.append(PairTest(*pair, count, difference, any(found.unpaired)))
    return tests
