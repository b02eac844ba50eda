"""Local regression's inner loop: one weighted least squares fit for each target."""

import numpy as np

from ..core.arrays import Floats, Integers
from ..core.compiling import compiled, compiled_any_order


@compiled_any_order
def dot(a: Floats, b: Floats) -> float:
    total = 0.0
    for i in range(len(a)):
        total += a[i] * b[i]
    return total


@compiled
def local_weights(u: Floats, w: Floats, degree: int) -> Floats:
    """Each response's weight in the fit at u = 0. The window runs from u = -1 to 1."""
    K = w * (1 - np.abs(u) ** 3) ** 3  # the tricube; w counts the rows at each u
    total = K.sum()
    if degree == 0:
        return K / total  # the weighted mean
    u_bar = dot(K, u) / total
    v = u - u_bar
    Kv = K * v
    Svv = dot(Kv, v)
    weights = K * (1 / total - v * (u_bar / Svv))  # the mean, less u_bar times the slope
    if degree == 2:  # add the part of v^2 that no line explains, and its value at u = 0
        tilt = dot(Kv, v * v) / Svv
        q, q0 = v * (v - tilt) - Svv / total, u_bar * (u_bar + tilt) - Svv / total
        weights += K * q * (q0 / dot(K * q, q))
    return weights


@compiled
def fit_windows(
    x: Floats, y: Floats, w: Floats, x0: Floats, radius: Floats, ends: Integers, degree: int, spread: bool
) -> Floats:
    """Rows: the fit at each x0 and, with `spread`, its variance over sigma^2 and S_ii / w."""
    answer = np.zeros((3, len(x0)))
    for i in range(len(x0)):
        a, b = ends[0, i], ends[1, i]
        u = (x[a:b] - x0[i]) * (1 / radius[i])
        weights = local_weights(u, w[a:b], min(degree, b - a - 1))
        answer[0, i] = dot(weights, y[a:b])
        if spread:
            per_row = weights / w[a:b]
            answer[1, i] = dot(weights, per_row)
            answer[2, i] = per_row[min(np.searchsorted(u, 0.0), b - a - 1)]
    return answer
