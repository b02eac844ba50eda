"""Chapters 1 and 2: sampling distributions, and the bias-variance experiment."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
import statsmodels.api as sm
from grid import Peer, fitted
from harness import Race
from scipy import stats
from sklearn.linear_model import LinearRegression
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import islr_helpers as ih


def sampling(name: str, statistic: Callable[..., Any], n: int, samples: int) -> Race:
    wages = ih.load("Wage")["wage"].to_numpy()

    def ours() -> Any:
        return ih.sampling_distribution(statistic, wages, n, samples=samples).values

    def theirs() -> Any:
        draw = partial(np.random.default_rng(0).choice, wages)
        return stats.monte_carlo_test(wages[:n], draw, statistic, n_resamples=samples).null_distribution

    return Race(f"`sampling_distribution`, {name}, {samples:,} samples of {n:,}", ours, {"SciPy": theirs})


def experiment(name: str, method: Any, peers: dict[str, Peer], n: int, p: int, studies: int) -> Race:
    X, X0 = np.random.default_rng(1).uniform(size=(2, n, p))

    def f(X: Any) -> Any:
        return np.sin(4 * X).sum(axis=1)

    def ours() -> Any:
        return ih.bias_variance(method, f, X, 1, at=X0, studies=studies).table.iloc[0, :2]

    def theirs(peer: Peer) -> Any:
        rng, truth = np.random.default_rng(0), f(X)
        fits = np.array([peer(X, truth + rng.normal(size=n), X0) for _ in range(studies)])
        return [np.mean((fits.mean(axis=0) - f(X0)) ** 2), fits.var(axis=0).mean()]

    name = f"`bias_variance`, {name}, {studies} studies of {n:,} x {p}"
    return Race(name, ours, {f"{library} loop": partial(theirs, peer) for library, peer in peers.items()})


def by_formula(X: Any, y: Any) -> Callable[[Any], Any]:
    fit = ih.ols("y ~ a + b", {"a": X[:, 0], "b": X[:, 1], "y": y})
    return lambda X0: fit.predict({"a": X0[:, 0], "b": X0[:, 1]})


def their_formula(X: Any, y: Any, X0: Any) -> Any:
    fit = sm.formula.ols("y ~ a + b", {"a": X[:, 0], "b": X[:, 1], "y": y}).fit()
    return fit.predict({"a": X0[:, 0], "b": X0[:, 1]})


def their_arrays(X: Any, y: Any, X0: Any) -> Any:
    return sm.OLS(y, sm.add_constant(X)).fit().predict(sm.add_constant(X0))


def races() -> Iterator[Race]:
    yield sampling("mean", np.mean, 40, 5000)
    yield sampling("mean", np.mean, 1000, 20_000)
    yield sampling("median", np.median, 1000, 5000)
    yield sampling("a plain function", lambda x: x.max() - x.min(), 40, 5000)
    neighbours = {"scikit-learn": fitted(make_pipeline(StandardScaler(), KNeighborsRegressor(5)))}
    lines = {"scikit-learn": fitted(LinearRegression()), "statsmodels": their_arrays}
    yield experiment("`ols` by formula", by_formula, {"statsmodels": their_formula}, 100, 2, 200)
    for n, p, studies in [(100, 2, 200), (10_000, 4, 10)]:
        yield experiment("`ols`", ih.ols, lines, n, p, studies)
        yield experiment("`knn`", ih.knn, neighbours, n, p, studies)
