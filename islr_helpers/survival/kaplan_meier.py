"""The Kaplan-Meier estimate of a survival curve: section 11.3."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import ndtri

from ..core.arrays import Floats, Integers, Mask
from ..core.errors import InputError, one_of, proportion, warn
from ..core.summary import Result, Summary, readable
from ..core.table import Data, as_frame
from .cohort import Cohort, read_cohort
from .groups import Groups
from .outcome import (
    SAME_TIME,
    are_new,
    in_time_order,
    is_pair,
    one_column,
    read_times,
    steps_taken,
    two_columns,
)


def risk_table(time: Floats, event: Mask) -> tuple[Floats, Integers, Integers]:
    """The distinct times, and how many rows are at risk and have the event at each."""
    time, died = in_time_order(time, event)
    first = np.flatnonzero(are_new(time))  # where each run of equal times starts
    at_risk = len(time) - first  # everybody from there on
    return time[first], at_risk, np.add.reduceat(died, first)


def product_limit(r: Integers, q: Integers) -> Floats:
    """The survival curve, when q of the r rows at risk have the event at each time."""
    return np.cumprod(1.0 - q / r)


def greenwood(r: Integers, q: Integers) -> Floats:
    """The variance of the curve's logarithm. It is undefined once the curve is 0."""
    return np.cumsum(q / r / np.where(r > q, r - q, np.nan))


def confidence_band(S: Floats, variance: Floats, z: float, scale: str) -> Floats:
    """Go z standard errors down and up on the chosen scale, and come back."""
    reach = z * np.sqrt(variance) * np.array([[-1], [1]])
    if scale == "plain":
        return np.clip(S * (1 + reach), 0, 1)
    if scale == "log":
        return np.minimum(S * np.exp(reach), 1)
    with np.errstate(all="ignore"):  # where S is 1, so is any power of it
        return S ** np.exp(reach / np.log(S))


def median_time(times: Floats, S: Floats) -> float:
    """When a curve first reaches a half. If it rests at exactly a half, the middle of that step."""
    reached, passed = times[S < 0.5 + 1e-9], times[S < 0.5 - 1e-9]
    if not len(reached):
        return np.nan
    return float((reached[0] + passed[0]) / 2 if len(passed) else reached[0])


@dataclass(frozen=True, eq=False)
class Steps:
    """One group's curve, with an entry for each time at which somebody left."""

    time: Floats
    at_risk: Integers
    events: Integers
    survival: Floats
    variance: Floats  # of its logarithm
    band: str
    level: float

    @property
    def censored(self) -> Integers:
        return -np.diff(self.at_risk, append=0) - self.events

    @property
    def se(self) -> Floats:
        return self.survival * np.sqrt(self.variance)

    @cached_property
    def limits(self) -> Floats:
        return confidence_band(self.survival, self.variance, ndtri((1 + self.level) / 2), self.band)

    @property
    def lower(self) -> Floats:
        return self.limits[0]

    @property
    def upper(self) -> Floats:
        return self.limits[1]


def kaplan_meier(formula: str | Data, data: Data, *, band: str = "log", level: float = 0.95) -> "KaplanMeier":
    """Estimate the chance of lasting beyond each time: `kaplan_meier("Surv(time, status) ~ sex", brain)`.

    The status is 1 or True for an event, and 0 or False for a censored row. Each combination of the
    predictors' values gets a curve, and `~ 1` gives a single one. With arrays, write
    `kaplan_meier(time, status)` or `kaplan_meier(groups, (time, status))`. Greenwood's pointwise `band` is
    made on the scale "log", "log-log" or "plain". `plot` has the options `band=`, `marks=` and `at_risk=`.
    """
    one_of(band, "band", ["log", "log-log", "plain"])
    proportion(level, "level")
    if not (isinstance(formula, str) or isinstance(data, str) or is_pair(data)):
        shapes = as_frame(formula, "The times").shape[1], as_frame(data, "The statuses").shape[1]
        if shapes == (1, 1):
            formula, data = "Surv(time, status) ~ 1", two_columns((one_column(formula), one_column(data)))
    cohort = read_cohort(formula, data)
    if cohort.strata.variables:
        raise InputError("Each group has its own curve already. Write the variable without strata().")
    if not cohort.event.any():
        warn("There are no events: every row is censored, so the curve stays at 1 and its band has no width.")
    groups, curves = cohort.groups(), []
    for rows in groups.members():
        times, r, q = risk_table(cohort.given_time[rows], cohort.event[rows])
        curves.append(Steps(times, r, q, product_limit(r, q), greenwood(r, q), band, level))
    return KaplanMeier(cohort, groups, curves, band, level)


@dataclass(frozen=True, repr=False, eq=False)
class KaplanMeier(Result):
    """A survival curve for each group. With groups, each table's index starts with the group."""

    cohort: Cohort
    groups: Groups
    curves: list[Steps]
    band: str
    level: float

    @property
    def n(self) -> int:
        """The number of rows used."""
        return self.cohort.sample.n

    @cached_property
    def table(self) -> pd.DataFrame:
        """For each time: `at_risk`, `events`, `censored`, `survival`, its `se`, `lower` and `upper`."""
        names = ["time", "at_risk", "events", "censored", "survival", "se", "lower", "upper"]
        return self._stack([{name: getattr(curve, name) for name in names} for curve in self.curves])

    @property
    def overview(self) -> pd.DataFrame:
        """For each group: `rows`, `events`, the `median` time, and its interval from `lower` to `upper`."""
        rows = [
            [c.at_risk[0], c.events.sum(), *(median_time(c.time, S) for S in (c.survival, c.lower, c.upper))]
            for c in self.curves
        ]
        return pd.DataFrame(rows, self.groups.index, ["rows", "events", "median", "lower", "upper"])

    @property
    def median(self) -> Any:
        """The median time, or a Series of them for groups. It is NaN if the curve never falls to a half."""
        medians = self.overview["median"]
        return medians if self.groups.variables else float(medians.iloc[0])

    def at(self, times: Data) -> pd.DataFrame:
        """`at_risk`, `survival`, `se`, `lower` and `upper` at these times. NaN once follow-up has ended."""
        times, tables = read_times(times), []
        for curve in self.curves:
            taken, coming = steps_taken(curve.time, times), np.searchsorted(curve.time * SAME_TIME, times)
            table = {"time": times, "at_risk": np.append(curve.at_risk, 0)[coming]}
            known = (table["at_risk"] > 0) | (curve.survival[-1] == 0)
            for name, start in {"survival": 1, "se": 0, "lower": 1, "upper": 1}.items():
                table[name] = np.where(known, np.append(start, getattr(curve, name))[taken], np.nan)
            tables.append(table)
        return self._stack(tables)

    def summary(self) -> Summary:
        table = readable(self.overview).replace("", "not reached")
        table = table.rename(columns={"lower": f"{100 * self.level:g}% from", "upper": "to"})
        notes = [self.cohort.note(), f"Greenwood's band, on the {self.band} scale"]
        return Summary(f"Kaplan-Meier: {self.cohort.formula}", table, notes)

    def _stack(self, tables: list[dict[str, Any]]) -> pd.DataFrame:
        columns = {name: np.concatenate([table[name] for table in tables]) for name in tables[0]}
        index = pd.Index(columns.pop("time"), name="time")
        if self.groups.variables:
            group = np.repeat(range(len(tables)), [len(table["time"]) for table in tables])
            codes, times = pd.factorize(index, sort=True)
            index = pd.MultiIndex(
                [self.groups.names, times], [group, codes], names=[self.groups.label, "time"]
            )
        return pd.DataFrame(columns, index, copy=False)
