"""Least squares on a few directions: what PCR and PLS share."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import is_list_like

from ..core.arrays import Floats, Integers
from ..core.errors import InputError, whole_number
from ..core.table import Data
from .path_fit import PathFit, along_path
from .paths import Problem

Finder = Callable[[Floats, Floats, int], Floats]  # (X, y, M) -> up to M directions, as columns


def regress_on(X: Floats, y: Floats, Phi: Floats) -> Floats:
    """Row M holds X's coefficients when y is regressed on the first M directions."""
    Z = X @ Phi  # the components, which are at right angles, so each has a simple slope
    theta = Z.T @ y / (Z**2).sum(axis=0)
    return np.vstack([np.zeros(len(Phi)), np.cumsum((Phi * theta).T, axis=0)])


def component_path(find: Finder, X: Floats, y: Floats, counts: Integers) -> Floats:
    """Once the directions run out the fit is least squares, and more of them change nothing."""
    beta = regress_on(X, y, find(X, y, int(counts[-1])))
    return beta[np.minimum(counts, len(beta) - 1)]


@dataclass(frozen=True, repr=False, eq=False)
class ComponentFit(PathFit):
    """A PCR or PLS fit on `components` directions, with the path that it was chosen from."""

    option, ddof = "components", 1
    find: Finder

    @property
    def components(self) -> int:
        """The book's M: the number of directions."""
        return int(self.values[self.chosen])

    @property
    def directions(self) -> pd.DataFrame:
        """The weights that make each component from the standardised predictors: columns of length 1."""
        Phi = self._every_column(self._Phi.T).T
        return pd.DataFrame(Phi, self.sample.design.names[1:], self._numbers)

    @property
    def explained(self) -> pd.DataFrame:
        """The share of the variance of the `predictors`, and of the `response`, in the first M components."""
        X, y = self.problem.short[:2]
        Z = X @ self._Phi
        Z /= np.linalg.norm(Z, axis=0)
        shares = {
            "predictors": ((X.T @ Z) ** 2).sum(axis=0) / (X**2).sum(),
            "response": (y @ Z) ** 2 / self._tss,
        }
        return pd.DataFrame(shares, self._numbers).cumsum()

    @cached_property
    def _Phi(self) -> Floats:
        return self.find(self.problem.short.X, self.problem.short.y, int(self.values[-1]))

    @property
    def _numbers(self) -> pd.Index:
        return pd.RangeIndex(1, self._Phi.shape[1] + 1, name=self.option)

    def _setting(self) -> str:
        M, share = self.components, max(self.explained["predictors"].iloc[: self.components], default=0)
        held = f"{share:.1%} of the predictors' variance"
        return f"{M:,} component{'s' * (M != 1)}, with {held}; training R² {self.r2:.4f}"


def reduce(
    method: str,
    find: Finder,
    problem: Problem,
    components: Any,
    folds: Any,
    one_se: bool,
    split: str | None,
    seed: int,
) -> ComponentFit:
    """Fit with one number of components, or cross-validate several, or all that every fold has room for."""
    n, p = problem.whole.X.shape
    division = None
    if components is None or is_list_like(components):
        division = problem.cases.divide(folds, split, seed)
        fewest = min(len(train) for train, _ in division)
        counts = numbers_of(range(min(p, fewest - 1) + 1) if components is None else components, n, p)
    else:
        counts = list(range(numbers_of([components], n, p)[0] + 1))
    values = np.array(counts)
    curve = problem.cross_validate(values, division, one_se) if division else None
    return ComponentFit(method, problem, values, problem.solve(values), curve, find)


def numbers_of(values: Any, n: int, p: int) -> list[int]:
    """The user's numbers of components, smallest first."""
    if not (counts := sorted({whole_number(value, "components", least=0) for value in values})):
        raise InputError("components is empty. Give a number or several, or leave it out.")
    if counts[-1] > min(p, n - 1):
        raise InputError(
            f"components is {counts[-1]:,}, and {n:,} rows of {p:,} varying columns have at most "
            f"{min(p, n - 1):,} directions. Lower it."
        )
    return counts


def every_count(fit_with: Callable[..., ComponentFit], values: list[Any], new: Data) -> Floats:
    counts = sorted({whole_number(value, "components", least=0) for value in values})
    return along_path(partial(fit_with, components=counts[-1]), counts, values, new)
