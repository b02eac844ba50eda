"""The kernel between every two training rows, worked out as it is needed and kept if there is room."""

from dataclasses import dataclass, field

import numpy as np

from ..core.arrays import Floats, Integers, Mask, blocks
from ..core.threads import allowed_threads, side_by_side
from .kernels import Kernel

MOST_KEPT = 4 * 10**7  # numbers: 320 MB
AT_ONCE = 32  # rows of the matrix, which fit in the processor's cache


@dataclass
class Gram:
    kernel: Kernel
    X: Floats
    kept: Floats  # some rows of K, and room below them for more
    place: Integers  # where each row of K is kept, or -1
    space: Floats = field(default_factory=lambda: np.empty(0))  # for the answers of `among`
    threads: int = field(default_factory=allowed_threads)  # noted now, as the solver limits products to one

    @classmethod
    def of(cls, kernel: Kernel, X: Floats) -> "Gram":
        """Fill it at once if it is small, or if many columns make one large product the quickest way."""
        n, p = X.shape
        if n <= max(400, 20 * p) and n**2 <= MOST_KEPT:
            return cls(kernel, X, kernel(X, X), np.arange(n))
        return cls(kernel, X, np.empty((0, n)), np.full(n, -1))

    def only(self, rows: Integers) -> "Gram":
        if len(rows) == len(self.X):
            return self
        if (self.place >= 0).all():
            K, self.space = self.among(rows), np.empty(0)  # the space is now the new matrix's own
            return Gram(self.kernel, self.X[rows], K, np.arange(len(rows)))
        return Gram.of(self.kernel, self.X[rows])

    def keep(self, wanted: Mask) -> None:
        """Work out these rows of K, as far as there is room, since they will be needed again."""
        n, first = len(self.X), self.place.max() + 1
        most = 0 if self.kernel.name == "linear" else min(n, MOST_KEPT // n)  # that one is quick to work out
        rows = np.flatnonzero(wanted & (self.place < 0))[: max(most - first, 0)]
        if (needed := first + len(rows)) > len(self.kept):
            old, self.kept = self.kept, np.empty((most if 4 * needed > most else 2 * needed, n))
            self.kept[:first] = old[:first]

        def fill(some: slice) -> None:
            self.kept[first:][some] = self.kernel(self.X[rows[some]], self.X)

        list(side_by_side(fill, blocks(len(rows), AT_ONCE), self.threads if len(rows) > AT_ONCE else 1))
        self.place[rows] = first + np.arange(len(rows))

    def among(self, rows: Integers) -> Floats:
        """K[rows, rows]. The next call overwrites it, as fresh memory is slow to come by."""
        from .kept_rows import pick

        if len(self.space) < (size := len(rows) ** 2):
            self.space = np.empty(min(2 * size, len(self.X) ** 2))
        part, X = self.space[:size].reshape(len(rows), -1), self.X[rows]
        pick(self.kept, self.place[rows], rows.astype(np.uintp), part)
        unknown = np.flatnonzero(self.place[rows] < 0)
        for some in blocks(len(unknown), 2 * AT_ONCE):
            part[unknown[some]] = self.kernel(X[unknown[some]], X)
        return part

    def times(self, a: Floats) -> Floats:
        """K @ a, where most of a may be zero."""
        from .kept_rows import add_rows

        used = np.flatnonzero(a)
        known, unknown = used[self.place[used] >= 0], used[self.place[used] < 0]
        total = self.kernel.times(self.X, self.X[unknown], a[unknown])
        add_rows(self.kept, self.place[known], a[known], total)
        return total
