"""The top-level conftest.py, tried on a scratch course."""

import os
import shutil
import subprocess
import sys

import nbformat
import pytest
from filelock import FileLock, Timeout
from nbformat.v4 import new_code_cell, new_notebook, new_output
from nbval.kernel import CURRENT_ENV_KERNEL_NAME, RunningKernel

from islr_helpers.core.files import course_root
from islr_helpers.plots.slider import Slider


@pytest.fixture(autouse=True)
def same_setup(tmp_path):
    shutil.copytree(course_root() / "tests/plugins", tmp_path / "tests/plugins")
    for name in ("conftest.py", "pyproject.toml"):
        shutil.copy(course_root() / name, tmp_path)


@pytest.mark.parametrize(("ci", "outcome"), [("", "1 skipped"), ("true", "1 error")])
def test_a_notebook_without_its_data_skips_except_in_ci(tmp_path, ci, outcome):
    (tmp_path / "sitecustomize.py").write_text(
        "from islr_helpers import datasets\ndatasets.is_available = lambda name: False\n"
    )
    chapter = tmp_path / "notebooks" / "07-lines"
    chapter.mkdir(parents=True)
    notebook = new_notebook(cells=[new_code_cell("1 / 0")], metadata={"islr": {"needs": ["Advertising"]}})
    for name in ("01-lesson.ipynb", "workbook.ipynb"):
        nbformat.write(notebook, chapter / name)

    environment = os.environ | {"CI": ci, "ISLR_DATA": str(tmp_path), "PYTHONPATH": str(tmp_path)}
    environment.pop("PYTEST_ADDOPTS", None)  # the outer run's options would change the last line
    command = [sys.executable, "-m", "pytest", "-n0", "-q", "notebooks"]
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert run.stdout.splitlines()[-1].startswith(outcome)
    assert "needs Advertising" in run.stdout
    assert run.returncode == (1 if ci else 0)


def test_nbval_compares_all_of_a_slider_but_its_pictures(tmp_path):
    def data(picture, caption):
        return {"text/html": Slider([picture], [caption], "k", "A figure", 0, 600)._repr_html_()}

    stored = [new_output("display_data", data(b"old picture", "k = 1"))]
    shown = [data(b"new picture", "k = 1"), data(b"old picture", "k = 2")]
    cells = [new_code_cell(f"display({now!r}, raw=True)", outputs=stored, execution_count=1) for now in shown]
    path = tmp_path / "notebooks" / "07-lines" / "club" / "live.ipynb"
    path.parent.mkdir(parents=True)
    nbformat.write(new_notebook(cells=cells), path)

    command = [sys.executable, "-m", "pytest", "-n0", "-v", "notebooks"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "Cell 0 PASSED" in run.stdout and "Cell 1 FAILED" in run.stdout
    assert "mismatch 'text/html'" in run.stdout


HOLD_A_LOCK = "import filelock, time; held = filelock.FileLock('lock').acquire(); print(); time.sleep(60)"
LEAVE_TRACES = f"""
import subprocess, sys, pandas as pd
assert "islr_helpers" not in sys.modules and "child" not in dir() and not hasattr(pd, "trace")
import islr_helpers
pd.trace = child = subprocess.Popen([sys.executable, "-uc", {HOLD_A_LOCK!r}], stdout=subprocess.PIPE)
child.stdout.readline()
"""


def test_a_notebook_starts_clean_in_its_folder_and_leaves_nothing_running(tmp_path):
    lock = FileLock(tmp_path / "lock")
    for _ in range(2):
        kernel = RunningKernel(CURRENT_ENV_KERNEL_NAME, cwd=str(tmp_path))
        try:
            assert kernel.kc.execute_interactive(LEAVE_TRACES, timeout=60)["content"]["status"] == "ok"
            with pytest.raises(Timeout):
                lock.acquire(timeout=0)
        finally:
            kernel.stop()
        with lock.acquire(timeout=10):  # which the child gives up only by ending
            assert lock.is_locked
