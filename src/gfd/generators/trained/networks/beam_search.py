"""Find a decoder's most probable texts, for several inputs at once."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from gfd.generators.trained.networks.decoders import Decoder, State
from gfd.generators.trained.vocabulary import END, PADDING, START, UNKNOWN


class Hypothesis(NamedTuple):
    """A text that the search found, as ids without START and END."""

    words: list[int]
    log_probability: float

    @property
    def per_word(self) -> float:
        """The mean log-probability of a word. Unlike the sum, it does not favour short texts."""
        return self.log_probability / (len(self.words) + 1)


def beam_search(
    decoder: Decoder,
    state: State,
    width: int,
    max_words: int,
    banned: Sequence[Sequence[int]] | None = None,
) -> list[list[Hypothesis]]:
    """Return up to `width` texts for each row of the state, the most probable first.

    A width of 1 is greedy decoding. `banned` lists, for each row, ids that it must not write.
    A text that reaches `max_words` ends there.
    """
    rows, device = len(state["hidden"]), state["hidden"].device
    state = {name: value.repeat_interleave(width, 0) for name, value in state.items()}
    scores = torch.full((rows, width), -torch.inf, device=device)
    scores[:, 0] = 0
    texts = torch.full((rows, width, 1), START, device=device)
    active = torch.arange(rows, device=device)
    found: list[list[Hypothesis]] = [[] for _ in range(rows)]
    bans = None
    for length in range(max_words):
        prediction = decoder(texts[..., -1].reshape(-1, 1), state)
        steps = prediction.log_probabilities.view(len(active), width, -1)
        words = steps.shape[-1]
        if bans is None:
            bans = _ban_scores(banned or [()] * rows, words).to(device)
        steps = steps + bans[active, None, :words]
        if length == 0:
            steps[..., END] = -torch.inf
        # A text that has ended stays in the beam, and grows by padding at no cost.
        ended = _has_ended(texts)
        steps[ended] = -torch.inf
        steps[..., PADDING][ended] = 0
        scores, best = (scores[..., None] + steps).flatten(1).topk(width)
        parents, chosen = best // words, best % words
        texts = torch.cat([texts.take_along_dim(parents[..., None], 1), chosen[..., None]], -1)

        is_done = (_has_ended(texts) | scores.isinf()).all(1) | (length + 1 == max_words)
        for at in is_done.nonzero()[:, 0].tolist():
            found[int(active[at])] = _hypotheses(texts[at], scores[at])
        if is_done.all():
            break
        origins = parents + width * torch.arange(len(active), device=device)[:, None]
        kept = origins[~is_done].flatten()
        state = {name: value[kept] for name, value in prediction.state.items()}
        active, scores, texts = active[~is_done], scores[~is_done], texts[~is_done]
    return found


def _ban_scores(banned: Sequence[Sequence[int]], words: int) -> Tensor:
    scores = torch.zeros(len(banned), words)
    for row, ids in enumerate(banned):
        scores[row, [PADDING, UNKNOWN, START, *(word for word in ids if word < words)]] = -torch.inf
    return scores


def _has_ended(texts: Tensor) -> Tensor:
    return (texts[..., -1] == END) | (texts[..., -1] == PADDING)


def _hypotheses(texts: Tensor, scores: Tensor) -> list[Hypothesis]:
    return [
        Hypothesis([word for word in text[1:] if word not in (END, PADDING)], score)
        for text, score in zip(texts.tolist(), scores.tolist(), strict=True)
        if score > -torch.inf
    ]
