"""How every method of this chapter stores a tree, and predicts from it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ..core.arrays import Floats, Integers, Mask

ROUNDING = 1e-15  # a value this close to a cut is on it, and goes right, whatever its units
INDEX: Any = np.int32  # half the usual size, since a forest has millions of nodes
UNSIGNED: Any = np.uint32  # as an index, it spares compiled code the check for a negative one


class Tree(NamedTuple):
    """Arrays with an entry for each node. The root is node 0, and children come after their parent.

    Predictors come as `XT`, the transpose of X, in which a factor is the number of its level.
    """

    column: Integers  # the predictor that the node splits on; in a leaf it means nothing
    cut: Floats  # values below it go left; NaN if the predictor is a factor
    left: Integers  # the left child, or 0 in a leaf; the right child is left + 1
    subset: Mask  # for a factor, whether each level goes left: nodes x the most levels of any factor
    value: Floats  # nodes x 1 for the prediction, or nodes x classes for their shares
    size: Integers = np.empty(0, INDEX)  # the number of training rows; prediction does without it
    loss: Floats = np.empty(0)  # RSS, or size times the Gini index or entropy; likewise

    @classmethod
    def blank(cls, nodes: int, levels: int, values: int = 1) -> "Tree":
        """Room for this many nodes, each of them a leaf so far."""
        column, left, size = np.zeros((3, nodes), INDEX)
        subset, value = np.zeros((nodes, levels), bool), np.zeros((nodes, values))
        return cls(column, np.zeros(nodes), left, subset, value, size, np.zeros(nodes))

    def take(self, nodes: Any) -> "Tree":
        """A copy of the entries for these nodes."""
        return Tree._make(array[nodes].copy() for array in self)

    @property
    def splits(self) -> Integers:
        """The nodes that are not leaves."""
        return np.flatnonzero(self.left)

    def gains(self, loss: Floats | None = None) -> Floats:
        """For each of `splits`, the fall from its loss to its two children's."""
        loss, splits = self.loss if loss is None else loss, self.splits
        gains = loss[splits] - loss[self.left[splits]] - loss[self.left[splits] + 1]
        return np.where(gains > 1e-12 * loss[splits], gains, 0.0)

    def importance(self, p: int) -> Floats:
        """For each of the p predictors, the total gain of the splits on it."""
        return np.bincount(self.column[self.splits], self.gains(), p).astype(float)

    def leaf_of(self, XT: Floats) -> Integers:
        """The node at which each row ends."""
        numbered = self._replace(value=np.arange(len(self.left), dtype=float)[:, None])
        return numbered.predict(XT)[:, 0].astype(np.intp)

    def predict(self, XT: Floats, roots: Sequence[int] | Integers = (0,)) -> Floats:
        """Each row's `value`. For trees that were joined, its sum over those that start at `roots`."""
        from .walking import add_up

        return add_up(*self[:5], np.asarray(roots, np.intp), np.ascontiguousarray(XT))


def join(trees: Sequence[Tree]) -> tuple[Tree, Integers]:
    """Many trees in one set of arrays, and the root of each."""
    sizes = [len(tree.left) for tree in trees]
    roots = np.cumsum([0, *sizes[:-1]])
    joined = Tree(*map(np.concatenate, zip(*trees, strict=True)))
    joined.left[joined.splits] += np.repeat(roots, sizes)[joined.splits]
    return joined, roots
