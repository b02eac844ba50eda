"""Cross-validating logistic regression from one fit, since each fold's peak is near the whole data's.

A fold's gradient and information there are the totals less its own rows' share. A jump or two later, no
held-out row can change its class any more. Whatever is doubtful is left to a refit.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy.linalg import lapack

from ..classification.likelihood import Family, climb, require_rows
from ..classification.logistic import LOGISTIC, logistic
from ..classification.multinomial import multinomial, multinomial_family
from ..core.arrays import Floats, Integers, members
from ..core.newton import in_blocks, is_flat
from ..core.sample import Sample
from ..core.whitening import times, whiten
from .doubts import are_plain, enough_left, least_lead
from .folds import Folds
from .shortcuts import shortcut


@shortcut(logistic, "classification")
def logistic_folds(sample: Sample, folds: Folds, **options: Any) -> Floats | None:
    y: Any = sample.y
    return None if options or len(y.categories) > 2 else all_folds(LOGISTIC, sample, y.codes, folds)


@shortcut(multinomial, "classification")
def multinomial_folds(sample: Sample, folds: Folds, **options: Any) -> Floats | None:
    y: Any = sample.y
    return None if options else all_folds(multinomial_family(len(y.categories)), sample, y.codes, folds)


def all_folds(family: Family, sample: Sample, y: Integers, folds: Folds) -> Floats | None:
    """Every held-out row's class, or NaN."""
    if not are_plain(sample, folds):
        return None
    require_rows(sample, family.equations)
    white = whiten(sample.X)
    if not white.aliases.kept.all():
        return None
    peak = climb(family, sample.X, y, white, 100)[1]
    if not peak.converged or is_flat(peak):
        return None
    Z, predictions = times(sample.X, white.T), np.full(sample.n, np.nan)
    start = peak.beta.reshape(family.equations, -1) @ Z.T
    for test in members(folds.part):
        _, gradient, information = in_blocks(family.likelihood, Z[test], y[test], peak.beta)
        if not enough_left(left := peak.information - information, peak.information):
            continue
        for eta, change in jumps(family, Z, y, test, start, -gradient, lapack.dpotrf(left)[0]):
            scores = np.vstack([np.zeros(len(test)), eta[:, test]])
            if change < min(0.01, least_lead(scores) / 20):
                predictions[test] = scores.argmax(axis=0)
                break
    return predictions


def jumps(
    family: Family, Z: Floats, y: Integers, test: Integers, start: Floats, gradient: Floats, R: Floats
) -> Iterator[tuple[Floats, float]]:
    """Newton's jumps without the `test` rows, all by the information R'R of the `start`.

    After each come every row's log-odds, and the most that any of them changed. Once they have moved by 2
    in all, that information is too stale for the last change to bound those still to come.
    """
    eta, moved = start, 0.0
    for _ in range(12):
        change = lapack.dpotrs(R, gradient)[0].reshape(len(eta), -1) @ Z.T
        eta, most = eta + change, float(np.abs(change).max())
        if not (moved := moved + most) < 2:
            return
        yield eta, most
        residuals = family.residuals(eta, y)
        residuals[:, test] = 0
        gradient = (residuals @ Z).ravel()
