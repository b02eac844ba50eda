"""The bias and the variance of any regression method, by refitting it to fresh data (section 2.2.2)."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from ..core.arrays import Floats, require_room
from ..core.errors import InputError, whole_number
from ..core.frames import as_pandas
from ..core.least_squares import sensitivity, solve_gram
from ..core.summary import Result, Summary, digits, readable
from ..core.table import Data
from ..regression.ols import LinearFit, ols

Method = Callable[[Any, Floats], Any]


def decompose(predictions: Floats, truth: Floats) -> tuple[Floats, Floats]:
    """Squared bias and variance at each test point. `predictions` has a row per study."""
    average = predictions.mean(axis=0)
    bias = average - truth
    variance = ((predictions - average) ** 2).mean(axis=0)
    return bias**2, variance


def bias_variance(
    methods: Method | Mapping[Any, Method],
    f: Callable[[Any], Any],
    X: Data,
    sigma: float,
    *,
    at: Data | None = None,
    studies: int = 200,
    seed: int = 0,
) -> "BiasVariance":
    """Split the expected test MSE into squared bias, variance and noise, where y = f(X) + normal noise.

    A method is called as `method(X, y)`, and returns a fit with `.predict`, or a function of X: `ih.ols` and
    `partial(ih.knn, k=9)` are methods. Give a dictionary of them to compare several on the same studies.

    Each study has the predictors `X` and fresh noise of standard deviation `sigma`. For fresh predictors too,
    make `X` a function that draws them from a NumPy generator. The errors are averaged over the test points
    `at`, which are `X` unless you give others.
    """
    named = dict(methods) if isinstance(methods, Mapping) else {"method": methods}
    if not named or not all(map(callable, [f, *named.values()])):
        raise InputError("Give a method such as ih.ols, or a dictionary of them, then the true function f.")
    if not (isinstance(sigma, Real) and 0 <= float(sigma) < np.inf):
        raise InputError(f"sigma is the noise's standard deviation, a number from 0 up, not {sigma!r}.")
    if callable(X) and at is None:
        raise InputError("X is drawn afresh in each study, so give fixed test points with at=.")
    studies, X0 = whole_number(studies, "studies", least=2), as_rows(X if at is None else at)
    require_room(studies * len(named), len(X0), "The predictions", "Use fewer studies or test points.")

    rng = np.random.default_rng(whole_number(seed, "seed", least=0))
    truth = one_each(f(X0), X0, "f")
    predictions = {name: np.empty((studies, len(X0))) for name in named}
    shortcuts: dict[Hashable, Callable[[Floats], Floats]] = {}
    for study in range(studies):
        if study == 0 or callable(X):  # fixed predictors have the same signal in every study
            rows = as_rows(X(rng) if callable(X) else X)
            signal = one_each(f(rows), rows, "f")
        y = signal + rng.normal(0, float(sigma), len(rows))
        for name, method in named.items():
            if name in shortcuts:
                predictions[name][study] = shortcuts[name](y)
                continue
            fit = method(rows.copy(), y.copy())  # copies, so that one method cannot alter the next one's data
            predictions[name][study] = one_each(predict(fit, X0), X0, f"The fit {name!r}")
            if method is ols and not callable(X) and sensitivity(fit.solution.R).max() < 1e3:
                shortcuts[name] = same_predictors(fit, X0)
    return BiasVariance(predictions, truth, X0, float(sigma), studies)


def same_predictors(fit: LinearFit, X0: Data) -> Callable[[Floats], Floats]:
    """From a new y to the predictions at X0. Least squares is linear in y, so X is factorised only once."""
    sample, (_, R, kept) = fit.sample, fit.solution
    X, new = sample.X[:, kept], sample.new_rows(X0).X[:, kept]

    def predictions(y: Floats) -> Floats:
        y, beta = y[sample.table.complete], np.zeros(len(R))
        for _ in range(2):  # the second pass fits what rounding left of the first
            beta += solve_gram(R, X.T @ (y - X @ beta))
        return new @ beta

    return predictions


def as_rows(X: Data) -> Any:
    """A copy in which whole numbers are floats, which cannot overflow. pandas objects keep their names."""
    X = as_pandas(X)
    rows = X.copy() if isinstance(X, pd.DataFrame | pd.Series) else np.array(X)
    if rows.ndim == 0 or len(rows) == 0:
        raise InputError("X and at need a row for each case: give a list, an array or a DataFrame.")
    if isinstance(rows, pd.DataFrame):
        return rows.astype({name: float for name, dtype in rows.dtypes.items() if dtype.kind in "iu"})
    return rows.astype(float) if rows.dtype.kind in "iu" else rows


def predict(fit: Any, X0: Any) -> Any:
    function = getattr(fit, "predict", fit)
    if not callable(function):
        raise InputError(f"A method must return a fit with .predict or a function, not {type(fit).__name__}.")
    return function(X0.copy())


def one_each(answer: Any, rows: Any, what: str) -> Floats:
    """An answer as one finite number for each row."""
    values = np.asarray(answer)
    if values.dtype.kind not in "fiu":
        raise InputError(f"{what} must give numbers: squared error does not apply to labels.")
    if values.shape not in [(), (len(rows),), (len(rows), 1)]:
        raise InputError(f"{what} must give one number for each of {len(rows):,} rows, not {values.shape}.")
    if not np.isfinite(values).all():
        raise InputError(f"{what} gives a missing or infinite value. Check the rows of X and at.")
    return np.broadcast_to(values.ravel(), len(rows)).astype(float)


@dataclass(frozen=True, repr=False, eq=False)
class BiasVariance(Result):
    """Each method's `predictions`, with a row per study and a column per test point, beside the `truth`."""

    predictions: dict[Hashable, Floats]
    truth: Floats
    at: Data
    sigma: float
    studies: int

    @property
    def table(self) -> pd.DataFrame:
        """For each method: `bias2`, `variance`, `noise`, their `total`, and the simulation's `se` for that.

        `bias2` runs high by about variance / studies, and `variance` low by the same, so `total` is unbiased.
        """
        rows = []
        for predictions in self.predictions.values():
            bias2, variance = (part.mean() for part in decompose(predictions, self.truth))
            se = ((predictions - self.truth) ** 2).mean(axis=1).std(ddof=1) / np.sqrt(self.studies)
            rows.append([bias2, variance, self.sigma**2, bias2 + variance + self.sigma**2, se])
        return pd.DataFrame(rows, list(self.predictions), ["bias2", "variance", "noise", "total", "se"])

    @property
    def best(self) -> Hashable:
        """The name of the method with the smallest expected test MSE."""
        return list(self.predictions)[self.table["total"].argmin()]

    def summary(self) -> Summary:
        notes = [f"{self.studies:,} studies; {len(self.truth):,} test points; noise SD {digits(self.sigma)}"]
        notes += [f"Smallest total: {self.best}"] if len(self.predictions) > 1 else []
        return Summary("Expected test MSE = squared bias + variance + noise", readable(self.table), notes)
