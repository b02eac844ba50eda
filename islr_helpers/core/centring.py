"""Centre a table's columns, and measure their spread, whatever their units."""

import numpy as np

from .arrays import Floats, Mask, blocks, column_sums, lengths
from .least_squares import ALIASED


def centred(X: Floats, divisor: int, out: Floats | None = None) -> tuple[Floats, Floats, Floats]:
    """X less its column means (written to `out`, if given), the means, and the standard deviations.

    A constant column gets an infinite spread, and so no say.
    """
    first = X[0].copy()
    Z = np.subtract(X, first, out=out)  # a constant becomes exactly 0, and a large offset costs no digits
    shift = column_sums(Z) / len(Z)
    Z -= shift
    spread = lengths(Z) / np.sqrt(divisor)
    spread[spread <= ALIASED * np.abs(first) / 100] = np.inf  # constant, but for rounding
    return Z, first + shift, spread


def centre_and_spread(X: Floats) -> tuple[Floats, Floats]:
    """Each column's mean and standard deviation, with divisor n - 1."""
    if X.size < 2**21 or (len(X) > 512 and not X.flags.f_contiguous):
        return centred(X, max(len(X) - 1, 1))[1:]
    # A few columns at a time, so that their centred copy is small.
    parts = [centred(X[:, some], max(len(X) - 1, 1))[1:] for some in blocks(X.shape[1], 2**20 // len(X))]
    centres, spreads = zip(*parts, strict=True)
    return np.concatenate(centres), np.concatenate(spreads)


def is_sound(spread: Floats, centre: Floats) -> Mask:
    """Whether a spread from plain sums of squares is surely more than rounding, and within range."""
    return (spread > 1e-6 * np.abs(centre) + 1e-100) & (spread < 1e100)


def standardise(X: Floats, centre: Floats, spread: Floats) -> Floats:
    """Stored row by row, for the methods that measure distances between rows."""
    Z = np.subtract(X, centre, order="C")
    Z /= spread
    return Z
