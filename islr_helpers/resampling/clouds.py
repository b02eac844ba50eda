"""Cross-validating LDA and QDA in one pass: a fold's training sums are the totals less its own rows' sums."""

from functools import partial
from typing import Any

import numpy as np

from ..classification.gaussian import class_moments
from ..classification.generative import Priors, read_priors
from ..classification.lda import lda, linear_discriminants
from ..classification.qda import qda, quadratic_discriminants
from ..core.arrays import Floats, members
from ..core.least_squares import safe_cholesky
from ..core.sample import Sample
from .doubts import are_plain, enough_left, least_lead
from .folds import Folds
from .linear import MOST_NUMBERS
from .shortcuts import shortcut


@np.errstate(all="ignore")
def all_folds(sample: Sample, folds: Folds, shared: bool, priors: Priors = None) -> Floats | None:
    """Every held-out row's class, or NaN. In LDA the covariance matrix is `shared` by the classes."""
    labels: Any = sample.y
    y, K, p = labels.codes, len(labels.categories), sample.X.shape[1] - 1
    if not (are_plain(sample, folds) and 0 < p < sample.n and K * p**2 < MOST_NUMBERS // 8):
        return None
    X = sample.X[:, 1:] - sample.X[0, 1:]  # so that a large offset costs no digits
    sizes, (means, scatters) = np.bincount(y), class_moments(X, y)
    whole = scatters.sum(axis=0, keepdims=True) if shared else scatters
    size = sample.n * (sample.X[0, 1:] ** 2 * 1e-10 + (means**2).max(axis=0))
    if not all((size < 1e6 * S.diagonal()).all() and safe_cholesky(S) is not None for S in whole):
        return None
    given = None if priors is None else read_priors(priors, y, labels.categories)
    predictions = np.full(sample.n, np.nan)
    for test in members(folds.part):
        X0, n, mu, left = X.T.take(test, axis=1).T, sizes.copy(), means.copy(), whole.copy()
        for k in np.unique(y[test]):
            gaps = X0[y[test] == k] - means[k]
            n[k] -= len(gaps)
            shift = gaps.sum(axis=0) / n[k]
            mu[k] -= shift
            left[0 if shared else k] -= gaps.T @ gaps + n[k] * np.outer(shift, shift)
        if n.min() < 2 or not all(map(enough_left, left, whole)):
            continue
        prior = n / n.sum() if given is None else given
        if shared:
            delta = linear_discriminants(X0, prior, mu, left[0] / (n.sum() - K))
        else:
            delta = quadratic_discriminants(X0, prior, mu, left / (n - 1)[:, None, None])
        if least_lead(delta.T) > 1e-8:
            predictions[test] = delta.argmax(axis=1)
    return predictions


shortcut(lda, "classification")(partial(all_folds, shared=True))
shortcut(qda, "classification")(partial(all_folds, shared=False))
