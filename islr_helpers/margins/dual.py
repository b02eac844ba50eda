"""Solving one machine's dual problem: SMO on a batch of rows at a time, and a leap to finish."""

from typing import NamedTuple

import numpy as np

from ..core.arrays import Floats, Integers, Mask
from ..core.errors import InputError
from .gram import Gram

NEW_ROWS = 256  # in a batch, beside the free ones
MOST_FREE = 3000
MOST_ROUNDS = 3000


class Solution(NamedTuple):
    a: Floats  # y_i alpha_i
    intercept: float
    objective: float
    converged: bool


def solve_dual(gram: Gram, y: Floats, cost: float, tol: float, start: Floats | None = None) -> Solution:
    """Maximise y'a - a'Ka / 2, where a sums to 0 and each y_i a_i is between 0 and the cost."""
    from .leap import leap
    from .smo import smo

    low, high = np.where(y > 0, 0.0, -cost), np.where(y > 0, cost, 0.0)
    a = np.zeros(len(y)) if start is None else start.copy()
    e, largest = y - gram.times(a), gram.kernel.largest(gram.X)
    rng, is_easy = np.random.default_rng(0), True
    for rounds in range(MOST_ROUNDS + 1):
        rising, falling = np.where(a < high, e, -np.inf), np.where(a > low, e, np.inf)
        gap, objective = rising.max() - falling.min(), a @ (y + e) / 2
        rounding = 1e-16 * largest * np.abs(a).sum()  # of the residuals
        if np.isinf(cost) and objective * largest > 1e11:  # the margin is at most 1 / sqrt(2 objective)
            raise InputError(
                "No boundary of this kind separates the classes by a margin that can be measured, so "
                "cost=inf has no solution. Give a finite cost."
            )
        if gap <= max(tol, rounding) or rounds == MOST_ROUNDS:
            break
        is_free = (low < a) & (a < high)
        rows = batch(rising, falling, is_free, is_easy and gap > 0.5, rng)
        K, part = gram.among(rows), (a[rows], e[rows], low[rows], high[rows])
        aim = max(tol / 2, gap / 3 if gap > 0.1 else gap / 30)
        # The dearer a leap, the longer SMO tries first. Near the top, few walls are in a leap's way.
        steps = len(rows) + int(is_free[rows].sum()) ** 2 // (100 if gap > 0.1 else 1000)
        if (taken := smo(K, *part, aim, steps)) == steps:
            leap(K, *part)
        is_easy = is_easy and taken < len(rows)  # so far, a batch costs more to gather than to solve
        before = a.copy()
        a[rows] = tidy(part[0], cost)
        if is_free.sum() > NEW_ROWS // 2:  # free weights move in every round, and those on a wall seldom
            gram.keep((low < a) & (a < high))
        e -= gram.times(a - before)
    intercept = (rising.max() + falling.min()) / 2
    return Solution(a, float(intercept), float(objective), bool(max(gap, rounding) <= max(tol, 1e-4)))


def batch(rising: Floats, falling: Floats, is_free: Mask, small: bool, rng: np.random.Generator) -> Integers:
    """Rows whose weights want to rise or to fall, and the free ones if they fit, or some if `small`.

    Most are drawn at random. The very keenest are much alike, so one step would satisfy them all.
    """

    def draw(among: Mask, most: int) -> Integers:
        rows = np.flatnonzero(among)
        return rows if len(rows) <= most else rng.choice(rows, most, replace=False)

    gap, chosen, few = rising.max() - falling.min(), np.zeros(len(is_free), bool), NEW_ROWS // 8
    most = NEW_ROWS if small else MOST_FREE if is_free.sum() <= MOST_FREE else MOST_FREE // 3
    chosen[draw(is_free, most)] = True
    for urge in (rising - falling.min(), rising.max() - falling):
        keen = np.flatnonzero((urge > 0) & ~chosen)
        chosen[keen if len(keen) <= few else keen[np.argpartition(-urge[keen], few)[:few]]] = True
        chosen[draw((urge > gap / 3) & ~chosen, 3 * few)] = True
    return np.flatnonzero(chosen)


def tidy(a: Floats, cost: float) -> Floats:
    """A weight that misses a wall only by rounding is put on it."""
    size = np.abs(a)
    return np.where(
        size <= 1e-14 * size.max(), 0.0, np.where(size >= cost * (1 - 1e-14), np.copysign(cost, a), a)
    )
