"""Naive Bayes multiplies its squares out. No digits may be lost by that."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.special import softmax
from scipy.stats import norm

import islr_helpers as ih


def by_definition(X, y, new):
    curves = [norm(X[y == k].mean(axis=0), X[y == k].std(axis=0, ddof=1)) for k in range(3)]
    delta = np.array([curve.logpdf(new).sum(axis=1) for curve in curves]).T
    return softmax(delta + np.log(np.bincount(y)), axis=1)


@pytest.mark.parametrize("centres", [(0, 0.5, 1), (1e7, 1e7 + 0.5, 1e7 + 1), (0, 1e7, 1e7 + 1)])
@pytest.mark.parametrize("shape", [(90, 4), (30, 300), (40_000, 2)])
def test_probabilities_wherever_the_classes_lie(shape, centres):
    X, y = np.random.default_rng(0).normal(size=shape), np.arange(shape[0]) % 3
    X[:, 0] += np.array(centres)[y]
    assert_allclose(ih.naive_bayes(X, y).predict_proba(X), by_definition(X, y, X), atol=1e-7)
