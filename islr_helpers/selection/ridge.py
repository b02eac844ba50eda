"""Ridge regression: section 6.2.1."""

from typing import Any

import numpy as np

from ..core.arrays import Floats
from ..core.least_squares import solve_positive
from ..core.table import Data
from ..resampling.shortcuts import path
from .paths import pose
from .penalised import PenalisedFit, every_lam, penalise
from .svd import few_columns, on_few_columns, svd


def ridge_fit(X: Floats, y: Floats, lam: float, XtX: Floats | None = None) -> Floats:
    """The b that minimises |y - Xb|^2 + lam |b|^2, for one lam. X and y are centred."""
    n, p = X.shape
    if p <= n:
        XtX = X.T @ X if XtX is None else XtX  # the caller may have it already
        return solve_positive(XtX + lam * np.eye(p), X.T @ y)
    return X.T @ solve_positive(X @ X.T + lam * np.eye(n), y)  # n equations will do


def ridge_path(X: Floats, y: Floats, lams: Floats) -> Floats:
    """For each lam, the b that minimises |y - Xb|^2 + lam |b|^2. X and y are centred."""
    U, d, V = svd(X)
    along_V = d / (d**2 + np.reshape(lams, (-1, 1))) * (U.T @ y)  # a row for each lam
    return along_V @ V.T


def ridge_solver(X: Floats, y: Floats, lams: Floats, XtX: Floats | None = None) -> Floats:
    """The SVD pays for several values. It is also needed when lam is too small to steady X'X."""
    if len(lams) == 1 and lams[0] > 1e-7 * np.einsum("ij,ij", X, X):
        return ridge_fit(X, y, lams[0], XtX)[None]
    return on_few_columns(ridge_path, X, y, lams)


def ridge_span(X: Floats, y: Floats) -> tuple[float, float]:
    """From keeping 1% of the widest direction to keeping 99% of the narrowest."""
    d = svd(few_columns(X))[1]
    return 100 * d[0] ** 2, d[-1] ** 2 / 100


def ridge(
    formula: str | Data,
    data: Data,
    lam: Any = None,
    *,
    folds: Any = 10,
    one_se: bool = False,
    split: str | None = None,
    seed: int = 0,
) -> PenalisedFit:
    """Minimise RSS + `lam` * (the sum of the squared slopes of the standardised predictors).

    `lam` is a number, or several to cross-validate. Left out, it is chosen from a grid of 100. The lowest
    error wins or, with `one_se=True`, the largest `lam` within one standard error of it. `folds`, `split`
    and `seed` are those of `cross_validate`. Coefficients are reported in the original units.

    `plot` draws "path", "cv" and "coefficients".
    """
    problem = pose(formula, data, ridge_solver, lam, takes_XtX=True)
    return penalise("Ridge regression", problem, ridge_span, lam, folds, one_se, split, seed)


path(ridge, "lam")(every_lam)
