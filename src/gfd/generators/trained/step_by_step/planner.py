"""Rank plans by how often their parts occur in the plans of the training texts."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gfd.generators.trained.step_by_step.plans import Edge, Plan
from gfd.generators.trained.step_by_step.triples import Triple

_BEAM = 50
_SMOOTHING = 0.1
_NEW, _SAME = "new sentence", "same sentence"


@dataclass(frozen=True)
class Planner:
    """A product of four experts. Each counts the outcomes that followed a context in training."""

    counts: dict[str, dict[str, int]]

    @classmethod
    def fit(cls, plans: Sequence[Plan]) -> "Planner":
        """Count the events of the training plans."""
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for plan in plans:
            total = sum(map(len, plan))
            for number, sentence in enumerate(plan):
                for size in range(1, len(sentence) + 1):
                    for context, outcome in _events((*plan[:number], sentence[:size]), total):
                        counts[context][outcome] += 1
        return cls({context: dict(outcomes) for context, outcomes in counts.items()})

    def best_plans(self, triples: Sequence[Triple]) -> list[Plan]:
        """Return the best plans of these triples, the very best first.

        There are far too many plans to list, so they grow edge by edge in a beam.
        """
        beam: list[tuple[float, Plan]] = [(0, ())]
        for _ in triples:
            grown = [
                (
                    score + sum(self._score(*event) for event in _events(longer, len(triples))),
                    longer,
                )
                for score, plan in beam
                for longer in _extensions(plan, triples)
            ]
            beam = sorted(grown, key=lambda pair: -pair[0])[:_BEAM]
        return [plan for _, plan in beam]

    def _score(self, context: str, outcome: str) -> float:
        outcomes = self.counts.get(context, {})
        count, total = outcomes.get(outcome, 0), sum(outcomes.values())
        return math.log((count + _SMOOTHING) / (total + _SMOOTHING * (len(outcomes) + 2)))


def _events(plan: Plan, total: int) -> Iterator[tuple[str, str]]:
    """Yield what the experts see when a plan gains its last edge, as a context and an outcome."""
    edges = [edge for sentence in plan for edge in sentence]
    edge = edges[-1]
    yield f"direction of {edge.triple.relation}", str(edge.is_reversed)
    if len(edges) == total:
        yield f"reversed among {total}", str(sum(edge.is_reversed for edge in edges))
    else:
        yield "reversed so far", str(edge.is_reversed)
    if len(edges) == 1:
        yield "first relation", edge.triple.relation
        return
    is_new = len(plan[-1]) == 1
    size = len(plan[-2]) if is_new else len(plan[-1]) - 1
    yield f"size {size} with {total - len(edges)} to come", _NEW if is_new else _SAME
    yield f"relation after {edges[-2].triple.relation}", edge.triple.relation


def _extensions(plan: Plan, triples: Sequence[Triple]) -> Iterator[Plan]:
    """Yield each way to add a triple: as a new sentence, or below an open node of the last one."""
    used = {edge.triple for sentence in plan for edge in sentence}
    path = [plan[-1][0].start] if plan else []
    for edge in plan[-1] if plan else ():
        path[edge.depth + 1 :] = [edge.end]
    for triple in triples:
        for is_reversed in (False, True) if triple not in used else ():
            edge = Edge(triple, is_reversed)
            if edge.start in path:
                yield (*plan[:-1], (*plan[-1], edge._replace(depth=path.index(edge.start))))
            yield (*plan, (edge,))
