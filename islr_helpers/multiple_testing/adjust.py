"""Adjusted p-values: Bonferroni, Holm, and Benjamini and Hochberg.

Each procedure works along the last axis, so a simulation can give it a row for each study.
"""

from collections.abc import Mapping
from numbers import Real

import numpy as np
import pandas as pd

from ..core.arrays import Floats
from ..core.columns import read_column, refuse_numbers_as_text
from ..core.errors import InputError, listing, one_of
from ..core.sorting import in_order, put_back
from ..core.summary import Result, Summary
from ..core.table import Data, as_frame
from .report import strongest


def bonferroni(p: Floats) -> Floats:
    m = p.shape[-1]
    return np.minimum(m * p, 1)


def holm(p: Floats) -> Floats:
    ranked, order = in_order(p)
    m = p.shape[-1]
    j = np.arange(1, m + 1)
    own = (m - j + 1) * ranked  # the level at which each passes its own hurdle
    # It is reached only if every smaller p-value has passed too.
    return put_back(np.maximum.accumulate(own, axis=-1).clip(max=1), order)


def benjamini_hochberg(p: Floats) -> Floats:
    ranked, order = in_order(p)
    m = p.shape[-1]
    j = np.arange(1, m + 1)
    own = m / j * ranked  # the level at which each falls under the line
    # It is also carried in by any larger p-value that falls under the line.
    return put_back(np.minimum.accumulate(own[..., ::-1], axis=-1)[..., ::-1], order)


PROCEDURES = {"bonferroni": bonferroni, "holm": holm, "bh": benjamini_hochberg}
NAMES = {"bonferroni": "Bonferroni", "holm": "Holm", "bh": "Benjamini–Hochberg"}


def p_adjust(p: Data, method: str = "holm") -> "Adjusted":
    """Adjust a family of p-values. Reject the hypotheses whose adjusted value is at most your level.

    "holm" and "bonferroni" control the family-wise error rate, and "bh" the false discovery rate.
    The result is a Series in the order of `p`, with its labels. A missing p-value stays missing, and does not
    count towards the size of the family.
    """
    method = str(method).lower()
    one_of(method, "method", PROCEDURES)
    values, index = read_p_values(p)
    if (missing := np.isnan(values)).any():
        adjusted = values.copy()
        adjusted[~missing] = PROCEDURES[method](values[~missing])
    else:
        adjusted = PROCEDURES[method](values)
    result = Adjusted(adjusted, index, name=method, copy=False)
    result.method, result._given = method, (values, result.index)
    return result


def read_p_values(p: Data) -> tuple[Floats, pd.Index | None]:
    """A copy as floats, with NaN for a gap, and their labels if they have any."""
    if isinstance(p, Result) and not isinstance(p, pd.Series):
        raise InputError("p must be the p-values themselves. Give the result's .pvalues.")
    if isinstance(p, Adjusted):
        raise InputError("These p-values are adjusted already. Give the original ones, which are in .raw.")
    p = one_column(p)
    index = p.index if isinstance(p, pd.Series) else None
    if p.dtype.kind not in "fiu":
        column, kind = read_column("p", pd.Series(p))
        if isinstance(column, pd.Categorical) and len(column.categories):
            refuse_numbers_as_text("p", column)
        if kind != "numbers":
            raise InputError(f"p must hold numbers from 0 to 1, not {kind} such as {listing(p[:3])}.")
        p = column
    values = np.array(p, float)
    if (outside := (values < 0) | (values > 1)).any():
        j = outside.argmax()
        raise InputError(
            f"A p-value is between 0 and 1, and p is {values[j]} in row {j if index is None else index[j]}. "
            "Correct it, or make it missing (np.nan)."
        )
    return values, index


def one_column(p: Data) -> pd.Series | np.ndarray:
    if isinstance(p, Real):
        p = np.array([p])
    if isinstance(p, pd.Series) or (type(p) is np.ndarray and p.ndim == 1):
        return p
    if isinstance(p, Mapping) or (isinstance(p, list | tuple) and (not p or np.ndim(p[0]) == 0)):
        return pd.Series(p)
    frame = as_frame(p, "p")
    if frame.shape[1] != 1:
        raise InputError(
            f"p must be one column of p-values, and it has {frame.shape[1]}. "
            "Choose a column, or make them all one family with np.ravel(p)."
        )
    return frame.iloc[:, 0]


class Adjusted(Result, pd.Series):
    """A Series of adjusted p-values, which shows itself beside the original ones.

    Whatever is made from it, such as a slice or `adjusted <= 0.05`, is a plain Series.
    """

    _metadata = ["_name", "method", "_given"]  # noqa: RUF012 - what pandas keeps in a pickle
    method: str
    _given: tuple[Floats, pd.Index]

    @property
    def raw(self) -> pd.Series:
        """The p-values before adjustment."""
        return pd.Series(*self._given, name="p")

    @property
    def table(self) -> pd.DataFrame:
        """Each p-value, before and after."""
        return pd.DataFrame({"p": self.raw, "adjusted": self.copy()})

    def summary(self) -> Summary:
        table, m = self.table, int(self.count())
        rate = "false discovery rate" if self.method == "bh" else "family-wise error rate"
        counts = ", ".join(f"{self.le(level).sum():,} at {level}" for level in (0.01, 0.05, 0.1))
        missing = f" ({len(self) - m:,} more missing)" if m < len(self) else ""
        title = f"{NAMES[self.method]} adjustment of {m:,} p-value{'s' * (m != 1)}{missing}"
        return strongest(title, table, table["p"].to_numpy(), [f"Rejected, by {rate}: {counts}."])
