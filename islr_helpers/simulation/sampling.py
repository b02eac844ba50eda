"""The sampling distribution of a statistic, by drawing many samples from a known population."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.random import Generator

from ..core.arrays import Floats, blocks, require_room
from ..core.columns import is_boolean
from ..core.errors import InputError, listing, whole_number
from ..core.median import quicker
from ..core.summary import Result, Summary, digits
from ..core.table import Data, as_frame, read_columns

Statistic = Callable[..., Any]


def many_samples(
    statistic: Statistic,
    population: Floats,
    n: int,
    samples: int,
    rng: Generator,
) -> Floats:
    """The statistic of each of many samples of n values, drawn with replacement."""
    values = np.empty(samples)
    for batch in blocks(samples, 2**16 // n):  # a table with a sample in each row
        drawn = rng.choice(population, size=(batch.stop - batch.start, n))
        values[batch] = statistic(drawn, axis=1)
    return values


def sampling_distribution(
    statistic: Statistic, population: Data, n: int, *, samples: int = 5000, seed: int = 0
) -> "SamplingDistribution":
    """Draw many samples of `n` values from `population`, with replacement, and compute a statistic of each.

    `population` is one column of numbers or Booleans; missing values are left out. `statistic` turns a NumPy
    array into one number. It runs much faster if it takes `axis=`, as `np.mean` and `np.median` do.
    """
    if not callable(statistic):
        raise InputError("The statistic comes first, and is a function such as np.mean.")
    n, samples = whole_number(n, "n"), whole_number(samples, "samples", least=2)
    require_room(n + samples, 1, "The simulation", "Lower n or samples.")
    name, members, dropped = read_population(population)
    whole = np.asarray(statistic(members.copy()))
    if whole.shape or whole.dtype.kind not in "fiub":
        raise InputError("The statistic must return one number for a sample, as np.mean does.")
    rng = np.random.default_rng(whole_number(seed, "seed", least=0))
    values = many_samples(by_row(quicker(statistic)), members, n, samples, rng)
    if failed := np.sum(~np.isfinite(values)):
        raise InputError(
            f"The statistic is missing or infinite in {failed:,} of the {samples:,} samples. "
            f"Is it defined for every sample of {n:,}?"
        )
    label = getattr(getattr(statistic, "func", statistic), "__name__", "<lambda>")
    label = f"{'statistic' if label == '<lambda>' else label} of {name}"
    return SamplingDistribution(pd.Series(values, name=label), n, float(whole), dropped)


def read_population(population: Data) -> tuple[str, Floats, int]:
    """The column's name, its numbers, and how many values were missing."""
    frame = as_frame(population, "The population")
    if frame.shape[1] != 1:
        raise InputError(f"The population must be one column, and it has {frame.shape[1]}.")
    ((name, column),) = read_columns(frame, frame.columns.tolist(), labels=()).columns.items()
    if not len(column):
        raise InputError("The population has no values to draw.")
    if isinstance(column, pd.Categorical) and not is_boolean(column):
        raise InputError(
            f"The population holds labels ({listing(column.categories)}), and a statistic needs numbers. "
            f"For the share of one label, give population == {column[0]!r}."
        )
    return name, np.asarray(column, float), len(frame) - len(column)


def by_row(statistic: Statistic) -> Statistic:
    """The statistic, as a function of a table and an `axis`."""
    try:
        if "axis" in inspect.signature(statistic).parameters:
            return statistic
    except ValueError:  # some built-in functions, such as max, have no signature
        pass
    return partial(along_axis, statistic)


def along_axis(statistic: Statistic, table: Floats, axis: int) -> list[Any]:
    return [statistic(sample) for sample in np.moveaxis(table, axis, -1)]


@dataclass(frozen=True, repr=False, eq=False)
class SamplingDistribution(Result):
    """A statistic's `values` in many samples of size `n`, and its value in the whole population."""

    values: pd.Series
    n: int
    population_value: float
    dropped: int

    @property
    def mean(self) -> float:
        """The statistic's average over the samples."""
        return float(self.values.mean())

    @property
    def se(self) -> float:
        """The standard error: the statistic's standard deviation over the samples."""
        return float(self.values.std())

    def summary(self) -> Summary:
        lower, upper = map(digits, self.values.quantile([0.025, 0.975]))
        dropped = f" ({self.dropped:,} missing values left out)" if self.dropped else ""
        return Summary(
            f"The {self.values.name}, in {len(self.values):,} samples of {self.n:,}",
            None,
            [
                f"The whole population gives {digits(self.population_value)}{dropped}",
                f"The samples average {digits(self.mean)}, with standard error {digits(self.se)}",
                f"The middle 95% lie between {lower} and {upper}",
            ],
        )
