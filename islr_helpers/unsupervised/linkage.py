"""The mathematics of hierarchical clustering: distances, linkages and merging. Section 12.4.2."""

import numpy as np

from ..core.arrays import Floats, Integers
from ..core.compiling import compiled
from ..core.scan import gap
from .clusters import CLEARLY

COMPLETE, AVERAGE, CENTROID = range(3)
UPDATED = {"complete": COMPLETE, "average": AVERAGE, "centroid": CENTROID}


def distances(X: Floats) -> Floats:
    """The Euclidean distance between every two rows."""
    D = X @ X.T if X.shape[1] > 100 else X @ X.T.copy()  # NumPy mirrors the first kind, which takes time
    from_products(D, X, D.diagonal().copy())
    return D


@compiled
def from_products(D: Floats, X: Floats, squares: Floats) -> None:
    """|a - b|^2 = |a|^2 + |b|^2 - 2 a.b. That loses digits for close rows, so they are measured directly."""
    for i in range(len(D)):
        for j in range(len(D)):
            D[i, j] = squares[i] + squares[j] - 2 * D[i, j]
        for j in range(len(D)):
            if D[i, j] < 1e-3 * squares[i]:
                D[i, j] = gap(X, i, X, j, True)
        for j in range(len(D)):
            D[i, j] = np.sqrt(D[i, j])


@compiled
def linked(linkage: int, d_ac: float, d_bc: float, d_ab: float, w: float) -> float:
    """From cluster C to the union of A and B. A holds the share w of the union's rows."""
    if linkage == COMPLETE:
        return max(d_ac, d_bc)
    if linkage == AVERAGE:
        return w * d_ac + (1 - w) * d_bc
    return np.sqrt(max(0, w * d_ac**2 + (1 - w) * d_bc**2 - w * (1 - w) * d_ab**2))


@compiled
def merge(D: Floats, a: int, b: int, sizes: Floats, alive: Integers, linkage: int) -> Integers:
    """Merge cluster a into cluster b, whose row and column of D it updates. Returns the clusters left."""
    d_ab, w, left = D[a, b], sizes[a] / (sizes[a] + sizes[b]), 0
    for c in alive:
        if c != a:
            D[b, c] = D[c, b] = linked(linkage, D[a, c], D[b, c], d_ab, w)
            alive[left] = c
            left += 1
    sizes[a], sizes[b] = 0, sizes[a] + sizes[b]
    return alive[:left]


@compiled
def nearest(D: Floats, a: int, alive: Integers, favourite: int) -> int:
    """The cluster nearest to a. A tie goes to `favourite` (-1 for none), or else to the first."""
    best, to_beat = favourite, np.inf if favourite < 0 else CLEARLY * D[a, favourite]
    for c in alive:
        if D[a, c] < to_beat and c != a:
            best, to_beat = c, CLEARLY * D[a, c]
    return best


@compiled
def follow_chains(D: Floats, linkage: int) -> list[tuple[int, int, float]]:
    """Every merge, as (one cluster, the other, height). They come in no order."""
    sizes, alive = np.ones(len(D)), np.arange(len(D))
    chain, merges = [0], []
    while len(alive) > 1:
        if not chain:
            chain.append(alive[0])
        previous = chain[-2] if len(chain) > 1 else -1
        neighbour = nearest(D, chain[-1], alive, previous)
        if neighbour != previous:
            chain.append(neighbour)  # a closer pair: walk on
        else:  # each is the other's nearest
            last = chain.pop()
            a, b = min(last, previous), max(last, chain.pop())
            merges.append((a, b, D[a, b]))
            alive = merge(D, a, b, sizes, alive, linkage)
    return merges


@compiled
def closest_first(D: Floats, linkage: int) -> list[tuple[int, int, float]]:
    """Every merge, in order. This suits any linkage, and centroid linkage needs it.

    Each cluster remembers a partner, and how near it was. A merge can make that out of date, but only the
    cluster that seems to be in the closest pair has to look again.
    """
    sizes, alive, merges = np.ones(len(D)), np.arange(len(D)), []
    partner, near = np.arange(len(D)), np.empty(len(D))
    for a in range(len(D)):
        partner[a] = nearest(D, a, alive, -1)
        near[a] = D[a, partner[a]]
    while len(alive) > 1:
        a = alive[0]
        for c in alive:
            if near[c] < CLEARLY * near[a]:
                a = int(c)
        b = partner[a]
        if sizes[b] > 0 and D[a, b] == near[a]:
            merges.append((b, a, D[a, b]))
            alive = merge(D, b, a, sizes, alive, linkage)
        partner[a] = nearest(D, a, alive, -1)
        near[a] = D[a, partner[a]]
    return merges


@compiled
def spanning_tree(X: Floats) -> list[tuple[int, int, float]]:
    """The shortest links that join all the rows, as (row, row, squared length)."""
    d2, partner = np.full(len(X), np.inf), np.zeros(len(X), np.intp)
    outside, links, newest = np.arange(1, len(X)), [], 0
    while len(outside):
        closest, to_beat = 0, np.inf
        for place in range(len(outside)):
            i = outside[place]
            d = gap(X, i, X, newest, True)
            if d < CLEARLY * d2[i]:  # the newest row offers i a shorter way in
                d2[i], partner[i] = d, newest
            if d2[i] < to_beat:
                closest, to_beat = place, CLEARLY * d2[i]
        newest = int(outside[closest])
        links.append((int(partner[newest]), newest, d2[newest]))
        outside[closest] = outside[-1]
        outside = outside[:-1]
    return links


def all_merges(X: Floats, linkage: str, squared: bool) -> Floats:
    """The tree in SciPy's layout, by the rows' Euclidean distances or by their squares."""
    if linkage == "single":
        merges = np.array(spanning_tree(X))
        merges[:, 2] **= 1 if squared else 0.5
    else:
        D = distances(X)
        if squared:
            D *= D
        if linkage == "centroid":
            return name_clusters(np.array(closest_first(D, UPDATED[linkage])))
        merges = np.array(follow_chains(D, UPDATED[linkage]))
    order = np.argsort(merges[:, 2], kind="stable")
    heights = merges[order, 2]
    level = np.append(0, np.cumsum(heights[:-1] < CLEARLY**2 * heights[1:]))
    merges = merges[order[np.lexsort((order, level))]]  # tied merges stay in the order they were made
    merges[:, 2] = heights
    return name_clusters(merges)


@compiled
def name_clusters(merges: Floats) -> Floats:
    """A row for each merge: its two clusters, height and size. Merge m makes the cluster n + m."""
    n = len(merges) + 1
    tree, name, size = np.empty((n - 1, 4)), np.arange(n), np.ones(n)
    joined = np.arange(n)
    for m in range(n - 1):
        a, b = leader(joined, int(merges[m, 0])), leader(joined, int(merges[m, 1]))
        joined[a], size[b] = b, size[a] + size[b]
        tree[m, 0], tree[m, 1] = min(name[a], name[b]), max(name[a], name[b])
        tree[m, 2], tree[m, 3], name[b] = merges[m, 2], size[b], n + m
    return tree


@compiled
def leader(joined: Integers, i: int) -> int:
    """The row that stands for row i's cluster. The walk shortens the way for next time."""
    while joined[i] != i:
        joined[i] = joined[joined[i]]
        i = joined[i]
    return i
