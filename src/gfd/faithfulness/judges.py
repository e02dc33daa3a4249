"""The models that judge claims: gfd's trained checker, or any entailment model."""

import os
from collections.abc import Hashable, Sequence
from dataclasses import astuple
from functools import partial
from typing import Protocol

from gfd.core.lazy import once
from gfd.faithfulness.calibration import CALIBRATION, Calibration, load_calibration
from gfd.faithfulness.model_input import Feature, ModelInput
from gfd.faithfulness.network import DATA, CheckerNetwork, NetworkOutput
from gfd.faithfulness.verdicts import Judgement
from gfd.models.cache import Cache, code_digest, key_of, library_versions
from gfd.models.download import ENCODER, FOLDER_VARIABLE, LARGE_ENCODER, digest, fetch, find
from gfd.models.encoder import ENCODER_CODE, ENCODER_GRAPHS
from gfd.models.entailment import EntailmentModel, load_entailment_model
from gfd.models.sessions import RUNTIMES

DEFAULT, FAST, RULES_ALONE = "default", "fast", "none"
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

    def __init__(self, size: str, cache: Cache) -> None:
        model = _PRETRAINED[size]
        fetch(model)
        self._size, self._cache = size, cache
        files = digest([DATA / f"{size}.safetensors", ENCODER_GRAPHS[model.name]])
        self.signature = f"{model.signature}+{files}"
        code = code_digest("faithfulness/network.py", *ENCODER_CODE)
        self._key = self.signature, code, library_versions(*RUNTIMES)

    def read(self, given: ModelInput) -> NetworkOutput:
        """Return the network's output for one claim."""
        key = key_of(self._key, given.ids, given.features, [term.tokens for term in given.terms])
        unfaithful, contradicted, terms = self._cache.remember(
            key, lambda: astuple(_LOADERS[self._size]().read(given))
        )
        return NetworkOutput(unfaithful, contradicted, tuple(terms))


_LOADERS = {
    size: once(partial(CheckerNetwork, model, DATA / f"{size}.safetensors"))
    for size, model in _PRETRAINED.items()
}


class TrainedJudge:
    """The small network reads every claim. The large one, if used, reads those in doubt."""

    def __init__(self, name: str, cache: Cache, caveat: str | None = None) -> None:
        self.caveat = caveat
        self.calibration: Calibration = load_calibration(name)
        self.small = CachedNetwork("small", cache)
        self.large = CachedNetwork("large", cache) if self.calibration.both else None
        networks = [network.signature for network in (self.small, self.large) if network]
        self.signature = self.key = ",".join([*networks, f"calibration@{digest([CALIBRATION])}"])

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
    if model.lower() == DEFAULT and os.environ.get(FOLDER_VARIABLE) and not find(LARGE_ENCODER):
        # Release 0.1.0 filled such a folder with the small model alone, and it must go on working.
        caveat = (
            f"{FOLDER_VARIABLE} lacks {LARGE_ENCODER.name}, so faithfulness.model={FAST} was used. "
            "Run `gfd download` to add it."
        )
        return TrainedJudge(FAST, cache, caveat)
    if model.lower() in (DEFAULT, FAST):
        return TrainedJudge(model.lower(), cache)
    return EntailmentJudge(load_entailment_model(model, cache))
