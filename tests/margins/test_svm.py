"""The solver against libsvm, and against the conditions that prove a solution."""

import tracemalloc
from functools import partial

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from sklearn.calibration import CalibratedClassifierCV
from sklearn.metrics import roc_auc_score
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import SVC

import islr_helpers as ih
from islr_helpers.margins import dual, gram
from islr_helpers.resampling.folds import make_folds

KERNELS = {"linear": "linear", "polynomial": "poly", "radial": "rbf"}


def libsvm(kernel, cost=1, gamma=0.4, **options):
    return SVC(
        kernel=KERNELS[kernel], C=cost, gamma=gamma, coef0=1, tol=1e-7, **options
    )  # it can stall at 1e-9


def kernel_matrix(kernel, X, gamma=0.4):
    if kernel == "radial":
        return np.exp(-gamma * cdist(X, X, "sqeuclidean"))
    return X @ X.T if kernel == "linear" else (1 + gamma * X @ X.T) ** 3


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize(("n", "p", "cost"), [(120, 3, 0.05), (120, 3, 3), (900, 4, 0.5), (40, 250, 1)])
def test_matches_libsvm(cloud, kernel, n, p, cost):
    (X, y), new, gamma = cloud(n, p), cloud(50, p, seed=1)[0], 1 / p
    fit, reference = ih.svm(X, y, kernel, cost), libsvm(kernel, cost, gamma).fit(X, y)
    a = reference.dual_coef_[0]
    objective = np.abs(a).sum() - a @ kernel_matrix(kernel, reference.support_vectors_, gamma) @ a / 2
    assert fit.dual_objective == pytest.approx(objective, rel=1e-8)
    np.testing.assert_allclose(fit.decision_function(new), reference.decision_function(new), atol=1e-4)
    assert fit.support.tolist() == sorted(reference.support_)


@pytest.mark.parametrize("kernel", KERNELS)
def test_unscaled_columns(cloud, kernel):
    X, y = cloud()
    X = X * [0.5, 1, 1.5] + 0.5
    fit = ih.svm(X, y, kernel, gamma=0.4, scale=False)
    np.testing.assert_allclose(
        fit.decision_function(), libsvm(kernel).fit(X, y).decision_function(X), atol=1e-3
    )
    assert "unscaled" in repr(fit)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.integers(0, 10**6), st.integers(2, 60), st.sampled_from(list(KERNELS)), st.floats(-4, 4), st.booleans()
)
def test_no_gap_between_primal_and_dual(seed, n, kernel, log_cost, repeats):
    """Feasible weights whose dual equals the primal are the solution, so this needs no reference."""
    rng, cost = np.random.default_rng(seed), 10**log_cost
    X, y = rng.normal(size=(n, 2)), rng.choice([-1, 1], n)
    X = X.round() if repeats else X
    X[:2], y[:2] = [[0, 1], [1, 0]], [-1, 1]
    fit = ih.svm(X, y, kernel, cost, 0.4, scale=False)
    a = y * fit.alpha.to_numpy()
    length = a @ kernel_matrix(kernel, X) @ a
    hinge = np.maximum(0, 1 - y * fit.decision_function()).sum()
    assert abs(a.sum()) < 1e-10 * cost and fit.alpha.max() <= cost
    assert fit.dual_objective == pytest.approx(np.abs(a).sum() - length / 2, rel=1e-8)
    assert fit.dual_objective == pytest.approx(length / 2 + cost * hinge, abs=1e-6 * cost * n)
    assert fit.budget == pytest.approx(hinge, abs=1e-6 * n)


def test_a_hard_margin_by_eye():
    fit = ih.svm([[0, 0], [3, 4], [-5, 0], [9, 9]], list("abab"), "linear", np.inf, scale=False)
    assert (fit.margin, fit.budget, fit.support.tolist()) == (pytest.approx(2.5), 0, [0, 1])
    np.testing.assert_allclose(fit.coef, [-1, 6 / 25, 8 / 25])


@pytest.mark.parametrize("kernel", KERNELS)
def test_a_hard_margin_needs_separable_classes(cloud, kernel):
    X, y = cloud(500)
    X[0], y[0] = X[1], 1 - y[1]
    with pytest.raises(ih.InputError, match="cost=inf has no solution"):
        ih.svm(X, y, kernel, np.inf)


def test_a_huge_cost_converges(cloud):
    X, y = cloud(300, 8)
    high, higher = (ih.svm(X, y, "linear", cost) for cost in (1e5, 1e7))
    np.testing.assert_allclose(high.coef, higher.coef, atol=1e-4)  # both are the least total slack


def test_more_free_rows_than_a_batch_holds(cloud, monkeypatch):
    X, y = cloud(600)
    expected = ih.svm(X, y, gamma=5).decision_function()
    monkeypatch.setattr(dual, "NEW_ROWS", 40)
    monkeypatch.setattr(dual, "MOST_FREE", 90)
    np.testing.assert_allclose(ih.svm(X, y, gamma=5).decision_function(), expected, atol=1e-5)


def test_thousands_of_free_rows_converge():
    """Correlated columns, on which batches of only the keenest rows zigzag for ever."""
    rng = np.random.default_rng(0)
    X = rng.normal(size=(5000, 120)) + rng.normal(size=(5000, 1))
    y = X[:, 0] + rng.normal(size=5000) > 0
    fit = ih.svm(X, y, cost=30)
    weights, margins = np.abs(fit.machines.a[:, 0]), np.where(y, 1, -1) * np.ravel(fit.decision_function())
    free = (weights > 0) & (weights < 30)
    assert free.sum() > dual.MOST_FREE
    np.testing.assert_allclose(margins[free], 1, atol=1e-6)
    assert margins[weights == 0].min() > 1 - 1e-6


def test_rows_of_the_kernel_that_find_no_room_are_worked_out_again(cloud, monkeypatch):
    X, y = cloud(600)
    expected = ih.svm(X, y, gamma=5).decision_function()
    monkeypatch.setattr(gram, "MOST_KEPT", 600 * 50)
    np.testing.assert_allclose(ih.svm(X, y, gamma=5).decision_function(), expected, atol=1e-5)


def test_memory_is_far_below_the_kernel_matrix(cloud):
    X, y = cloud(5001)
    ih.svm(X[:300], y[:300], cost=100)  # loading compiled code is not the fit's memory
    tracemalloc.start()
    ih.svm(X, y).predict()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8 * 5001**2 / 20


@pytest.mark.parametrize("kernel", ["linear", "radial"])
def test_many_classes(cloud, kernel):
    (X, y), new = cloud(200, classes=4), 2 * cloud(500, seed=1)[0]
    X = X + 4 * np.eye(4, 3)[y]  # so that a plane can cut off some of each class
    X = (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)
    pairs = ih.svm(X, y, kernel, gamma=0.4)
    theirs = libsvm(kernel, decision_function_shape="ovo").fit(X, y).decision_function(new)
    np.testing.assert_allclose(pairs.decision_function(new), -theirs, atol=1e-4)
    np.testing.assert_array_equal(pairs.predict(new), libsvm(kernel, break_ties=True).fit(X, y).predict(new))
    assert pairs.margin.index.tolist() == ["1 vs 0", "2 vs 0", "3 vs 0", "2 vs 1", "3 vs 1", "3 vs 2"]

    each = ih.svm(X, y, kernel, gamma=0.4, multiclass="one-versus-all")
    reference = OneVsRestClassifier(libsvm(kernel)).fit(X, y)
    np.testing.assert_allclose(each.decision_function(new), reference.decision_function(new), atol=1e-4)
    np.testing.assert_array_equal(each.predict(new), reference.predict(new))
    assert "3 vs the rest" in repr(each)


def test_machines_that_give_up_tie_by_rule(cloud):
    """No plane cuts either middle class from the rest, so both of their machines say -1 everywhere."""
    (X, y), new = cloud(200, classes=4), 2 * cloud(500, seed=1)[0]
    fit, backwards = (ih.svm(X[::s], y[::s], "linear", multiclass="one-versus-all") for s in (1, -1))
    np.testing.assert_allclose(fit.decision_function(new).iloc[:, 1:3], -1, atol=1e-5)
    assert np.isinf(fit.margin).tolist() == [False, True, True, False]
    assert set(fit.predict(new)) == {0, 1, 3} and fit.predict(new).equals(backwards.predict(new))


@pytest.mark.parametrize("classes", [2, 3])
def test_probabilities_are_platts(cloud, classes):
    X, y = cloud(150, classes=classes)
    folds = list(make_folds(pd.Categorical(y), 5))
    reference = CalibratedClassifierCV(libsvm("radial"), cv=folds, ensemble=False).fit(X, y)
    np.testing.assert_allclose(ih.svm(X, y, gamma=0.4).predict_proba(), reference.predict_proba(X), atol=1e-4)


def test_rows_on_the_edge_of_the_margin_tie_in_a_roc_curve():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(300, 2)).round(1), rng.integers(0, 2, 300)  # repeated rows, of either class
    fit = ih.svm(X, y, gamma=200)
    assert ih.roc(fit).auc == pytest.approx(ih.roc(ih.svm(X[::-1], y[::-1], gamma=200)).auc, abs=1e-4)
    assert (np.abs(ih.roc(fit).table["threshold"].abs() - 1) < 1e-5).sum() == 2


def test_scoring_uses_decision_values(cloud):
    X, y = cloud(p=2)
    data = pd.DataFrame(X, columns=["a", "b"]).assign(y=np.where(y, "yes", "no"))
    fit, test = ih.svm("y ~ .", data[:80]), data[80:]
    f = fit.decision_function(test)
    assert ih.roc(fit, test).auc == pytest.approx(roc_auc_score(y[80:], f))
    assert ih.roc(fit, test, positive="no").auc == pytest.approx(roc_auc_score(1 - y[80:], -f))
    assert ih.roc(fit, test).table["threshold"].iloc[0] == f.max()
    assert ih.confusion(fit, test).error == pytest.approx(((f > 0) != y[80:]).mean())
    assert "_platt_lines" not in vars(fit)
    alarms = ih.confusion(fit, test, threshold=0.2).table.loc["yes"].sum()
    assert alarms == (fit.predict_proba(test)["yes"] > 0.2).sum() > (f > 0).sum()


@pytest.mark.parametrize("classes", [2, 3])
def test_tuning_the_cost_equals_refitting(cloud, classes):
    X, y = cloud(90, classes=classes)
    grid = {"gamma": [0.3, 3], "cost": [10, 0.3, 1, 1, 700, np.inf]}
    tuned = ih.tune(ih.svm, X, y, grid, folds=3, progress=False)
    each = [ih.cross_validate(partial(ih.svm, **s), X, y, 3, progress=False).error for s in tuned.settings]
    assert tuned.errors.tolist() == each


def test_bootstrap_of_the_slopes(cloud):
    X, y = cloud(p=2)
    data = pd.DataFrame(X, columns=["a", "b"]).assign(y=y)
    boot = ih.bootstrap(lambda d: ih.svm("y ~ a + b", d, "linear").coef, data, resamples=20, progress=False)
    assert boot.se.between(0.01, 2).all()
