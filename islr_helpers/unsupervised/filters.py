"""Three quick ways to drop columns without looking at a response: too empty, too even, or too alike."""

from dataclasses import dataclass
from numbers import Real

import numpy as np
import pandas as pd

from ..core.arrays import Floats, blocks, column_sums, require_room
from ..core.centring import is_sound
from ..core.columns import read_column
from ..core.errors import InputError, listing, one_of, warn
from ..core.summary import Result, Summary, readable
from ..core.table import Data
from .points import Columns, centred_with_gaps, read_frame, read_numbers, split_numbers

FEWEST_SHARED = 10  # rows that two columns with gaps must share for their correlation to count
DECIMALS = 12  # beyond these, rounding would decide ties, and a value that is just at the limit


def range_variances(X: Floats) -> Floats:
    """Each column's variance, once it is rescaled to run from 0 to 1."""
    width = np.fmax.reduce(X) - np.fmin.reduce(X)  # these pass over the gaps
    return np.where(width > 0, spreads(X) / width, 0) ** 2


def raw_variances(X: Floats) -> Floats:
    return spreads(X) ** 2


def spreads(X: Floats) -> Floats:
    """The standard deviation of each column's observed values, and 0 if they do not differ."""
    return np.nan_to_num(centred_with_gaps(X)[2], posinf=0)


def thin_out(R: Floats, most: float) -> dict[int, int]:
    """The columns to drop, each with its twin, to leave no correlation above `most`."""
    R = np.abs(R).round(DECIMALS)
    first, second = np.nonzero(np.triu(most < R, k=1))
    closest_first = np.argsort(-R[first, second], kind="stable")
    likeness = R.sum(axis=0)  # to all the columns that are still in
    dropped: dict[int, int] = {}
    for j, k in np.column_stack([first, second])[closest_first].tolist():
        if j not in dropped and k not in dropped:
            go, stay = (j, k) if likeness[j] > likeness[k] + 1e-9 else (k, j)
            dropped[go] = stay
            likeness -= R[go]
    return dropped


@np.errstate(all="ignore")
def correlations(X: Floats) -> Floats:
    """Each pair's correlation on the rows that have both. It is 0 where there is none to speak of."""
    if not np.isnan(mean := column_sums(X) / len(X)).any():
        G = np.zeros((len(mean), len(mean)))
        for rows in blocks(len(X), 4096):
            part = X[rows] - mean
            G += part.T @ part
        length = np.sqrt(G.diagonal())
        if is_sound(length, np.sqrt(len(X)) * mean).all():
            return G / length / length[:, None]

    # There are gaps, or a spread that may be only rounding, or whose square is out of range.
    Z, _, sd = centred_with_gaps(X)
    Z /= sd
    if not (gaps := np.isnan(Z)).any():
        return Z.T @ Z / (len(Z) - 1)
    Z[gaps], has = 0, (~gaps).astype(float)
    n, sums, squares = has.T @ has, Z.T @ has, (Z**2).T @ has  # [j, k]: of column j, where k has a value
    about_mean = squares - sums**2 / n
    R = (Z.T @ Z - sums * sums.T / n) / np.sqrt(about_mean * about_mean.T)
    varies = about_mean > 1e-10 * squares
    return np.where(varies & varies.T & (n >= FEWEST_SHARED), R, 0)


def missing_filter(data: Data, most: float = 0.5) -> "ColumnFilter":
    """Drop each column, of any kind, in which the share of missing values is above `most`."""
    frame, columns = read_frame(data)
    require_limit(most, "most", 1)
    rates = frame.isna().mean().rename("missing")
    for j in [j for j, dtype in enumerate(frame.dtypes.tolist()) if dtype.kind == "O"]:
        rates.iloc[j] = pd.isna(read_column(frame.columns[j], frame.iloc[:, j])[0]).mean()  # blanks count
    return choose(f"share missing above {most:g}", columns, len(frame), rates.to_frame(), rates > most, most)


def variance_filter(data: Data, least: float = 0.01, *, units: str = "range") -> "ColumnFilter":
    """Drop each numeric column that is constant, or whose variance is below `least`.

    Each column is first rescaled to run from 0 to 1, so that its units have no say; a variance is then at
    most about 0.25. `units="raw"` skips that. A column's missing values are ignored.
    """
    X, names, columns = numeric_part(data)
    one_of(units, "units", ["range", "raw"])
    require_limit(least, "least", np.inf)
    with np.errstate(all="ignore"):
        values = (range_variances if units == "range" else raw_variances)(X)
    variances = pd.Series(values, names, name="variance")
    rule = f"variance below {least:g}, {'on a scale of 0 to 1' if units == 'range' else 'in raw units'}"
    low = (variances < least * (1 - 10.0**-DECIMALS)) | (variances == 0)
    return choose(rule, columns, len(X), variances.to_frame(), low, least)


def correlation_filter(data: Data, most: float = 0.9) -> "ColumnFilter":
    """Drop numeric columns until no two have a correlation above `most` in size.

    Of the closest pair, the one that is more like all the other remaining columns goes; in a tie, the later.
    With missing values, a pair is judged on the rows that it shares, if there are at least 10.
    """
    X, names, columns = numeric_part(data)
    require_limit(most, "most", 1)
    require_room(4 * len(names), len(names), "The correlations' workspace", "Use variance_filter first.")
    if len(X) < 3:
        raise InputError("Too few rows: on 2 rows, every pair of columns is perfectly correlated.")
    R = np.abs(correlations(X))
    np.fill_diagonal(R, 0)
    twins = thin_out(R, most)
    dropped = np.isin(np.arange(len(R)), list(twins))
    closest = np.where(dropped, 0, R.round(DECIMALS)).argmax(axis=1)
    closest[list(twins)] = list(twins.values())
    r = R[np.arange(len(R)), closest] * (dropped | ~dropped[closest])
    table = pd.DataFrame({"correlation": r, "with": names[closest].where(r > 0, "")}, names)
    return choose(f"correlation above {most:g}", columns, len(X), table, pd.Series(dropped, names), most)


def numeric_part(data: Data) -> tuple[Floats, pd.Index, Columns]:
    frame, columns = read_frame(data)
    numbers, others = split_numbers(frame)
    if numbers.empty:
        raise InputError(f"This filter judges numbers, and every column holds labels: {listing(others)}.")
    if len(frame) < 2:
        raise InputError("Too few rows: a column needs at least 2 to vary.")
    return read_numbers(numbers, copy=False)[0], numbers.columns, columns


def require_limit(value: object, name: str, top: float) -> None:
    if not isinstance(value, Real) or not 0 <= float(value) <= top:
        allowed = "from 0 to 1 (0.5 for 50%)" if top == 1 else "that is 0 or more"
        raise InputError(f"{name} must be a number {allowed}, not {value!r}.")


def choose(
    rule: str, columns: Columns, n: int, table: pd.DataFrame, dropped: pd.Series, limit: float
) -> "ColumnFilter":
    if dropped.sum() == len(columns.names):
        warn(f"Every column was dropped ({rule}). Loosen the limit.")
    return ColumnFilter(rule, float(limit), n, table.assign(kept=~dropped), columns)


@dataclass(frozen=True, repr=False, eq=False)
class ColumnFilter(Result):
    """A choice of columns. `table` has the measure and the verdict for each one that was judged."""

    rule: str
    limit: float
    n: int
    table: pd.DataFrame
    _columns: Columns

    @property
    def dropped(self) -> list[str]:
        """The columns that failed the test."""
        return self.table.index[~self.table["kept"]].tolist()

    @property
    def kept(self) -> list[str]:
        """All the others, in their order. A column that the filter cannot judge is kept."""
        return self._columns.names.drop(self.dropped).tolist()

    def transform(self, new: Data) -> pd.DataFrame:
        """The kept columns of any table, such as the training rows or new ones."""
        return self._columns.find(new, self.kept)

    def summary(self) -> Summary:
        names, gone = self._columns.names, self.table[~self.table["kept"]].drop(columns="kept")
        notes = [f"{self.n:,} rows; {len(self.kept):,} of {len(names):,} columns kept"]
        if len(unjudged := names.drop(self.table.index)):
            notes.append(f"Not numbers, and so kept: {listing(unjudged)}")
        return Summary(f"Columns dropped for {self.rule}", readable(gone) if len(gone) else None, notes)
