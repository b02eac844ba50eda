"""Chapter 6: ridge, the lasso, PCR and PLS, tuned by 10-fold cross-validation and at one setting.

LassoCV is the quickest peer for the lasso, but does an easier job: it standardises once, outside the folds,
and stops at its default tolerance. So its lowest error is only near ours. The other peers do the same job.
"""

import warnings
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from grid import BOOK, LARGE, SQUARISH, WIDE, WIDER, Entry, fitted, grid
from harness import Race, simulate
from sklearn.cross_decomposition import PLSRegression
from sklearn.decomposition import PCA
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import Lasso, LassoCV, LinearRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, scale

import islr_helpers as ih
from islr_helpers.resampling.folds import make_folds


class ExactPCA(PCA):
    """The quicker of scikit-learn's two exact solvers for the table's shape."""

    def fit_transform(self, X: Any, y: Any = None) -> Any:
        self.svd_solver = "covariance_eigh" if len(X) > X.shape[1] else "full"
        return super().fit_transform(X)


def lasso_cv(X: Any, y: Any, lams: Any, folds: Any) -> float:
    alphas = lams / (2 * len(folds[0][0]))
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        return LassoCV(alphas=alphas, cv=folds).fit(scale(X), y).mse_path_.mean(axis=1).min()


def ridge_loop(X: Any, y: Any, lams: Any, folds: Any) -> float:
    """Ridge solves for every penalty from one SVD if it is given a copy of y for each."""
    total = 0
    for a, b in folds:
        model = make_pipeline(StandardScaler(), Ridge(lams, solver="svd"))
        total += ((y[b, None] - model.fit(X[a], np.tile(y[a, None], len(lams))).predict(X[b])) ** 2).sum(
            axis=0
        )
    return total.min() / len(y)


def component_loop(kind: Any, X: Any, y: Any, folds: Any, M: int) -> float:
    """One decomposition in each fold serves every number of components."""
    total = 0
    for a, b in folds:
        model = make_pipeline(StandardScaler(), kind(M)).fit(X[a], y[a])
        Z = model.transform(X[a])
        predicted = y[a].mean() + (model.transform(X[b]) * (y[a] @ Z) / (Z**2).sum(axis=0)).cumsum(axis=1)
        total += ((y[b, None] - predicted) ** 2).sum(axis=0)
    return total.min() / len(y)


def lowest(method: Any, *arguments: Any) -> float:
    return method(*arguments).cv["error"].min()


def races_on(data: pd.DataFrame) -> Iterator[Race]:
    X, y = (
        np.ascontiguousarray(pd.get_dummies(data.drop(columns="y"), drop_first=True), float),
        data.y.to_numpy(),
    )
    (n, p), folds = X.shape, list(make_folds(y))
    shape, ridge, lasso = f"{n:,} x {p:,}", ih.ridge(X, y), ih.lasso(X, y)

    peers = {"LassoCV": partial(lasso_cv, X, y, lasso.values, folds)}
    for name, given in {"arrays": (X, y), "formula": ("y ~ .", data)}.items():
        yield Race(f"`lasso`, CV, {name}, {shape}", partial(lowest, ih.lasso, *given), peers, 0.02)
    ours = partial(lowest, ih.ridge, X, y)
    peers = {"scikit-learn loop": partial(ridge_loop, X, y, ridge.values, folds)}
    yield Race(f"`ridge`, CV, arrays, {shape}", ours, peers)
    for method, kind in [
        (ih.pcr, partial(PCA, svd_solver="covariance_eigh" if n > p else "full")),
        (ih.pls, partial(PLSRegression, scale=False)),
    ]:
        peers = {"scikit-learn loop": partial(component_loop, kind, X, y, folds, 15)}
        yield Race(
            f"`{method.__name__}`, CV, arrays, {shape}",
            partial(lowest, method, X, y, range(1, 16)),
            peers,
        )


def entry(name: str, ours: Any, peers: dict[str, list[Any]], near: float = 0) -> Entry:
    models = {
        f"scikit-learn{label}": fitted(make_pipeline(StandardScaler(), *steps))
        for label, steps in peers.items()
    }
    return Entry(
        f"`{name}`, one fit",
        ours,
        models,
        shapes=(BOOK, LARGE, WIDE, WIDER, SQUARISH, (3000, 1200)),
        near=near,
    )


def races() -> Iterator[Race]:
    lasso = partial(Lasso, 0.05, tol=1e-6, max_iter=10**5)
    yield from grid(
        entry("ridge", partial(ih.ridge, lam=10), {"": [Ridge(10)]}),
        entry(
            "lasso",
            lambda first, second: ih.lasso(first, second, 0.1 * len(second)),
            {"": [lasso()], " (Gram)": [lasso(precompute=True)]},
            1e-4,
        ),
        entry(
            "pcr",
            partial(ih.pcr, components=5),
            {
                " (arpack)": [PCA(5, svd_solver="arpack"), LinearRegression()],
                " (exact)": [ExactPCA(5), LinearRegression()],
            },
        ),
        entry("pls", partial(ih.pls, components=5), {"": [PLSRegression(5, scale=False)]}),
    )
    yield from races_on(ih.load("Hitters").dropna().rename(columns={"Salary": "y"}))
    yield from races_on(simulate(20_000, 200))
    wide = simulate(100, 5_000)
    yield from races_on(wide.assign(y=wide["y"] + wide.iloc[:, :5].sum(axis=1)))
