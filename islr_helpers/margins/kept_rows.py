"""Reading some of a matrix's rows where they lie. NumPy would copy them first. Compiled."""

from ..core.arrays import Floats, Integers
from ..core.compiling import compiled


@compiled
def pick(kept: Floats, rows: Integers, columns: Integers, part: Floats) -> None:
    """Copy these rows and columns into `part`, but for any row that is given as -1."""
    for i in range(len(rows)):
        if rows[i] >= 0:
            row, copy = kept[rows[i]], part[i]
            for j in range(len(columns)):
                copy[j] = row[columns[j]]


@compiled
def add_rows(kept: Floats, rows: Integers, weights: Floats, total: Floats) -> None:
    """Add weights @ kept[rows] to `total`."""
    for i in range(len(rows)):
        row, weight = kept[rows[i]], weights[i]
        for j in range(len(total)):
            total[j] += weight * row[j]
