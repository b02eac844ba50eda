"""Coordinate descent on b'Gb / 2 - c'b + t sum|b|. Throughout, g = c - Gb is the pull on each b."""

from typing import Any

import numpy as np

from ..core.arrays import Floats, Integers
from ..core.compiling import compiled, compiled_any_order

MOST_SWEEPS = 1000  # at one threshold, where two or three are usual

# G's diagonal is raised by this share, so that a step in a direction with no curvature is long but finite.
# That shortens other steps a trifle, and the next leap makes it up.
FLAT = 1e-11


@compiled
def soft_threshold(z: float, t: float) -> float:
    """z moved towards zero by t, stopping there."""
    return z - t if z > t else z + t if z < -t else 0.0


@compiled
def sweep(G: Floats, g: Floats, b: Floats, t: float) -> None:
    """Give each coefficient in turn its best value, with the others held still."""
    for j in range(len(b)):
        if G[j, j] > 0:
            best = soft_threshold(g[j] + G[j, j] * b[j], t) / G[j, j]
            move(G, g, b, j, best)  # sets b[j], and brings the pulls g up to date


@compiled
def move(G: Floats, g: Floats, b: Floats, j: int, value: float) -> None:
    """Set b[j], and keep g = c - Gb."""
    change, b[j] = value - b[j], value
    if change != 0:
        for k in range(len(b)):
            g[k] -= G[j, k] * change


@compiled
def imbalance(g: Floats, b: Floats, t: float) -> float:
    """How far b is from the optimality conditions. It is 0 at the minimum."""
    worst = 0.0
    for j in range(len(b)):
        gap = abs(g[j]) - t if b[j] == 0 else abs(g[j] - t * np.sign(b[j]))
        worst = max(worst, gap)
    return worst


@compiled
def descend(G: Floats, g: Floats, b: Floats, thresholds: Floats, tolerance: float, path: Floats) -> bool:
    """Fill a row of `path` for each threshold, each starting from the last. False if any is unfinished."""
    L, active = np.empty(G.shape), np.empty(len(b), np.intp)  # leap's work, kept from call to call
    size: Any = np.intp(0)  # a plain 0 would have `leap` compiled twice
    converged = True
    for i, t in enumerate(thresholds):
        for _ in range(MOST_SWEEPS):
            size = leap(G, g, b, t, L, active, size)
            if imbalance(g, b, t) <= tolerance:
                break
            sweep(G, g, b, t)
        else:
            converged = False
        for j in range(len(b)):
            path[i, j] = b[j]
    return converged


# With the signs held, the lasso is a linear system, and solving it saves the sweeps their slow finish.
# The first `size` entries of `active` number the coefficients that are not zero. Their part of G is L L',
# where L is lower triangular, and is updated as they come and go.


@compiled
def leap(G: Floats, g: Floats, b: Floats, t: float, L: Floats, active: Integers, size: int) -> int:
    """Go to the lowest point with b's signs. One that reaches zero on the way stays there."""
    step = np.empty(len(b))
    while True:
        size = update_factor(G, b, L, active, size)
        for i in range(size):
            step[i] = g[active[i]] - t * np.sign(b[active[i]])
        solve_lower(L, step, size)
        for i in range(size - 1, -1, -1):  # and then with L'
            solved = step[i] = step[i] / L[i, i]
            for k in range(i):
                step[k] -= L[i, k] * solved
        share, stopped = 1.0, -1
        for i in range(size):
            if step[i] * np.sign(b[active[i]]) < 0 and -b[active[i]] / step[i] < share:
                share, stopped = -b[active[i]] / step[i], i
        for i in range(size):
            move(G, g, b, active[i], 0.0 if i == stopped else b[active[i]] + share * step[i])
        if stopped < 0:
            return size


@compiled
def update_factor(G: Floats, b: Floats, L: Floats, active: Integers, size: int) -> int:
    """Take out the coefficients that have become zero, and append those that have left it."""
    listed = np.zeros(len(b), np.intp)
    for i in range(size - 1, -1, -1):
        listed[active[i]] = 1
        if b[active[i]] == 0:
            size -= 1
            remove(L, active, i, size)
    for j in range(len(b)):
        if b[j] != 0 and not listed[j]:
            row, rest = L[size], G[j, j] * (1 + FLAT)
            for i in range(size):
                row[i] = G[j, active[i]]
            solve_lower(L, row, size)
            for i in range(size):
                rest -= row[i] ** 2
            row[size], active[size] = np.sqrt(max(rest, FLAT * G[j, j], 1e-300)), j
            size += 1
    return size


@compiled
def remove(L: Floats, active: Integers, gone: int, size: int) -> None:
    """Close up the rows, and rotate pairs of columns until L is a triangle again."""
    for i in range(gone, size):
        active[i] = active[i + 1]
        for k in range(i + 2):
            L[i, k] = L[i + 1, k]
    for k in range(gone, size):
        length = np.hypot(L[k, k], L[k, k + 1])
        cos, sin = L[k, k] / length, L[k, k + 1] / length
        for i in range(k, size):
            L[i, k], L[i, k + 1] = cos * L[i, k] + sin * L[i, k + 1], cos * L[i, k + 1] - sin * L[i, k]


@compiled_any_order
def solve_lower(L: Floats, v: Floats, size: int) -> None:
    """Replace v by L^-1 v. The sums may be added in any order, which changes only the rounding."""
    for i in range(size):
        total = 0.0
        for k in range(i):
            total += L[i, k] * v[k]
        v[i] = (v[i] - total) / L[i, i]
