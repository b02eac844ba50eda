"""Principal components regression: section 6.3.1."""

from functools import partial
from typing import Any

from ..core.arrays import Floats, Integers
from ..core.table import Data
from ..resampling.shortcuts import path
from .components import ComponentFit, component_path, every_count, reduce
from .paths import pose
from .svd import are_few, on_few_columns, svd


def principal_directions(X: Floats, y: Floats, M: int, XtX: Floats | None = None) -> Floats:
    """The M directions in which the rows of X vary most. The response has no say."""
    _, _, V = svd(X, M, XtX)  # which can use X'X, if the caller has it
    return V


def pcr_path(X: Floats, y: Floats, counts: Integers, XtX: Floats | None = None) -> Floats:
    solver = partial(component_path, partial(principal_directions, XtX=XtX))
    return solver(X, y, counts) if are_few(int(counts[-1]), X) else on_few_columns(solver, X, y, counts)


def pcr(
    formula: str | Data,
    data: Data,
    components: Any = None,
    *,
    folds: Any = 10,
    one_se: bool = False,
    split: str | None = None,
    seed: int = 0,
) -> ComponentFit:
    """Regress on the first principal components of the standardised predictors.

    `components` is a number, or several to cross-validate. Left out, every number from 0 is tried. The
    other options are those of `ridge`. Coefficients are reported for the original columns and units.

    `plot` draws "path", "cv", "coefficients" and "explained".
    """
    method = "Principal components regression"
    problem = pose(formula, data, pcr_path, components, takes_XtX=True)
    return reduce(method, principal_directions, problem, components, folds, one_se, split, seed)


path(pcr, "components")(every_count)
