"""Chapter 5: cross-validation, tuning and the bootstrap, each beside a loop that refits."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf
from harness import Race, simulate
from scipy import stats
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.model_selection import GridSearchCV, cross_val_predict
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import islr_helpers as ih
from islr_helpers.resampling.bootstrap import draw
from islr_helpers.resampling.folds import make_folds


def arrays(data: pd.DataFrame) -> tuple[Any, Any, str]:
    X = np.ascontiguousarray(data.drop(columns="y"))
    return X, data.y.to_numpy(), f"{len(X):,} x {X.shape[1]}"


def cv_by_arrays(data: pd.DataFrame, folds: Any) -> Race:
    X, y, shape = arrays(data)
    splits, with_ones = list(make_folds(y, folds)), sm.add_constant(X)

    def loop() -> float:
        fits = ((sm.OLS(y[a], with_ones[a], hasconst=True).fit(), b) for a, b in splits)
        return sum(((y[b] - fit.predict(with_ones[b])) ** 2).sum() for fit, b in fits) / len(y)

    peers = {
        "scikit-learn": lambda: np.mean((y - cross_val_predict(LinearRegression(), X, y, cv=splits)) ** 2),
        "statsmodels loop": loop,
    }
    name = f"`cross_validate`, arrays, {shape}, folds={folds}"
    return Race(name, lambda: ih.cross_validate(ih.ols, X, y, folds).error, peers)


def cv_by_formula(name: str, formula: str, data: pd.DataFrame) -> Race:
    y = data[formula.split()[0]].to_numpy(float)
    splits = list(make_folds(y))

    def loop() -> float:
        fits = ((smf.ols(formula, data.iloc[a]).fit(), b) for a, b in splits)
        return sum(((y[b] - fit.predict(data.iloc[b])) ** 2).sum() for fit, b in fits) / len(y)

    name = f"`cross_validate`, formula, {name}, folds=10"
    return Race(name, lambda: ih.cross_validate(ih.ols, formula, data).error, {"statsmodels loop": loop})


def bootstrap_by_arrays(data: pd.DataFrame, B: int) -> Race:
    X, y, shape = arrays(data)
    with_ones = sm.add_constant(X)

    def loop(slopes: Any) -> Any:
        return np.std([slopes(rows) for rows in draw(len(y), B, 0)], axis=0, ddof=1)

    peers = {
        "scikit-learn loop": partial(loop, lambda r: LinearRegression().fit(X[r], y[r]).coef_),
        "statsmodels loop": partial(
            loop, lambda r: sm.OLS(y[r], with_ones[r], hasconst=True).fit().params[1:]
        ),
    }
    name = f"`bootstrap`, arrays, {shape}, {B:,} resamples"
    return Race(name, lambda: ih.bootstrap(ih.ols, X, y, resamples=B).se[1:], peers)


def bootstrap_by_formula(formula: str, data: pd.DataFrame, B: int) -> Race:
    def loop() -> Any:
        fits = [smf.ols(formula, data.iloc[rows]).fit().params for rows in draw(len(data), B, 0)]
        return np.sort(np.std(fits, axis=0, ddof=1))

    def ours() -> Any:
        return np.sort(ih.bootstrap(ih.ols, formula, data, resamples=B).se)

    return Race(f"`bootstrap`, formula, Credit, {B} resamples", ours, {"statsmodels loop": loop})


def tuning(data: pd.DataFrame, ks: range, folds: int) -> Race:
    X, y, shape = arrays(data)
    model, grid = (
        make_pipeline(StandardScaler(), KNeighborsRegressor()),
        {"kneighborsregressor__n_neighbors": ks},
    )
    search = GridSearchCV(model, grid, scoring="neg_mean_squared_error", cv=list(make_folds(y, folds)))
    peers = {"scikit-learn": lambda: -search.fit(X, y).cv_results_["mean_test_score"]}
    name = f"`tune`, `knn`, {shape}, {len(ks)} values of k, folds={folds}"
    return Race(name, lambda: ih.tune(ih.knn, X, y, {"k": ks}, folds).table.error, peers)


def other_methods(data: pd.DataFrame) -> Iterator[Race]:
    """Classifiers, of which naive Bayes has no shortcut and is fitted afresh in each fold, and a median."""
    X, y, shape = arrays(data)
    high, splits = y > 0, list(make_folds(pd.Categorical(y > 0)))
    for method, model in [
        (ih.logistic, LogisticRegression(C=np.inf, solver="newton-cholesky")),
        (ih.lda, LinearDiscriminantAnalysis("lsqr")),
        (ih.qda, QuadraticDiscriminantAnalysis(solver="eigen")),
        (ih.naive_bayes, GaussianNB()),
    ]:
        peers = {"scikit-learn": lambda m=model: np.mean(cross_val_predict(m, X, high, cv=splits) != high)}
        name = f"`cross_validate` of `{method.__name__}`, arrays, {shape}"
        yield Race(name, lambda m=method: ih.cross_validate(m, X, high).error, peers, rtol=0.01)
    options = {"n_resamples": 1000, "method": "percentile", "batch": 20, "rng": 1}
    peers = {"SciPy": lambda: stats.bootstrap([y[:20_000]], np.median, **options).standard_error}
    name = "`bootstrap` of a median, 20,000 rows, 1,000 resamples"
    yield Race(name, lambda: ih.bootstrap(np.median, y[:20_000], progress=False).se, peers, rtol=0.15)


def races() -> Iterator[Race]:
    credit, formula = ih.load("Credit"), "Balance ~ Income * Student + Limit + Age + Region"
    small, large = simulate(400, 10), simulate(100_000, 20)
    yield cv_by_formula("Credit", formula, credit)
    yield cv_by_formula("100,000 x 20", "y ~ " + " + ".join(large.columns[:-1]), large)
    for data, folds in [(small, 10), (small, "loo"), (large, 10), (simulate(5000, 200), 10)]:
        yield cv_by_arrays(data, folds)
    yield bootstrap_by_formula(formula, credit, 100)
    yield bootstrap_by_arrays(small, 1000)
    yield bootstrap_by_arrays(large[:20_000], 200)
    yield from other_methods(large)
    yield tuning(simulate(400, 3), range(1, 20), 10)
    yield tuning(simulate(10_000, 4), range(1, 20), 5)
