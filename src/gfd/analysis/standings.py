"""Find the best system on each metric, and the systems that are significantly behind it."""

from collections.abc import Mapping
from dataclasses import dataclass

from gfd.analysis.comparison import System, differences, pair_systems, systems_of
from gfd.analysis.pairing import Pairing
from gfd.core.errors import InputError
from gfd.core.results import Result


@dataclass(frozen=True)
class Standings:
    """The scores that a report marks as best or as behind, with notes on the tests."""

    best: frozenset[tuple[str, str]] = frozenset()
    """The (system, metric) pairs with the best score."""
    behind: frozenset[tuple[str, str]] = frozenset()
    """The (system, metric) pairs that are significantly worse than the best."""
    notes: tuple[str, ...] = ()


def standings(result: Result) -> Standings:
    """Test every system against the best one, on each metric where the systems differ."""
    systems = systems_of(result)
    best: set[tuple[str, str]] = set()
    behind: set[tuple[str, str]] = set()
    pairings: dict[tuple[str, str], Pairing | None] = {}
    notes: list[str] = []

    def pairing(system: System, leader: System) -> Pairing | None:
        if (key := (system.name, leader.name)) not in pairings:
            try:
                pairings[key] = found = pair_systems(system, leader)
                if any(found.unpaired):
                    notes.append("Some outputs have no partner; the tests use the rest.")
            except InputError as error:
                pairings[key] = None
                notes.append(f"Not tested: {error}")
        return pairings[key]

    for name in next(iter(result.systems.values())).scores:
        merits = _merits(name, systems)
        if len(merits) < 2 or min(merits.values()) == max(merits.values()):
            continue
        leaders = [system for system, merit in merits.items() if merit == max(merits.values())]
        best.update((leader, name) for leader in leaders)
        leader = systems[leaders[0]]
        paired = {s: p for s in merits if s not in leaders and (p := pairing(systems[s], leader))}
        # The leader is picked after the fact, so the correction is that for all pairs.
        family = len(merits) * (len(merits) - 1) // 2
        pairs = [(systems[system], leader) for system in paired]
        tests = differences(name, pairs, [*paired.values()], family, 0, with_slow_intervals=False)
        for system, test in zip(paired, tests, strict=True):
            if test.verdict == "worse":
                behind.add((system, name))
    return Standings(frozenset(best), frozenset(behind), tuple(dict.fromkeys(notes)))


def _merits(name: str, systems: Mapping[str, System]) -> dict[str, float]:
    """Return each system's score, negated where lower is better."""
    return {
        system.name: score.value if score.higher_is_better else -score.value
        for system in systems.values()
        if (score := system.scores[name]).value is not None
    }
