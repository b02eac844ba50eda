"""What a learner waits for: benchmarks/waits.py [methods] [lessons]

Each method's first call after installing, which compiles it, and after a restart. Each lesson, from starting
its kernel to its last cell.
"""

import os
import subprocess
import sys
import time
from functools import partial
from tempfile import TemporaryDirectory

from scaling import CALLS

from islr_helpers import datasets
from islr_helpers.core.files import course_root
from islr_helpers.course import notebook as nb
from islr_helpers.course.chapters import chapters
from islr_helpers.course.kernel import execute

FIRST_CALL = """
import time, warnings
from scaling import CALLS, simulate
table = simulate(300, 5).to_numpy()
warnings.simplefilter("ignore")
start = time.perf_counter()
CALLS[{name!r}][1](table[:, :-1], table[:, -1])
print(time.perf_counter() - start)
"""


def methods() -> None:
    for name in CALLS:
        with TemporaryDirectory() as empty:
            command = [sys.executable, "-c", FIRST_CALL.format(name=name)]
            environment = os.environ | {"NUMBA_CACHE_DIR": empty}
            run = partial(subprocess.check_output, command, cwd=os.path.dirname(__file__), env=environment)
            first, later = float(run()), float(run())
        print(f"{name}: {first:.1f} s, and {later:.1f} s after a restart", flush=True)


def lessons() -> None:
    for chapter in chapters(course_root()):
        for path in chapter.lessons:
            lesson = nb.read(path)
            if all(map(datasets.is_available, nb.needs(lesson))):
                start = time.perf_counter()
                execute(lesson, path.parent)
                print(f"{chapter.number}/{path.stem}: {time.perf_counter() - start:.0f} s", flush=True)


if __name__ == "__main__":
    WAITS = {"methods": methods, "lessons": lessons}
    if not set(sys.argv[1:]) <= set(WAITS):
        sys.exit(__doc__)
    for kind in sys.argv[1:] or WAITS:
        WAITS[kind]()
