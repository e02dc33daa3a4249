"""Number the tokens that a network knows."""

from collections import Counter
from collections.abc import Iterable, Sequence

from gfd.generators.trained.tokens import Tokens, is_placeholder, placeholder

PADDING, UNKNOWN, START, END = range(4)
_SPECIAL_TOKENS = [placeholder(f"special: {name}") for name in ("pad", "unknown", "start", "end")]
_SMALL_VOCABULARY = 500
_LARGEST_VOCABULARY = 20_000


def frequent_tokens(texts: Iterable[Iterable[str]], at_least: int = 2) -> Tokens:
    """List the tokens that are worth learning, the commonest first.

    Rare ones are left out, unless they are placeholders or there are few tokens in all.
    """
    counts = Counter(token for text in texts for token in text)
    is_small = len(counts) <= _SMALL_VOCABULARY
    return [
        token
        for token, count in counts.most_common(_LARGEST_VOCABULARY)
        if count >= at_least or is_small or is_placeholder(token)
    ]


class Vocabulary:
    """Maps tokens to ids and back. The first four ids are the constants of this module."""

    def __init__(self, tokens: Sequence[str]) -> None:
        self.tokens = [*_SPECIAL_TOKENS, *tokens]
        self._ids = {token: number for number, token in enumerate(self.tokens)}

    def __len__(self) -> int:
        return len(self.tokens)

    def __contains__(self, token: str) -> bool:
        return token in self._ids

    def encode(self, tokens: Iterable[str]) -> list[int]:
        """Return each token's id, or UNKNOWN."""
        return [self._ids.get(token, UNKNOWN) for token in tokens]

    def decode(self, ids: Iterable[int]) -> Tokens:
        """Return the token of each id."""
        return [self.tokens[number] for number in ids]
