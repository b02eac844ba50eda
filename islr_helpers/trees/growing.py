"""Recursive binary splitting (section 8.1.1). Compiled.

Row j of `order` lists the rows in order of predictor j. Each node owns one stretch of it, the same for every
j, and a split divides that stretch without disturbing the order. So nothing is ever sorted twice. A stretch
is divided only when a node tries that predictor, and in a forest most nodes try few.
"""

import numpy as np

from ..core.arrays import Floats, Integers, Mask
from .splits import best_class_cut, best_cut, best_subset, class_loss, compiled

TIE = 1e-10  # gains that differ by less than this share of the node's loss are equal


@compiled
def describe(y: Floats, rows: Integers, entropy: bool, value: Floats, e: Floats) -> float:
    """A node's loss. `value` gets its class counts, or else its mean, and then e gets its residuals."""
    n, loss = len(rows), 0.0
    if len(value) > 1:
        for i in rows:
            value[int(y[i])] += 1
        for count in value:
            loss += class_loss(count, n, entropy)
        return loss
    first, total = y[rows[0]], 0.0  # measured from one of its own values, a huge y loses no digits
    for i in rows:
        total += y[i] - first
    value[0] = first + total / n
    for i in rows:
        e[i] = y[i] - first - total / n
        loss += e[i] * e[i]
    return loss


@compiled
def divide(rows: Integers, home: Integers, middle: int, spare: Integers) -> None:
    """Move the rows whose `home` is before the `middle` to the front, keeping the order on both sides."""
    left = right = np.uint64(0)
    for i in rows:  # writing to both sides, and advancing on one, saves a branch that is hard to predict
        rows[left] = spare[right] = i
        goes_left = home[i] < middle
        left += np.uint64(goes_left)
        right += np.uint64(not goes_left)
    for t in range(right):
        rows[left + t] = spare[t]


@compiled
def repeat_rows(order: Integers, times: Integers, n: int) -> Integers:
    """`order` for a sample of n rows that holds row i `times[i]` times."""
    repeated = np.empty(len(order) * n + 3, order.dtype)
    at = 0
    for rows in order:
        for i in rows:
            repeated[at] = repeated[at + 1] = repeated[at + 2] = i  # the next row overwrites any too many
            for extra in range(3, times[i]):
                repeated[at + extra] = i
            at += times[i]
    return repeated[:at]


@compiled
def grow_nodes(
    XT: Floats, is_factor: Mask, order: Integers, y: Floats, entropy: bool, min_leaf: int, most_depth: int,
    best_first: bool, features: int, rng: np.random.Generator,
    column: Integers, cut: Floats, left: Integers, subset: Mask, value: Floats, size: Integers, loss: Floats,
) -> int:  # fmt: skip
    """Fill the arrays of a `Tree` until they are full or no leaf can be split, and count its nodes.

    A node tries `features` predictors drawn at random or, if that is 0, all of them in order.
    """
    (p, n), room, regression = order.shape, len(column), value.shape[1] == 1
    start, depth, place = np.zeros(room, np.intp), np.zeros(room, np.intp), np.zeros(room, np.intp)
    waiting, gain = np.zeros(room, np.intp), np.zeros(room)  # the leaves that could be split
    parent, divided = np.zeros(room, np.intp), np.zeros(room * p, np.bool_)  # for each node and predictor
    home, spare = np.zeros(len(y), order.dtype), np.zeros(n, order.dtype)  # where each row's leaf starts
    e, predictors = np.zeros(len(y)), np.zeros(p, np.intp)
    for j in range(p):
        predictors[j] = j

    def sorted_rows(node: int, j: int) -> Integers:
        """A node's rows in order of predictor j. Any splits above it are made first, from the top."""
        while node and not divided[parent[node] * p + j]:
            top = parent[node]
            while top and not divided[parent[top] * p + j]:
                top = parent[top]
            divide(order[j, start[top] : start[top] + size[top]], home, start[top] + place[top], spare)
            divided[top * p + j] = True
        return order[j, start[node] : start[node] + size[node]]

    size[0], seen, count, n_waiting = n, 0, 1, 0
    while True:
        for node in range(seen, count):  # find each new leaf's best split
            loss[node] = describe(y, sorted_rows(node, 0), entropy, value[node], e)
            if loss[node] == 0 or size[node] < 2 * min_leaf or depth[node] == most_depth or count == room:
                continue
            best, tie = -loss[node], TIE * loss[node]  # a split that gains nothing may open the way to others
            for tried in range(p):
                if features:
                    if tried >= features and place[node]:
                        break
                    drawn = tried + int(rng.random() * (p - tried))
                    predictors[tried], predictors[drawn] = predictors[drawn], predictors[tried]
                j = predictors[tried]
                x, rows = XT[j], sorted_rows(node, j)
                if is_factor[j]:
                    best, n_left = best_subset(
                        x, e if regression else y, rows, value[node], entropy, min_leaf,
                        loss[node], best, tie, subset[node],
                    )  # fmt: skip
                elif regression:
                    best, n_left = best_cut(x, e, rows, min_leaf, best, tie)
                else:
                    best, n_left = best_class_cut(
                        x, y, rows, value[node], entropy, min_leaf, loss[node], best, tie
                    )
                if n_left:
                    gain[node], column[node], place[node] = best, j, n_left
            if place[node]:
                waiting[n_waiting], n_waiting = node, n_waiting + 1
        if n_waiting == 0 or count == room:
            return count

        chosen = n_waiting - 1
        for t in range(n_waiting if best_first else 0):
            if gain[waiting[t]] > gain[waiting[chosen]] * (1 + TIE):
                chosen = t
        node, n_waiting = waiting[chosen], n_waiting - 1
        waiting[chosen] = waiting[n_waiting]

        j, a, b, n_left = column[node], start[node], start[node] + size[node], place[node]
        x, rows = XT[j], order[j, a:b]
        cut[node] = np.nan if is_factor[j] else x[rows[n_left - 1]] / 2 + x[rows[n_left]] / 2
        for t in range(b - a):
            goes_left = subset[node, int(x[rows[t]])] if is_factor[j] else t < n_left
            home[rows[t]] = a if goes_left else a + n_left
        left[node], seen, count = count, count, count + 2
        start[seen], size[seen] = a, n_left
        start[seen + 1], size[seen + 1] = a + n_left, b - a - n_left
        for child in range(seen, count):
            parent[child], depth[child] = node, depth[node] + 1
