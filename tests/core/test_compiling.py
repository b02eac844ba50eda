import gc

import numpy as np
import pytest
from numba import TypingError

from islr_helpers.core.compiling import compiled


def ratio(a, b):
    return a / b


def test_compiled_code_divides_by_zero_as_numpy_does():
    assert compiled(ratio)(1.0, 0.0) == np.inf


@pytest.mark.parametrize("running", [True, False])
def test_the_garbage_collector_is_left_as_it_was_found(running):
    (gc.enable if running else gc.disable)()
    try:
        assert compiled(ratio)(1, 4) == 0.25
        assert gc.isenabled() == running
        with pytest.raises(TypingError):
            compiled(ratio)("a", "b")
        assert gc.isenabled() == running
    finally:
        gc.enable()
