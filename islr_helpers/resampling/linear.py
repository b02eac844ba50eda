"""Resampling least squares without starting again each time. Whatever is doubtful is left to a refit."""

from collections.abc import Iterator
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import lapack, solve_triangular

from ..core.aliasing import find_aliases
from ..core.arrays import Floats, Integers, Mask, blocks, members
from ..core.learning import fixed_columns, fixed_span
from ..core.least_squares import Solution, drop_aliased, invert, least_squares, refine, sensitivity, triangle
from ..core.sample import Sample
from ..regression.inference import leverage
from ..regression.ols import LinearFit, ols
from .folds import Folds
from .shortcuts import shortcut

Counts = NDArray[np.uint8]  # how often each resample (row) drew each row of the data (column)

SHAKY = 1e8  # past this magnification of rounding errors, only a refit is sure to equal a refit
ALONE = 1e-6  # rows that hold less than this share of what is known about some direction cannot fit it
MOST_NUMBERS = 2**25  # in the work space of a shortcut


def leave_one_out(e: Floats, h: Floats) -> Floats:
    """Each row's miss by the fit without it, from its residual e and its leverage h."""
    return e / np.where(1 - h > ALONE, 1 - h, np.nan)  # at leverage 1 there is no answer


def merge(A: Floats, B: Floats) -> Floats:
    """The triangle of two sets of rows, from the triangle of each."""
    return lapack.dtpqrt(len(B), min(len(B), 4 + len(B) // 16), A, B)[0]


def training_triangles(T: list[Floats], forward: bool) -> list[Floats]:
    """For each fold, the triangle of its training rows, from the folds' own triangles."""
    nothing = np.zeros_like(T[0])
    before = list(accumulate(T[:-1], merge, initial=nothing))
    if forward:  # time-ordered folds learn only from the past
        return before
    after = list(accumulate(T[:0:-1], merge, initial=nothing))[::-1]
    return list(map(merge, before, after))


def reweighted(Q: Floats, e: Floats, counts: Counts) -> Floats:
    """(Q'WQ)^-1 Q'We for each resample. Its row of counts is the diagonal of W."""
    sums = weighted_sums(np.column_stack([Q, e]), counts)
    QWQ, QWe = sums[:, :-1, :-1], sums[:, :-1, -1:]
    sound = invertible(QWQ)  # else some column has become aliased
    shift = np.full(QWe.shape, np.nan)
    shift[sound] = np.linalg.solve(QWQ[sound], QWe[sound])
    return shift[:, :, 0]


def invertible(A: Floats) -> Mask:
    """For each of a stack of symmetric matrices, whether its eigenvalues all exceed ALONE."""
    try:
        np.linalg.cholesky(A - ALONE * np.eye(A.shape[1]))  # a quick way to learn that they all do
    except np.linalg.LinAlgError:
        return np.linalg.eigvalsh(A)[:, 0] > ALONE
    return np.ones(len(A), bool)


def weighted_sums(Z: Floats, counts: Counts) -> Floats:
    """Z'WZ for each row of counts. Each pair of columns is multiplied once, for all the resamples."""
    i, j = np.triu_indices(Z.shape[1])
    upper = np.zeros((len(counts), len(i)))
    for rows in blocks(len(Z), 512):
        columns = np.ascontiguousarray(Z[rows].T)
        upper += counts[:, rows].astype(float) @ (columns[i] * columns[j]).T
    sums = np.empty((len(counts), Z.shape[1], Z.shape[1]))
    sums[:, i, j] = sums[:, j, i] = upper
    return sums


@shortcut(ols, "regression")
def all_folds(sample: Sample, folds: Folds) -> Floats | None:
    """Every held-out prediction, from one pass over the data."""
    X, y, K = sample.X, np.asarray(sample.y), len(folds.labels)
    size = np.bincount(folds.part)
    fewest = size[0] if folds.forward else sample.n - size.max()
    if not (0 < X.shape[1] <= fewest and fixed_span(sample.design.formula)):
        return None
    if sample.n == K and not folds.forward:
        return by_leverage(sample)
    if K * X.shape[1] ** 2 > MOST_NUMBERS:
        return None

    order, ends = np.concatenate(members(folds.part)), size.cumsum()[:-1]
    Xs = np.split(X.T.take(order, axis=1).T, ends)  # copied column by column, as X is stored
    own = list(map(triangle, Xs, np.split(y[order], ends)))
    T = training_triangles(own, folds.forward)
    beta = solve_each(np.array(T))
    if np.isnan(beta).all():  # perhaps a column is aliased in the whole data, and so in every fold
        whole, kept = drop_aliased(merge(T[-1], own[-1]))
        if kept.all() or not kept.any():
            return None
        warn_of_aliases(sample, Solution(beta[0, kept], whole[:-1, :-1], kept))
        beta[:, ~kept] = 0
        beta[:, kept] = solve_each(np.array([triangle(Tk[:, :-1][:, kept], Tk[:, -1]) for Tk in T]))
    predictions = np.empty(sample.n)
    predictions[order] = np.concatenate([Xk @ b for Xk, b in zip(Xs, beta, strict=True)])
    return predictions


@np.errstate(all="ignore")
def solve_each(T: Floats) -> Floats:
    """The coefficients from each of a stack of triangles. NaN where a column is aliased, or nearly."""
    R, Qty = T[:, :-1, :-1], T[:, :-1, -1]
    size = np.abs(R).max(axis=1)
    unit = R / size[:, None, :]
    inverse = np.array([invert(U) for U in unit])
    sound = (np.abs(inverse).max(axis=(1, 2)) < SHAKY) & unit.diagonal(0, 1, 2).all(axis=1)
    beta = np.full(Qty.shape, np.nan)
    for k in np.flatnonzero(sound):
        beta[k] = lapack.dtrtrs(R[k], Qty[k])[0]
    return beta


def by_leverage(sample: Sample) -> Floats | None:
    X, y = sample.X, np.asarray(sample.y)
    beta, R, kept = solution = refine(X, y, least_squares(X, y))
    if not (kept.any() and (sensitivity(R) < SHAKY).all()):
        return None
    if not kept.all():
        warn_of_aliases(sample, solution)
        X = X[:, kept]
    return y - leave_one_out(y - X @ beta, leverage(R, X))


def warn_of_aliases(sample: Sample, solution: Solution) -> None:
    find_aliases(sample.X, solution).warn_of_columns(sample.design.names)


def resampled_coefficients(fit: LinearFit, draws: Iterator[Integers], total: int) -> Iterator[Floats]:
    """The coefficients of `total` resamples, a batch at a time. All NaN for one that needs a refit."""
    (beta, R, kept), X = fit.solution, fit.sample.X
    Q = solve_triangular(R, (X if kept.all() else X[:, kept]).T, trans="T", check_finite=False).T
    e, R_inverse = fit.residuals.to_numpy(), invert(R)
    unit = np.abs(e).max() or 1.0  # so that no square of a residual overflows
    for batch in blocks(total, min(4 * MOST_NUMBERS // len(X), MOST_NUMBERS // 8 // len(kept) ** 2)):
        counts = np.empty((batch.stop - batch.start, len(X)), np.uint8)
        for w, rows in zip(counts, draws, strict=False):
            w[:] = np.bincount(rows, minlength=len(X))
        coefficients = np.full((len(counts), len(kept)), np.nan)
        coefficients[:, kept] = beta + unit * reweighted(Q, e / unit, counts) @ R_inverse.T
        yield coefficients


def can_reweight(fit: LinearFit) -> bool:
    """Whether weights give the coefficients that a refit would, in a work space of modest size."""
    _, R, kept = fit.solution
    steady = kept.any() and (sensitivity(R) < SHAKY).all()
    return bool(steady and len(kept) <= 300 and fixed_columns(fit.sample.design.formula))
