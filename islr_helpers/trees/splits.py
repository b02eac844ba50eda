"""The best split of one node on one predictor (sections 8.1.1 and 8.1.2). Compiled.

A split's gain is the fall in the loss: the RSS, or the number of rows times the Gini index or the entropy.
Each search is told the `best` gain so far, and must beat it by more than `tie`, which is rounding error.
"""

import numpy as np

from ..core.arrays import Floats, Integers, Mask
from ..core.compiling import compiled, inlined
from .nodes import ROUNDING, UNSIGNED

MOST_LEVELS = 12  # with three or more classes, every division of this many levels is tried


@inlined
def differ(low: float, high: float) -> bool:
    """Whether there is room for a cut. Between 0.3 and 0.1 + 0.2 there is none."""
    return high - low > 4 * ROUNDING * abs(high)


@compiled
def best_cut(
    x: Floats, e: Floats, rows: Integers, min_leaf: int, best: float, tie: float
) -> tuple[float, int]:
    """The largest fall in RSS from a cut in x, and the number of rows to its left.

    `rows` are the node's rows in order of x, and e is y less the node's mean.
    """
    n, S, place = len(rows), 0.0, 0
    for n_left in range(1, n - min_leaf + 1):
        last, following = rows[n_left - 1], rows[n_left]
        S += e[last]  # one more row crosses to the left
        gain = S * S * n / (n_left * (n - n_left))
        if gain > best + tie and n_left >= min_leaf and differ(x[last], x[following]):
            best, place = gain, n_left
    return best, place


@compiled
def class_loss(count: float, n: float, entropy: bool) -> float:
    """One class's part of n times the entropy, or of n times the Gini index."""
    p = count / n
    if entropy:
        return -count * np.log(p) if count > 0 else 0.0
    return count * (1 - p)


@compiled
def best_class_cut(
    x: Floats, y: Floats, rows: Integers, counts: Floats, entropy: bool, min_leaf: int,
    loss: float, best: float, tie: float,
) -> tuple[float, int]:  # fmt: skip
    """As `best_cut`, for a node with this `loss` and these `counts` of each class."""
    n, left, place = len(rows), np.zeros(len(counts)), 0
    for n_left in range(1, n - min_leaf + 1):
        last, following = rows[n_left - 1], rows[n_left]
        left[int(y[last])] += 1
        if n_left >= min_leaf and differ(x[last], x[following]):
            gain = loss
            for k in range(len(counts)):
                gain -= class_loss(left[k], float(n_left), entropy)
                gain -= class_loss(counts[k] - left[k], float(n - n_left), entropy)
            if gain > best + tie:
                best, place = gain, n_left
    return best, place


@inlined
def crossings(table: Floats, sizes: Floats, tie: float) -> Integers:
    """An order in which to move L levels from side to side, so as to pass through the best division.

    For a regression or two classes, that is the order of their means. For more classes it passes through
    every division or, if those are too many, through each class's order of shares in turn, and back again.
    """
    K, L = table.shape[1], len(sizes)
    every = K > 2 and L <= MOST_LEVELS
    steps = (1 << (L - 1)) - 1 if every else 2 * L * K if K > 2 else L
    moves, means = np.zeros(steps, UNSIGNED), np.zeros(L)
    for step in range(steps):
        k, level = step // (2 * L), step % (2 * L)
        if every:  # a Gray code: move the level of the step's lowest 0 bit
            while step >> moves[step] & 1:
                moves[step] += 1
        elif level >= L:
            moves[step] = moves[step - L]
        else:  # an insertion sort, in which means that differ by rounding are equal
            means[level], at = table[level, K - 1 - k] / sizes[level], step
            while at > step - level and means[moves[at - 1]] > means[level] + 1e-6 * np.sqrt(tie):
                moves[at], at = moves[at - 1], at - 1
            moves[at] = level
    return moves


@compiled
def best_subset(
    x: Floats, y: Floats, rows: Integers, counts: Floats, entropy: bool, min_leaf: int,
    loss: float, best: float, tie: float, subset: Mask,
) -> tuple[float, int]:  # fmt: skip
    """As `best_cut`, for a factor. If it finds a better split, `subset` marks the levels that go left.

    A regression has one count, and its y is centred. Levels with no rows here join the larger side.
    """
    n, K, L = len(rows), len(counts), 0
    most = min(n, len(subset))
    table, sizes, codes = np.zeros((most, K)), np.zeros(most), np.zeros(most, UNSIGNED)
    for i in rows:  # each level's rows are together
        if L == 0 or x[i] != codes[L - 1]:
            codes[L], L = x[i], L + 1
        sizes[L - 1] += 1
        table[L - 1, 0 if K == 1 else int(y[i])] += y[i] if K == 1 else 1.0

    moves = crossings(table, sizes[:L], tie)
    left, direction, n_left, place, steps = np.zeros(K), np.zeros(L), 0.0, 0, 0
    for step in range(len(moves)):
        level = moves[step]
        sign = direction[level] = -1.0 if direction[level] > 0 else 1.0
        n_left += sign * sizes[level]
        for k in range(K):
            left[k] += sign * table[level, k]
        if min_leaf <= n_left <= n - min_leaf:
            gain = left[0] * left[0] * n / (n_left * (n - n_left)) if K == 1 else loss
            for k in range(K if K > 1 else 0):
                gain -= class_loss(left[k], n_left, entropy)
                gain -= class_loss(counts[k] - left[k], n - n_left, entropy)
            if gain > best + tie:
                best, place, steps = gain, int(n_left), step + 1
    if place:
        for code in range(len(subset)):
            subset[code] = 2 * place >= n
        for level in range(L):
            subset[codes[level]] = False
        for step in range(steps):
            subset[codes[moves[step]]] ^= True
    return best, place
