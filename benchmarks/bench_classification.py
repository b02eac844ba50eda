"""Chapter 4: the likelihood models with standard errors, the generative classifiers, ROC and KNN."""

import sys
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import statsmodels.api as sm
from grid import BOOK, LARGE, SQUARISH, SQUAT, WIDE, WIDER, Entry, fitted, grid
from harness import Race, simulate
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression, PoissonRegressor
from sklearn.metrics import confusion_matrix, roc_auc_score
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import islr_helpers as ih

sys.setrecursionlimit(5000)  # statsmodels reads a formula by recursion, a level for each term


def classes(n: int, p: int, K: int = 2) -> tuple[Any, Any]:
    """Predictors, and K classes of equal size that are cut from a noisy linear score."""
    data = simulate(n, p)
    return np.ascontiguousarray(data.drop(columns="y")), pd.qcut(data.y, K, labels=False).to_numpy()


def scores(n: int) -> Iterator[Race]:
    X, y = classes(n, 1)
    score, guess = X[:, 0], (X[:, 0] > 0).astype(int)
    area = {"scikit-learn": lambda: roc_auc_score(y, score)}
    yield Race(f"`roc`, {n:,} rows", lambda: ih.roc(y, score).auc, area)
    counts = {"scikit-learn": lambda: confusion_matrix(y, guess).T}
    yield Race(f"`confusion`, {n:,} rows", lambda: ih.confusion(y, guess).table, counts)


MODELS = {"logistic": sm.Logit, "multinomial": sm.MNLogit, "poisson": sm.Poisson}


def likelihood(name: str, response: str) -> Entry:
    """We are timed with standard errors. scikit-learn's Newton solver does the same work, but gives none."""

    def ours(first: Any, second: Any) -> Any:
        fit = getattr(ih, name)(first, second)
        assert np.isfinite(fit.se.to_numpy()).all()
        return fit

    def decide(answer: Any) -> Any:
        if name == "poisson":
            return answer
        return answer > 0.5 if name == "logistic" else np.argmax(answer, axis=1)

    def on_arrays(X: Any, y: Any, new: Any) -> Any:
        X, new = (np.column_stack([np.ones(len(rows)), rows]) for rows in (X, new))
        return decide(MODELS[name](y, X, check_rank=False).fit(disp=0).predict(new))

    def by_formula(formula: str, data: pd.DataFrame, new: pd.DataFrame) -> Any:
        return decide(MODELS[name].from_formula(formula, data, check_rank=False).fit(disp=0).predict(new))

    model = partial(PoissonRegressor, alpha=0) if name == "poisson" else partial(LogisticRegression, C=np.inf)
    peers = {"scikit-learn (Newton)": fitted(model(solver="newton-cholesky", tol=1e-8))}
    return Entry(
        f"`{name}`",
        ours,
        {"statsmodels": on_arrays, **peers},
        response,
        shapes=(BOOK, LARGE, WIDE, SQUAT),
        formula_peers={"statsmodels": by_formula},
        near=1e-3,
    )


def without_errors() -> Race:
    """Not the same answer: L-BFGS never forms the information matrix, so it could give no standard errors."""
    X, y = classes(*WIDE)
    peers = {"scikit-learn (L-BFGS)": lambda: LogisticRegression(C=np.inf, tol=1e-8).fit(X, y).score(X, y)}
    name = f"Logistic regression beside a fit with no standard errors, {WIDE[0]:,} x {WIDE[1]}"
    return Race(name, lambda: np.mean(ih.logistic(X, y).predict(X) == y), peers, rtol=1e-3)


def generative(name: str, models: dict[str, Any], **settings: Any) -> Entry:
    """The divisors differ, and so do a few predictions."""
    peers = {f"scikit-learn ({label})": fitted(model) for label, model in models.items()}
    return Entry(f"`{name}`", getattr(ih, name), peers, "3 classes", near=0.05, **settings)


MANHATTAN = Entry(
    "`knn`, classes, Manhattan",
    partial(ih.knn, k=10, power=1, task="classification"),
    {
        "scikit-learn": fitted(
            make_pipeline(StandardScaler(), KNeighborsClassifier(10, algorithm="brute", p=1, n_jobs=-1))
        )
    },
    "3 classes",
    shapes=((10_000, 20),),
    near_with_text=0.1,
)


def races() -> Iterator[Race]:
    yield from grid(
        likelihood("logistic", "2 classes"),
        likelihood("multinomial", "3 classes"),
        likelihood("poisson", "counts"),
        generative("lda", {solver: LinearDiscriminantAnalysis(solver) for solver in ["lsqr", "eigen"]}),
        generative(
            "qda", {solver: QuadraticDiscriminantAnalysis(solver=solver) for solver in ["svd", "eigen"]}
        ),
        generative(
            "naive_bayes",
            {"GaussianNB": GaussianNB()},
            shapes=(BOOK, LARGE, WIDE, SQUARISH, WIDER),
            near_with_text=0.15,
        ),
        MANHATTAN,
    )
    yield without_errors()
    yield from scores(1_000_000)
