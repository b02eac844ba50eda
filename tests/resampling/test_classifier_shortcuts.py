"""A classifier's shortcut must predict and warn as refitting does, and must really be taken."""

import warnings
from functools import partial

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import islr_helpers as ih
from islr_helpers.resampling import held_out

each_method = pytest.mark.parametrize("method", [ih.logistic, ih.multinomial, ih.lda, ih.qda])


def simulate(method, n, seed=0, strength=1.0):
    rng = np.random.default_rng(seed)
    data = pd.DataFrame(rng.normal(size=(n, 2)), columns=["a", "b"])
    score = strength * (data.a - data.b) + rng.logistic(size=n)
    y = np.array(["low", "mid", "top"])[np.digitize(score, [0] if method is ih.logistic else [-1, 1])]
    first = np.arange(n) < 2
    return data.assign(
        y=y, zone=rng.choice(list("pqr"), n), spike=1.0 * first, rare=np.where(first, "u", "v")
    )


def outcome(method, *given, **options):
    """The predictions, and whether anything was said; or else that it was refused."""
    with warnings.catch_warnings(record=True) as said:
        warnings.simplefilter("always")
        try:
            predictions = ih.cross_validate(method, *given, task="classification", **options).predictions
        except ih.InputError:
            return "refused"
    return predictions.astype(str).tolist(), sorted(str(warning.message) for warning in said)


def equals_refitting(method, *given, **options):
    assert outcome(method, *given, **options) == outcome(lambda a, b: method(a, b), *given, **options)


@each_method
@pytest.mark.parametrize(
    "terms",
    ["a + b + zone", "poly(a, 2)", "a + spike", "a + rare", "a + I(2 * a)", "ns(a, 3)", "0 + a", "1", "zone"],
)
def test_it_equals_refitting(method, terms):
    equals_refitting(method, f"y ~ {terms}", simulate(method, 150), folds=5)


@each_method
@settings(max_examples=20)
@given(
    seed=st.integers(0, 999),
    n=st.sampled_from([12, 30, 400]),
    strength=st.sampled_from([0, 2, 30]),
    unit=st.sampled_from([1, 1e-120, 1e120]),
    shift=st.sampled_from([0, 1e7]),
)
def test_separation_few_rows_and_units_change_nothing(method, seed, n, strength, unit, shift):
    data = simulate(method, n, seed, strength)
    equals_refitting(method, "y ~ a + b", data.assign(a=(data.a + shift) * unit), folds=4)


@each_method
@pytest.mark.parametrize("options", [{"folds": "loo"}, {"folds": 3, "split": "time"}, {"folds": 0.3}])
def test_other_divisions(method, options):
    equals_refitting(method, "y ~ a + b", simulate(method, 50), **options)


@pytest.mark.parametrize(
    "method", [partial(ih.lda, priors=[0.7, 0.2, 0.1]), partial(ih.multinomial, steps=1)]
)
def test_options_are_obeyed(method):
    equals_refitting(method, "y ~ a + b", simulate(method, 150), folds=5)


def test_logistic_still_refuses_three_classes():
    with pytest.raises(ih.InputError, match="logistic needs two"):
        ih.cross_validate(ih.logistic, "y ~ a", simulate(ih.lda, 150))


@each_method
@pytest.mark.parametrize("folds", [10, "loo"])
def test_nothing_is_refitted_needlessly(method, folds, monkeypatch):
    monkeypatch.delattr(held_out, "refit")
    assert ih.cross_validate(method, "y ~ a + b + zone", simulate(method, 600), folds).unscored == 0
