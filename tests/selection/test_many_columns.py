"""A single fit on hundreds of columns skips the stand-in rows, and must still notice aliases."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

import islr_helpers as ih
from islr_helpers.selection.redundancy import plainly_independent
from islr_helpers.selection.scaling import scale

from .test_shrinkage import peer, simulate

FITS = [(ih.ridge, 30), (ih.lasso, 900), (ih.lasso, 40), (ih.pcr, 4), (ih.pls, 4)]


@pytest.mark.parametrize(("method", "value"), FITS)
def test_predictions_equal_scikit_learns(method, value):
    (X, y), new = simulate(1000, 450, shared=0.2), simulate(5, 450, seed=1)[0]
    fit = method(X, y, value)
    assert len(fit.problem.short.X) == 1000
    assert_allclose(fit.predict(new), peer(method, value, 1000).fit(X, y).predict(new), rtol=1e-7)


@pytest.mark.parametrize(("method", "value"), FITS)
def test_an_alias_is_named(method, value):
    X, y = simulate(1000, 450, shared=0.2)
    X[:, 440] = X[:, 2] - 3 * X[:, 7]
    with pytest.warns(ih.ModelWarning, match="'x441' is a linear function of 'x3', 'x8'"):
        method(X, y, value)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    n=st.sampled_from([410, 520, 1700, 9000]),
    parts=st.sampled_from([1, 2, 30, 400]),
    shared=st.sampled_from([0, 1, 30]),
    rare=st.booleans(),
    seed=st.integers(0, 1000),
)
def test_the_quick_look_never_passes_an_alias(n, parts, shared, rare, seed):
    (X, y), rng = simulate(n, 401, seed, shared), np.random.default_rng(seed)
    if rare:  # the dummy variables of a factor
        X = 1.0 * (rng.permutation(n)[:, None] % 402 == np.arange(401))
    X[:, -1] = X[:, :parts] @ rng.normal(size=parts)
    Z = scale(X, y).X
    assert not plainly_independent(Z)
    assert not plainly_independent(Z, Z.T @ Z)
