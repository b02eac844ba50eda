"""Chapter 11's loops. The rows come longest time first, so each risk set is a stratum's first few rows."""

import numpy as np

from ..core.arrays import Floats, Integers, Mask
from ..core.compiling import compiled


@compiled
def walk(X: Floats, eta: Floats, opens: Mask) -> tuple[Floats, Floats, Floats]:
    """Add rows one at a time, with weights exp(eta), afresh where a stratum `opens`.

    Gives each running total's logarithm, the newest row's share, and the weighted mean.
    """
    log_total, share, mean = np.empty(len(X)), np.empty(len(X)), np.zeros(X.shape)
    for i in range(len(X)):
        log_total[i] = eta[i] if opens[i] else np.logaddexp(log_total[i - 1], eta[i])
        share[i] = np.exp(eta[i] - log_total[i])
        for j in range(X.shape[1]):
            mean[i, j] = (1 - share[i]) * mean[i - 1, j] + share[i] * X[i, j]
    return log_total, share, mean


@compiled
def walk_back(share: Floats, events: Floats) -> Floats:
    """Each row's expected number of events, when `events[i]` are drawn from the rows up to i."""
    expected, left = np.empty(len(share)), 0.0
    for i in range(len(share) - 1, -1, -1):
        left += events[i]
        expected[i] = left * share[i]
        left *= 1 - share[i]  # the rest goes to the rows before it
    return expected


@compiled
def count_below(rank: Integers, sizes: Integers, limits: Integers) -> int:
    """The total, over k, of how many of the first `sizes[k]` ranks are below `limits[k]`. Sizes never fall.

    Cell c of the tally (a Fenwick tree) counts a run of ranks that ends at c, as long as c's lowest bit.
    """
    tally, added, total = np.zeros(len(rank) + 1, np.intp), 0, 0
    for k in range(len(sizes)):
        while added < sizes[k]:
            c = rank[added] + 1
            while c < len(tally):
                tally[c] += 1
                c += c & -c
            added += 1
        c = limits[k]
        while c > 0:
            total += tally[c]
            c -= c & -c
    return total
