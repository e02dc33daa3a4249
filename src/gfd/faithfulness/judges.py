"""The models that judge claims: gfd's trained checker, or any entailment model."""

import os
from collections.abc import Callable, Hashable, Sequence
from dataclasses import astuple
from functools import lru_cache, partial
from pathlib import Path
from typing import Protocol

from gfd.core.lazy import once
from gfd.faithfulness.model_input import Feature, ModelInput
from gfd.faithfulness.network import CheckerNetwork, NetworkOutput
from gfd.faithfulness.verdicts import Judgement
from gfd.faithfulness.weights import DEFAULT, FAST, CheckerWeights, find_weights
from gfd.models.cache import Cache, code_digest, key_of, library_versions
from gfd.models.download import ENCODER, FOLDER_VARIABLE, LARGE_ENCODER, digest, fetch, find
from gfd.models.encoder import ENCODER_CODE, ENCODER_GRAPHS
from gfd.models.entailment import EntailmentModel, load_entailment_model
from gfd.models.sessions import RUNTIMES

RULES_ALONE = "none"
_NETWORKS_KEPT = 4  # the shipped checker and a tuned one
_PRETRAINED = {"small": ENCODER, "large": LARGE_ENCODER}


class Judge(Hashable, Protocol):
    """Judges claims against their evidence."""

    signature: str
    key: str
    """Changes with any file that the judgements depend on."""
    caveat: str | None
    """A warning to give with the scores, if there is one."""

    def judge(self, claims: Sequence[ModelInput]) -> list[Judgement]:
        """Judge a batch of claims. None affects another, and threads may call this at once."""
        ...

    def text_risk(self, risks: Sequence[float]) -> float | None:
        """Return the probability that a text with such claims has a fault, if that is known."""
        ...


class CachedNetwork:
    """A trained network that is loaded when it is first needed, and reads each input once."""

    def __init__(self, size: str, trained: Path, cache: Cache) -> None:
        model = _PRETRAINED[size]
        fetch(model)
        self._cache = cache
        files = digest([trained, ENCODER_GRAPHS[model.name]])
        self._network = _loader(size, trained.absolute(), files)
        self.signature = f"{model.signature}+{files}"
        code = code_digest("faithfulness/network.py", *ENCODER_CODE)
        self._key = self.signature, code, library_versions(*RUNTIMES)

    def read(self, given: ModelInput) -> NetworkOutput:
        """Return the network's output for one claim."""
        key = key_of(self._key, given.ids, given.features, [term.tokens for term in given.terms])
        unfaithful, contradicted, terms = self._cache.remember(
            key, lambda: astuple(self._network().read(given))
        )
        return NetworkOutput(unfaithful, contradicted, tuple(terms))


@lru_cache(maxsize=_NETWORKS_KEPT)
def _loader(size: str, trained: Path, _file_digest: str) -> Callable[[], CheckerNetwork]:
    """Return the function that loads a network once. A file that has changed gets a new one."""
    return once(partial(CheckerNetwork, _PRETRAINED[size], trained))


class TrainedJudge:
    """The small network reads every claim. The large one, if used, reads those in doubt."""

    def __init__(self, weights: CheckerWeights, cache: Cache, caveat: str | None = None) -> None:
        self.caveat, self.calibration = caveat, weights.calibration
        networks = {size: CachedNetwork(size, file, cache) for size, file in weights.files.items()}
        self.small, self.large = networks["small"], networks.get("large")
        parts = [network.signature for network in networks.values()]
        self.signature = self.key = ",".join([*parts, f"calibration@{weights.calibration_digest}"])

    def judge(self, claims: Sequence[ModelInput]) -> list[Judgement]:
        return [self._judge(claim) for claim in claims]

    def _judge(self, claim: ModelInput) -> Judgement:
        outputs = [self.small.read(claim)]
        if self.large and outputs[0].unfaithful >= self.calibration.screen_at:
            outputs.append(self.large.read(claim))
        return self.calibration.judgement(outputs, claim)

    def text_risk(self, risks: Sequence[float]) -> float | None:
        return self.calibration.text_risk(risks)


class EntailmentJudge:
    """Any entailment model. It scores no tokens, so words that the evidence lacks are marked."""

    caveat: str | None = None

    def __init__(self, model: EntailmentModel) -> None:
        fetch(ENCODER)  # its word vectors find the evidence
        self._model, self.signature, self.key = model, model.signature, model.key

    def judge(self, claims: Sequence[ModelInput]) -> list[Judgement]:
        verdicts = self._model.predict([(claim.premise, claim.hypothesis) for claim in claims])
        return [
            Judgement(
                1 - verdict.entailed,
                verdict.contradicted / max(1 - verdict.entailed, 1e-9),
                tuple(term.feature > Feature.IN_EVIDENCE for term in claim.terms),
            )
            for claim, verdict in zip(claims, verdicts, strict=True)
        ]

    def text_risk(self, risks: Sequence[float]) -> float | None:
        return None


def load_judge(model: str, cache: Cache) -> Judge:
    """Load the model that the option `faithfulness.model` names."""
    caveat = None
    if model.lower() == DEFAULT and os.environ.get(FOLDER_VARIABLE) and not find(LARGE_ENCODER):
        # Release 0.1.0 filled such a folder with the small model alone, and it must go on working.
        caveat = (
            f"{FOLDER_VARIABLE} lacks {LARGE_ENCODER.name}, so faithfulness.model={FAST} was used. "
            "Run `gfd download` to add it."
        )
        model = FAST
    if weights := find_weights(model):
        return TrainedJudge(weights, cache, caveat)
    return EntailmentJudge(load_entailment_model(model, cache))
