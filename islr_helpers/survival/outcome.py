"""A survival response is two columns: how long each row was followed, and whether it ended in the event."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from ..core.arrays import Floats, Integers, Mask, as_index
from ..core.columns import Column, is_boolean
from ..core.errors import InputError, listing
from ..core.levels import spell_level
from ..core.sample import pair_up
from ..core.table import Data, as_frame, read_columns
from ..core.variable import Variable

SAME_TIME = 1 + 1e-10  # times within this ratio differ only by rounding, as 0.3 and 0.1 + 0.2 do


class Outcome(NamedTuple):
    """A value for each of the user's rows. `time` is NaN where either column is missing."""

    time: Floats
    event: Mask


def read_outcome(frame: pd.DataFrame, time: Variable, status: Variable | None) -> Outcome:
    """Work out the two variables, and check them."""
    table = read_columns(frame, list(dict.fromkeys(time.columns + (status.columns if status else ()))), ())
    outcome = Outcome(np.full(len(frame), np.nan), np.ones(len(frame), bool))
    if not table.complete.any():
        return outcome
    if [table.kinds[name] for name in time.columns].count("dates") == 1:
        raise InputError(
            f"The time {time.label!r} holds dates, and must say how long each row was followed. "
            "Subtract the starting dates, as in Surv(end - start, status), which counts in days."
        )
    times = time.values(table.columns, {})
    if isinstance(times, pd.Categorical) or times.ndim > 1:
        raise InputError(
            f"The time {time.label!r} must be one column of numbers. Give the time first, then the status."
        )
    if (negative := times < 0).any():
        raise InputError(
            f"The time {time.label!r} is {times[negative][0]:g} in row "
            f"{frame.index[table.complete][negative][0]}, and cannot be negative. Correct the value."
        )
    rows = as_index(table.complete)
    outcome.time[rows] = times
    if status:
        outcome.event[rows] = read_status(status.label, status.values(table.columns, {}))
    return outcome


def read_status(label: str, status: Column) -> Mask:
    """1 or True is an event. Any other coding could be read either way round, so we ask."""
    values = np.asarray(status)
    if values.ndim == 1 and (is_boolean(status) or ((values == 0) | (values == 1)).all()):
        return values.astype(bool)
    found = np.unique(values).tolist()
    advice = f"Say which value is the event, as in {label} == {found[-1]!r}".removesuffix(".0")
    if len(found) > 5 and not isinstance(status, pd.Categorical):
        advice = "Give the time first, and then the status"
    raise InputError(
        f"The status {label!r} holds {listing(map(spell_level, found))}. It must be 1 or True for an event, "
        f"and 0 or False for a censored row. {advice}."
    )


def is_pair(y: Data) -> bool:
    """Whether y is (time, status), and not a list of two rows."""
    if not isinstance(y, tuple | list) or len(y) != 2 or not all(np.ndim(part) == 1 for part in y):
        return False
    return isinstance(y, tuple) or len(y[0]) != 2


def one_column(values: Data) -> Data:
    """A table of one column as that column. It keeps an index only if it had one."""
    column = as_frame(values, "A column").iloc[:, 0]
    return column if isinstance(values, pd.Series | pd.DataFrame) else column.array


def two_columns(y: Data) -> pd.DataFrame:
    """The array form's y, which is (time, status) or a table of those two columns."""
    if is_pair(y):
        time, status = y
        if len(time) != len(status):
            raise InputError(
                f"There are {len(time):,} times and {len(status):,} statuses. They must pair up."
            )
        if (
            isinstance(time, pd.Series)
            and isinstance(status, pd.Series)
            and not time.index.equals(status.index)
        ):
            raise InputError(
                "The index of the times differs from that of the statuses. Use status.loc[time.index] to "
                "pair them by label, or status.to_numpy() to pair them by position."
            )
        names = [getattr(part, "name", None) for part in y]
        y = dict(zip(["time", "status"] if None in names or names[0] == names[1] else names, y, strict=True))
    frame = as_frame(y, "y")
    if not len(frame):
        raise InputError("There are no rows to learn from: the data is empty.")
    if frame.shape[1] != 2:
        raise InputError(f"y must be two columns, as in (time, status), and it has {frame.shape[1]}.")
    return frame.set_axis(["time", "status"], axis=1) if isinstance(y, np.ndarray | list) else frame


def outcome_beside(X: Data, y: Data) -> tuple[pd.DataFrame, Outcome]:
    """X as a table, and the outcome of each of its rows."""
    if isinstance(y, str):
        pair_up(X, y)  # which explains the order of the arguments
    both = two_columns(y)
    indexed = any(isinstance(part, pd.Series | pd.DataFrame) for part in (y if is_pair(y) else [y]))
    for j in range(2):
        column = both.iloc[:, j]
        frame = pair_up(X, column if indexed else {column.name: column.array})[0]
    time, status = (Variable(name, (name,)) for name in both.columns)
    return frame, read_outcome(both.set_axis(frame.index), time, status)


def in_time_order(time: Floats, event: Mask) -> tuple[Floats, Integers]:
    """The times in order, and beside each a 1 for an event or a 0.

    Sorting one array is much quicker than ordering two. Times sort as their bits do, and need no bit for
    a sign, which leaves one free to carry the status.
    """
    time = np.asarray(time, float)
    if (time < 0).any():
        raise InputError(f"A time cannot be negative, and one is {time.min():g}.")
    both = time.view(np.uint64) << 1
    both |= np.asarray(event, bool)
    both.sort()
    return (both >> 1).view(float), both.view(np.int64) & 1


def are_new(times: Floats) -> Mask:
    """Which of some sorted times are more than rounding away from the one before."""
    return np.append(True, times[1:] > times[:-1] * SAME_TIME)


def merge_near_ties(time: Floats) -> Floats:
    """Make times equal that differ only by rounding, since ties change the risk sets."""
    distinct = np.unique(time)
    if len(distinct) < 2 or (new := are_new(distinct)).all():
        return time
    kept, time, near = distinct[new], time.copy(), pd.Series(time).isin(distinct[~new]).to_numpy()
    time[near] = kept[np.searchsorted(kept, time[near]) - 1]
    return time


def read_times(times: Data) -> Floats:
    """The times at which the user wants to read a curve."""
    values = np.atleast_1d(times)
    if values.dtype.kind not in "fiu" or values.ndim > 1 or not (values >= 0).all():
        raise InputError("times must be a number or a list of numbers, 0 or more, in the unit of the data.")
    return values


def steps_taken(step_times: Floats, times: Floats) -> np.ndarray:
    """How many of a curve's steps have come by each time. A step at that very time counts."""
    return np.searchsorted(step_times, times * SAME_TIME, "right")
