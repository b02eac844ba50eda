"""The bootstrap: section 5.2."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import compress
from typing import Any

import numpy as np
import pandas as pd

from ..core.arrays import Integers, require_room
from ..core.errors import InputError, listing, proportion, warn, whole_number
from ..core.learning import fixed_columns
from ..core.median import quicker
from ..core.sample import Sample
from ..core.summary import Result, Summary, readable
from ..core.table import Data
from ..core.threads import one_thread
from ..regression.ols import ols
from .cross_validation import describe
from .linear import can_reweight, resampled_coefficients
from .replicates import as_series, complete_rows, count_rows, ignores_labels, linear_part, replicate
from .rows import is_one_column, take
from .running import Runner
from .shortcuts import unwrap


def draw(n: int, B: int, seed: int) -> Iterator[Integers]:
    """B resamples. Each is n row numbers, drawn at random with replacement."""
    rng = np.random.default_rng(seed)
    for _ in range(B):
        yield rng.integers(n, size=n)


def standard_error(replicates: pd.DataFrame) -> pd.Series:
    """The standard deviation of each column, which holds a value from each resample."""
    return replicates.std(ddof=1)


def percentile_interval(replicates: pd.DataFrame, level: float) -> pd.DataFrame:
    """The range that holds the middle `level` of each column."""
    tail = (1 - level) / 2
    return replicates.quantile([tail, 1 - tail]).set_axis(["lower", "upper"]).T


def bootstrap(
    statistic: Callable[..., Any],
    *inputs: Data,
    data: Data | None = None,
    resamples: int = 1000,
    seed: int = 0,
    jobs: int | None = None,
    progress: bool = True,
) -> "Bootstrap":
    """How much a statistic would vary from sample to sample, judged by resampling the rows.

    `bootstrap(statistic, data)` calls `statistic(data)`, which returns a number, an array or a Series.
    `bootstrap(ols, formula, data)` and `bootstrap(ols, X, y)` follow the coefficients of any method that has
    them. In general the statistic gets the arguments that follow it, each but a formula with the same rows
    drawn. `jobs` and `progress` are as in `cross_validate`.
    """
    runner, name = Runner("resample", jobs, progress), describe(statistic)
    B, seed = whole_number(resamples, "resamples", least=2), whole_number(seed, "seed", least=0)
    inputs = inputs if data is None else (*inputs, data)
    given = n = count_rows(inputs)
    is_ols = unwrap(statistic) == (ols, {})
    # A user's function gets a copy, in case it sorts or changes what it is given.
    whole = runner.once(statistic, *(inputs if is_ols else [take(part, np.arange(n)) for part in inputs]))
    estimate = as_series(whole)
    if not np.isfinite(estimate).any():
        raise InputError("The statistic is missing or infinite on the data itself. Are any values missing?")
    sample = getattr(whole, "sample", None)
    if not (isinstance(sample, Sample) and len(sample.table.complete) == n):
        sample = None
    else:
        name, n = f"{name}: {sample.design.formula.text}", sample.n

    require_room(B, len(estimate), "The table of replicates", "Take fewer resamples.")
    values = np.full((B, len(estimate)), np.nan)
    if is_ols and can_reweight(whole):
        done = 0
        with one_thread(), runner.bar(B) as bar:
            for batch in resampled_coefficients(whole, draw(n, B, seed), B):
                values[done : done + len(batch)] = batch
                done += len(batch)
                bar.update(len(batch))
    if (waiting := np.isnan(values).all(axis=1)).any():
        new_labels = not is_ols and ignores_labels(statistic, inputs, estimate, given)
        linear = linear_part(sample, estimate)
        if len(inputs) == 1 and is_one_column(inputs[0]):  # with one missing, a median was refused above
            statistic = quicker(statistic)
        job = partial(replicate, statistic, complete_rows(inputs, sample), estimate, linear, new_labels)
        tasks = ((rows,) for rows in compress(draw(n, B, seed), waiting))
        values[waiting] = runner.map(job, tasks, int(waiting.sum()))
    runner.report()
    if sample is not None and not fixed_columns(sample.design.formula):
        warn(
            "Each resample learns the formula's columns afresh, so the coefficients change their meaning. "
            "Their spread is not comparable with the fit's own standard errors. Use fixed columns, such as "
            "I(x^2), or bootstrap a prediction."
        )

    values[~np.isfinite(values) | ~np.isfinite(estimate.to_numpy())] = np.nan
    is_number = np.isscalar(whole) or (isinstance(whole, np.ndarray) and whole.ndim == 0)
    result = Bootstrap(name, estimate, pd.DataFrame(values, columns=estimate.index), is_number, n, given - n)
    if caution := result.caution():
        warn(caution)
    return result


@dataclass(frozen=True, repr=False, eq=False)
class Bootstrap(Result):
    """A statistic, and its values on resamples. If it is one number, so are `estimate`, `se` and `bias`."""

    name: str
    original: pd.Series
    values: pd.DataFrame
    is_number: bool
    n: int
    dropped: int

    @property
    def estimate(self) -> Any:
        """The statistic on the data itself."""
        return self._unwrap(self.original.rename("estimate"))

    @property
    def replicates(self) -> pd.Series | pd.DataFrame:
        """The statistic on each resample. NaN where it was undefined."""
        return self.values.iloc[:, 0].rename("replicate") if self.is_number else self.values.copy()

    @property
    def se(self) -> Any:
        """The standard deviation of the replicates."""
        return self._unwrap(self._se)

    @property
    def bias(self) -> Any:
        """The mean of the replicates, minus the estimate."""
        return self._unwrap(self._bias)

    def confint(self, level: float = 0.95) -> pd.Series | pd.DataFrame:
        """The percentile interval: `lower` and `upper`."""
        proportion(level, "level")
        interval = percentile_interval(self.values, level)
        return interval.iloc[0].rename(None) if self.is_number else interval

    @property
    def table(self) -> pd.DataFrame:
        """The summary's table, unrounded: `estimate`, `bias`, `se`, and the 95% interval."""
        columns = {"estimate": self.original, "bias": self._bias, "se": self._se}
        table = pd.DataFrame({**columns, **percentile_interval(self.values, 0.95)})
        return table.set_axis(["statistic"]) if self.is_number else table

    @property
    def incomplete(self) -> int:
        """The number of resamples in which some value of the statistic was undefined."""
        return int(
            np.isnan(self.values.to_numpy()[:, np.isfinite(self.original.to_numpy())]).any(axis=1).sum()
        )

    def caution(self) -> str:
        """Why the standard errors may mislead, if there is a reason."""
        if not self.incomplete:
            return ""
        gaps = self.original.index[
            self.values.isna().any().to_numpy() & np.isfinite(self.original.to_numpy())
        ]
        return (
            f"{self.incomplete:,} of the {len(self.values):,} resamples gave no value for "
            f"{'the statistic' if self.is_number else listing(gaps)}, as when a rare level is never drawn. "
            "Each standard error uses the resamples that remain, and may be too small."
        )

    def summary(self) -> Summary:
        table = readable(self.table).rename(columns={"lower": "95% from", "upper": "to"})
        dropped = f" ({self.dropped:,} more left out for missing values)" if self.dropped else ""
        notes = [f"{len(self.values):,} resamples of {self.n:,} rows{dropped}; percentile intervals"]
        return Summary(f"Bootstrap of {self.name}", table, list(filter(None, [*notes, self.caution()])))

    @property
    def _se(self) -> pd.Series:
        unit = self.values.abs().max().replace(0, 1)  # so that no square overflows
        return (unit * standard_error(self.values / unit)).rename("se")

    @property
    def _bias(self) -> pd.Series:
        return (self.values.mean() - self.original).rename("bias")

    def _unwrap(self, values: pd.Series) -> Any:
        return float(values.iloc[0]) if self.is_number else values
