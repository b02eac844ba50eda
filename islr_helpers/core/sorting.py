"""Sorting that remembers where each value came from."""

import numpy as np

from .arrays import Floats, Integers


def in_order(values: Floats) -> tuple[Floats, Integers]:
    """The values from least to most along the last axis, and the place that each came from.

    NumPy sorts three times as fast as it finds an order. Positive floats sort as their bits do, so each
    carries its place in its lowest bits. A second sort mends what little that leaves out of order.
    """
    values = np.asarray(values, float)
    low_bits = 2 ** values.shape[-1].bit_length() - 1
    order = values.view(np.int64) & ~low_bits
    order |= np.arange(values.shape[-1])
    order.sort()
    order &= low_bits
    ranked = take(values, order)
    if (ranked[..., 1:] >= ranked[..., :-1]).all():
        return ranked, order
    mended = ranked.argsort(kind="stable")
    return take(ranked, mended), take(order, mended)


def take(values: np.ndarray, order: Integers) -> np.ndarray:
    return values.take(order) if values.ndim == 1 else np.take_along_axis(values, order, axis=-1)


def put_back(ranked: Floats, order: Integers) -> Floats:
    """Undo a sort."""
    values = np.empty_like(ranked)
    np.put_along_axis(values, order, ranked, axis=-1)
    return values
