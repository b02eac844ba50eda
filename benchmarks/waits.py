"""Each method's first call after installing, which compiles it, and after a restart: benchmarks/waits.py"""

import os
import subprocess
import sys
from functools import partial
from tempfile import TemporaryDirectory

from scaling import CALLS

FIRST_CALL = """
import time, warnings
from scaling import CALLS, simulate
table = simulate(300, 5).to_numpy()
warnings.simplefilter("ignore")
start = time.perf_counter()
CALLS[{name!r}][1](table[:, :-1], table[:, -1])
print(time.perf_counter() - start)
"""

if __name__ == "__main__":
    for name in CALLS:
        with TemporaryDirectory() as empty:
            command = [sys.executable, "-c", FIRST_CALL.format(name=name)]
            environment = os.environ | {"NUMBA_CACHE_DIR": empty}
            run = partial(subprocess.check_output, command, cwd=os.path.dirname(__file__), env=environment)
            first, later = float(run()), float(run())
        print(f"{name}: {first:.1f} s, and {later:.1f} s after a restart", flush=True)
