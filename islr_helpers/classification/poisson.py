"""Poisson regression, for counts (section 4.6)."""

from dataclasses import replace

import numpy as np
import pandas as pd
from scipy.special import gammaln, xlogy

from ..core.arrays import Floats, Mask
from ..core.errors import InputError, warn
from ..core.newton import Derivatives
from ..core.sample import Sample, prepare
from ..core.summary import Summary, digits
from ..core.table import Data
from .likelihood import Family, estimate
from .wald import LikelihoodFit


def poisson_likelihood(X: Floats, y: Floats, beta: Floats) -> Derivatives:
    """The log-likelihood (but for a constant), its gradient, and the information."""
    eta = X @ beta
    mean = np.exp(eta)
    weighted = X * np.sqrt(mean)[:, None]
    return (y * eta - mean).sum(), X.T @ (y - mean), weighted.T @ weighted


def poisson_deviance(y: Floats, mean: Floats | float) -> float:
    """Twice the log-likelihood of means that equal the counts, less that of these."""
    return float(2 * (xlogy(y, y) - xlogy(y, mean) - (y - mean)).sum())  # xlogy: x log y


def poisson(formula: str | Data, data: Data, *, steps: int = 100) -> "PoissonFit":
    """Model the logarithm of a count's mean: `poisson("bikers ~ temp", bikes)`, or `poisson(X, y)`.

    The fit is by maximum likelihood, in at most `steps` Newton steps. Its standard errors take the variance
    to equal the mean. If `dispersion` is well above 1, multiply them by its square root.
    """
    sample = prepare(formula, data, "regression")
    family = Family(poisson_likelihood, zero_counts, lambda eta, y: y - np.exp(eta), guess=log_counts)
    return PoissonFit(sample, estimate(family, sample, counts(sample), steps))._with_warnings()


def counts(sample: Sample) -> Floats:
    y, name = np.asarray(sample.y), sample.design.formula.response.label
    if (bad := (y < 0) | (y > 2**53)).any():
        raise InputError(
            f"The response {name!r} is {y[bad][0]:g} in row {sample.index[bad][0]}, and a count cannot be "
            f"{'negative' if y[bad][0] < 0 else 'so large'}. Correct the value, or use ols."
        )
    if not y.any():
        raise InputError(f"The response {name!r} is 0 in every row: there is nothing to explain.")
    if (fractions := y != np.round(y)).any():
        warn(
            f"The response {name!r} is {y[fractions][0]:g} in row {sample.index[fractions][0]}, which is not "
            "a whole number. The fit carries on, but its standard errors and AIC hold only for counts."
        )
    return y


def log_counts(y: Floats) -> Floats:
    """Each count's logarithm, drawn towards that of the mean so that 0 has one."""
    return np.log((y + (y.mean() or 1)) / 2)


def zero_counts(X: Floats, y: Floats) -> tuple[Floats, Mask]:
    """Only a count of 0 can be fitted ever better, by a log-mean that falls for ever."""
    return -X, y == 0


class PoissonFit(LikelihoodFit):
    """A Poisson regression."""

    method = "Poisson regression"

    @property
    def rate_ratios(self) -> pd.DataFrame:
        """What one more unit of each column multiplies the mean by: `ratio`, and its 95% interval."""
        return self._ratios()

    @property
    def fitted(self) -> pd.Series:
        """The model's mean for each training row."""
        return self.predict().rename("fitted")

    @property
    def loglik(self) -> float:
        """The log-likelihood."""
        return float(self.estimate.loglik - gammaln(np.asarray(self.sample.y) + 1).sum())

    @property
    def deviance(self) -> float:
        """Twice the log-likelihood's shortfall from that of a model which fits every row exactly."""
        return poisson_deviance(np.asarray(self.sample.y), self.fitted.to_numpy())

    @property
    def null_deviance(self) -> float:
        """The deviance with only the intercept or, as in R when there is none, with every mean 1."""
        y = np.asarray(self.sample.y)
        return poisson_deviance(y, y.mean() if self.sample.design.formula.intercept else 1.0)

    @property
    def dispersion(self) -> float:
        """How many times the Poisson variance the counts show: Pearson's statistic over `df_resid`."""
        y, mean = np.asarray(self.sample.y), np.maximum(self.fitted.to_numpy(), 1e-300)
        return float(((y - mean) ** 2 / mean).sum() / (self.df_resid or np.nan))

    def predict(self, new: Data | None = None) -> pd.Series:
        """The mean count, for each new row or else each training row."""
        rows = self.sample.new_rows(new)
        with np.errstate(over="ignore"):
            mean = np.exp(self._linear(rows.X)[:, 0])
        if (huge := np.isinf(mean)).any():
            warn(f"The mean overflows in row {rows.index[rows.complete][huge][0]}. Check its values' units.")
        return rows.restore(pd.Series(mean, name="fit"))

    def summary(self) -> Summary:
        summary, dispersion = super().summary(), round(self.dispersion, 6)
        note = f"Dispersion {digits(dispersion, 3)}, where the model assumes 1"
        if dispersion > 1.5:
            note += f": multiply the standard errors by {digits(dispersion**0.5, 2)}"
        return replace(summary, notes=[*summary.notes[:3], note, *summary.notes[3:]])

    @property
    def _subject(self) -> str:
        return "logarithm of the mean count"

    def _separates(self, x: Floats) -> bool:
        counted = x[np.asarray(self.sample.y) > 0]
        return bool((counted == x.min()).all() or (counted == x.max()).all())

    @property
    def _separation(self) -> str:
        return "picks out rows whose counts are all 0"
