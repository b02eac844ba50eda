"""The one way to grow a tree. The predictors are sorted once, for any number of trees."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..core.arrays import Floats, Integers, require_room
from .nodes import UNSIGNED, Tree

NEVER_DRAWN = np.random.default_rng(0)  # the compiled code takes a generator even when it needs none


@dataclass(frozen=True, eq=False)
class Grower:
    XT: Floats  # a row for each predictor
    levels: Integers  # for each predictor, its number of levels, or 0 if it is split by a cut

    @cached_property
    def order(self) -> Integers:
        """For each predictor, the rows from its lowest value to its highest."""
        return np.argsort(self.XT, axis=1).astype(UNSIGNED)

    def grow(
        self,
        y: Floats,
        criterion: str = "rss",
        *,
        min_leaf: int = 1,
        depth: int | None = None,
        splits: int | None = None,
        times: Integers | None = None,
        features: int = 0,
        rng: np.random.Generator = NEVER_DRAWN,
    ) -> Tree:
        """A tree for y: numbers if the criterion is "rss", and classes from 0 for "gini" or "entropy".

        It stops at `depth`, or after `splits` splits, of which the best is always made first. Row i counts
        `times[i]` times. Given `features`, each node chooses among that many predictors, drawn by `rng`.
        """
        from .growing import grow_nodes, repeat_rows

        if times is None:
            order, distinct = self.order.copy(), len(y)
        else:
            repeated = np.empty(len(self.XT) * times.sum() + 3, UNSIGNED)
            repeat_rows(self.order, times.astype(np.int32), repeated)
            order, distinct = repeated[:-3].reshape(len(self.XT), -1), int(np.count_nonzero(times))
        leaves = max(min(order.shape[1] // min_leaf, distinct, 2 ** min(depth or 62, 62)), 1)
        best_first = splits is not None and splits + 1 < leaves
        room = 2 * (min(leaves - 1, splits) if splits is not None else leaves - 1) + 1

        K = 1 if criterion == "rss" else max(int(y.max()) + 1, 2)
        as_numbers = criterion == "gini" and K == 2  # n times the Gini index is twice the RSS of a 0/1 y
        most_levels = int(self.levels.max())
        require_room(room, K + most_levels // 8, "A tree", "Raise min_leaf, or merge levels or classes.")
        tree = Tree.blank(room, most_levels, 1 if as_numbers else K)
        count = grow_nodes(
            self.XT, self.levels > 0, order, np.array(y, float), criterion == "entropy", min_leaf,
            min(depth or room, room), best_first, features, rng, np.zeros((room, len(order)), bool), *tree,
        )  # fmt: skip
        tree = tree.take(slice(count))
        if as_numbers:
            return tree._replace(value=np.hstack([1 - tree.value, tree.value]), loss=2 * tree.loss)
        return tree if K == 1 else tree._replace(value=tree.value / tree.size[:, None])
