"""The way in for tests of every column: a table becomes one sample, or two."""

from dataclasses import dataclass
from numbers import Real

import numpy as np
import pandas as pd

from ..core.arrays import Floats
from ..core.errors import InputError, listing, true_or_false
from ..core.levels import level_names
from ..core.sample import pair_up
from ..core.table import Data, positions, read_columns
from ..unsupervised.points import read_frame, read_numbers


@dataclass(frozen=True)
class Samples:
    """The values to test, and the question to ask of each column."""

    groups: list[Floats]  # one table or two, with NaN for each gap
    names: pd.Index
    levels: list[str]  # of the two groups; empty for one sample
    mean: float  # under the null hypothesis: the mean, or the first group's mean less the second's
    pooled: bool
    dropped: int  # rows with no group

    def question(self) -> str:
        if not self.levels:
            return f"mean against {self.mean:g}"
        return f"{self.levels[0]} less {self.levels[1]}" + (f", against {self.mean:g}" if self.mean else "")

    def note(self) -> str:
        """A summary's line about the rows."""
        parts = [" and ".join(f"{len(group):,}" for group in self.groups) + " rows"]
        if self.dropped:
            parts[0] += f" ({self.dropped:,} more left out for having no group)"
        if gaps := sum(int(np.isnan(group).sum()) for group in self.groups):
            parts.append(f"{gaps:,} missing value{'s' * (gaps > 1)} left out, column by column")
        if self.levels:
            parts.append("pooled variance" if self.pooled else "separate variances (Welch)")
        return "; ".join([*parts, "two-sided."])


def read_samples(data: Data, by: Data | None, mean: float, pooled: bool) -> Samples:
    """Check the input. `by` is a column's name, or a label for each row."""
    true_or_false(pooled, "pooled")
    if not isinstance(mean, Real) or not np.isfinite(mean):
        raise InputError(f"mean must be one number, the value under the null hypothesis, not {mean!r}.")
    if isinstance(data, str):
        raise InputError("This method tests every column, and takes no formula. Give it (data, by='group').")
    frame, _ = read_frame(data)
    if by is None:
        if pooled:
            raise InputError("pooled=True needs two groups. Say which rows are in which with by=.")
        return Samples([read_numbers(frame)[0]], frame.columns, [], float(mean), False, 0)

    if isinstance(by, str):
        labels = frame.iloc[:, positions(frame, [by])]
        frame = frame.drop(columns=by)
        if frame.empty:
            raise InputError(f"There is nothing to test: {by!r} is the only column.")
    else:
        frame, labels = pair_up(data, by)
    name = labels.columns[0]
    table = read_columns(labels, [name], [name])
    group = pd.Categorical(table.columns[name]).remove_unused_categories()
    levels = level_names(group)
    if len(levels) != 2:
        advice = " Keep the rows of two, or compare every pair with ih.tukey." * (len(levels) > 2)
        raise InputError(f"by must make two groups, and it makes {len(levels)}: {listing(levels)}.{advice}")
    X, rows = read_numbers(frame, copy=False)[0], np.flatnonzero(table.complete)
    groups = [X[rows[group.codes == k]] for k in (0, 1)]
    return Samples(groups, frame.columns, levels, float(mean), bool(pooled), len(X) - len(rows))
