"""Sending rows down trees. Compiled. The arguments are the arrays of a `Tree`."""

import numpy as np

from ..core.arrays import Floats, Integers, Mask
from ..core.compiling import compiled
from .nodes import ROUNDING, UNSIGNED

BLOCK = 256  # rows that go down together


@compiled
def add_up(
    column: Integers, cut: Floats, left: Integers, subset: Mask, value: Floats, roots: Integers, XT: Floats
) -> Floats:
    """For each row, the sum of the values of its leaves in the trees that start at `roots`.

    The rows of a block each take one step in turn, so that the processor can work on several at once.
    """
    total = np.zeros((XT.shape[1], value.shape[1]))
    moving, leaf = np.zeros(BLOCK, UNSIGNED), np.zeros(len(total), UNSIGNED)
    for root in roots:
        for first in range(0, len(leaf), BLOCK):
            count = min(BLOCK, len(leaf) - first)
            for t in range(count):
                moving[t], leaf[first + t] = first + t, root
            while count and left[root]:
                still = 0
                for i in moving[:count]:
                    node = leaf[i]
                    x, s = XT[UNSIGNED(column[node]), i], cut[node]
                    goes_left = subset[node, int(x)] if np.isnan(s) else x < s - ROUNDING * abs(s)
                    leaf[i] = left[node] + (not goes_left)
                    moving[still] = i
                    still += left[leaf[i]] > 0
                count = still
        for k in range(value.shape[1]):
            for i in range(len(leaf)):
                total[i, k] += value[leaf[i], k]
    return total
