"""The way in for every unsupervised method: a table becomes checked, centred and standardised numbers."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..core.arrays import Floats, Mask, doubtful_columns
from ..core.centring import centred
from ..core.columns import is_boolean, read_column, refuse_numbers_as_text
from ..core.errors import InputError, listing, true_or_false, warn
from ..core.sample import NewRows, has_names, match_columns
from ..core.table import Data, are_numbers, as_frame, copy_numbers, positions, refuse_infinity


@dataclass(frozen=True)
class Columns:
    """The columns that a method learned from, by which new data is matched."""

    names: pd.Index
    named: bool  # False for an array, whose columns are x1, x2, ...

    def find(self, new: Data, wanted: list[str] | None = None) -> pd.DataFrame:
        """These columns of the new data, in their training order, or only the `wanted` ones."""
        names = self.names.tolist()
        frame = match_columns(new, names, "frame" if self.named else "array")
        return frame.iloc[:, positions(frame, names if wanted is None else wanted)]


@dataclass(frozen=True)
class Points:
    """The complete rows of a table, as points in space."""

    X: Floats  # centred, and with variance 1 (divisor n - 1) if `scale`; a constant column is all 0
    index: pd.Index
    columns: Columns
    centre: Floats
    spread: Floats  # what each column was divided by: its SD, or 1; infinity if it is constant
    scale: bool
    complete: Mask  # which of the user's rows these are

    @property
    def n(self) -> int:
        return len(self.X)

    @property
    def names(self) -> pd.Index:
        return self.columns.names

    @property
    def dropped(self) -> int:
        return len(self.complete) - self.n

    def note(self) -> str:
        """A summary's line about the rows, the columns and the scaling."""
        dropped = f" ({self.dropped:,} more left out for missing values)" if self.dropped else ""
        units, p = "standardised" if self.scale else "unscaled", len(self.names)
        return f"{self.n:,} rows{dropped}; {p:,} {units} column{'s' * (p != 1)}"

    def in_units(self, Z: Floats) -> Floats:
        """Points in the space of X, back in the user's units."""
        return self.centre + Z * np.where(np.isinf(self.spread), 0, self.spread)

    def new_rows(self, new: Data | None) -> NewRows:
        """New data, centred and scaled as the training rows were. None stands for those rows."""
        if new is None:
            return NewRows(self.X, self.index, np.ones(self.n, bool))
        frame = self.columns.find(new)
        X, complete = read_numbers(frame)
        return NewRows((X[complete] - self.centre) / self.spread, frame.index, complete)


def read_points(data: Data, scale: bool) -> Points:
    """Check a method's input, leave out the rows that miss a value, centre, and perhaps standardise."""
    frame, columns = read_frame(data)
    true_or_false(scale, "scale")
    X, complete = read_numbers(frame)
    index = frame.index
    if not complete.all():
        X, index = X.T.compress(complete, axis=1).T, index[complete]
    if len(X) < 2:
        gaps = frame.columns[frame.isna().any()]
        cause = f", since the others miss a value of {listing(gaps)}" if len(gaps) else ""
        raise InputError(f"Too few rows: at least 2 are needed, and there are {len(X)}{cause}.")
    X, centre, spread = centred(X, len(X) - 1, out=X)
    spread = divisors(spread, columns.names, scale)
    if scale or np.isinf(spread).any():
        X /= spread
    X.flags.writeable = False
    return Points(X, index, columns, centre, spread, bool(scale), complete)


def centred_with_gaps(X: Floats) -> tuple[Floats, Floats, Floats]:
    """As `centred`, by each column's observed values and with divisor n - 1. The gaps stay NaN."""
    Z, centre, spread = centred(X, max(len(X) - 1, 1))
    if not np.isnan(centre).any():
        return Z, centre, spread
    gaps = np.isnan(X)
    first = np.nan_to_num(X[gaps.argmin(axis=0), np.arange(X.shape[1])])
    counts = np.maximum(len(X) - gaps.sum(axis=0), 1)
    mean = first + np.nansum(X - first, axis=0) / counts
    Z, centre, length = centred(np.where(gaps, mean, X), 1)  # a gap at the mean adds nothing to the squares
    Z[gaps] = np.nan
    return Z, centre, length / np.sqrt(np.maximum(counts - 1, 1))


def divisors(sd: Floats, names: pd.Index, scale: bool) -> Floats:
    """What to divide each centred column by. `sd` is infinite for a constant one."""
    constant = np.isinf(sd)
    if constant.all():
        raise InputError(f"Every column is constant ({listing(names)}), so the rows do not differ.")
    if constant.any():
        warn(f"Constant, and so given no weight: {listing(names[constant])}.")
    widest = int(np.where(constant, 0, sd).argmax())
    if not scale and not 1e-140 < sd[widest] < 1e140:
        raise InputError(
            f"{names[widest]!r} has a standard deviation of {sd[widest]:.0e}, whose square is out of "
            "a computer's range. Change its units, or use scale=True."
        )
    return sd if scale else np.where(constant, np.inf, 1.0)


def read_frame(data: Data) -> tuple[pd.DataFrame, Columns]:
    """The user's table, which must have rows, and columns with a name each."""
    if isinstance(data, str):
        raise InputError("This method has no response, and takes no formula. Give it data[['a', 'b']].")
    frame = as_frame(data, "The data")
    if frame.empty:
        raise InputError(f"The data is empty: it has {len(frame):,} rows and {frame.shape[1]:,} columns.")
    if not frame.columns.is_unique:
        positions(frame, frame.columns.tolist())  # names the one that repeats
    return frame, Columns(frame.columns, has_names(data))


def read_numbers(frame: pd.DataFrame, copy: bool = True) -> tuple[Floats, Mask]:
    """The table as floats, with NaN for each gap, and which rows have no gap."""
    frame, others = split_numbers(frame)
    if others:
        raise InputError(
            f"This method needs numbers, and these columns hold labels or dates: {listing(others)}. "
            f"Leave them out with data.drop(columns={others[:6]}), make one the row labels with "
            f"data.set_index({others[0]!r}), or code labels as 0 and 1 with pd.get_dummies."
        )
    X = copy_numbers(frame, list(range(frame.shape[1])))[:, 1:] if copy else frame.to_numpy(float)
    complete = np.ones(len(X), bool)
    for j in doubtful_columns(X):
        refuse_infinity(frame.columns[j], X[:, j], frame.index)
        complete &= ~np.isnan(X[:, j])
    return X, complete


def split_numbers(frame: pd.DataFrame) -> tuple[pd.DataFrame, list[str]]:
    """The columns of numbers, with Booleans as 0 and 1, and the names of the others."""
    converted, others = {}, []
    for j in np.flatnonzero(~are_numbers(frame.dtypes.to_numpy())):
        name, values = frame.columns[j], frame.iloc[:, j]
        column, kind = read_column(name, values)
        if kind == "numbers" or is_boolean(column):
            converted[name] = np.asarray(column, float)
            continue
        if isinstance(column, pd.Categorical) and values.dtype != "category" and len(column.categories):
            refuse_numbers_as_text(name, column)
        others.append(name)
    if converted or others:
        frame = frame.drop(columns=others)
        frame[list(converted)] = pd.DataFrame(converted, frame.index)
    return frame, others
