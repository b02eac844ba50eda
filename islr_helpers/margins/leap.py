"""Move all the free weights at once, where SMO would zigzag. A free weight is one that is at neither wall.

At the top of the dual, the free rows' residuals are equal. That is a linear system, and the leap solves it.
"""

import numpy as np
from scipy.linalg import lapack

from ..core.arrays import Floats
from ..core.compiling import compiled, compiled_any_order
from ..core.threads import factorising


def leap(K: Floats, a: Floats, e: Floats, low: Floats, high: Floats) -> None:
    """Improve the weights a in place, by Newton's step. Their residuals e are then out of date."""
    free = np.flatnonzero((low < a) & (a < high))
    if len(free) < 2:
        return
    K = K[free].take(free, axis=1)
    K.flat[:: len(K) + 1] += 1e-11 * K.diagonal().max()  # K may be flat in some directions
    with factorising(len(K)):
        L, failed = lapack.dpotrf(K.T, lower=True, overwrite_a=True)
    if not failed:
        weights, walls = a[free], 5 + 3 * 10**7 // len(free) ** 2
        slide(L.T, weights, e[free] - e[free].mean(), low[free], high[free], walls)
        a[free] = weights


@compiled
def slide(R: Floats, a: Floats, slope: Floats, low: Floats, high: Floats, walls: int) -> None:
    """With K = R'R, head for the top. A weight that meets a wall stays there, and the rest go on."""
    moving = np.ones(len(a))  # 1 or 0
    for _ in range(min(walls, len(a) - 1)):
        d, t, stopped = newton_step(R, slope, moving), 1.0, -1
        for k in range(len(a)):
            room = ((high[k] if d[k] > 0 else low[k]) - a[k]) / d[k]
            if d[k] != 0 and room < t:
                t, stopped = room, k
        for k in range(len(a)):
            a[k] += t * d[k]
            slope[k] *= 1 - t
        if stopped < 0:
            return
        moving[stopped] = slope[stopped] = 0
        remove(R, stopped)


@compiled_any_order
def newton_step(R: Floats, slope: Floats, moving: Floats) -> Floats:
    """The d that sums to 0 and has R'R d = slope - b, for some constant b."""
    n, d, ones = len(R), slope.copy(), moving.copy()
    along = length = 0.0
    for i in range(n):  # divide both by R'
        d[i] = u = d[i] / R[i, i]
        ones[i] = v = ones[i] / R[i, i]
        along, length = along + u * v, length + v * v
        row, later, later_ones = R[i, i + 1 :], d[i + 1 :], ones[i + 1 :]
        for k in range(len(row)):
            later[k] -= u * row[k]
            later_ones[k] -= v * row[k]
    total = count = 0.0
    for i in range(n - 1, -1, -1):  # subtract b, and divide by R
        rest, row, later = d[i] - along / length * ones[i], R[i, i + 1 :], d[i + 1 :]
        for k in range(len(row)):
            rest -= row[k] * later[k]
        d[i] = rest / R[i, i]
        total, count = total + d[i], count + moving[i]
    for i in range(n):
        d[i] -= moving[i] * total / count  # rounding must not move the sum
    return d


@compiled
def remove(R: Floats, j: int) -> None:
    """Cut weight j out of K = R'R, by rotating its row of R into the later rows."""
    for i in range(j + 1, len(R)):
        radius = np.sqrt(R[i, i] ** 2 + R[j, i] ** 2)
        cos, sin, row, spare = R[i, i] / radius, R[j, i] / radius, R[i, i:], R[j, i:]
        for k in range(len(row)):
            row[k], spare[k] = cos * row[k] + sin * spare[k], cos * spare[k] - sin * row[k]
    for k in range(len(R)):
        R[j, k] = R[k, j] = k == j
