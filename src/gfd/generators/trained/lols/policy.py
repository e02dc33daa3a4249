"""The linear classifiers of LOLS, whose weights share one hashed table."""

import zlib
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gfd.generators.trained.acts import ACT, Slot
from gfd.generators.trained.lols.drafts import END_OF_SLOT, STOP, Action, Draft, features_of
from gfd.generators.trained.tokens import is_placeholder

TABLE_SIZE = 2**21
_MOST_WORDS_IN_A_SLOT = 25


class Choice(NamedTuple):
    """The actions that a draft allows. Each pair of a feature and an action has one weight."""

    actions: list[Action]
    action_ids: NDArray[np.int64]
    feature_ids: NDArray[np.int64]

    @property
    def positions(self) -> NDArray[np.int64]:
        """The place of each weight in the table, by action and feature."""
        return self.action_ids[:, None] + self.feature_ids


class Policy:
    """Lists the actions of a draft, and picks the best by the present weights."""

    def __init__(
        self, slot_words: Mapping[Slot, Sequence[str]], weights: NDArray[np.float32]
    ) -> None:
        """`slot_words` has the words that each slot had in training."""
        self.weights = weights
        self._slot_words = slot_words
        words = sorted({word for slot, own in slot_words.items() for word in (slot[1], *own)})
        actions: list[Action] = [END_OF_SLOT, STOP, *slot_words, *words]
        self._ids = {action: number for number, action in enumerate(actions)}

    def choice(self, draft: Draft) -> Choice:
        """Return the actions that are allowed next, with the draft's features."""
        actions = self._next_slots(draft) if draft.slot_words is None else self._next_words(draft)
        hashes = [zlib.crc32(text.encode(errors="replace")) for text in features_of(draft)]
        return Choice(
            actions,
            np.array([self._ids[action] for action in actions]),
            np.array(hashes) % (TABLE_SIZE - len(self._ids)),
        )

    def scores(self, choice: Choice) -> NDArray[np.float32]:
        """Return the score of each action."""
        scores: NDArray[np.float32] = self.weights[choice.positions].sum(1)
        return scores

    def finish(self, draft: Draft) -> Draft:
        """Take the best action until the draft is finished."""
        while not draft.is_finished:
            choice = self.choice(draft)
            draft = draft.after(choice.actions[int(self.scores(choice).argmax())])
        return draft

    def _next_slots(self, draft: Draft) -> list[Action]:
        slots = [slot for slot in draft.remaining if slot in self._slot_words]
        if any(value in draft.act.values for _, value in slots):
            return list(slots)
        if draft.slots:
            return [*slots, STOP]
        whole_act = (ACT, draft.act.kind)
        return [*slots, *([whole_act] if whole_act in self._slot_words else [])] or [STOP]

    def _next_words(self, draft: Draft) -> list[Action]:
        slot, said = draft.slots[-1], draft.slot_words or ()
        owes_value = is_placeholder(slot[1]) and slot[1] not in said
        if len(said) >= _MOST_WORDS_IN_A_SLOT:
            return [slot[1] if owes_value else END_OF_SLOT]
        # Greedy search would otherwise go round in a circle.
        repeats = {second for first, second in pairwise(said) if first == said[-1]}
        words: list[Action] = [w for w in self._slot_words[slot] if w not in repeats]
        if owes_value:
            return [*words, slot[1]]
        return [*words, END_OF_SLOT] if said or not words else words
