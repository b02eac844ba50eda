"""The singular value decomposition, with the same signs on every computer."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np
from scipy.linalg import blas, eigh, lapack

from ..core.arrays import Floats, lengths
from ..core.least_squares import ALIASED, safe_cholesky
from ..core.threads import one_thread

THIN = 1e-3  # a direction this much narrower than the widest costs six digits in X'X


def svd(X: Floats, most: int | None = None, XtX: Floats | None = None) -> tuple[Floats, Floats, Floats]:
    """U, d and V such that X = U diag(d) V', widest direction first, or only the first `most` directions.

    Those of no width are left out. `XtX` is X'X, if that is known already.
    """
    U, d, V = (part[..., :most] for part in by_eigenvectors(X, most, XtX) or by_lapack(X))
    sign = signs(V)
    return U * sign, d, V * sign


@np.errstate(over="ignore", invalid="ignore")
def svd_without_U(X: Floats) -> tuple[Floats, Floats]:
    """d and V alone. They depend only on X'X, so a long X needs just one pass."""
    if len(X) > X.shape[1] and 1e-200 < (G := X.T @ X).trace() < 1e200:
        squares, V = np.linalg.eigh(G)
        if squares[0] > THIN**2 * squares[-1]:
            return np.sqrt(squares[::-1]), (V * signs(V))[:, ::-1]
        if (R := safe_cholesky(G)) is not None:  # thin only because the columns' units differ
            return svd(R)[1:]
        return svd(X, XtX=G)[1:]
    return svd(X)[1:]


def are_few(directions: int | None, X: Floats) -> bool:
    """Whether it pays to find these first directions alone."""
    return bool(directions and min(X.shape) > 50 + 5 * directions)


def few_columns(X: Floats) -> Floats:
    """For a wide X, the scores U diag(d): as few columns as rows, with the same XX'. Else X itself."""
    if X.shape[1] < 2 * len(X):
        return X
    squares, U = np.linalg.eigh(X @ X.T)
    wide = squares > THIN**2 * squares[-1]
    if np.abs(U[:, ~wide].T @ X).max(initial=0) > ALIASED * np.sqrt(squares[-1]):
        return X  # a thin direction is real, and squaring would lose it
    return U[:, wide] * np.sqrt(squares[wide])


def on_few_columns(solver: Callable[..., Floats], X: Floats, y: Floats, values: Any) -> Floats:
    """A solver's rows of coefficients, if turning the columns only turns them too, as for ridge and PCR."""
    Z = few_columns(X)
    theta = solver(Z, y, values)
    return theta if Z is X else (theta / (Z**2).sum(axis=0)) @ Z.T @ X  # theta V', with V never formed


def signs(V: Floats) -> Floats:
    """For each column, the sign that makes its largest entry positive. Of tied entries, the first counts."""
    size = np.abs(V)
    largest = (size >= size.max(axis=0) * (1 - 1e-9)).argmax(axis=0)
    return np.where(V[largest, np.arange(V.shape[1])] < 0, -1.0, 1.0)


def by_lapack(X: Floats) -> tuple[Floats, Floats, Floats]:
    U, d, Vt = np.linalg.svd(X, full_matrices=False)
    real = d > ALIASED * d[0]
    return U[:, real], d[real], Vt[real].T


@np.errstate(over="ignore", invalid="ignore")
def by_eigenvectors(
    X: Floats, most: int | None, XtX: Floats | None = None
) -> tuple[Floats, Floats, Floats] | None:
    """Several times quicker, from X'X = V diag(d^2) V'. None if squaring would cost too many digits."""
    if len(X) < X.shape[1]:
        turned = by_eigenvectors(X.T, most)
        return None if turned is None else turned[::-1]
    G = X.T @ X if XtX is None else XtX
    if not 1e-200 < G.trace() < 1e200:
        return None
    if most and are_few(most, X):
        with one_thread():  # SciPy's threads would wait on NumPy's
            V = last_eigenvectors(G, most)[:, ::-1].copy()
    else:
        V = np.linalg.eigh(G)[1][:, ::-1].copy()
    scores = X @ V
    d = lengths(scores)
    rank = (d > THIN * d[0]).sum()
    if (d[rank:] > ALIASED * d[0]).any():
        return None
    return scores[:, :rank] / d[:rank], d[:rank], V[:, :rank]


def last_eigenvectors(G: Floats, count: int) -> Floats:
    """Those of the largest eigenvalues, with the largest last.

    For a few of many, it is quicker to multiply by G again and again (Lanczos' method). That can miss a
    repeated eigenvalue, so we check that none of the others is larger.
    """
    if (n := len(G)) > 400 + 5 * count:
        from scipy.sparse.linalg import ArpackError, LinearOperator, eigsh

        times_G = LinearOperator(G.shape, lambda v: blas.dsymv(1.0, G.T, v), dtype=float)
        with suppress(ArpackError):
            values, V = eigsh(
                times_G, count, v0=np.random.default_rng(0).normal(size=n), maxiter=100, tol=1e-12
            )
            to_spare = (V * values) @ V.T - G
            to_spare[np.diag_indices(n)] += values[0]
            if not lapack.dpotrf(to_spare.T, overwrite_a=True)[1]:  # it has a Cholesky factor
                return V
    return eigh(G, subset_by_index=[n - count, n - 1], check_finite=False)[1]
