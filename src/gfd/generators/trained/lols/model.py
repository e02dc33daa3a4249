"""The LOLS generator, which first imitates its references and then learns by searching."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from gfd.core.serialise import fields_of
from gfd.generators.examples import Example
from gfd.generators.trained.act_model import ActModel, ActTables, fit_act_tables
from gfd.generators.trained.acts import Slot
from gfd.generators.trained.lols.drafts import Draft, segment
from gfd.generators.trained.lols.policy import TABLE_SIZE, Policy
from gfd.generators.trained.lols.search import Teacher
from gfd.generators.trained.model import Decoding, Output, Pair
from gfd.generators.trained.tokens import is_placeholder

_IMITATION_PASSES = 2
_BETA = 0.2
_MOST_WORDS_FOR_A_SLOT = 120


@dataclass(frozen=True)
class LolsTables(ActTables):
    """The tables of any act model, with the words that stood near each slot in training."""

    slot_words: list[tuple[Slot, list[str]]]


class Lols(ActModel):
    """Is greedy. One linear classifier picks slots, and each slot has one that picks its words."""

    Tables = LolsTables
    learning_rate, batch_size, epochs, beam = 0.05, 32, 6, 1

    def __init__(self, tables: LolsTables) -> None:
        super().__init__(tables)
        self.weights = nn.Parameter(torch.zeros(TABLE_SIZE))
        self._slot_words = dict(tables.slot_words)

    @classmethod
    def fit_tables(cls, examples: Sequence[Example], options: Mapping[str, Any]) -> LolsTables:
        tables, corpus = fit_act_tables(examples)
        counts: dict[Slot, Counter[str]] = defaultdict(Counter)
        for act, tokens in corpus:
            for slot, words in segment(act, tokens, tables.delexicaliser.cues).items():
                counts[slot].update(word for word in words if not is_placeholder(word))
        known = set(tables.words)
        slot_words = [
            (slot, [word for word, _ in own.most_common(_MOST_WORDS_FOR_A_SLOT) if word in known])
            for slot, own in counts.items()
        ]
        return LolsTables(**fields_of(tables), slot_words=slot_words)

    def loss(self, batch: Sequence[Pair], passes: float) -> Tensor | None:
        policy, delexicaliser = self._policy(), self.tables.delexicaliser
        epoch = int(passes) - _IMITATION_PASSES
        expert_share = None if epoch < 0 else (1 - _BETA) ** epoch
        rng = Random(int(torch.randint(2**31, ())))  # The loop seeds PyTorch for each step.
        gradient = np.zeros(TABLE_SIZE, np.float32)
        for act, words in batch:
            reference = segment(act, self.vocabulary.decode(words), delexicaliser.cues)
            teacher = Teacher(policy, delexicaliser, reference, rng)
            for choice, shares in teacher.lessons(act, expert_share):
                scores = policy.scores(choice)
                probabilities = np.exp(scores - scores.max())
                errors = probabilities / probabilities.sum() - shares
                positions = choice.positions
                np.add.at(gradient, positions.ravel(), errors.repeat(positions.shape[1]))
        # A linear classifier's gradient is known, and autograd would be far slower to find it.
        # This product has that gradient.
        return (self.weights * torch.from_numpy(gradient).to(self.weights.device)).sum() / len(
            batch
        )

    def generate(self, examples: Sequence[Example], decoding: Decoding) -> list[Output]:
        policy = self._policy()
        drafts = [policy.finish(Draft(self.act_of(example))) for example in examples]
        return [Output(self.text_of(list(draft.words), draft.act)) for draft in drafts]

    def _policy(self) -> Policy:
        return Policy(self._slot_words, self.weights.detach().cpu().numpy())
