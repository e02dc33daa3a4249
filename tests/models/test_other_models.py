"""The same real model through each back end. These need the `neural` extra."""

import shutil

import numpy as np
import pytest

import gfd
from gfd.models import classifiers
from gfd.models.cache import Cache
from gfd.models.download import ENCODER, fetch_chosen
from gfd.models.entailment import EntailmentModel, load_entailment_model
from gfd.models.pytorch import TorchModel

pytestmark = pytest.mark.neural
torch = pytest.importorskip("torch", reason="the neural extra is not installed")
transformers = pytest.importorskip("transformers", reason="the neural extra is not installed")

PAIRS = [("Ada coaches Bo.", "Bo coaches Ada."), ("It is a kid friendly pub.", "It is for kids.")]


@pytest.fixture(scope="module")
def folder():
    return fetch_chosen(ENCODER.name, [("*.safetensors",)])


def assert_equal_to_the_default(judge):
    """The default runs in 8-bit integers, which moves a probability a little."""
    for pair in PAIRS:
        assert judge(*pair) == pytest.approx(load_entailment_model(ENCODER.name)(*pair), abs=0.03)


def test_our_graph_equals_the_model_in_pytorch(folder):
    assert_equal_to_the_default(EntailmentModel(classifiers.load_classifier(str(folder))))


def test_a_chosen_model_scores_and_is_in_the_signature(folder):
    name, options = "faithfulness.coverage", {"faithfulness.model": str(folder)}
    sources = [[["Ada", "coaches", "Bo"]]]
    result = gfd.evaluate(["Ada trains Bo."], sources=sources, metrics=[name], options=options)
    score = result.systems["outputs"].scores[name]
    assert score.value > 0.5
    assert f"entailment:{folder.name}@" in score.signature


@pytest.mark.filterwarnings("ignore")
def test_an_exported_model_runs_without_pytorch(folder, tmp_path, monkeypatch):
    pytest.importorskip("onnx", reason="exporting needs the training extra")
    model = transformers.AutoModelForSequenceClassification.from_pretrained(folder)
    names = ["input_ids", "attention_mask"]
    torch.onnx.export(
        model,
        (torch.ones(1, 9, dtype=torch.int64), torch.ones(1, 9, dtype=torch.int64)),
        tmp_path / "model.onnx",
        input_names=names,
        dynamic_axes={name: {1: "length"} for name in names},
        dynamo=False,
    )
    for name in ("config.json", "tokenizer.json"):
        shutil.copyfile(folder / name, tmp_path / name)
    monkeypatch.setattr(classifiers, "find_spec", lambda _: None)
    assert_equal_to_the_default(EntailmentModel(classifiers.load_classifier(str(tmp_path))))


def test_the_key_has_the_weights_that_a_graph_keeps_in_another_file(folder, tmp_path):
    onnx = pytest.importorskip("onnx", reason="writing a graph needs the training extra")
    for name in ("config.json", "tokenizer.json"):
        shutil.copyfile(folder / name, tmp_path / name)
    model = onnx.parser.parse_model("""
        <ir_version: 8, opset_import: ["": 17]>
        constant (int64[1, N] input_ids) => (float[3] logits) { logits = Identity(bias) }
    """)
    model.graph.initializer.append(onnx.numpy_helper.from_array(np.zeros(3, np.float32), "bias"))
    external = {"save_as_external_data": True, "location": "numbers", "size_threshold": 0}
    onnx.save(model, tmp_path / "model.onnx", **external)
    cache = Cache()

    def entailed():
        return EntailmentModel(classifiers.load_classifier(str(tmp_path)), cache)("a", "b").entailed

    assert entailed() == pytest.approx(1 / 3)
    (tmp_path / "numbers").write_bytes(np.log([1, 8, 1]).astype(np.float32).tobytes())
    assert entailed() == pytest.approx(0.8)


@pytest.mark.parametrize("changed", ["config.json", "tokenizer.json", "1_Pooling/config.json"])
def test_the_key_has_a_models_settings_and_the_signature_only_its_weights(changed, write, tmp_path):
    for name in ("model.safetensors", "config.json", "tokenizer.json", "1_Pooling/config.json"):
        write(name, "{}")
    before = TorchModel(str(tmp_path))
    write("README.md", "A model.")
    assert TorchModel(str(tmp_path)).key == before.key
    write(changed, '{"changed": true}')
    after = TorchModel(str(tmp_path))
    assert after.key != before.key
    assert after.signature == before.signature
