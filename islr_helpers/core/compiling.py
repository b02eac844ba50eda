"""How Numba compiles our loops. Loading it takes half a second, so import this only when it is needed."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from inspect import getfile
from pathlib import Path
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


def forget_if_stale(function: Any, kept: Path) -> None:
    """Numba sees an edit to a function's own file, but not to what it uses from its neighbours or `core`."""
    own = Path(getfile(function))
    sources = [*own.parent.glob("[!.]*.py"), *Path(__file__).parent.glob("[!.]*.py")]
    with suppress(FileNotFoundError):  # another process was here first
        edited = max(source.stat().st_mtime for source in sources)
        for index in kept.glob(f"{own.stem}.{function.__name__}-*.nbi"):
            if index.stat().st_mtime < edited:
                index.unlink()


def compiled(function: Any, **options: Any) -> Any:
    """Turn a function into machine code at its first call, and keep that on disk.

    It lets other threads run, divides by zero as NumPy does, and has no entry for C, which nothing would use.
    """
    options |= {"cache": True, "nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    dispatcher = njit(**options)(function)
    if dispatcher is not function:  # NUMBA_DISABLE_JIT=1 leaves it as Python, for a debugger
        forget_if_stale(function, Path(dispatcher.stats.cache_path))
        dispatcher.compile = collector_paused()(dispatcher.compile)
    return dispatcher


# Sums may be added in any order, several terms at a time, which changes their rounding.
compiled_any_order = partial(compiled, fastmath={"reassoc"})

# Compiled as part of its caller, and not once before as well.
inlined = partial(compiled, inline="always")
