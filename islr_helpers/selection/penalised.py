"""Choosing the penalty, and the result, for both ridge and the lasso."""

from collections.abc import Callable
from functools import partial
from numbers import Real
from typing import Any

import numpy as np
from pandas.api.types import is_list_like

from ..core.arrays import Floats
from ..core.errors import InputError, warn
from ..core.summary import digits
from ..core.table import Data
from .path_fit import PathFit, along_path
from .paths import Problem
from .svd import svd_without_U

STEPS = 100  # in the default grid
Span = Callable[[Floats, Floats], tuple[float, float]]  # (X, y) -> the ends of the default grid


class PenalisedFit(PathFit):
    """A ridge or lasso fit at `lam`, with the path that it was chosen from."""

    option, ddof = "lam", 0

    @property
    def lam(self) -> float:
        """The penalty's weight, in RSS + lam * penalty."""
        return float(self.values[self.chosen])

    @property
    def selected(self) -> list[str]:
        """The predictors whose coefficients are not zero."""
        slopes = self.scaled_coef
        return slopes.index[slopes != 0].tolist()

    @property
    def df(self) -> float:
        """The effective degrees of freedom, counting 1 for the intercept."""
        if self.problem.sparse:
            return 1.0 + min(len(self.selected), self.n - 1)
        d = svd_without_U(self.problem.short.X)[0]
        return 1 + float(np.sum(d**2 / (d**2 + self.lam)))

    def _setting(self) -> str:
        size = f"{digits(self.df)} effective degrees of freedom"
        if self.problem.sparse:
            size = f"{len(self.selected):,} of {len(self.problem.used):,} slopes are not zero"
        return f"lam = {digits(self.lam)}; {size}; training R² {self.r2:.4f}"


def penalise(
    method: str,
    problem: Problem,
    span: Span,
    lam: Any,
    folds: Any,
    one_se: bool,
    split: str | None,
    seed: int,
) -> PenalisedFit:
    """Fit at one `lam`, or cross-validate several, or the method's own grid."""
    lams: Floats
    curve = None
    if lam is None:
        division, (top, bottom) = problem.cases.divide(folds, split, seed), span(*problem.short[:2])
        for further in [1, 1e-3, 1e-6]:
            lams = np.geomspace(top, bottom * further, STEPS)
            curve = problem.cross_validate(lams, division, one_se)
            if curve.lowest < STEPS - 1 or curve.error[-1] > 0.99 * curve.error[-10]:
                break  # the error is no longer falling as the grid ends
    elif is_list_like(lam):
        lams = penalties(lam)
        curve = problem.cross_validate(lams, problem.cases.divide(folds, split, seed), one_se)
    else:
        lams = penalties([lam])
    fit = PenalisedFit(method, problem, lams, problem.solve(lams), curve)
    if fit.lam == 0 and fit.n <= problem.used.sum():
        warn(
            "With lam=0 and no more rows than predictors, endless sets of coefficients fit equally well. "
            "This is the one with the smallest sum of squares."
        )
    return fit


def penalties(values: Any) -> Floats:
    """The user's values of lam, largest first."""
    if not (values := list(values)):
        raise InputError("lam is empty. Give a number or several, or leave it out.")
    for value in values:
        if isinstance(value, bool) or not isinstance(value, Real) or not 0 <= float(value) < np.inf:
            raise InputError(f"lam must be a finite number, 0 or more, or a list of them, not {value!r}.")
    return np.unique(np.array(values, float))[::-1].copy()


def every_lam(fit_with: Callable[..., PenalisedFit], values: list[Any], new: Data) -> Floats:
    lams = penalties(values).tolist()
    return along_path(partial(fit_with, lam=lams[0]), lams, values, new)
