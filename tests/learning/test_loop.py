from itertools import count
from random import Random

import pytest

from gfd import InputError

pytestmark = pytest.mark.neural
torch = pytest.importorskip("torch")
loop = pytest.importorskip("gfd.learning.loop")


def fit_line(folder, progress=None, validate=None, **limits):
    """Learn y = 3x through dropout, so that the seed matters."""
    torch.manual_seed(0)
    model = torch.nn.Sequential(torch.nn.Dropout(0.05), torch.nn.Linear(1, 1, bias=False))

    def loss_of(step):
        inputs = torch.tensor([[Random(step * 8 + row).gauss(0, 1)] for row in range(8)])
        return (model(inputs).float() - 3 * inputs).square().mean()

    settings = loop.TrainingSettings(learning_rate=0.1, **limits)
    score = validate and (lambda _: validate(model[1].weight.item()))
    state = loop.train(model, count(), loss_of, settings, folder, progress=progress, validate=score)
    return model[1].weight.item(), state


def test_it_learns_and_reports_each_step(tmp_path):
    seen = []
    weight, state = fit_line(tmp_path, lambda *counts: seen.append(counts), steps=150)
    assert weight == pytest.approx(2.85, abs=0.2)
    assert state.step == 150
    assert seen == [(step, 150) for step in range(1, 151)]


def test_a_killed_run_ends_as_an_unbroken_one(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "SECONDS_BETWEEN_CHECKPOINTS", 0)

    def kill(step, _):
        if step == 12:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fit_line(tmp_path / "killed", kill, steps=30)
    seen = []
    resumed, _ = fit_line(tmp_path / "killed", lambda step, _: seen.append(step), steps=30)
    assert seen[0] == 13
    assert resumed == fit_line(tmp_path / "whole", steps=30)[0]
    assert resumed != fit_line(tmp_path / "other", steps=30, seed=1)[0]


def test_the_best_weights_on_validation_are_kept(tmp_path):
    weights = []

    def second_is_best(weight):
        weights.append(weight)
        return len(weights) == 2

    weight, state = fit_line(tmp_path, validate=second_is_best, steps=40)
    assert len(set(weights)) == 4
    assert (weight, state.best_step) == (weights[1], 20)


def test_minutes_end_a_run_of_endless_batches(tmp_path):
    _, state = fit_line(tmp_path, minutes=0.005)
    assert state.step > 0
    assert state.seconds >= 0.3


def test_a_checkpoint_of_other_settings_is_refused(tmp_path):
    fit_line(tmp_path, steps=2)
    with pytest.raises(InputError, match="other data or settings"):
        fit_line(tmp_path, steps=3)
