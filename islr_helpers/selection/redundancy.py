"""Columns that add nothing to the others. A shrunken fit carries on with them, and says so."""

import numpy as np

from ..core.aliasing import find_aliases, first_few
from ..core.arrays import Floats, Integers
from ..core.errors import listing, warn
from ..core.least_squares import least_squares


def warn_of_constants(names: list[str]) -> None:
    if names:
        warn(f"Constant, and so given a coefficient of 0: {listing(names)}.")


def warn_of_aliases(X: Floats, first: Integers, names: list[str]) -> None:
    """With no more rows than columns, every column is a mixture of others, and only copies are news."""
    if len(X) > X.shape[1]:
        reasons = find_aliases(X, least_squares(X, np.zeros(len(X)))).describe(names)
    else:
        copies = np.flatnonzero(first != np.arange(len(first)))
        reasons = [f"{names[j]!r} is a linear function of {names[first[j]]!r}" for j in copies]
    if reasons:
        warn(
            f"Aliased: {first_few(reasons)}. The data cannot tell their effects apart, "
            "so the way in which the fit shares them out means nothing."
        )
