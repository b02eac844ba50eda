"""Taking rows out of a method's input, in whatever form the user gave it."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from ..core.arrays import Integers
from ..core.columns import is_boolean
from ..core.sample import Sample
from ..core.table import Data, as_frame


def take(data: Data, rows: Integers) -> Data:
    """These rows, by position and never by label. A formula has no rows, and stays as it is."""
    if isinstance(data, str):
        return data
    if isinstance(data, pd.DataFrame | pd.Series):
        return data.take(rows)
    if isinstance(data, Mapping):
        return {name: take(column, rows) for name, column in data.items()}
    return [data[i] for i in rows] if isinstance(data, Sequence) else data[rows]


def is_one_column(data: Data) -> bool:
    """Whether this is a plain column of floats or integers."""
    is_plain = type(data) in (np.ndarray, pd.Series) and data.ndim == 1
    return is_plain and data.dtype in (np.float64, np.int64)


def fix_levels(first: Data, second: Data, sample: Sample) -> tuple[Data, Data]:
    """(formula, data) or (X, y), on the sample's rows, with each text predictor as a Categorical.

    Every subset of the rows then reads the column as the whole data did.
    """
    columns = {
        name: column
        for name, column in sample.table.columns.items()
        if isinstance(column, pd.Categorical) and not is_boolean(column)
    }
    by_formula = isinstance(first, str)
    if not columns and not by_formula:
        return first, second
    frame = as_frame(second if by_formula else first, "The data").set_axis(sample.index)
    for name, column in columns.items():
        frame[name] = column
    return (first, frame) if by_formula else (frame, second)
