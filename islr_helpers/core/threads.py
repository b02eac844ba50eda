"""How many threads the matrix libraries and the compiled loops may use."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import cache
from typing import Any


@cache
def thread_pools() -> Any:
    import scipy.linalg  # noqa: F401  (its threads are found only once it is loaded)
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


def one_thread() -> Any:
    """Inside this, matrix products use one thread: quicker for small ones, and always rounded alike."""
    return thread_pools().limit(limits=1, user_api="blas")


def small_products(width: int) -> Any:
    """One thread for a long run of products with few columns.

    Threads gain little on these. And they must meet after each, which on a busy machine costs far more.
    """
    return one_thread() if width < 100 else nullcontext()


def factorising(width: int, widest: int = 2500) -> Any:
    """One thread, for a factorisation that SciPy would share out, and that is soon over.

    NumPy and SciPy each bring their own threads, which wait busily after a job. A factorisation by one
    between products by the other can take four times as long as it does alone.
    """
    return one_thread() if 48 < width < widest else nullcontext()


def allowed_threads() -> int:
    """As many as the matrix libraries may use, so that one limit governs all."""
    limits = [pool["num_threads"] for pool in thread_pools().select(user_api="blas").info()]
    return min(limits, default=os.cpu_count() or 1)


def side_by_side(function: Callable[[Any], Any], items: Iterable[Any], threads: int) -> Iterator[Any]:
    """`map`, shared among threads. It gains only if the function lets go of Python's lock."""
    if threads == 1:
        yield from map(function, items)
        return
    with ThreadPoolExecutor(threads) as pool, one_thread():
        yield from pool.map(function, items)
