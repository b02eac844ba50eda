"""The lasso: section 6.2.2."""

from typing import Any

import numpy as np

from ..core.arrays import Floats, blocks
from ..core.errors import warn
from ..core.table import Data
from ..resampling.shortcuts import path
from .paths import pose
from .penalised import PenalisedFit, every_lam, penalise
from .ridge import ridge_path

FEW = 150  # columns, whose X'X is cheap however few the rows


def lasso_path(X: Floats, y: Floats, lams: Floats) -> Floats:
    """For each falling lam, the b that minimises |y - Xb|^2 + lam sum|b|. X and y are centred."""
    lams = np.asarray(lams, float)
    if lams[-1] == 0:  # least squares, which needs no search
        before = lasso_path(X, y, lams[:-1]) if len(lams) > 1 else np.empty((0, X.shape[1]))
        return np.vstack([before, ridge_path(X, y, lams[-1:])])
    top = largest_lam(X, y)  # a warm start needs a run-up from there
    run_up = top * 0.7 ** np.arange(1, 60)
    t = np.concatenate([run_up[run_up > lams[0]], lams]) / 2
    (n, p), c = X.shape, X.T @ y
    if p <= FEW or (p <= n and (np.abs(c) > t[-1]).sum() > p / 4):  # many are likely to move
        return quadratic_lasso(X.T @ X, c, t)[-len(lams) :]
    return wide_lasso(X, y, t)[-len(lams) :]


def largest_lam(X: Floats, y: Floats) -> float:
    """The smallest lam at which every slope is zero."""
    return float(2 * np.abs(X.T @ y).max())


def quadratic_lasso(G: Floats, c: Floats, thresholds: Floats, start: Floats | None = None) -> Floats:
    """For each threshold t, the b that minimises b'Gb / 2 - c'b + t sum|b|, searching from `start`.

    For least squares, G = X'X, c = X'y and t = lam / 2. For a Newton step from b0 on a log-likelihood, G is
    the information, and c is the gradient plus G b0.
    """
    from .descent import descend

    b = np.zeros(len(c)) if start is None else np.array(start, float)
    G, c, thresholds = (np.array(A, float, order="C") for A in (G, c, thresholds))
    beta = np.empty((len(thresholds), len(c)))
    converged = descend(G, c - G @ b, b, thresholds, 1e-11 * np.abs(c).max(initial=0), beta)
    if not (converged and np.isfinite(beta).all()):
        warn("The lasso did not converge: some columns are too nearly collinear. Use a larger lam.")
    return beta


def wide_lasso(X: Floats, y: Floats, thresholds: Floats) -> Floats:
    """The same without all of X'X: solve on the likeliest columns, and add any other that wants to move."""
    beta, b, pull = np.zeros((len(thresholds), X.shape[1])), np.zeros(X.shape[1]), np.abs(X.T @ y)
    for some in blocks(len(thresholds), 10):
        t, working = thresholds[some], b != 0
        while True:
            working[np.argpartition(np.where(working, 0, -pull), FEW)[:FEW]] = True
            W = X[:, working]
            found = quadratic_lasso(W.T @ W, W.T @ y, t, b[working])
            pulls = np.abs((y - found @ W.T) @ X)
            pull = (pulls / t[:, None]).max(axis=0)
            if not (pull[~working] > 1).any():
                break
        beta[some, working] = found
        b, pull = beta[some][-1], pulls[-1]
    return beta


def lasso_span(X: Floats, y: Floats) -> tuple[float, float]:
    """From an empty model to nearly least squares."""
    top = largest_lam(X, y) or 1.0
    return top, top * (1e-4 if len(X) >= X.shape[1] else 1e-2)


def lasso(
    formula: str | Data,
    data: Data,
    lam: Any = None,
    *,
    folds: Any = 10,
    one_se: bool = False,
    split: str | None = None,
    seed: int = 0,
) -> PenalisedFit:
    """Minimise RSS + `lam` * (the sum of the absolute slopes of the standardised predictors).

    A slope that is left out is exactly 0, and `.selected` names the others. The options and the pictures
    are those of `ridge`.
    """
    problem = pose(formula, data, lasso_path, lam, sparse=True)
    return penalise("Lasso", problem, lasso_span, lam, folds, one_se, split, seed)


path(lasso, "lam")(every_lam)
