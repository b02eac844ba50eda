"""Ordinary least squares: the fit, and everything that can be read from it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from ..core.aliasing import Aliases, find_aliases
from ..core.arrays import Floats, lengths, require_room
from ..core.errors import InputError, one_of, warn
from ..core.least_squares import Solution, least_squares, refine
from ..core.sample import Sample, prepare
from ..core.summary import Result, Summary, digits, p_phrase, readable
from ..core.table import Data
from ..core.threads import factorising
from . import inference, influence

quietly = np.errstate(divide="ignore", invalid="ignore")  # `ols` has already warned of what gives 0 / 0


def ols(formula: str | Data, data: Data) -> "LinearFit":
    """Fit a linear model by least squares: `ols("mpg ~ weight", auto)`, or `ols(X, y)`.

    The model has an intercept unless its formula says `- 1`.
    """
    sample = prepare(formula, data, "regression")
    X, design = sample.X, sample.design
    if X.shape[1] == 0:
        raise InputError(f"{design.formula.text!r} leaves nothing to estimate. Add a term or the intercept.")
    if sample.n < X.shape[1]:
        raise InputError(
            f"Too few rows: {X.shape[1]:,} coefficients cannot be estimated from {sample.rows_note()}."
            f"{design.widest_term()} Use fewer terms or more rows."
        )
    require_room(4 * X.shape[1], X.shape[1], "The work space", "Use fewer terms." + design.widest_term())

    fit = linear_fit(sample)
    fit.aliases.warn_of_columns(design.names)
    if caution := fit.caution():
        warn(caution)
    return fit


def linear_fit(sample: Sample) -> "LinearFit":
    """Least squares on rows that have been checked already."""
    X, y = sample.X, np.asarray(sample.y)
    with factorising(X.shape[1], widest=1000):  # this one goes through every row
        solution = refine(X, y, least_squares(X, y))
    return LinearFit(sample, solution, find_aliases(X, solution))


@dataclass(frozen=True, repr=False, eq=False)
class LinearFit(Result):
    """A least squares fit. A coefficient that is not estimable is NaN."""

    sample: Sample
    solution: Solution
    aliases: Aliases

    # The coefficients

    @property
    def coef(self) -> pd.Series:
        """The estimates: the intercept, then the terms in the formula's order, interactions last."""
        return self._by_coefficient(self.solution.beta, "coef")

    @property
    def se(self) -> pd.Series:
        """Their standard errors."""
        return self._by_coefficient(self._se, "se")

    @property
    def tvalues(self) -> pd.Series:
        """Their t statistics."""
        return self._by_coefficient(self._t_test[0], "t")

    @property
    def pvalues(self) -> pd.Series:
        """Their two-sided p-values."""
        return self._by_coefficient(self._t_test[1], "p")

    def confint(self, level: float = 0.95) -> pd.DataFrame:
        """A confidence interval for each coefficient: columns `lower` and `upper`."""
        lower, upper = inference.t_interval(self.coef, self.se, self.df_resid, level)
        return pd.DataFrame({"lower": lower, "upper": upper})

    @property
    def table(self) -> pd.DataFrame:
        """The summary's table, unrounded: `coef`, `se`, `t`, `p`, and the 95% interval."""
        return pd.concat([self.coef, self.se, self.tvalues, self.pvalues, self.confint()], axis=1)

    # The fit as a whole

    @property
    def formula(self) -> str:
        """The model's formula."""
        return self.sample.design.formula.text

    @property
    def n(self) -> int:
        """The number of rows used."""
        return self.sample.n

    @property
    def df_model(self) -> int:
        """The book's p: the number of estimated coefficients, not counting the intercept."""
        return len(self.solution.beta) - self.sample.design.formula.intercept

    @property
    def df_resid(self) -> int:
        """The residual degrees of freedom, n - p - 1."""
        return self.n - len(self.solution.beta)

    @cached_property
    def rss(self) -> float:
        """The residual sum of squares."""
        return float(self._e @ self._e)

    @cached_property
    def tss(self) -> float:
        """The total sum of squares: about the mean or, as in R when there is no intercept, about 0."""
        y = np.asarray(self.sample.y)
        if not self.sample.design.formula.intercept:
            return float(y @ y)
        return float(self.n * y.var()) if np.ptp(y) else 0.0

    @property
    def rse(self) -> float:
        """The residual standard error."""
        return float(inference.residual_standard_error(self.rss, self.df_resid))

    @property
    def r2(self) -> float:
        """R squared: the share of the total sum of squares that the model explains."""
        return self._ess / self.tss if self.tss else np.nan

    @property
    def adj_r2(self) -> float:
        """R squared, with each sum of squares divided by its degrees of freedom."""
        return 1 - (1 - self.r2) * (self.df_resid + self.df_model) / (self.df_resid or np.nan)

    @property
    def f(self) -> float:
        """The F statistic for "every coefficient but the intercept is 0"."""
        return float(self._f_test[0])

    @property
    def f_pvalue(self) -> float:
        """Its p-value."""
        return float(self._f_test[1])

    @property
    @quietly
    def loglik(self) -> float:
        """The log-likelihood under normal errors."""
        return float(-self.n / 2 * (np.log(2 * np.pi * self.rss / self.n) + 1))

    @property
    def aic(self) -> float:
        """As R's AIC(), which counts sigma as a parameter."""
        return -2 * self.loglik + 2 * (len(self.solution.beta) + 1)

    @property
    def bic(self) -> float:
        """As R's BIC(), which counts sigma as a parameter."""
        return -2 * self.loglik + float(np.log(self.n)) * (len(self.solution.beta) + 1)

    # The rows

    @property
    def design_matrix(self) -> pd.DataFrame:
        """X: the columns that the formula made."""
        return pd.DataFrame(self.sample.X, self.sample.index, self.sample.design.names)

    @property
    def fitted(self) -> pd.Series:
        """The model's value for each training row."""
        return self._by_row(self._mean(self.sample.X), "fitted")

    @property
    def residuals(self) -> pd.Series:
        """The response minus the fitted value."""
        return self._by_row(self._e, "residual")

    @property
    def leverage(self) -> pd.Series:
        """The weight of each row's own response in its fitted value."""
        return self._by_row(self._h, "leverage")

    @property
    @quietly
    def standardised(self) -> pd.Series:
        """Residuals over their standard errors: R's rstandard(). NaN where the leverage is 1."""
        r = influence.standardised_residuals(self._e, self._h_below_one, self.rse)
        return self._by_row(r, "standardised")

    @property
    @quietly
    def studentised(self) -> pd.Series:
        """The same with sigma estimated without the row: R's rstudent()."""
        rss = self.rss if self.df_resid > 1 else np.nan
        t = influence.studentised_residuals(self._e, self._h_below_one, rss, self.df_resid)
        return self._by_row(t, "studentised")

    @property
    @quietly
    def cooks(self) -> pd.Series:
        """Cook's distance."""
        D = influence.cooks_distance(self.standardised.to_numpy(), self._h_below_one, len(self.solution.beta))
        return self._by_row(D, "cooks")

    def predict(
        self, new: Data | None = None, interval: str | None = None, level: float = 0.95
    ) -> pd.Series | pd.DataFrame:
        """The model's value for each new row, on the scale of the formula's left side.

        `interval="confidence"` (for the mean) or `"prediction"` (for one new case) gives the columns
        `fit`, `lower` and `upper`.
        """
        rows = self.sample.new_rows(new)
        self.aliases.warn_of_rows(rows.X, self.sample.design.names)
        mean = self._mean(rows.X)
        if interval is None:
            return rows.restore(pd.Series(mean, name="fit"))
        errors = inference.prediction_errors(self._leverage_at(rows.X), self.rse)
        one_of(interval, "interval", errors)
        lower, upper = inference.t_interval(mean, errors[interval], self.df_resid, level)
        return rows.restore(pd.DataFrame({"fit": mean, "lower": lower, "upper": upper}))

    # The summary

    def caution(self) -> str:
        """Why the tests and intervals should not be believed, if there is a reason."""
        if self.df_resid == 0:
            return (
                f"Too few rows: {self.n} coefficients fit {self.n} rows exactly, leaving no standard errors."
            )
        if self.tss == 0:
            response = self.sample.design.formula.response.label
            return f"The response {response!r} is constant: there is nothing to explain."
        if np.sqrt(self.rss) <= 1e-14 * (lengths(self.solution.R) @ np.abs(self.solution.beta)):
            return "The fit is perfect, so its tests measure only rounding. Is the response a predictor too?"
        return ""

    def summary(self) -> Summary:
        table = readable(self.table).rename(columns={"lower": "95% from", "upper": "to"})
        table.loc[~self.solution.kept, "coef"] = "not estimable"
        about_zero = "" if self.sample.design.formula.intercept else " (about 0, as there is no intercept)"
        notes = [
            f"{self.sample.rows_note()}; RSE {digits(self.rse)} on {self.df_resid:,} degrees of freedom",
            f"R² {digits(self.r2)}, adjusted {digits(self.adj_r2)}{about_zero}",
            f"F {digits(self.f)} on {self.df_model} and {self.df_resid:,} degrees of freedom, "
            + p_phrase(self.f_pvalue),
            f"AIC {digits(self.aic, 5)}, BIC {digits(self.bic, 5)}",
            *self.aliases.describe(self.sample.design.names),
            self.caution(),
        ]
        if self.df_model == 0:
            del notes[1:3]
        return Summary(f"Least squares: {self.formula}", table, list(filter(None, notes)))

    # The same quantities as plain arrays

    def _mean(self, X: Floats) -> Floats:
        beta = np.zeros(X.shape[1])
        beta[self.solution.kept] = self.solution.beta
        return X @ beta

    def _leverage_at(self, X: Floats) -> Floats:
        _, R, kept = self.solution
        return inference.leverage(R, X if kept.all() else X[:, kept])

    @cached_property
    def _e(self) -> Floats:
        return np.asarray(self.sample.y) - self._mean(self.sample.X)

    @cached_property
    def _h(self) -> Floats:
        return np.minimum(self._leverage_at(self.sample.X), 1)

    @property
    def _h_below_one(self) -> Floats:
        """At leverage 1 the fit passes through the row whatever its response: its residual says nothing."""
        return np.where(self._h > 1 - 1e-10, np.nan, self._h)

    @property
    def _ess(self) -> float:
        return max(self.tss - self.rss, 0.0) if self.df_model else 0.0

    @cached_property
    def _se(self) -> Floats:
        return inference.standard_errors(self.solution.R, self.rse)

    @property
    @quietly
    def _t_test(self) -> tuple[Floats, Floats]:
        return inference.t_test(self.solution.beta, self._se, self.df_resid)

    @property
    @quietly
    def _f_test(self) -> tuple[Floats, Floats]:
        return inference.f_test(self._ess if self.tss else np.nan, self.df_model, self.rss, self.df_resid)

    def _by_coefficient(self, values: Floats, name: str) -> pd.Series:
        full = np.full(len(self.solution.kept), np.nan)
        full[self.solution.kept] = values
        return pd.Series(full, self.sample.design.names, name=name)

    def _by_row(self, values: Floats, name: str) -> pd.Series:
        return pd.Series(values, self.sample.index, name=name, copy=True)
