"""Array types, and how much of an array to work on at once."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from .errors import InputError
from .threads import one_thread

Floats = NDArray[np.floating]
Integers = NDArray[np.intp]
Mask = NDArray[np.bool_]

MOST_BYTES = 4 * 2**30


def blocks(n: int, size: int) -> Iterator[slice]:
    """Slices that cover n rows, `size` rows at a time."""
    size = max(size, 1)
    return (slice(start, min(start + size, n)) for start in range(0, n, size))


def as_index(chosen: Mask) -> Mask | slice:
    """The same choice of rows. If it is all of them, a slice, which copies nothing."""
    return slice(None) if chosen.all() else chosen


def members(codes: Integers) -> list[Integers]:
    """The rows that have each of the codes 0, 1, ..."""
    counts = np.bincount(codes)
    small = codes.astype(np.min_scalar_type(len(counts)))  # which NumPy sorts by counting
    return np.split(np.argsort(small, kind="stable"), np.cumsum(counts)[:-1])


def require_room(rows: int, columns: int, what: str, instead: str) -> None:
    """Refuse a matrix that is past the limit, before any of it is built."""
    if 8 * rows * columns > MOST_BYTES:
        raise InputError(
            f"{what} would have {rows:,} rows and {columns:,} columns "
            f"({8 * rows * columns / 2**30:,.1f} GiB), and the limit is {MOST_BYTES // 2**30} GiB. {instead}"
        )


@np.errstate(all="ignore")
def column_sums(A: Floats) -> Floats:
    """Two to four times quicker than A.sum(axis=0), whether A is stored by rows or by columns."""
    if A.shape[1] <= 50:
        return np.einsum("ij->j", A)
    with one_thread():  # others would gain little, and then wait busily in the way of what follows
        return np.ones(len(A)) @ A


def doubtful_columns(A: Floats) -> Integers:
    """The columns that may hold a NaN or an infinity, since their sums do."""
    return np.flatnonzero(~np.isfinite(column_sums(A)))


def lengths(A: Floats) -> Floats:
    """The Euclidean length of each column, even in units so extreme that their squares are lost."""
    with np.errstate(over="ignore"):
        length = np.sqrt(np.einsum("ij,ij->j", A, A))
    if (extreme := (length < 1e-100) | (length > 1e100)).any():
        length[extreme] = np.hypot.reduce(A[:, extreme], axis=0, initial=0.0)
    return length
