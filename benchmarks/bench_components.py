"""Chapter 12: principal components, matrix completion and the column filters. Peers standardise too."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from harness import Race, simulate
from sklearn.decomposition import PCA
from sklearn.feature_selection import VarianceThreshold
from sklearn.preprocessing import minmax_scale
from statsmodels.multivariate.pca import PCA as StatsmodelsPCA

import islr_helpers as ih


def components(name: str, data: Any) -> Race:
    """The variances, loadings and scores of every component."""
    n, p = data.shape

    def theirs(solver: str) -> Any:
        X, fit = np.asarray(data), PCA(min(n - 1, p), svd_solver=solver)
        return np.abs(fit.fit_transform((X - X.mean(axis=0)) / X.std(axis=0, ddof=1))[0, :3])

    solvers = ["full", "covariance_eigh"] if n > p else ["full"]
    peers = {f"scikit-learn ({solver})": lambda solver=solver: theirs(solver) for solver in solvers}
    return Race(f"`pca`, {name}", lambda: ih.pca(data).scores.iloc[0, :3].abs(), peers)


def completion(n: int, p: int) -> Race:
    """One cell in twenty is missing. Both sides keep the observed means."""
    rng = np.random.default_rng(0)
    X = rng.normal(size=(n, 2)) @ rng.normal(size=(2, p)) + rng.normal(0, 0.5, (n, p)) + 20
    X[rng.random(X.shape) < 0.05] = np.nan
    gaps = np.isnan(X)

    def theirs() -> Any:
        means = np.nanmean(X, axis=0)
        fit = StatsmodelsPCA(X - means, 2, standardize=False, demean=False, method="eig", missing="fill-em")
        return (means + fit.projection)[gaps]

    def ours() -> Any:
        return ih.complete_matrix(X, 2, scale=False, recentre=False).filled.to_numpy()[gaps]

    return Race(f"`complete_matrix`, {n:,} x {p}", ours, {"statsmodels": theirs})


def filters(data: pd.DataFrame) -> Iterator[Race]:
    n, p = data.shape
    yield Race(
        f"`missing_filter`, {n:,} x {p}",
        lambda: ih.missing_filter(data).table["missing"],
        {"pandas": lambda: data.isna().mean()},
    )
    yield Race(
        f"`variance_filter`, {n:,} x {p}",
        lambda: ih.variance_filter(data).table["variance"],
        {"scikit-learn": lambda: VarianceThreshold().fit(minmax_scale(data)).variances_ * n / (n - 1)},
    )
    yield Race(
        f"`correlation_filter`, {n:,} x {p}",
        lambda: ih.correlation_filter(data).table["correlation"],
        {"NumPy (corrcoef)": lambda: np.abs(np.corrcoef(data, rowvar=False) - np.eye(p)).max(axis=0)},
    )


def races() -> Iterator[Race]:
    yield components("USArrests", ih.load("USArrests"))
    yield components("NCI60", ih.load("NCI60").drop(columns="label"))
    yield components("500,000 x 20", simulate(500_000, 19))
    yield components("10,000 x 300, array", simulate(10_000, 299).to_numpy())
    yield components("3,000 x 1,200, array", simulate(3000, 1199).to_numpy())
    yield completion(20_000, 30)
    yield from filters(simulate(50_000, 99))
