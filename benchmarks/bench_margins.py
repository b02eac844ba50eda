"""Chapter 9: support vector machines beside libsvm. It stops at its default 1e-3, and ours at 1e-6."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import pandas as pd
from grid import BOOK, Entry, fitted, grid
from harness import Race
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

import islr_helpers as ih
from islr_helpers.resampling.folds import make_folds

KERNELS = {"linear": "linear", "polynomial": "poly", "radial": "rbf"}


def libsvm(kernel: str, cost: float, gamma: Any) -> Any:
    return make_pipeline(StandardScaler(), SVC(kernel=KERNELS[kernel], C=cost, gamma=gamma, coef0=1))


def tuning(data: pd.DataFrame) -> Race:
    X, y = pd.get_dummies(data.drop(columns="AHD"), drop_first=True).to_numpy(float), data["AHD"]
    grid = {"gamma": [0.003, 0.03, 0.3], "cost": [0.1, 0.3, 1, 3, 10, 30, 100]}
    folds = list(make_folds(pd.Categorical(y)))
    search = GridSearchCV(
        libsvm("radial", 1, 1), {"svc__gamma": grid["gamma"], "svc__C": grid["cost"]}, cv=folds
    )
    return Race(
        "`tune` of `svm`, formula, 297 x 16, 21 candidates",
        lambda: 1 - ih.tune(ih.svm, "AHD ~ .", data, grid, progress=False).cv.error,
        {"scikit-learn": lambda: search.fit(X, y.to_numpy()).best_score_},
        rtol=0.01,
    )


def entry(kernel: str, shapes: Any, cost: float = 1, gamma: float | None = None) -> Entry:
    name = f"`svm`, {kernel}" + f", cost {cost}" * (cost != 1) + f", gamma {gamma}" * bool(gamma)
    ours, peers = (
        partial(ih.svm, kernel=kernel, cost=cost, gamma=gamma),
        {"scikit-learn": fitted(libsvm(kernel, cost, gamma or "auto"))},
    )
    return Entry(name, ours, peers, "2 classes", shapes, near=0.08)


def races() -> Iterator[Race]:
    yield from grid(
        entry("radial", (BOOK, (3000, 3), (12_000, 20), (1000, 2000))),
        entry("linear", (BOOK, (5000, 20), (100, 2500))),
        entry("polynomial", ((5000, 20), (2000, 60))),
        entry("radial", ((4000, 12), (6000, 120)), cost=30),
        entry("radial", ((4000, 12),), gamma=1),
    )
    yield tuning(ih.load("Heart").dropna())
