"""A median for methods that need thousands of them."""

from collections.abc import Callable
from typing import Any

import numpy as np


def quicker(statistic: Callable[..., Any]) -> Callable[..., Any]:
    """The same statistic, for numbers with none missing."""
    return median if statistic is np.median else statistic


def median(values: Any, axis: int = -1) -> Any:
    """NumPy looks for both middle values and for NaN, which is several times slower than finding one."""
    n = np.shape(values)[axis]
    halves = np.partition(np.asarray(values, float), n // 2, axis).swapaxes(0, axis)
    return halves[n // 2] if n % 2 else (halves[: n // 2].max(axis=0) + halves[n // 2]) / 2
