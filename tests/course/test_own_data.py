"""The closing lesson runs on other files, with only its path and response changed."""

import numpy as np
import pandas as pd
import pytest

import islr_helpers as ih
from islr_helpers.core.files import course_root
from islr_helpers.course import notebook as nb
from islr_helpers.course.chapters import find_chapter


def cars():
    auto = ih.load("Auto")[::2].reset_index(drop=True)
    return auto.assign(
        id=auto.index + 1,
        origin=auto.origin.map({1: "USA", 2: "Europe", 3: "Japan"}).mask(auto.index == 5, "Brazil"),
        built=pd.to_datetime("19" + auto.year.astype(str)).mask(auto.index % 20 == 0),
        heavy=auto.weight > 3000,
    ).rename(columns={"mpg": "miles `per` gallon ($)"})


def tiny():
    x = np.random.default_rng(0).normal(size=(24, 2))
    return pd.DataFrame({"x": x[:, 0], "noise": x[:, 1]})


FILES = {
    "heart.xlsx": (lambda: ih.load("Heart"), "AHD", "classification"),
    "origins.csv": (cars, "origin", "classification"),
    "economy.csv": (cars, "miles `per` gallon ($)", "regression"),
    "tiny.csv": (tiny, "noise", "regression"),
}


@pytest.mark.filterwarnings("ignore::islr_helpers.ModelWarning", "ignore::DeprecationWarning:seaborn")
@pytest.mark.parametrize("name", FILES)
def test_the_lesson_runs_on_another_file(tmp_path, run_cells, name):
    make, response, task = FILES[name]
    path = tmp_path / name
    (pd.DataFrame.to_excel if path.suffix == ".xlsx" else pd.DataFrame.to_csv)(make(), path, index=False)
    [lesson] = find_chapter(course_root(), 14).lessons
    names = run_cells(nb.read(lesson), PATH=path, RESPONSE=response)
    assert names["task"] == task
    assert "id" not in names["X"]
    assert name in names["conclusion"]
    assert names["chosen"] == "baseline" if name == "tiny.csv" else names["error"] < names["naive"]
