"""Least squares by the QR decomposition."""

from typing import NamedTuple

import numpy as np
from scipy.linalg import cho_factor, cho_solve, lapack, qr_delete, solve_triangular

from .arrays import Floats, Mask, blocks, lengths
from .threads import factorising

# Rounding leaves about 1e-15 of a column that is exactly a combination of others. NIST's Filip problem,
# the hardest standard one with a true answer, leaves 1e-10.
ALIASED = 1e-12


class Solution(NamedTuple):
    beta: Floats  # one coefficient for each column that was kept
    R: Floats  # the triangle of those columns: X'X = R'R
    kept: Mask  # False for a column that the ones before it already explain


def least_squares(X: Floats, y: Floats) -> Solution:
    """The beta that minimises |y - X beta|^2. With X = QR, it solves R beta = Q'y."""
    T, kept = drop_aliased(triangle(X, y))
    R, Qty = T[:-1, :-1], T[:-1, -1]
    return Solution(solve_triangular(R, Qty), R, kept)


def triangle(X: Floats, y: Floats) -> Floats:
    """The triangular factor of [X y]: R, with Q'y beside it. Q itself is never formed."""
    width = X.shape[1] + 1
    T, columns_at_once = np.zeros((width, width)), min(width, 4 + width // 16)
    for rows in blocks(len(X), 2048):
        # T stands in for all earlier rows: stack the next ones under it, and factorise.
        T = lapack.dtpqrt(0, columns_at_once, T, np.column_stack([X[rows], y[rows]]))[0]
    return T


def drop_aliased(T: Floats) -> tuple[Floats, Mask]:
    """Take out of the triangle, from left to right, each column that is a combination of earlier ones."""
    kept = np.ones(len(T) - 1, bool)
    while (aliased := np.flatnonzero(~(sensitivity(T[:-1, :-1]) < 1 / ALIASED))).size:
        kept[np.flatnonzero(kept)[aliased[0]]] = False
        T = qr_delete(np.eye(len(T)), T, aliased[0], which="col")[1][:-1]
    return T, kept


def sensitivity(R: Floats) -> Floats:
    """How much each column's new direction magnifies rounding errors, whatever the units."""
    with np.errstate(all="ignore"):
        unit = np.nan_to_num(R / lengths(R))
        np.fill_diagonal(unit, np.maximum(np.abs(unit.diagonal()), 1e-30) * np.copysign(1, unit.diagonal()))
        return np.abs(invert(unit)).sum(axis=0)


def safe_cholesky(G: Floats) -> Floats | None:
    """The triangle R with R'R = G, or None if G, scaled to a diagonal of ones, is nearly singular."""
    if not ((G.diagonal() > 1e-100) & (G.diagonal() < 1e100)).all():
        return None
    size = np.sqrt(G.diagonal())
    unit = G / size
    unit /= size[:, None]
    norm = np.abs(unit).sum(axis=0).max()
    with factorising(len(G)):
        R, failed = lapack.dpotrf(unit.T, overwrite_a=True)  # which is stored by columns, so is not copied
    if failed or lapack.dpocon(R, norm)[0] < 1e-7:
        return None
    R *= size
    return R


def solve_positive(G: Floats, c: Floats) -> Floats:
    """G^-1 c for a positive definite G, which is overwritten. Cholesky's method halves the usual work."""
    with factorising(len(G)):
        return cho_solve(cho_factor(G.T, overwrite_a=True, check_finite=False), c, check_finite=False)


def invert(R: Floats) -> Floats:
    """The inverse of an upper triangular matrix."""
    with factorising(len(R)):
        return lapack.dtrtri(R)[0] if R.size else R


def solve_gram(R: Floats, v: Floats) -> Floats:
    """(X'X)^-1 v, by two triangular solves."""
    return solve_triangular(R, solve_triangular(R, v, trans="T"))


def refine(X: Floats, y: Floats, solution: Solution) -> Solution:
    """Win back the digits that nearly collinear columns cost, by fitting the residuals in extra precision.

    Where the processor has no extra precision (`longdouble` is then a float64), this gains little.
    """
    beta, R, kept = solution
    if not (sensitivity(R) > 1e3).any():
        return solution
    for _ in range(2):
        Xte = np.zeros(len(beta), np.longdouble)
        for rows in blocks(len(X), 2048):
            block = X[rows][:, kept].astype(np.longdouble)
            Xte += np.dot(y[rows] - np.dot(block, beta), block)
        beta = beta + solve_gram(R, Xte.astype(float))
    return Solution(beta, R, kept)
