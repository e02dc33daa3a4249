"""Ask an entailment model whether one text follows from another, whatever their lengths."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from gfd.core.errors import InputError
from gfd.models.adapters import encodable
from gfd.models.arrays import softmax
from gfd.models.batches import cached_batch
from gfd.models.cache import Cache, code_digest, key_of, library_versions
from gfd.models.classifiers import Classifier, TextPair, load_classifier
from gfd.models.deberta import Floats
from gfd.models.sessions import RUNTIMES
from gfd.models.windows import windows

_SPECIAL_TOKENS = 8  # room for the tokens that a model puts around a pair


class EntailmentProbabilities(NamedTuple):
    """The probabilities that a premise entails a hypothesis, and that it contradicts it."""

    entailed: float
    contradicted: float


class EntailmentModel:
    """Judges premises and hypotheses with a classifier, and caches its verdicts.

    Attributes:
        signature: Names the model in a result.
        key: Identifies the model's weights, configuration and tokenizer in cache keys.
    """

    def __init__(self, classifier: Classifier, cache: Cache | None = None) -> None:
        self.signature, self.key = classifier.signature, classifier.key
        self._classifier = classifier
        labels = [label.lower() for label in classifier.labels]
        self._is_entailment = [label.startswith("entail") for label in labels]
        self._is_contradiction = [label.startswith("contra") for label in labels]
        if len(labels) < 2 or not any(self._is_entailment):
            raise InputError(
                f"The model's labels are {', '.join(labels)}, and none is 'entailment'. "
                "Set faithfulness.model to an NLI model."
            )
        self._cache = cache or Cache()
        # These two files decide how a long text is cut, and so what the model is given.
        self._key_parts = (
            self.key,
            code_digest("models/entailment.py", "models/windows.py"),
            library_versions("tokenizers", "torch", "transformers", *RUNTIMES),
        )

    def predict(self, pairs: Sequence[TextPair]) -> list[EntailmentProbabilities]:
        """Judge a batch of pairs, each a premise and a hypothesis.

        Long texts are read in windows. Each window of the hypothesis takes its verdict from the
        window of the premise that supports it best, and the weakest of those verdicts counts.
        """
        keys = [key_of(*self._key_parts, *pair) for pair in pairs]
        verdicts = cached_batch(self._cache, keys, pairs, self._compute)
        return [EntailmentProbabilities(*verdict) for verdict in verdicts]

    def __call__(self, premise: str, hypothesis: str) -> EntailmentProbabilities:
        """Judge one pair."""
        return self.predict([(premise, hypothesis)])[0]

    def _compute(self, pairs: Sequence[TextPair]) -> list[EntailmentProbabilities]:
        grids = [self._window_pairs(*pair) for pair in pairs]
        batch = [pair for grid in grids for row in grid for pair in row]
        verdicts = map(self._probabilities, self._classifier.logits(batch))
        return [min(max(islice(verdicts, len(row))) for row in grid) for grid in grids]

    def _window_pairs(self, premise: str, hypothesis: str) -> list[list[TextPair]]:
        """Return a row for each window of the hypothesis, paired with each of the premise."""
        room = self._classifier.window - _SPECIAL_TOKENS
        return [
            [(window, part) for window, _ in self._windows(premise, room - length)]
            for part, length in self._windows(hypothesis, room // 2)
        ]

    def _windows(self, text: str, size: int) -> list[tuple[str, int]]:
        """Cut a text into windows of at most `size` tokens. Each comes with its length."""
        text = encodable(text)
        spans = self._classifier.token_spans(text)
        if len(spans) <= size:
            return [(text, len(spans))]
        parts = [spans[window] for window in windows(len(spans), size)]
        return [(text[part[0][0] : part[-1][1]], len(part)) for part in parts]

    def _probabilities(self, logits: Floats) -> EntailmentProbabilities:
        probabilities = softmax(logits)
        return EntailmentProbabilities(
            float(probabilities[self._is_entailment].sum()),
            float(probabilities[self._is_contradiction].sum()),
        )


_load_classifier = lru_cache(maxsize=1)(load_classifier)


def load_entailment_model(model: str, cache: Cache | None = None) -> EntailmentModel:
    """Load an entailment model by its name on the hub, or from a folder."""
    return EntailmentModel(_load_classifier(model), cache)
