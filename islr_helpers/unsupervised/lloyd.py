"""The mathematics of k-means: Lloyd's two steps, and where to start them. Section 12.4.1."""

from collections.abc import Iterator

import numpy as np

from ..core.arrays import Floats, Integers
from ..core.compiling import compiled, inlined
from ..core.scan import gap
from .clusters import CLEARLY


def lloyd(X: Floats, centres: Floats) -> Iterator[tuple[Integers, Floats]]:
    """Each round's labels and centres, until no row wants to change its cluster."""
    labels, lead = np.full(len(X), -1), np.zeros(len(X))
    sums, sizes = np.zeros(centres.shape), np.zeros(len(centres))
    shift = np.zeros(len(centres))
    while assign(X, centres, labels, sums, sizes, lead, shift):  # step 1: nearest centre
        if not sizes.all():
            refill(X, labels, sums, sizes, lead)
        before, centres = centres, sums / sizes[:, None]  # step 2: each cluster's mean
        shift = np.sqrt(((centres - before) ** 2).sum(axis=1))
        yield labels, centres


@compiled
def assign(
    X: Floats, centres: Floats, labels: Integers, sums: Floats, sizes: Floats, lead: Floats, shift: Floats
) -> int:
    """Give each row to its nearest centre, keep the clusters' sums and sizes, and count the changes.

    `lead` is at most how much nearer a row's own centre is than any other. The centres have since moved by
    `shift`. By the triangle inequality, a row whose lead outlasts those moves need not be looked at.
    """
    changes, furthest = 0, shift.max()
    for i in range(len(X)):
        lead[i] -= shift[labels[i]] + furthest
        if lead[i] > 0:
            continue
        k, lead[i] = nearest_centre(X, i, centres, labels[i])
        if k != labels[i]:
            move(X, i, k, labels, sums, sizes)
            changes += 1
    return changes


@inlined
def nearest_centre(X: Floats, i: int, centres: Floats, own: int) -> tuple[int, float]:
    """The centre nearest to row i, and its lead. In a tie the row stays, or else takes the first."""
    best, first, second = 0, np.inf, np.inf
    for k in range(len(centres)):
        d = gap(X, i, centres, k, True)
        nearer = d * CLEARLY <= first if k == own else d < first * CLEARLY
        best = k if nearer else best
        first, second = min(first, d), min(second, max(first, d))
    return best, np.sqrt(second) - np.sqrt(first)


@inlined
def move(X: Floats, i: int, k: int, labels: Integers, sums: Floats, sizes: Floats) -> None:
    """Take row i out of its cluster, if it has one, and put it in cluster k."""
    for cluster, sign in ((labels[i], -1.0), (k, 1.0)):
        if cluster >= 0:
            sizes[cluster] += sign
            for j in range(X.shape[1]):
                sums[cluster, j] += sign * X[i, j]
    labels[i] = k


def refill(X: Floats, labels: Integers, sums: Floats, sizes: Floats, lead: Floats) -> None:
    """Give each empty cluster the row that is furthest from its own cluster's mean."""
    for k in np.flatnonzero(sizes == 0).tolist():
        misses = squared_misses(X, sums / np.maximum(sizes, 1)[:, None], labels)
        misses[sizes[labels] == 1] = 0
        i = int(np.argmax(misses >= CLEARLY * misses.max()))
        move(X, i, k, labels, sums, sizes)
        lead[i] = 0


@compiled
def squared_misses(X: Floats, centres: Floats, labels: Integers) -> Floats:
    """The squared distance from each row to its own centre."""
    misses = np.empty(len(X))
    for i in range(len(X)):
        misses[i] = gap(X, i, centres, labels[i], True)
    return misses


@compiled
def nearest_centres(X: Floats, centres: Floats) -> Integers:
    labels = np.empty(len(X), np.intp)
    for i in range(len(X)):
        labels[i] = nearest_centre(X, i, centres, -1)[0]
    return labels


def random_centres(X: Floats, K: int, rng: np.random.Generator) -> Floats:
    """The book's start: deal the rows into K clusters at random, and take their means."""
    return np.array([X[rows].mean(axis=0) for rows in np.array_split(rng.permutation(len(X)), K)])


def spread_centres(X: Floats, K: int, rng: np.random.Generator) -> Floats:
    """k-means++: K rows, each drawn by its squared distance from those chosen so far."""
    chosen = rng.integers(len(X), size=1)
    d2 = with_each(X, X[chosen], np.full(len(X), np.inf))[0]  # to the nearest chosen row
    while len(chosen) < K:
        running = d2.cumsum()
        drawn = running.searchsorted(running[-1] * rng.random(2 + int(np.log(K))))
        options = with_each(X, X[drawn], d2)
        totals = options.sum(axis=1)
        best = np.argmax(CLEARLY * totals <= totals.min())  # of a few, the most useful
        chosen, d2 = np.append(chosen, drawn[best]), options[best]
    return X[chosen]


@compiled
def with_each(X: Floats, candidates: Floats, d2: Floats) -> Floats:
    """What the squared distances to the nearest centre would become, with each candidate added in turn."""
    options = np.empty((len(candidates), len(X)))
    for i in range(len(X)):
        for c in range(len(candidates)):
            options[c, i] = min(d2[i], gap(X, i, candidates, c, True))
    return options
