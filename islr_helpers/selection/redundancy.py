"""Columns that add nothing to the others. A shrunken fit carries on with them, and says so."""

import numpy as np
from scipy.linalg import lapack

from ..core.aliasing import find_aliases, first_few
from ..core.arrays import Floats, Integers, blocks
from ..core.errors import listing, warn
from ..core.least_squares import least_squares
from ..core.threads import factorising


def plainly_independent(X: Floats, XtX: Floats | None = None) -> bool:
    """Whether a quick look shows that no standardised column is near a mixture of the others.

    It does if X'X, less a wide allowance for single precision, still has a Cholesky factor.
    """
    n, p = X.shape
    G = folded_products(X) if XtX is None else XtX.astype(np.float32)
    G[np.diag_indices(p)] -= 1e-4 * n + 1e-6 * np.abs(G).sum(axis=0).max()
    with factorising(p):
        return not lapack.spotrf(G.T, overwrite_a=True, clean=False)[1]


def folded_products(X: Floats) -> Floats:
    """X'X, once rows are added together to leave a few more than there are columns. Aliases survive that."""
    n, p = X.shape
    folded = np.zeros((min(n, p + p // 4), p), np.float32, order="F")
    for rows in blocks(n, len(folded)):
        folded[: rows.stop - rows.start] += X[rows].astype(np.float32)
    return folded.T @ folded


def warn_of_constants(names: list[str]) -> None:
    if names:
        warn(f"Constant, and so given a coefficient of 0: {listing(names)}.")


def warn_of_aliases(X: Floats, first: Integers, names: list[str]) -> None:
    """With no more rows than columns, every column is a mixture of others, and only copies are news."""
    if len(X) > X.shape[1]:
        reasons = find_aliases(X, least_squares(X, np.zeros(len(X)))).describe(names)
    else:
        copies = np.flatnonzero(first != np.arange(len(first)))
        reasons = [f"{names[j]!r} is a linear function of {names[first[j]]!r}" for j in copies]
    if reasons:
        warn(
            f"Aliased: {first_few(reasons)}. The data cannot tell their effects apart, "
            "so the way in which the fit shares them out means nothing."
        )
