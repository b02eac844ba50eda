import gc
import os
import sys
from importlib import import_module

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


def test_with_numba_switched_off_a_function_stays_python(monkeypatch):
    monkeypatch.setattr("numba.config.DISABLE_JIT", True)
    assert compiled(ratio) is ratio


def test_the_kept_code_is_used_until_a_neighbouring_file_changes(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    header = "from islr_helpers.core.compiling import compiled\n"
    caller, callee = tmp_path / "caller.py", tmp_path / "callee.py"
    caller.write_text(header + "from callee import inner\n@compiled\ndef outer(): return inner()")

    def after_a_restart():
        outer = import_module("caller").outer
        answer = outer()
        del sys.modules["caller"], sys.modules["callee"]
        return answer, "kept" if outer.stats.cache_hits else "compiled"

    callee.write_text(header + "@compiled\ndef inner(): return 1")
    assert [after_a_restart(), after_a_restart()] == [(1, "compiled"), (1, "kept")]
    callee.write_text(header + "@compiled\ndef inner(): return 2")
    os.utime(callee, (later := callee.stat().st_mtime + 2, later))  # some disks count in whole seconds
    assert after_a_restart() == (2, "compiled")
