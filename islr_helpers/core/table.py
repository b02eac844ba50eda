"""The columns that a model uses, copied out of the user's data, without the incomplete rows."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import compress
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.extensions import ExtensionArray

from .arrays import Floats, Mask, blocks, doubtful_columns, require_room
from .columns import Column, as_given, is_boolean, read_column, refuse_numbers_as_text
from .errors import InputError, listing, suggestion
from .frames import as_pandas
from .levels import level_names, match_levels

Data = Any  # a DataFrame, a Series, a dictionary of columns, an array or a list


@dataclass(frozen=True)
class Table:
    numeric: list[str]  # the columns that came as plain numbers
    block: Floats  # ones, then those columns: for the plainest models, the design matrix itself
    others: dict[str, Column]  # the columns that had to be read one by one
    other_kinds: dict[str, str]
    complete: Mask  # which of the user's rows these are

    @cached_property
    def columns(self) -> dict[str, Column]:
        return dict(zip(self.numeric, self.block.T[1:], strict=True)) | self.others

    @cached_property
    def kinds(self) -> dict[str, str]:
        """What each column holds: "numbers", "labels", "dates" or "durations"."""
        return dict.fromkeys(self.numeric, "numbers") | self.other_kinds

    def column(self, name: str) -> Column:
        return self.others[name] if name in self.others else self.columns[name]

    def numbers(self, names: list[str]) -> Floats:
        """These columns as a matrix. If they stand side by side in the block, nothing is copied."""
        start = self.numeric.index(names[0]) if names[0] not in self.others else 0
        if self.numeric[start : start + len(names)] == names:
            return self.block[:, 1 + start : 1 + start + len(names)]
        return np.array([self.columns[name] for name in names]).T


@lru_cache
def default_names(letter: str, count: int) -> pd.Index:
    names = ["y"] if (letter, count) == ("y", 1) else [f"{letter}{j + 1}" for j in range(count)]
    return pd.Index(names, dtype=object)  # which turns back into a list sooner than pandas' own text


def as_frame(data: Data, what: str, letter: str = "x") -> pd.DataFrame:
    """A DataFrame with text for column names. Unnamed columns are x1, x2, ..., or y for a response."""
    data = as_pandas(data)
    if isinstance(data, pd.Series):
        data = data.to_frame(default_names(letter, 1)[0] if data.name is None else data.name)
    elif isinstance(data, Mapping | np.ndarray | list | tuple | range | pd.Index | ExtensionArray):
        one_row = isinstance(data, Mapping) and all(np.ndim(value) == 0 for value in data.values())
        try:
            data = pd.DataFrame([data] if one_row else data, copy=False)
        except ValueError as error:
            raise InputError(f"{what} is not a table of rows and columns: {error}.") from None
        if isinstance(data.columns, pd.RangeIndex):
            data.columns = default_names(letter, data.shape[1])
    elif not isinstance(data, pd.DataFrame):
        raise InputError(
            f"{what} must be a pandas or Polars DataFrame, or an array, not {type(data).__name__}."
        )
    return data if data.columns.inferred_type == "string" else data.set_axis(map(str, data.columns), axis=1)


def positions(frame: pd.DataFrame, names: Sequence[str]) -> list[int]:
    """Where each named column is."""
    available = frame.columns.tolist()
    if available == names and frame.columns.is_unique:
        return list(range(len(names)))
    where = dict(zip(available, range(len(available)), strict=True))
    if len(where) == len(available) and all(map(where.__contains__, names)):
        return list(map(where.__getitem__, names))
    repeated = set(frame.columns[frame.columns.duplicated()])
    for name in names:
        if name not in where:
            raise InputError(f"The data has no column {name!r}. {suggestion(name, available)}")
        if name in repeated:
            raise InputError(f"More than one column is called {name!r}. Rename or drop the others.")
    return [where[name] for name in names]


def are_numbers(dtypes: Any) -> Mask:
    """Which of an array of column types are plain numbers. Most are floats, and those are found at once."""
    plain = dtypes == np.dtype(float)
    plain[~plain] = [dtype.kind in "fiu" for dtype in dtypes[~plain]]
    return plain


def read_columns(
    frame: pd.DataFrame, names: Sequence[str], labels: Collection[str], usable: Mask | None = None
) -> Table:
    """The named columns, on the `usable` rows that have them all. Only `labels` may be digits as text."""
    where = positions(frame, names)
    dtypes = frame.dtypes.to_numpy()[where]
    plain = are_numbers(dtypes)
    is_number = plain.tolist()
    numeric = list(compress(names, is_number))
    block = copy_numbers(frame, list(compress(where, is_number)))
    complete = np.ones(len(frame), bool) if usable is None else usable.copy()
    for j in doubtful_columns(block):
        complete &= ~np.isnan(block[:, j])
        refuse_infinity(numeric[j - 1], block[:, j], frame.index)

    others, kinds = {}, {}
    for j in sorted(np.flatnonzero(~plain).tolist(), key=where.__getitem__):
        name = names[j]
        column, kinds[name] = read_column(name, frame.iloc[:, where[j]])
        others[name] = column
        if not isinstance(column, pd.Categorical):
            refuse_infinity(name, column, frame.index)
        elif name not in labels and dtypes[j] != "category" and len(column.categories):
            refuse_numbers_as_text(name, column)
        complete &= ~pd.isna(column)

    if not complete.all():
        block = block.T.compress(complete, axis=1).T
    block.flags.writeable = False
    others = {name: column.copy() if complete.all() else column[complete] for name, column in others.items()}
    return Table(numeric, block, others, kinds, complete)


def conform(new: Table, training: Table) -> Table:
    """New rows with each column in the kind, and with the levels, that it had in training."""
    others = dict(new.others)
    for name in training.others | new.others:
        kind, now = (table.other_kinds.get(name, "numbers") for table in (training, new))
        if kind == now != "labels":
            continue
        old, column = training.column(name), new.column(name)
        if isinstance(old, pd.Categorical):
            codes = match_levels(name, column, level_names(old))
            others[name] = pd.Categorical.from_codes(codes, dtype=old.dtype, validate=False)
        elif kind == "numbers" and is_boolean(column):
            others[name] = np.asarray(column, float)
        else:
            if kind == "numbers" and isinstance(column, pd.Categorical):
                refuse_numbers_as_text(name, column)
            convert = {"numbers": "numeric", "dates": "datetime", "durations": "timedelta"}[kind]
            raise InputError(
                f"{name!r} held {kind} in training, and now holds {now}, such as "
                f"{listing(as_given(column[:1], now))}. Correct it, or convert it with pd.to_{convert}."
            )
    return replace(new, others=others)


def copy_numbers(frame: pd.DataFrame, where: list[int]) -> Floats:
    """Ones, then the chosen columns as floats. Going by blocks of rows keeps it to one copy."""
    require_room(len(frame), len(where), "The data", "Fit a random sample of the rows.")
    block = np.empty((len(frame), 1 + len(where)), order="F")
    block[:, 0] = 1
    if not where:
        return block
    adjacent = where == list(range(where[0], where[-1] + 1))
    if adjacent and len(where) < frame.shape[1]:
        frame = frame.iloc[:, where[0] : where[-1] + 1]
    for rows in blocks(len(frame), max(2**18 // (1 + frame.shape[1]), 512)):
        part = frame if rows == slice(0, len(frame)) else frame.iloc[rows]
        block[rows, 1:] = (part if adjacent else part.take(where, axis=1)).to_numpy(float)
    return block


def refuse_infinity(name: str, values: Floats, index: pd.Index) -> None:
    if (infinite := np.isinf(values)).any():
        raise InputError(
            f"{name!r} is infinite ({values[infinite][0]}) in row {index[infinite][0]}. "
            "Correct the value, or make it missing (np.nan) to leave the row out."
        )
