"""The log-rank test, for two or more groups: section 11.4."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import chdtrc

from ..core.arrays import Floats, Integers, Mask, require_room
from ..core.errors import InputError, listing, warn
from ..core.sorting import in_order
from ..core.summary import Result, Summary, digits, p_phrase, readable
from ..core.table import Data
from .cohort import Cohort, read_cohort
from .groups import Groups
from .outcome import are_new


def expected_events(at_risk: Floats, q: Integers) -> tuple[Floats, Floats]:
    """The mean and covariance of the groups' totals of events, if groups do not matter.

    `at_risk` has a row for each group, and a column for each time with q events.
    """
    r = at_risk.sum(axis=0)
    share = at_risk / r
    spread = q * (r - q) / np.maximum(r - 1, 1)
    return share @ q, np.diag(share @ spread) - (share * spread) @ share.T


def risk_by_group(time: Floats, event: Mask, group: Integers, count: int) -> tuple[Floats, Integers]:
    """The two arguments of `expected_events`."""
    time, order = in_order(time)
    first = np.flatnonzero(are_new(time))
    q = np.add.reduceat(event[order], first, dtype=np.intp)
    first, q, latest_first = first[q > 0], q[q > 0], group[order[::-1]]
    require_room(4 * count, max(len(q), count), "The work space", "Compare fewer groups.")
    at_risk = np.empty((count, len(q)))
    for g in range(count):
        at_risk[g] = np.cumsum(latest_first == g)[::-1][first]
    return at_risk, q


def chi_squared(gap: Floats, V: Floats) -> tuple[float, int]:
    """gap' V^-1 gap, over the directions in which the gap can vary, and how many those are."""
    sd = np.sqrt(np.where(V.diagonal() > 0, V.diagonal(), np.inf))
    variances, directions = np.linalg.eigh(V / np.outer(sd, sd))
    free = variances > 1e-10
    return float((((gap / sd) @ directions[:, free]) ** 2 / variances[free]).sum()), int(free.sum())


def logrank(formula: str | Data, data: Data) -> "LogRank":
    """Test whether groups share one survival curve: `logrank("Surv(time, status) ~ sex", brain)`.

    Each combination of the predictors' values is a group. Add `+ strata(z)` to compare only rows with the
    same `z`. With arrays, write `logrank(groups, (time, status))`.
    """
    cohort = read_cohort(formula, data)
    groups = cohort.groups()
    if (count := len(groups.names)) < 2:
        raise InputError(f"The test compares two or more groups, and {cohort.formula!r} gives only one.")
    cohort.require_events()
    expected, V = np.zeros(count), np.zeros((count, count))
    for rows in cohort.strata.members():
        counts = risk_by_group(cohort.given_time[rows], cohort.event[rows], groups.codes[rows], count)
        mean, covariance = expected_events(*counts)
        expected += mean
        V += covariance
    np.fill_diagonal(V, 0)
    np.fill_diagonal(V, -V.sum(axis=1))  # the same, but exactly 0 for a group that never meets another
    if not V.any():
        raise InputError(
            "The groups cannot be compared: no event happens while two of them are at risk, with a survivor."
        )
    if (idle := V.diagonal() == 0).any():
        warn(f"Left out of the test, as never at risk beside another group: {listing(groups.index[idle])}.")
    observed = np.bincount(groups.codes[cohort.event], minlength=count)
    return LogRank(cohort, groups, observed, expected, V, *chi_squared(observed - expected, V))


@dataclass(frozen=True, repr=False, eq=False)
class LogRank(Result):
    """A log-rank test. `statistic` is chi-squared on `df` degrees of freedom: for two groups, W squared."""

    cohort: Cohort
    groups: Groups
    _observed: Integers
    _expected: Floats
    covariance: Floats
    statistic: float
    df: int

    @property
    def n(self) -> int:
        """The number of rows used."""
        return self.cohort.sample.n

    @property
    def pvalue(self) -> float:
        """The chance of so large a statistic, if all groups share one curve."""
        return float(chdtrc(self.df, self.statistic))

    @property
    def observed(self) -> pd.Series:
        """Each group's number of events."""
        return pd.Series(self._observed, self.groups.index, name="observed")

    @property
    def expected(self) -> pd.Series:
        """The number that it would expect, if groups did not matter."""
        return pd.Series(self._expected, self.groups.index, name="expected")

    @property
    def table(self) -> pd.DataFrame:
        """For each group: `rows`, `observed`, `expected`, and the gap in standard deviations, `z`."""
        variance = self.covariance.diagonal()
        z = (self._observed - self._expected) / np.sqrt(np.where(variance > 0, variance, np.nan))
        columns = {"observed": self._observed, "expected": self._expected, "z": z}
        return pd.DataFrame({"rows": np.bincount(self.groups.codes), **columns}, self.groups.index)

    def summary(self) -> Summary:
        freedom = f"{self.df} degree{'s' * (self.df > 1)} of freedom"
        test = f"Chi-squared {digits(round(self.statistic, 10))} on {freedom}, {p_phrase(self.pvalue)}"
        table = readable(self.table.round(10))
        return Summary(f"Log-rank test: {self.cohort.formula}", table, [self.cohort.note(), test])
