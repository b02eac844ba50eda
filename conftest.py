"""How the unit tests and the notebooks run. The options are in pyproject.toml."""

import os

import pytest
from hypothesis import settings

pytest_plugins = ["quick_start"]

settings.register_profile("course", derandomize=True, max_examples=50, deadline=None, database=None)
settings.load_profile("course")

NOTHING_MAY_SKIP = os.environ.get("CI") == "true" and bool(os.environ.get("ISLR_DATA"))

# nbval never compares a picture's bytes. A slider holds its pictures inside its HTML: compare all the rest.
SANITISE = {r"(data:image/[a-z]+;base64,)[A-Za-z0-9+/=]+": r"\1"}


def pytest_xdist_setupnodes():
    """The workers already fill the cores, so each, and each notebook's kernel, gets one thread."""
    os.environ.setdefault("OMP_NUM_THREADS", "1")


def pytest_ignore_collect(collection_path, config):
    """Of the notebooks, only the course's own are tests: not a learner's workbook or scratch work."""
    from islr_helpers.course.chapters import course_notebooks

    if collection_path.suffix == ".ipynb" and collection_path not in course_notebooks(config.rootpath):
        return True
    return None


@pytest.hookimpl(tryfirst=True)  # before -m chooses
def pytest_collection_modifyitems(items):
    """Mark the browser tests. Give each notebook the sanitising rule, and skip it if it lacks its data."""
    from islr_helpers import datasets
    from islr_helpers.course.notebook import needs

    for item in items:
        if {"browser", "real_site"} & set(getattr(item, "fixturenames", ())):
            item.add_marker("browser")
        if item.path.suffix == ".ipynb":
            item.parent.sanitize_patterns.update(SANITISE)
            for name in needs(item.parent.nb):
                if not datasets.is_available(name):
                    reason = f"needs {name}: call ih.load({name!r}) once, or set ISLR_DATA to its folder"
                    item.add_marker(pytest.mark.skip(reason=reason))


def fail_if_skipped(report):
    if NOTHING_MAY_SKIP and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may skip when CI=true and ISLR_DATA is set. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return fail_if_skipped((yield))
