"""bias_variance, against exact formulas and a test error that is simulated separately."""

from functools import partial

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from numpy.polynomial import Polynomial
from pytest import approx
from sklearn.neighbors import KNeighborsRegressor

import islr_helpers as ih
from islr_helpers.simulation.bias_variance import decompose

X = np.linspace(0, 3, 30)
CURVES = {degree: partial(Polynomial.fit, deg=degree) for degree in (1, 3, 9)}


def wave(x):
    return np.sin(2 * x)


def test_least_squares_matches_the_exact_formulas():
    table = ih.bias_variance(CURVES, wave, X, 0.5, studies=2000).table
    for degree, row in table.iterrows():
        variance = 0.25 * (degree + 1) / 30
        bias2 = np.mean((np.polyval(np.polyfit(X, wave(X), degree), X) - wave(X)) ** 2)
        assert row["variance"] == approx(variance, rel=0.06)
        assert row["bias2"] == approx(bias2, rel=0.03, abs=3 * variance / 2000)
        assert row["total"] == approx(bias2 + variance + 0.25, abs=4 * row["se"])


@pytest.mark.parametrize("k", [4, 8])
def test_the_parts_add_up_to_an_independently_simulated_test_error(k):
    def f(X):
        return 2 * np.sin(4 * X[:, 0]) * X[:, 1]

    def draw(rng):
        return rng.uniform(size=(40, 2))

    rng, errors = np.random.default_rng(99), []
    X0 = rng.uniform(size=(150, 2))
    for _ in range(300):
        X = draw(rng)
        model = KNeighborsRegressor(k).fit(X, f(X) + rng.normal(0, 0.4, 40))
        errors.append(np.mean((f(X0) + rng.normal(0, 0.4, 150) - model.predict(X0)) ** 2))
    method = partial(ih.knn, k=k, scale=False)
    parts = ih.bias_variance(method, f, draw, 0.4, at=X0, studies=300).table.iloc[0]
    allowed = 3 * np.hypot(parts["se"], np.std(errors) / np.sqrt(300))
    assert parts[["bias2", "variance", "noise"]].sum() == approx(np.mean(errors), abs=allowed)
    assert parts[["bias2", "variance", "noise"]].min() > allowed  # so leaving out any part would fail


def test_the_se_is_the_spread_of_the_total_between_seeds():
    runs = pd.concat(ih.bias_variance(CURVES[3], wave, X, 0.5, studies=20, seed=s).table for s in range(100))
    assert runs["se"].mean() == approx(runs["total"].std(), rel=0.2)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(arrays(float, (6, 3), elements=st.floats(-100, 100)))
def test_the_identity_is_exact_for_any_predictions(values):
    truth, predictions = values[0], values[1:]
    assert sum(decompose(predictions, truth)) == approx(((predictions - truth) ** 2).mean(axis=0), abs=1e-9)


def test_every_kind_of_method_sees_the_same_studies():
    def vandal(x, y):
        y[:] = 0
        return lambda x0: 0

    methods = {
        "vandal": vandal,
        "arrays": ih.ols,
        "formula": lambda x, y: ih.ols("y ~ x", {"x": x, "y": y}),
        "function": CURVES[1],
    }
    result = ih.bias_variance(methods, wave, pd.Series(X, name="x"), 0.5, studies=5)
    alone = ih.bias_variance(CURVES[1], wave, X.tolist(), 0.5, studies=5).predictions["method"]
    for name in ["arrays", "formula", "function"]:
        assert result.predictions[name] == approx(alone)


def test_a_column_from_f_is_not_broadcast_against_the_noise():
    flat, column = (ih.bias_variance(ih.ols, wave, x, 0.5, studies=5).table for x in (X, X[:, None]))
    pd.testing.assert_frame_equal(flat, column)


@pytest.mark.parametrize("container", [np.array, pd.Series, partial(pd.DataFrame, columns=["x"])])
def test_whole_numbers_do_not_overflow(container):
    x = container(np.arange(100, dtype=np.int8))
    assert ih.bias_variance(ih.ols, np.square, x, 0, studies=2).truth[-1] == 99**2


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"methods": {}}, "Give a method"),
        ({"f": wave(X)}, "true function"),
        ({"sigma": -1}, "sigma"),
        ({"sigma": np.nan}, "sigma"),
        ({"studies": 1}, "studies must be"),
        ({"studies": 10**9}, "limit"),
        ({"X": lambda rng: X}, "at="),
        ({"at": 2.0}, "a row for each case"),
        ({"at": [1, np.nan]}, "missing or infinite"),
        ({"f": lambda x: x[:3]}, "one number for each of 30"),
        ({"methods": partial(np.polyfit, deg=1)}, "must return a fit"),
        ({"methods": lambda x, y: ih.knn(x, np.where(y > 0, "up", "down"))}, "labels"),
    ],
)
def test_bad_input_is_named(change, message):
    with pytest.raises(ih.InputError, match=message):
        ih.bias_variance(**{"methods": ih.ols, "f": wave, "X": X, "sigma": 0.5, "studies": 3} | change)


def test_the_summary_and_pictures_show_the_table():
    result = ih.bias_variance(CURVES, wave, X[::-1], 0.5, studies=50)
    assert "Smallest total: 3" in repr(result)
    tops = [bar.get_y() + bar.get_height() for bar in ih.plot(result).axes[0].containers[-1]]
    assert tops == approx(result.table["total"].tolist())
    *_, average, truth = ih.plot(result, "fits", method=1).axes[0].lines
    assert truth.get_ydata() == approx(wave(X))
    assert average.get_ydata() == approx(result.predictions[1].mean(axis=0)[::-1])
    with pytest.raises(ih.InputError, match="no method 2"):
        ih.plot(result, "fits", method=2)
    two = ih.bias_variance(ih.ols, lambda X: X[:, 0], np.c_[X, X**2], 1, studies=2)
    with pytest.raises(ih.InputError, match="one numeric predictor"):
        ih.plot(two, "fits")
    plt.close("all")


@pytest.mark.parametrize("wobble", [1, 1e-6])
def test_least_squares_on_fixed_predictors_equals_its_refits(wobble):
    X = np.random.default_rng(2).normal(size=(40, 3)) * [1, wobble, 1] @ np.triu(np.ones((3, 3))) + 50
    methods = {"shared": ih.ols, "refitted": lambda X, y: ih.ols(X, y)}
    found = ih.bias_variance(methods, lambda X: X[:, 0] ** 2, X, 1, at=X[:5], studies=6).predictions
    np.testing.assert_allclose(found["shared"], found["refitted"], rtol=1e-12)
