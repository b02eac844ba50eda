"""A pytest plugin that spares the tests' workers two costs which check nothing.

Imports: each notebook still has a new process and an empty kernel, but one that is forked from a process
which has imported the large libraries. Off Linux, and with `-n0`, kernels start as a learner's do.

Garbage: importing and drawing make millions of objects, which Python would search at every 700th.
"""

import gc
import multiprocessing
import os
import signal
import sys
from contextlib import suppress
from threading import Thread

import pytest
from jupyter_client import KernelManager, LocalProvisioner

LIBRARIES = [
    "ipykernel.kernelapp",
    "matplotlib.pyplot",
    "numba",
    "pytest",
    "sklearn.linear_model",
    "statsmodels.api",
    "statsmodels.formula.api",
]

gc.set_threshold(100_000)


def run_kernel(connection_file, folder):
    import matplotlib
    import pandas as pd
    from ipykernel.kernelapp import IPKernelApp

    gc.freeze()  # the libraries are not garbage
    os.setsid()  # so that whatever a notebook starts is stopped with it
    os.chdir(folder)
    for log in (1, 2):  # the kernel's own messages; what a cell prints goes by another way
        os.dup2(os.open(os.devnull, os.O_WRONLY), log)
    Thread(target=end_with_pytest, daemon=True).start()

    # What these two choose for themselves when a kernel imports them.
    matplotlib.rcParams["backend"] = "module://matplotlib_inline.backend_inline"
    pd.set_option("display.max_columns", 20)
    IPKernelApp.launch_instance(["-f", connection_file])


def end_with_pytest():
    multiprocessing.parent_process().join()
    os.killpg(os.getpid(), signal.SIGKILL)


class Forking(LocalProvisioner):
    async def launch_kernel(self, cmd, cwd, **_):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(LIBRARIES)
        self.process = context.Process(target=run_kernel, args=(self.parent.connection_file, cwd))
        self.process.start()
        return self.connection_info

    async def send_signal(self, signum):
        with suppress(ProcessLookupError):  # it has crashed, which nbval reports
            os.killpg(self.process.pid, signum)

    async def poll(self):
        return self.process.exitcode if self.process else 0

    async def wait(self):
        if self.process:
            self.process.join()
            self.process = None


def forking_manager(**options):
    manager = KernelManager(**options)
    manager.provisioner = Forking(parent=manager, kernel_spec=manager.kernel_spec)
    return manager


def pytest_configure(config):
    if sys.platform == "linux" and hasattr(config, "workerinput"):
        pytest.MonkeyPatch().setattr("nbval.kernel.KernelManager", forking_manager)
