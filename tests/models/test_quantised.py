"""The quantised encoders: their kept weights, their twins for a GPU, and their threads."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import onnxruntime
import pytest
from hypothesis import given
from hypothesis import strategies as st
from safetensors.numpy import load_file

from gfd.faithfulness.network import DATA as CHECKER
from gfd.grammar.builtin.network import DATA as PARSER
from gfd.grammar.builtin.network import ParserNetwork
from gfd.models import deberta, encoder, quantised, sessions
from gfd.models.adapters import load_tokenizer
from gfd.models.download import ENCODER, fetch

SENTENCES = [text.split() for text in ("The pub are cheap .", "We took the last ferry home .")]


def score(network, forms):
    return network.score(forms, [True] * len(forms))


@given(st.integers(0, 1000))
def test_rounding_keeps_to_seven_bits_and_to_half_a_step(seed):
    rng = np.random.default_rng(seed)
    matrix = rng.normal(size=(9, 5)) * 10.0 ** rng.integers(-4, 4, 5)
    integers, scale = quantised.quantise("layer", matrix).values()
    assert np.abs(integers).max(0).tolist() == [63] * 5
    assert (np.abs(integers * scale - matrix) <= 0.5001 * scale).all()


def test_the_mapped_embeddings_are_those_of_the_file():
    path = fetch(ENCODER) / "model.safetensors"
    stored = load_file(path)["deberta.embeddings.word_embeddings.weight"]
    assert np.array_equal(deberta.read_embeddings(path), stored)


class TestKeptWeights:
    @pytest.fixture(autouse=True)
    def stand_in(self, tmp_path, monkeypatch):
        self.made, self.folder = 0, tmp_path / "kept"
        self.adapter = tmp_path / "adapter.safetensors"
        self.adapter.write_bytes(b"first")

        def make(model, adapter):
            self.made += 1
            return {"weight": np.frombuffer(adapter.read_bytes(), np.int8)}

        monkeypatch.setattr(quantised, "quantised_weights", make)
        monkeypatch.setattr(quantised, "weights_folder", lambda: self.folder)

    def weights(self):
        return quantised.kept_weights(ENCODER, self.adapter)["weight"].tobytes()

    def test_they_are_made_once(self):
        assert (self.weights(), self.weights(), self.made) == (b"first", b"first", 1)

    def test_another_adapter_replaces_them(self):
        self.weights()
        self.adapter.write_bytes(b"second")
        assert self.weights() == b"second"
        assert len(list(self.folder.iterdir())) == 1

    @pytest.mark.parametrize("damage", [lambda kept: kept[:-1] + b"?", lambda kept: kept[:9]])
    def test_a_damaged_file_is_made_again(self, damage):
        self.weights()
        (path,) = self.folder.iterdir()
        path.write_bytes(damage(path.read_bytes()))
        assert (self.weights(), self.weights(), self.made) == (b"first", b"first", 2)

    def test_a_folder_that_cannot_be_written_costs_only_time(self):
        shutil.copy(self.adapter, self.folder)
        assert (self.weights(), self.weights(), self.made) == (b"first", b"first", 2)


def test_no_score_depends_on_the_threads_or_on_other_sentences():
    network = ParserNetwork(PARSER)
    alone = [score(network, forms) for forms in SENTENCES]
    with ThreadPoolExecutor(4) as pool:
        together = pool.map(lambda forms: score(network, forms), SENTENCES * 4)
    for expected, found in zip(alone * 4, together, strict=True):
        assert found.error_log_odds == expected.error_log_odds
        assert np.array_equal(found.spans, expected.spans)


def test_the_graphs_for_a_gpu_compute_the_same(monkeypatch):
    """They run on the processor here. A sum's last bit can change how a state is rounded."""
    ids = load_tokenizer().encode("It opens daily at nine.", "It opens at ten.").ids

    def outputs():
        small = encoder.QuantisedEncoder(ENCODER, CHECKER / "small.safetensors")
        return small.encode(ids, [0, 3]), score(ParserNetwork(PARSER), SENTENCES[0])

    states, scores = outputs()
    monkeypatch.setattr(encoder, "has_gpu", lambda: True)
    twin_states, twin_scores = outputs()
    assert np.linalg.norm(twin_states - states) < 0.05 * np.linalg.norm(states)
    assert twin_scores.error_log_odds == pytest.approx(scores.error_log_odds, abs=0.5)
    assert twin_scores.tags.argmax(1).tolist() == scores.tags.argmax(1).tolist()


@pytest.mark.parametrize(
    ("works", "device", "expected"), [(True, "", True), (False, "", False), (True, "CPU", False)]
)
def test_a_gpu_is_used_only_if_it_works_and_is_wanted(monkeypatch, works, device, expected):
    providers = ["CUDAExecutionProvider", "CPUExecutionProvider"]

    class Probe(onnxruntime.InferenceSession):
        def __init__(self, graph, providers):
            super().__init__(graph, providers=providers[1:])

        def get_providers(self):
            return providers if works else providers[1:]

    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: providers)
    monkeypatch.setattr(onnxruntime, "InferenceSession", Probe)
    monkeypatch.setenv(sessions.DEVICE_VARIABLE, device)
    assert sessions.has_gpu.__wrapped__() == expected
