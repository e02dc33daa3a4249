import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from scipy.special import expit

from gfd.stats.bradley_terry import fit_bradley_terry
from gfd.stats.clustered import ClusteredErrors, fit_means


@given(st.integers(0, 10_000), st.integers(20, 40))
def test_one_rating_for_each_output_gives_the_paired_t_test(seed, count):
    first, second = np.random.RandomState(seed).normal(size=(2, count))
    fit = fit_means(np.concatenate([first, second]), np.repeat([0, 1], count))
    errors = ClusteredErrors(fit, [*range(count)] * 2, None)
    expected = stats.ttest_rel(first, second)
    assert errors.of(0, minus=1).p == pytest.approx(expected.pvalue)
    assert errors.of(0, minus=1).interval == pytest.approx(tuple(expected.confidence_interval()))


def test_copies_of_a_rating_do_not_narrow_the_interval():
    values = np.random.RandomState(0).normal(size=12)

    def interval(copies):
        fit = fit_means(np.tile(values, copies), np.zeros(12 * copies, np.intp))
        return (
            ClusteredErrors(fit, [*range(12)] * copies, np.repeat(range(copies), 12).tolist())
            .of(0)
            .interval
        )

    assert interval(5) == pytest.approx(interval(1))


def test_raters_who_differ_widen_the_interval():
    rng, raters = np.random.RandomState(0), np.repeat(range(5), 40)
    fit = fit_means(rng.normal(size=200) + 2 * raters, np.zeros(200, np.intp))
    blind, aware = (ClusteredErrors(fit, range(200), by).of(0) for by in (None, raters.tolist()))
    assert aware.variance > 20 * blind.variance
    assert aware.degrees_of_freedom < 5


def test_bradley_terry_recovers_strengths_with_the_usual_standard_error():
    rng, true = np.random.RandomState(0), np.array([1.0, 0.0, -1.0])
    first, second = np.tile([0, 1], 3000), np.tile([1, 2], 3000)  # 0 and 2 never meet
    wins = (rng.random(6000) < expit(true[first] - true[second])).astype(float)
    fit = fit_bradley_terry(first, second, wins)
    assert fit.scores == pytest.approx(true, abs=0.1)
    share = wins[::2].mean()
    found = ClusteredErrors(fit, range(6000), None).of(0, minus=1)
    assert found.value == pytest.approx(np.log(share / (1 - share)), abs=0.002)
    assert found.variance == pytest.approx(1 / (3000 * share * (1 - share)), rel=0.01)


@given(st.lists(st.sampled_from([0, 0.5, 1]), min_size=2, max_size=60), st.integers(2, 5))
def test_strengths_are_finite_and_turn_round_with_the_verdicts(wins, systems):
    first = np.arange(len(wins)) % (systems - 1)
    wins = np.array(wins, dtype=float)
    scores = fit_bradley_terry(first, first + 1, wins).scores
    assert np.isfinite(scores).all() and scores.sum() == pytest.approx(0, abs=1e-8)
    assert fit_bradley_terry(first, first + 1, 1 - wins).scores == pytest.approx(-scores, abs=1e-6)


def test_three_wins_in_three_are_not_significant():
    fit = fit_bradley_terry(np.zeros(3, np.intp), np.ones(3, np.intp), np.ones(3))
    found = ClusteredErrors(fit, range(3), None).of(0, minus=1)
    assert found.p >= 0.25 and found.interval[0] < 0
