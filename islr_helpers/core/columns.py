"""One column of a user's table becomes numbers or categories."""

import re
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
from pandas.api.types import infer_dtype

from .arrays import Floats
from .errors import InputError, listing

Column: TypeAlias = Floats | pd.Categorical

NUMBERS = {"floating", "integer", "mixed-integer-float", "decimal", "empty"}
NUMBER = r"[\s$€£+\-−(]*\.?\d[\d\s.,']*(?:[eE][+-]?\d+)?[\s%$€£)]*"
EPOCH, DAY = pd.Timestamp(0, tz="UTC"), pd.Timedelta(days=1)


def read_column(name: str, values: pd.Series) -> tuple[Column, str]:
    """The column and its kind: floats for "numbers", "dates" and "durations" (in days), or "labels"."""
    kind = infer_dtype(values, skipna=True)
    if kind in NUMBERS or (values.array[:1].isna().all() and values.isna().all()):
        return values.astype(object).to_numpy(float, na_value=np.nan), "numbers"
    if kind in {"datetime64", "datetime", "date"}:
        return ((pd.to_datetime(values.astype(object), utc=True) - EPOCH) / DAY).to_numpy(float), "dates"
    if kind in {"timedelta64", "timedelta"}:
        return (pd.to_timedelta(values.astype(object)) / DAY).to_numpy(float), "durations"
    if kind == "complex":
        raise InputError(f"{name!r} holds complex numbers. Use their real part or their size.")
    if isinstance(values.dtype, pd.CategoricalDtype):
        return values.array, "labels"
    if kind == "boolean":
        codes = values.astype("boolean").to_numpy(np.int8, na_value=-1)
        return pd.Categorical.from_codes(codes, [False, True]), "labels"
    return read_labels(values if isinstance(values.dtype, pd.StringDtype) else values.astype("str")), "labels"


def read_labels(text: pd.Series) -> pd.Categorical:
    """Levels in alphabetical order. Blank text is missing."""
    codes, found = text.array.factorize()
    seen = np.asarray(found, object).tolist()
    levels = sorted(filter(str.strip, seen))
    place = dict(zip(levels, range(len(levels)), strict=True))
    codes = np.array([*(place.get(level, -1) for level in seen), -1])[codes]  # a missing value's code is -1
    return pd.Categorical.from_codes(codes, pd.Index(levels, "str"), validate=False)


def as_given(days: Any, kind: str) -> Any:
    """Undo `read_column` for dates and durations."""
    if kind == "dates":
        return pd.to_datetime(days, unit="D")
    return pd.to_timedelta(days, unit="D") if kind == "durations" else days


def is_boolean(column: Column) -> bool:
    return isinstance(column, pd.Categorical) and column.categories.inferred_type == "boolean"


def refuse_numbers_as_text(name: str, text: pd.Categorical) -> None:
    """One stray "?" turns a column of numbers into text, which would get a coefficient for every value."""
    if not re.search(r"\d", "".join(map(str, text.categories.tolist()))):
        return
    levels = text.categories.astype("str")
    is_number = levels.str.fullmatch(NUMBER)
    if len(levels) > 10:  # many values with one unit, such as "3504 lb"; "4 doors" and "2 doors" are labels
        units = levels.str.replace(f"^{NUMBER}", "", regex=True)
        is_number |= levels.str.match(NUMBER) & (units == units.value_counts().index[0])
    counts = np.bincount(text.codes[text.codes >= 0], minlength=len(levels))
    # A count of levels catches a column that is mostly "?"; a count of rows, one with few distinct numbers.
    if is_number.mean() <= 0.5 and counts[is_number].sum() <= counts.sum() / 2:
        return
    unreadable = levels[pd.to_numeric(levels, errors="coerce").isna()]
    cause = f"it also holds {listing(unreadable)}" if len(unreadable) else f"such as {levels[0]!r}"
    raise InputError(
        f"{name!r} holds numbers stored as text ({cause}). Remove any symbols and convert it with "
        f"pd.to_numeric(data[{name!r}], errors='coerce'), which marks what it cannot read as missing. "
        f"If the values are labels, say so with factor() in the formula or with .astype('category')."
    )
