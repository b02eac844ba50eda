"""Nearest rows by looking at every pair, for when there are too many dimensions for a tree to help."""

import numpy as np

from .arrays import Floats, Integers, blocks
from .compiling import compiled, compiled_any_order
from .threads import allowed_threads, side_by_side


def scan(X: Floats, X0: Floats, m: int, power: float = 2) -> tuple[Floats, Integers]:
    """For each row of X0, the distances to the m nearest rows of X, in order, and their numbers.

    `power` is 2 for Euclidean distance, and 1 for Manhattan.
    """
    size = max(X.max(), -X.min(), X0.max(), -X0.min()) or 1.0
    size = 1.0 if 1e-3 < size < 1e6 else size  # single precision must hold the squares
    X, X0 = (np.ascontiguousarray(M if size == 1 else M / size, float) for M in (X, X0))
    A, B = bound_factors(X0, X) if power == 2 else (X0.astype(np.float32), X.astype(np.float32))
    bounds = np.matmul if power == 2 else manhattan_bounds
    sums, nearest = np.full((len(X0), m), np.inf), np.zeros((len(X0), m), np.intp)

    def search(new: slice) -> None:
        for old in blocks(len(X), min(128 + X.shape[1], 1024)):
            at_least = bounds(A[new], B[old].T)
            keep_nearest(at_least, X, old.start, X0[new], sums[new], nearest[new], power == 2)

    threads = allowed_threads()
    list(side_by_side(search, blocks(len(X0), min(len(X0) // threads + 1, 1024)), threads))
    return size * sums ** (1 / power), nearest


def bound_factors(X0: Floats, X: Floats) -> tuple[Floats, Floats]:
    """A and B such that A B' is just below the squared distance between each row of X0 and each of X."""
    # |a - b|^2 = |a|^2 + |b|^2 - 2 a.b is one quick matrix product for all pairs. In single precision it is
    # only roughly right, so it is shaved down to a lower bound, and used just to rule pairs out.
    shave = 1 - 1e-6 * (X.shape[1] + 2)
    a, b = (shave * np.einsum("ij,ij->i", M, M)[:, None] for M in (X0, X))
    A = np.hstack([-2 * X0, a - 1e-30, np.ones_like(a)], dtype=np.float32)
    return A, np.hstack([X, np.ones_like(b), b], dtype=np.float32)


@compiled
def manhattan_bounds(A: Floats, B: Floats) -> Floats:
    """Just below the Manhattan distance between each row of A and each column of B, in single precision."""
    B, shave = np.ascontiguousarray(B), np.float32(2e-7 * (len(B) + 2))
    bounds, slack = np.empty((len(A), B.shape[1]), np.float32), shave * np.abs(B).sum(axis=0) + 1e-30
    for i in range(len(A)):
        own = np.float32(0)
        for column in range(len(B)):
            own += shave * abs(A[i, column])
        for j in range(B.shape[1]):
            bounds[i, j] = -own - slack[j]
        for column in range(len(B)):
            a = A[i, column]
            for j in range(B.shape[1]):  # several pairs at a time
                bounds[i, j] += abs(a - B[column, j])
    return bounds


@compiled_any_order
def gap(X0: Floats, i: int, X: Floats, j: int, squared: bool) -> float:
    """The sum of two rows' squared or absolute differences.

    It may be added up in any order, several columns at a time. That changes only the rounding, and
    `neighbourhoods` counts distances that differ by rounding as tied.
    """
    total = 0.0
    for column in range(X.shape[1]):
        difference = abs(X0[i, column] - X[j, column])
        total += difference * difference if squared else difference
    return total


@compiled
def keep_nearest(
    at_least: Floats, X: Floats, first: int, X0: Floats, sums: Floats, nearest: Integers, squared: bool
) -> None:
    """Update each new row's sorted list of nearest rows with X's rows from `first` on."""
    for i in range(len(X0)):
        worst, hopeful = sums[i, -1], 0
        for j in range(at_least.shape[1]):  # with no branch in it, this loop takes several pairs at a time
            hopeful += at_least[i, j] < worst
        for j in range(at_least.shape[1] if hopeful else 0):
            if at_least[i, j] >= worst:
                continue
            distance = gap(X0, i, X, first + j, squared)
            if distance < worst:
                place = sums.shape[1] - 1
                while place > 0 and sums[i, place - 1] > distance:
                    sums[i, place], nearest[i, place] = sums[i, place - 1], nearest[i, place - 1]
                    place -= 1
                sums[i, place], nearest[i, place] = distance, first + j
                worst = sums[i, -1]
