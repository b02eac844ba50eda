"""Naive Bayes for numeric predictors: a normal curve for each class and column."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from ..core.arrays import Floats, Integers, Mask, blocks
from ..core.centring import centre_and_spread, is_sound


def normal_evidence(X: Floats, mean: Floats, sd: Floats) -> Floats:
    """log f_kj(x_j) summed over the columns j, less a constant.

    `mean`, `sd` and the answer each have a row for each class k.
    """
    w = 1 / sd**2
    # The sum of w (x - mean)^2, with the square multiplied out.
    squares = w @ X.T**2 - (2 * w * mean) @ X.T + (w * mean**2).sum(axis=1, keepdims=True)
    return -squares / 2 - np.log(sd).sum(axis=1, keepdims=True)


def total_evidence(X: Floats, columns: Integers, mean: Floats, sd: Floats) -> Floats:
    """The same for some columns of X, with no digits lost, whatever their units and however far from 0."""
    total = np.zeros((len(mean), len(X)))
    adjacent = len(columns) and columns[-1] - columns[0] < len(columns)
    X = X[:, columns[0] : columns[-1] + 1] if adjacent else X[:, columns]
    if not ((sd > 1e-100) & (sd < 1e100)).all():  # in these units, squares may be out of range
        X, mean, sd = (values / sd.max(axis=0) for values in (X, mean, sd))
    # Multiplying out is safe near the means, so classes that are far apart each get their own origin.
    together = (np.abs(mean - mean.mean(axis=0)) < 30 * sd).all()
    for ks in blocks(len(mean), len(mean) if together else 1):
        origin = mean[ks].mean(axis=0) * (np.abs(mean[ks]) > 30 * sd[ks]).any(axis=0)
        for rows, js in tiles(X):
            part = measured_from(origin[js], X[rows, js])
            total[ks, rows] += normal_evidence(part, mean[ks, js] - origin[js], sd[ks, js])
    return total


@np.errstate(all="ignore")
def normal_curves(X: Floats, y: Integers, wanted: Mask) -> tuple[Floats, Floats]:
    """Each `wanted` column's mean and standard deviation in each class (rows). No spread is infinite."""
    n_k = np.bincount(y)[:, None]
    member = y == np.arange(len(n_k))[:, None]  # a product with this sums within each class
    glimpse = np.ascontiguousarray(X[:: len(X) // 8 + 1])
    origin = glimpse.mean(axis=0)  # roughly the middle, or 0 if that is near enough
    origin *= wanted & (np.abs(origin) > 3 * np.ptp(glimpse, axis=0))
    sums, squares = np.zeros((2, len(n_k), X.shape[1]))
    for rows, js in tiles(X):
        M, gaps = member[:, None, rows].astype(float), measured_from(origin[js], X[rows, js])
        sums[:, js] += (M @ gaps)[:, 0]  # class by class, which is quicker for a few
        squares[:, js] += (M @ gaps**2)[:, 0]
    means, sds = origin + sums / n_k, np.sqrt((squares - sums**2 / n_k) / (n_k - 1))
    is_near = np.abs(means - origin) < 30 * sds  # or that subtraction lost digits
    if (doubtful := wanted & ~(is_near & is_sound(sds, means)).all(axis=0)).any():  # these need more care
        for k, own in enumerate(member):
            means[k, doubtful], sds[k, doubtful] = centre_and_spread(X[np.ix_(own, doubtful)])
    return means, sds


def measured_from(origin: Floats, X: Floats) -> Floats:
    """X less the origin, with no copy if that is 0."""
    return X - origin if origin.any() else X


def tiles(X: Floats) -> Iterator[tuple[slice, slice]]:
    """Some rows and columns at a time, so that the working copies stay in the processor's cache."""
    height = max(min(len(X), 2**12), 1)
    return product(blocks(len(X), height), blocks(X.shape[1], 2**17 // height))
