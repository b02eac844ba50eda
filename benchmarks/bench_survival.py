"""Chapter 11: survival analysis beside statsmodels, lifelines and SciPy."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from harness import Race, simulate
from lifelines import CoxPHFitter, KaplanMeierFitter
from lifelines.statistics import multivariate_logrank_test
from lifelines.utils import concordance_index
from scipy import stats
from statsmodels.duration.hazard_regression import PHReg
from statsmodels.duration.survfunc import SurvfuncRight, survdiff

import islr_helpers as ih

OUTCOME = ["time", "status"]


def follow(n: int, p: int, days: bool = False) -> pd.DataFrame:
    """About a third of the rows are censored. Counting in whole `days` ties nearly every time."""
    data, rng = simulate(n, p, seed=11), np.random.default_rng(11)
    true, limit = rng.exponential(np.exp(-data.pop("y") / 2)), rng.exponential(2, n)
    time = np.minimum(true, limit)
    return data.assign(time=np.ceil(365 * time) if days else time, status=(true <= limit).astype(int))


def split(data: pd.DataFrame) -> tuple[Any, Any, Any]:
    return data.drop(columns=OUTCOME).to_numpy(float), data["time"].to_numpy(), data["status"].to_numpy()


def curve(form: str, data: pd.DataFrame, note: str = "") -> Race:
    """The curve with its standard errors or band, read at one time."""
    time, status = data["time"].to_numpy(), data["status"].to_numpy()
    given, t = ("Surv(time, status) ~ 1", data) if form == "formula" else (time, status), np.median(time)

    def read(times: Any, survival: Any) -> float:
        return survival[np.searchsorted(times, t, "right") - 1]

    def ours() -> float:
        steps = ih.kaplan_meier(*given).curves[0]
        return read(steps.time, steps.survival)

    def statsmodels() -> float:
        fit = SurvfuncRight(time, status)
        return read(fit.surv_times, fit.surv_prob)

    peers = {
        "statsmodels": statsmodels,
        "lifelines": lambda: KaplanMeierFitter().fit(time, status).predict(t),
    }
    return Race(f"`kaplan_meier`, {form}, {len(data):,} rows{note}", ours, peers)


def compare(form: str, data: pd.DataFrame, column: str) -> Race:
    time, status, group = data["time"].to_numpy(), data["status"].to_numpy(), pd.factorize(data[column])[0]
    given = (f"Surv(time, status) ~ {column}", data) if form == "formula" else (group, (time, status))
    peers = {
        "statsmodels": lambda: survdiff(time, status, group)[0],
        "lifelines": lambda: multivariate_logrank_test(time, group, status).test_statistic,
    }
    if group.max() == 1:

        def scipy() -> float:
            two = (
                stats.CensoredData.right_censored(time[group == g], status[group == g] == 0) for g in (0, 1)
            )
            return stats.logrank(*two).statistic ** 2

        peers["SciPy"] = scipy
    title = f"`logrank`, {form}, {len(data):,} rows, {group.max() + 1} groups"
    return Race(title, lambda: ih.logrank(*given).statistic, peers)


def model(form: str, data: pd.DataFrame, note: str = "") -> Race:
    X, time, status = split(data)
    given = ("Surv(time, status) ~ .", data) if form == "formula" else (X, (time, status))
    peers = {
        "statsmodels": lambda: PHReg(time, X, status, ties="efron").fit().bse,
        "lifelines": lambda: CoxPHFitter().fit(data, *OUTCOME).standard_errors_,
    }
    title = f"`cox`, {form}, {len(X):,} x {X.shape[1]}{note}"
    return Race(title, lambda: ih.cox(*given).se, peers, rtol=1e-4)


def concordance(data: pd.DataFrame) -> Race:
    X, time, status = split(data)
    fit = ih.cox(X, (time, status))
    peers = {"lifelines": lambda: concordance_index(time, -X @ fit.coef.to_numpy(), status)}
    return Race(f"`cox`'s C-index, {len(X):,} rows", lambda: fit.concordance_on(X, (time, status)), peers)


def penalised(form: str, data: pd.DataFrame, lam: float) -> Race:
    """One penalty, compared by the size of the fit: lifelines rounds off the lasso's corner."""
    X, time, status = split(data)
    given = ("Surv(time, status) ~ .", data) if form == "formula" else (X, (time, status))

    def lifelines() -> float:
        fit = CoxPHFitter(penalizer=lam / len(X), l1_ratio=1).fit(data, *OUTCOME)
        return np.abs(fit.params_ * X.std(axis=0)).sum()

    return Race(
        f"`cox_lasso`, {form}, {len(X):,} x {X.shape[1]}, one penalty",
        lambda: ih.cox_lasso(*given, lam).scaled_coef.abs().sum(),
        {"lifelines": lifelines},
        rtol=0.01,
    )


def tuned(data: pd.DataFrame, lams: list[float]) -> Race:
    (X, time, status), fold = split(data), np.arange(len(data)) % 5

    def deviance(lam: float, train: Any) -> float:
        b = CoxPHFitter(penalizer=lam / train.sum(), l1_ratio=1).fit(data[train], *OUTCOME).params_.to_numpy()
        some, every = (PHReg(time[r], X[r], status[r], ties="efron").loglike(b) for r in (train, fold >= 0))
        return 2 * (some - every) / status.sum()

    return Race(
        f"`cox_lasso`, formula, {len(X):,} x {X.shape[1]}, {len(lams)} penalties by 5 folds",
        lambda: ih.cox_lasso("Surv(time, status) ~ .", data, lams, folds=fold).cv["error"],
        {"lifelines": lambda: [sum(deviance(lam, fold != k) for k in range(5)) for lam in lams]},
        rtol=0.001,
    )


def races() -> Iterator[Race]:
    brain, trials = ih.load("BrainCancer"), ih.load("Publication").drop(columns="mech")
    long = follow(100_000, 10)
    grouped = long.assign(arm=np.arange(len(long)) % 4)
    for form in ["formula", "arrays"]:
        yield from (curve(form, data) for data in [brain, long, follow(1_000_000, 1)])
        yield curve(form, follow(1_000_000, 1, days=True), ", tied times")
        yield compare(form, brain, "sex")
        yield compare(form, grouped, "arm")
        yield model(form, trials)
        yield penalised(form, trials, 10)
    yield model("formula", follow(100_000, 10, days=True), ", tied times")
    yield model("arrays", long)
    yield concordance(long)
    yield penalised("formula", follow(20_000, 10, days=True), 200)
    yield penalised("arrays", follow(2000, 100, days=True), 30)
    yield tuned(trials, [30, 10, 3])
