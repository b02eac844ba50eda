"""How Numba compiles our loops. Loading it takes half a second, so import this only when it is needed."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from numba import njit


@contextmanager
def collector_paused() -> Iterator[None]:
    """Compiling makes millions of objects, and a tenth of its time would go on searching them for garbage."""
    running = gc.isenabled()
    if running:
        gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()


def compiled(function: Any, **options: Any) -> Any:
    """Turn a function into machine code at its first call, and keep that on disk.

    It lets other threads run, divides by zero as NumPy does, and has no entry for C, which nothing would use.
    """
    options |= {"cache": True, "nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    dispatcher = njit(**options)(function)
    dispatcher.compile = collector_paused()(dispatcher.compile)
    return dispatcher


# Sums may be added in any order, several terms at a time, which changes their rounding.
compiled_any_order = partial(compiled, fastmath={"reassoc"})

# Compiled as part of its caller, and not once before as well.
inlined = partial(compiled, inline="always")
