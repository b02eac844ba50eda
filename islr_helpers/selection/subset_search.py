"""Forward selection, and the exact search that is built on it: sections 6.1.1 and 6.1.2.

`A` has a row for each predictor and a last one for the response, all centred and of length 1. A predictor
with less than `tiny` of its length left is a combination of those already chosen.
"""

import numpy as np

from ..core.arrays import Floats, Integers, Mask
from ..core.compiling import compiled, compiled_any_order, inlined
from .candidates import MOST_BRANCHES, ROUNDING, TIED


@compiled_any_order
def dot(A: Floats, i: int, j: int) -> float:
    """The sum of two rows' products, added in any order: `TIED` absorbs the rounding."""
    total = 0.0
    for k in range(A.shape[1]):
        total += A[i, k] * A[j, k]
    return total


@compiled
def most_helpful(left: Floats, free: Mask, tiny: float) -> int:
    """The free predictor that would lower the RSS most, or -1 if there is none."""
    winner, most = -1, -1.0
    for j in range(len(free)):
        xx = dot(left, j, j) if free[j] else 0.0
        if xx > tiny**2:
            gain = dot(left, j, len(free)) ** 2 / xx
            if gain > most * TIED:  # a tie goes to the earlier column
                winner, most = j, gain
    return winner


@inlined
def strip(left: Floats, j: int, free: Mask, taken: Floats) -> None:
    """Take what predictor j explains out of the free predictors and the response."""
    length = taken[j] = np.sqrt(dot(left, j, j))
    for i in range(len(left)):
        if i == len(free) or free[i]:
            taken[i] = dot(left, i, j) / length
            slope = taken[i] / length
            for k in range(left.shape[1]):
                left[i, k] -= slope * left[j, k]


@compiled
def forward(A: Floats, steps: int, tiny: float) -> tuple[Integers, Floats, Floats]:
    """The predictors in their order of entry, the RSS after each, and QR's triangle."""
    left, free = A.copy(), np.full(len(A) - 1, True)
    order, rss, R = np.empty(steps, np.intp), np.empty(steps), np.zeros((steps + 1, len(A)))
    d, y = 0, len(free)
    while d < steps:
        j = most_helpful(left, free, tiny)
        if j < 0:
            break
        free[j] = False
        strip(left, j, free, R[d])
        order[d], rss[d] = j, dot(left, y, y)
        d += 1
    R[d, -1] = np.sqrt(dot(left, y, y))
    return order[:d], rss[:d], R[: d + 1]


@inlined
def branch(R: Floats, names: Integers, order: Integers, i: int, k: int) -> tuple[Floats, Integers]:
    """The search that keeps forward selection's first i choices, and bans the next.

    `names` numbers the k predictors that were fixed already, and then those of R's columns. The rows of R
    from i on are what the i choices leave of the others, so they stand in for the data.
    """
    A, child = np.zeros((R.shape[1] - i - 1, len(R) - i)), names[:-1].copy()
    free = np.full(R.shape[1], True)
    for step in range(i + 1):
        free[order[step]] = False
        child[k + step] = names[k + order[step]]  # the banned one is overwritten below
    row = 0
    for j in range(R.shape[1]):
        if free[j]:
            for step in range(i, len(R)):
                A[row, step - i] = R[step, j]
            if j < R.shape[1] - 1:
                child[k + i + row] = names[k + j]
            row += 1
    return A, child


@compiled
def least_costs(R: Floats, order: Integers) -> Floats:
    """For each predictor in `order`, an amount that leaving it out is sure to add to the RSS.

    Left out alone, predictor j costs beta_j^2 / V_jj, where V = (X'X)^-1. Such costs add up when V is
    diagonal. In general they add up to a lower bound once each is divided by the sum of its row of
    absolute correlations in V (Gershgorin's theorem).
    """
    m = R.shape[1] - 1
    cost = np.full(m, 0.0)
    if len(order) < m:  # aliased predictors can stand in for one another, at no cost
        return cost
    W = np.zeros((m, m))
    for j in range(m):  # row j of W = R^-1, so that V = WW' and beta = WQ'y
        W[j, j] = 1.0
        for i in range(j, m):
            W[j, i] /= R[i, order[i]]
            cost[j] += W[j, i] * R[i, m]
            for later in range(i + 1, m):
                W[j, later] -= W[j, i] * R[i, order[later]]
    sd, overlap = np.full(m, 0.0), np.full(m, 1.0)
    for j in range(m):
        sd[j] = np.sqrt(dot(W, j, j))
        for i in range(j):
            correlation = abs(dot(W, i, j)) / (sd[i] * sd[j])
            overlap[i] += correlation
            overlap[j] += correlation
    for j in range(m):
        cost[j] = (cost[j] / sd[j]) ** 2 / overlap[j]
    return cost


@compiled
def hopeful(floor: float, cost: Floats, i: int, best: Floats) -> bool:
    """Whether keeping the first i predictors and banning the next could beat a record.

    `floor` is the RSS with every predictor, and `best[d]` the record with d of them.
    """
    m = len(cost)
    floor, spare = floor + cost[i], cost[i + 1 :].copy()
    for d in range(m - 1, i + 1, -1):
        if d < len(best) and floor * TIED + ROUNDING < best[d]:
            return True
        cheapest = spare.argmin()
        floor, spare[cheapest] = floor + spare[cheapest], np.inf
    return False


@compiled
def best_subsets(A: Floats, largest: int, tiny: float) -> tuple[Integers, Floats, int]:
    """For each size d, the best subset (in row d) and its RSS. Also the branches seen."""
    best, subsets = np.full(largest + 1, np.inf), np.zeros((largest + 1, largest), np.intp)
    waiting, seen = [(A, np.arange(len(A) - 1), 0)], 0
    while waiting and seen < MOST_BRANCHES:
        A, names, k = waiting.pop()  # k predictors are fixed, and those of A are free
        order, rss, R = forward(A, min(A.shape), tiny)
        seen += 1
        for d in range(k + 1, min(k + len(order), largest) + 1):
            if rss[d - k - 1] * TIED < best[d]:  # a new record
                best[d] = rss[d - k - 1]
                for i in range(d):
                    subsets[d, i] = names[i if i < k else k + order[i - k]]
        cost = least_costs(R, order)
        for i in range(min(len(order), largest - k) - 1):
            if hopeful(rss[-1], cost, i, best[k:]):  # bound...
                child, child_names = branch(R, names, order, i, k)  # ...and branch
                waiting.append((child, child_names, k + i))
    return subsets, best, seen
