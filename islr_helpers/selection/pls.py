"""Partial least squares: section 6.3.2."""

from functools import partial
from typing import Any

import numpy as np
from numpy.linalg import norm

from ..core.arrays import Floats
from ..core.table import Data
from ..resampling.shortcuts import path
from .components import ComponentFit, component_path, every_count, reduce
from .paths import pose


def pls_directions(X: Floats, y: Floats, M: int) -> Floats:
    """Up to M directions, each weighting the columns by their pull on what is left of y."""
    Phi, Z = np.empty((M, X.shape[1])), np.empty((M, len(X)))  # a row for each component
    e, nothing = y, 1e-13 * norm(X) * norm(y)
    for m in range(M):
        phi = X.T @ e
        if norm(phi) <= nothing:  # the normal equations hold: this is least squares
            M = m
            break
        z = X @ phi
        for _ in range(2):  # take out the earlier components, then what rounding left
            overlap = Z[:m] @ z
            z, phi = z - overlap @ Z[:m], phi - overlap @ Phi[:m]
        Z[m], Phi[m] = z / norm(z), phi / norm(z)
        e = e - (Z[m] @ e) * Z[m]
    return Phi[:M].T / norm(Phi[:M], axis=1)


def pls(
    formula: str | Data,
    data: Data,
    components: Any = None,
    *,
    folds: Any = 10,
    one_se: bool = False,
    split: str | None = None,
    seed: int = 0,
) -> ComponentFit:
    """Regress on a few mixtures of the standardised predictors, which the response helps to choose.

    The options and the pictures are those of `pcr`.
    """
    problem = pose(formula, data, partial(component_path, pls_directions), components)
    return reduce("Partial least squares", pls_directions, problem, components, folds, one_se, split, seed)


path(pls, "components")(every_count)
