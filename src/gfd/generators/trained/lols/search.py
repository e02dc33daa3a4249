"""Learning to search: try other actions, finish the text, and learn from what each one costs."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gfd.generators.trained.acts import DelexicalisedAct, Delexicaliser
from gfd.generators.trained.lols.drafts import Draft, Segments, expert_action
from gfd.generators.trained.lols.policy import Choice, Policy

_ACTIONS_TRIED = 3
_STEPS_AFTER_A_MISTAKE = 2
_TEMPERATURE = 0.03


class Lesson(NamedTuple):
    """A choice, with how much each of its actions should be preferred. The shares add up to 1."""

    choice: Choice
    shares: NDArray[np.float32]


class Teacher:
    """Makes the lessons of one training text."""

    def __init__(
        self, policy: Policy, delexicaliser: Delexicaliser, reference: Segments, rng: Random
    ) -> None:
        self._policy, self._delexicaliser, self._rng = policy, delexicaliser, rng
        self._reference = reference
        self._words = [word for words in reference.values() for word in words]

    def lessons(self, act: DelexicalisedAct, expert_share: float | None) -> Iterator[Lesson]:
        """Follow the reference, and explore wherever the learner would leave it.

        `expert_share` is the probability that the reference policy finishes a text that is tried,
        and not the learner. With None, nothing is explored.
        """
        draft = Draft(act)
        while not draft.is_finished:
            choice, right = self._policy.choice(draft), expert_action(draft, self._reference)
            if right in choice.actions:
                at = choice.actions.index(right)
                if expert_share is not None and self._policy.scores(choice).argmax() != at:
                    yield from self._explore(draft, expert_share)
                else:
                    yield Lesson(choice, np.eye(1, len(choice.actions), at, np.float32)[0])
            draft = draft.after(right)

    def _explore(self, draft: Draft, expert_share: float) -> Iterator[Lesson]:
        """Follow the learner's own actions for a few steps, and cost the alternatives at each."""
        for _ in range(1 + _STEPS_AFTER_A_MISTAKE):
            if draft.is_finished:
                return
            choice, right = self._policy.choice(draft), expert_action(draft, self._reference)
            best = np.argsort(-self._policy.scores(choice))[:_ACTIONS_TRIED].tolist()
            tried = {*best, *([choice.actions.index(right)] if right in choice.actions else [])}
            finish = (
                self._expert_finish if self._rng.random() < expert_share else self._policy.finish
            )
            costs = np.full(len(choice.actions), np.inf, np.float32)
            for at in tried:
                costs[at] = self._cost(finish(draft.after(choice.actions[at])))
            shares = np.exp((costs.min() - costs) / _TEMPERATURE)
            yield Lesson(choice, shares / shares.sum())
            draft = draft.after(choice.actions[best[0]])

    def _expert_finish(self, draft: Draft) -> Draft:
        while not draft.is_finished:
            draft = draft.after(expert_action(draft, self._reference))
        return draft

    def _cost(self, draft: Draft) -> float:
        """Return 1 less the mean of BLEU, ROUGE and the coverage of the slots."""
        errors = self._delexicaliser.slot_errors(draft.act, draft.words)
        coverage = 1 - errors / max(1, len(draft.act.slots))
        return 1 - (sum(_bleu_and_rouge(draft.words, self._words)) + coverage) / 3


def _bleu_and_rouge(words: Sequence[str], reference: Sequence[str]) -> tuple[float, float]:
    """Return the smoothed geometric means of the precision and the recall of 1- to 4-grams."""
    precisions, recalls = [], []
    for length in range(1, 5):
        own, wanted = (
            Counter(zip(*(text[at:] for at in range(length)), strict=False))
            for text in (words, reference)
        )
        shared = (own & wanted).total() + 1
        precisions.append(shared / (own.total() + 1))
        recalls.append(shared / (wanted.total() + 1))
    return math.prod(precisions) ** 0.25, math.prod(recalls) ** 0.25
