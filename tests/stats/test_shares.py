import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit
from scipy.stats import binomtest

from gfd.stats.shares import combined_share, observed_share, prediction_powered_share

RISKS = st.floats(0, 1).map(lambda risk: round(risk, 6))


def draw(rng, rate, count):
    """Return labels, and risks that are informative but too high."""
    labels = (rng.random(count) < rate).astype(float)
    return labels, expit(1.5 * rng.standard_normal(count) + 3 * labels - 1)


def test_an_observed_share_has_the_interval_that_scipy_gives():
    share, expected = observed_share(3, 20), binomtest(3, 20).proportion_ci(method="wilson")
    assert (share.low, share.high) == pytest.approx(expected, abs=1e-6)


@given(st.lists(st.tuples(st.booleans(), RISKS), min_size=1), st.lists(RISKS))
def test_the_estimate_lies_in_an_interval_within_0_and_1(sample, others):
    labels, risks = np.array(sample, dtype=float).T
    share = prediction_powered_share(labels, risks, np.array(others))
    assert 0 <= share.low <= share.value <= share.high <= 1
    assert share.low < share.high


def test_predictions_that_add_nothing_leave_the_labels_alone():
    labels, risks = draw(np.random.default_rng(0), 0.3, 500)
    few, alone = labels[:40], observed_share(labels[:40].sum(), 40)
    assert prediction_powered_share(few, risks[:40], risks[:0]) == alone
    assert prediction_powered_share(few, np.zeros(40), np.zeros(460)) == alone
    assert prediction_powered_share(few, 1 - risks[:40], 1 - risks[40:]) == alone
    assert prediction_powered_share(few * 0, risks[:40], risks[40:]) == observed_share(0, 40)


def test_many_labels_give_the_normal_interval_with_the_best_power():
    labels, risks = draw(np.random.default_rng(0), 0.3, 50_000)
    known, own, others = labels[:5000], risks[:5000], risks[5000:]
    power = np.cov(known, own)[0, 1] / own.var() / (1 + len(own) / len(others))
    value = power * others.mean() + (known - power * own).mean()
    variance = (power * others).var() / len(others) + (known - power * own).var() / len(own)
    share = prediction_powered_share(known, own, others)
    assert share.value == pytest.approx(value, abs=1e-4)
    assert share.high - share.low == pytest.approx(2 * 1.96 * variance**0.5, rel=0.02)


@pytest.mark.parametrize("rate", [0.05, 0.4])
def test_the_interval_covers_the_truth_with_25_labels(rate):
    rng = np.random.default_rng(0)
    samples = (draw(rng, rate, 400) for _ in range(500))
    shares = [prediction_powered_share(y[:25], risks[:25], risks[25:]) for y, risks in samples]
    assert np.mean([share.low <= rate <= share.high for share in shares]) > 0.93


def test_groups_are_combined_by_their_sizes():
    both = combined_share([observed_share(100, 1000), observed_share(500, 1000)], [3, 1])
    error = np.hypot(0.75 * (0.1 * 0.9 / 1000) ** 0.5, 0.25 * (0.5 * 0.5 / 1000) ** 0.5)
    assert both.value == 0.2
    assert both.high - both.low == pytest.approx(2 * 1.96 * error, rel=0.01)
