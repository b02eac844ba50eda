"""K-means clustering: section 12.4.1. The mathematics is in lloyd.py, which needs Numba."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np
import pandas as pd

from ..core.arrays import Floats, Integers
from ..core.errors import InputError, one_of, warn, whole_number
from ..core.summary import Result, Summary, digits, readable
from ..core.table import Data
from ..core.threads import allowed_threads, side_by_side
from .clusters import CLEARLY, numbered
from .points import Points, read_points

SHOWN = 8  # columns of the centres in a summary
MOST_STARTS = 100_000
WORTH_THREADS = 10**6  # rows x columns x clusters


class Run(NamedTuple):
    """Where one start began and ended."""

    start: Floats
    rounds: int
    within_ss: float


class Step(NamedTuple):
    """The state after half a round: "assign" changed the labels, or "move" changed the centres."""

    action: str
    labels: pd.Series
    centres: pd.DataFrame
    within_ss: float


def kmeans(
    data: Data,
    k: int,
    starts: int = 20,
    seed: int = 0,
    *,
    scale: bool = True,
    init: "str | Data" = "k-means++",
    rounds: int = 1000,
) -> "KMeans":
    """Split the rows into k clusters, with as small a sum of squares about their centres as can be found.

    Columns are standardised unless `scale=False`. The best of `starts` runs is kept. `init` says how a run
    begins: "k-means++" (rows that lie far apart), "random" (the book's: the means of random groups), or a
    table of k centres in the data's units, which makes one run. A run stops after at most `rounds` rounds.
    Clusters are numbered from 1, in the order of their first rows.

    `plot` draws "clusters", "centres" and "starts".
    """
    from .lloyd import lloyd, random_centres, spread_centres, squared_misses

    k, starts, rounds = whole_number(k, "k"), whole_number(starts, "starts"), whole_number(rounds, "rounds")
    seeds = np.random.SeedSequence(whole_number(seed, "seed", least=0))
    if starts > MOST_STARTS:
        raise InputError(f"starts is {starts:,}, and the limit is {MOST_STARTS:,}. A few dozen usually do.")
    points = read_points(data, scale)
    X = np.array(points.X, order="C")
    require_distinct(X, k)
    if isinstance(init, str):
        one_of(init, "init", ["k-means++", "random"])
    given = None if isinstance(init, str) else given_centres(points, init, k)

    def run(seed: np.random.SeedSequence) -> tuple[Run, Integers]:
        if (start := given) is None:
            start = (random_centres if init == "random" else spread_centres)(
                X, k, np.random.default_rng(seed)
            )
        done, (labels, centres) = deque(enumerate(islice(lloyd(X, start), rounds + 1), 1), maxlen=1).pop()
        return Run(start, done, float(squared_misses(X, centres, labels).sum())), labels

    each = seeds.spawn(starts if given is None else 1)
    runs = side_by_side(run, each, 1 if X.size * k < WORTH_THREADS else allowed_threads())
    best, labels = next(runs)
    totals = [best.within_ss]
    for other, its_labels in runs:
        totals.append(other.within_ss)
        if other.within_ss < CLEARLY * best.within_ss:
            best, labels = other, its_labels
    if best.rounds > rounds:
        warn(f"The clusters were still changing after {rounds:,} rounds. Raise rounds.")
    order = pd.unique(labels)
    labels = np.argsort(order)[labels]
    centres = np.array([X[labels == cluster].mean(axis=0) for cluster in range(k)])
    within = np.bincount(labels, squared_misses(X, centres, labels)).astype(float)
    return KMeans(points, best.rounds <= rounds, labels, centres, within, np.array(totals), best, order)


def require_distinct(X: Floats, k: int) -> None:
    seen = set()
    for row in X:
        seen.add((row + 0.0).tobytes())
        if len(seen) == k:
            return
    raise InputError(f"k is {k:,}, and there are only {len(seen):,} different complete rows. Lower k.")


def given_centres(points: Points, init: Data, k: int) -> Floats:
    if np.ndim(init) != 2 and not isinstance(init, dict):
        raise InputError(f"init must be 'k-means++', 'random' or a table of centres, not {init!r}.")
    centres = points.new_rows(init).X
    if len(centres) != k:
        raise InputError(f"init must hold k = {k:,} complete rows, and it holds {len(centres):,}.")
    return np.array(centres, order="C")


@dataclass(frozen=True, repr=False, eq=False)
class KMeans(Result):
    """The best clustering found. Sums of squares are in standardised units, unless `scale=False`."""

    points: Points
    converged: bool
    _labels: Integers  # from 0
    _centres: Floats  # in the space of points.X
    _within: Floats
    _totals: Floats
    _best: Run
    _order: Integers  # each cluster's place among the best run's starting centres

    @property
    def n(self) -> int:
        """The number of rows used."""
        return self.points.n

    @property
    def k(self) -> int:
        """The number of clusters."""
        return len(self._centres)

    @property
    def labels(self) -> pd.Series:
        """Each row's cluster, from 1 to k."""
        return numbered(self._labels, self.points.index)

    @property
    def centres(self) -> pd.DataFrame:
        """Each cluster's mean, in the data's own units."""
        return self._in_units(self._centres)

    @property
    def sizes(self) -> pd.Series:
        """The number of rows in each cluster."""
        return pd.Series(np.bincount(self._labels), self._clusters, name="size")

    @property
    def within_ss(self) -> float:
        """The sum of the rows' squared distances to their own centres: half the book's objective."""
        return float(self._within.sum())

    @property
    def total_ss(self) -> float:
        """The same sum for a single cluster."""
        return float(np.einsum("ij,ij->", self.points.X, self.points.X))

    @property
    def starts(self) -> pd.Series:
        """The `within_ss` at which each start ended."""
        return pd.Series(
            self._totals, pd.RangeIndex(1, len(self._totals) + 1, name="start"), name="within_ss"
        )

    def predict(self, new: Data | None = None) -> pd.Series:
        """The cluster whose centre is nearest to each new row."""
        from .lloyd import nearest_centres

        if new is None:
            return self.labels
        rows = self.points.new_rows(new)
        labels = nearest_centres(np.array(rows.X, order="C"), self._centres)
        return rows.restore(pd.Series(labels + 1, name="cluster"))

    def steps(self) -> Iterator[Step]:
        """The best run again, half a round at a time, with the clusters under their final numbers."""
        from .lloyd import lloyd, squared_misses

        X, before, number = np.array(self.points.X, order="C"), self._best.start, np.argsort(self._order) + 1
        for labels, after in islice(lloyd(X, before), self._best.rounds):
            named = pd.Series(number[labels], self.points.index, name="cluster")
            alone = np.flatnonzero(np.bincount(labels) == 1).tolist()
            refilled = [k for k in alone if not is_nearest(X[labels == k], before, k)]
            before = np.where(np.isin(range(self.k), refilled)[:, None], after, before)
            for action, centres in [("assign", before), ("move", after)]:
                total = float(squared_misses(X, centres, labels).sum())
                yield Step(action, named, self._in_units(centres[self._order]), total)
            before = after

    def summary(self) -> Summary:
        table = pd.DataFrame({"size": self.sizes, "within SS": self._within})
        centres = self.centres.iloc[:, :SHOWN].add_prefix("mean ")
        hits, starts = int((self._totals <= self.within_ss + 1e-9 * self.within_ss).sum()), len(self._totals)
        notes = [
            self.points.note(),
            f"Within-cluster sum of squares {digits(self.within_ss)}, of a total of {digits(self.total_ss)}",
            f"Reached by {max(hits, 1):,} of {starts:,} starts" if starts > 1 else "From one start",
        ]
        if len(self.points.names) > SHOWN:
            notes.append(f"Showing the means of the first {SHOWN} columns")
        if not self.converged:
            notes.append("The clusters were still changing when the run stopped")
        return Summary(f"K-means with K = {self.k}", readable(table.join(centres)).rename_axis(None), notes)

    @property
    def _clusters(self) -> pd.Index:
        return pd.RangeIndex(1, self.k + 1, name="cluster")

    def _in_units(self, centres: Floats) -> pd.DataFrame:
        return pd.DataFrame(self.points.in_units(centres), self._clusters, self.points.names)


def is_nearest(row: Floats, centres: Floats, k: int) -> bool:
    """False for a row that was sent to fill the empty cluster k, whose centre then jumps to it."""
    d2 = ((centres - row) ** 2).sum(axis=1)
    return bool(CLEARLY * d2[k] <= d2.min())
