"""Sequential minimal optimisation: climb the dual problem two weights at a time.

Row i has the signed weight a_i = y_i alpha_i, which must stay between low_i and high_i. Its residual,
e_i = y_i - sum_k K_ik a_k, is also the dual's slope along a_i.
"""

import numpy as np

from ..core.arrays import Floats
from ..core.compiling import compiled


@compiled
def smo(
    K: Floats,
    a: Floats,
    e: Floats,
    low: Floats,
    high: Floats,
    tol: float,
    steps: int,
) -> int:
    """Improve the weights a, and their residuals e, in place. Returns the steps taken."""
    diagonal = np.empty(len(a))
    for k in range(len(a)):
        diagonal[k] = K[k, k] * (1 + 1e-14) + 1e-100  # so that no curvature is quite 0
    for step in range(steps):
        i, j = choose_pair(K, diagonal, a, e, low, high, tol)
        if j < 0:  # no pair's residuals differ by more than tol
            return step
        peak = (e[i] - e[j]) / (diagonal[i] + diagonal[j] - 2 * K[i, j])
        t = min(peak, high[i] - a[i], a[j] - low[j])  # stop at a wall
        a[i] += t
        a[j] -= t
        for k in range(len(e)):
            e[k] -= t * (K[i, k] - K[j, k])
    return steps


@compiled
def choose_pair(
    K: Floats, diagonal: Floats, a: Floats, e: Floats, low: Floats, high: Floats, tol: float
) -> tuple[int, int]:
    """i has the highest residual that can rise, and j is the partner that gains most, or -1 if none would.

    Scoring every row first and searching afterwards lets the processor score several rows at once.
    """
    score = np.empty(len(a))
    for k in range(len(a)):
        score[k] = e[k] if a[k] < high[k] else -np.inf
    i = highest(score)
    top, own, row = score[i], diagonal[i], K[i]
    for k in range(len(a)):
        slope = top - e[k] if a[k] > low[k] else 0.0  # 0 if a[k] cannot fall
        score[k] = (slope * slope if slope > tol else 0.0) / abs(own + diagonal[k] - 2 * row[k])
    j = highest(score)
    return i, j if score[j] > 0 else -1


@compiled
def highest(values: Floats) -> int:
    """As argmax, which is slower for looking out for NaN."""
    best, top = 0, values[0]
    for k in range(len(values)):
        if values[k] > top:
            best, top = k, values[k]
    return best
