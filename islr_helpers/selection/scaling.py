"""The standardised problem that ridge, the lasso, PCR and PLS all solve."""

from typing import NamedTuple

import numpy as np
from scipy.linalg import lapack

from ..core.arrays import Floats
from ..core.centring import centred
from ..core.least_squares import safe_cholesky
from .svd import THIN


class Scaled(NamedTuple):
    """Centred columns with variance 1 (divisor n), and a centred response.

    X and y may be a few stand-in rows with the same X'X and X'y, on which all four fits depend alone.
    """

    X: Floats
    y: Floats
    centre: Floats
    spread: Floats  # infinite for a column that has no say
    mean: float

    def predict(self, beta: Floats, X0: Floats) -> Floats:
        """For each row of standardised coefficients, the predictions for the unscaled rows X0."""
        slopes = beta / self.spread
        return slopes @ X0.T + (self.mean - slopes @ self.centre)[..., None]


def scale(X: Floats, y: Floats) -> Scaled:
    """Standardise a single copy of X in place, since on a long table the copies cost more than the fit."""
    Z, centre, spread = centred(X, len(X))
    Z /= spread
    mean = y[0] + np.mean(y - y[0])
    return Scaled(Z, y - mean, centre, spread, float(mean))


def stand_in(G: Floats, c: Floats) -> tuple[Floats, Floats] | None:
    """As many rows as columns, with X'X = G and X'y = c. None if the columns are too nearly collinear."""
    R = safe_cholesky(G)
    return None if R is None else (R, lapack.dtrtrs(R, c, trans=1)[0])


def shorten(whole: Scaled) -> Scaled:
    """The same problem on stand-in rows, where that is quicker and safe."""
    X, y = whole.X, whole.y
    rows = stand_in(X.T @ X, X.T @ y) if len(X) > X.shape[1] else None
    return whole if rows is None else whole._replace(X=rows[0], y=rows[1])


def without(short: Scaled, n: int, X: Floats, y: Floats) -> Scaled | None:
    """The problem that is left when the standardised rows X and y are taken out of n, standardised afresh.

    Sums of products add up over rows, so those of the training rows come by subtraction. Its centre,
    spread and mean are in the units of X and y. None if the subtraction would cost too many digits.
    """
    m = n - len(X)
    centre, mean = -X.sum(axis=0) / m, -y.sum() / m  # since all n rows sum to zero
    G = short.X.T @ short.X - X.T @ X - m * np.outer(centre, centre)
    c = short.X.T @ short.y - X.T @ y - m * centre * mean
    if G.diagonal().min() < THIN * n:
        return None
    spread = np.sqrt(G.diagonal() / m)
    rows = stand_in(G / np.outer(spread, spread), c / spread)
    return None if rows is None else Scaled(*rows, centre, spread, mean)
