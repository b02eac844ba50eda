"""Recursive binary splitting (section 8.1.1). Compiled.

Row j of `order` lists the rows in order of predictor j. Each node owns one stretch of it, the same for every
j, and a split divides that stretch without disturbing the order. So nothing is ever sorted twice. A stretch
is divided only when a node tries that predictor, and in a forest most nodes try few.
"""

import numpy as np

from ..core.arrays import Floats, Integers, Mask
from ..core.compiling import compiled
from .nodes import UNSIGNED
from .splits import best_class_cut, best_cut, best_subset, class_loss

TIE = 1e-10  # gains that differ by less than this share of the node's loss are equal


@compiled
def describe(y: Floats, rows: Integers, entropy: bool, value: Floats, e: Floats) -> float:
    """A node's loss. `value` gets its class counts, or else its mean, and then e gets its residuals."""
    n, loss = len(rows), 0.0
    if len(value) > 1:
        for i in rows:
            value[int(y[i])] += 1
        for count in value:
            loss += class_loss(count, float(n), entropy)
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
def repeat_rows(order: Integers, times: Integers, repeated: Integers) -> None:
    """Write out `order` for a sample that holds row i `times[i]` times. `repeated` has 3 spare places."""
    at = 0
    for j in range(len(order)):
        for t in range(len(times)):
            i = order[j, t]
            repeated[at] = repeated[at + 1] = repeated[at + 2] = i  # the next row overwrites any too many
            for extra in range(3, times[i]):
                repeated[at + extra] = i
            at += times[i]


@compiled
def grow_nodes(
    XT: Floats, is_factor: Mask, order: Integers, y: Floats, entropy: bool, min_leaf: int, most_depth: int,
    best_first: bool, features: int, rng: np.random.Generator, divided: Mask,
    column: Integers, cut: Floats, left: Integers, subset: Mask, value: Floats, size: Integers, loss: Floats,
) -> int:  # fmt: skip
    """Fill the arrays of a `Tree` until they are full or no leaf can be split, and count its nodes.

    A node tries `features` predictors drawn at random or, if that is 0, all of them in order. `divided` comes
    empty, and marks for each node and predictor whether that stretch of `order` has been divided.
    """
    (p, n), room, regression = order.shape, len(column), value.shape[1] == 1
    start, depth, place = np.zeros(room, UNSIGNED), np.zeros(room, UNSIGNED), np.zeros(room, UNSIGNED)
    waiting, gain = np.zeros(room, UNSIGNED), np.zeros(room)  # the leaves that could be split
    home, spare = np.zeros(len(y), UNSIGNED), np.zeros(n, UNSIGNED)  # where each row's leaf starts
    parent, predictors, e = np.zeros(room, UNSIGNED), np.zeros(p, UNSIGNED), np.zeros(len(y))
    for j in range(p):
        predictors[j] = j

    size[0], seen, count, n_waiting = n, 0, 1, 0
    while True:
        for node in range(seen, count):  # find each new leaf's best split
            a, b, above, counts = start[node], start[node] + size[node], parent[node], value[node]
            whole = loss[node] = describe(y, order[column[above], a:b], entropy, counts, e)
            if whole == 0 or b - a < 2 * min_leaf or depth[node] == most_depth or count == room:
                continue
            best, tie = -whole, TIE * whole  # a split that gains nothing may open the way to others
            for tried in range(p):
                if features:
                    if tried >= features and place[node]:
                        break
                    drawn = tried + int(rng.random() * (p - tried))
                    predictors[tried], predictors[drawn] = predictors[drawn], predictors[tried]
                j = predictors[tried]
                while node and not divided[above, j]:  # make the splits above this node, from the top
                    top = above
                    while top and not divided[parent[top], j]:
                        top = parent[top]
                    first = start[top]
                    divide(order[j, first : first + size[top]], home, first + place[top], spare)
                    divided[top, j] = True
                x, rows = XT[j], order[j, a:b]
                if is_factor[j]:
                    target = e if regression else y
                    best, n_left = best_subset(
                        x, target, rows, counts, entropy, min_leaf, whole, best, tie, subset[node]
                    )
                elif regression:
                    best, n_left = best_cut(x, e, rows, min_leaf, best, tie)
                else:
                    best, n_left = best_class_cut(x, y, rows, counts, entropy, min_leaf, whole, best, tie)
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

        j, a, n_left = column[node], start[node], place[node]
        x, rows = XT[j], order[j, a : a + size[node]]
        for t in range(len(rows)):
            goes_left = subset[node, int(x[rows[t]])] if is_factor[j] else t < n_left
            home[rows[t]] = a if goes_left else a + n_left
        if is_factor[j]:
            cut[node] = np.nan
            divide(rows, home, a + n_left, spare)
        else:
            cut[node] = x[rows[n_left - 1]] / 2 + x[rows[n_left]] / 2
        left[node], divided[node, j], seen, count = count, True, count, count + 2
        start[seen], size[seen] = a, n_left
        start[seen + 1], size[seen + 1] = a + n_left, len(rows) - n_left
        parent[seen] = parent[seen + 1] = node
        depth[seen] = depth[seen + 1] = depth[node] + 1
