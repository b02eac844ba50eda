"""LDA, QDA and naive Bayes."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from scipy.special import softmax
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.naive_bayes import CategoricalNB

import islr_helpers as ih

each_method = pytest.mark.parametrize("method", [ih.lda, ih.qda, ih.naive_bayes])


def clouds(seed=0, n=60):
    rng, y = np.random.default_rng(seed), np.resize([0, 1, 2, 2], n)
    return rng.normal(size=(n, 3)) @ (np.eye(3) + 0.3) * (1 + y[:, None] / 2) + y[:, None], y


@each_method
@given(seed=st.integers(0, 999), priors=st.sampled_from([None, [0.7, 0.2, 0.1], {2: 0.1, 0: 0.7, 1: 0.2}]))
def test_it_is_bayes_theorem_with_scipys_densities(method, seed, priors):
    X, y = clouds(seed)
    own = [np.cov(X[y == k].T) for k in range(3)]
    pooled = np.average(own, axis=0, weights=np.bincount(y) - 1)
    sigma = {ih.lda: [pooled] * 3, ih.qda: own, ih.naive_bayes: [S * np.eye(3) for S in own]}[method]
    joint = np.array([stats.multivariate_normal(X[y == k].mean(axis=0), sigma[k]).pdf(X) for k in range(3)]).T
    joint *= np.bincount(y) if priors is None else [0.7, 0.2, 0.1]
    fit = method(X, y, priors=priors)
    np.testing.assert_allclose(fit.predict_proba(X), joint / joint.sum(axis=1, keepdims=True), rtol=1e-8)
    if method is ih.naive_bayes:
        np.testing.assert_allclose(fit.sds**2, [S.diagonal() for S in own])
    else:
        np.testing.assert_allclose(fit.covariance if method is ih.lda else fit.covariances[2], sigma[2])


def test_the_directions_are_scikit_learns_but_for_its_divisor():
    X, y = clouds()
    fit = ih.lda(X, y)
    ratio = np.abs(fit.directions / LinearDiscriminantAnalysis().fit(X, y).scalings_)
    np.testing.assert_allclose(ratio, ratio.iloc[0, 0])
    np.testing.assert_allclose(fit.directions.T @ fit.covariance @ fit.directions, np.eye(2), atol=1e-12)


def test_a_long_table_gives_the_same_covariance():
    X, y = clouds(n=40_000)
    np.testing.assert_allclose(ih.qda(X + 1e4, y).covariances[1], np.cov(X[y == 1].T))


def test_factors_match_scikit_learn():
    heart = ih.load("Heart").dropna()
    codes = heart[["ChestPain", "Thal", "Sex"]].apply(lambda column: pd.Categorical(column).codes)
    ours = ih.naive_bayes("AHD ~ ChestPain + Thal + factor(Sex)", heart, smoothing=1)
    theirs = CategoricalNB(alpha=1).fit(codes, heart.AHD)
    np.testing.assert_allclose(ours.predict_proba(heart), theirs.predict_proba(codes))
    np.testing.assert_allclose(ours.shares["Thal"], np.exp(theirs.feature_log_prob_[1]))


def test_the_summary_of_naive_bayes_holds_the_whole_model():
    fit = ih.naive_bayes("y ~ x + u", {"y": list("aaabbb"), "x": [1, 2, 3, 2, 4, 6], "u": list("ppqpqq")})
    table = fit.summary().table.astype(float)
    assert table.index[2:4].tolist() == ["SD of x", "share with u = p"]
    np.testing.assert_allclose(table["b"], [0.5, 4, 2, 1 / 3, 2 / 3], rtol=1e-3)


def test_naive_bayes_names_evidence_that_it_counts_twice():
    cars = ih.load("Auto")
    cars["made"] = cars.origin.map({1: "US", 2: "EU", 3: "JP"})
    with pytest.warns(ih.ModelWarning, match=r"\* weight\)' repeats 'weight'; 'made' repeats 'factor"):
        ih.naive_bayes("I(mpg > 25) ~ weight + I(9 - 0.45 * weight) + factor(origin) + made", cars)
    X, y = clouds(n=2000)
    X[::11, 1] = X[::11, 0]  # alike only in the rows that are looked at first
    assert ih.naive_bayes(X, y).sds.shape == (3, 3)


def test_naive_bayes_on_a_wide_table():
    X, y = np.random.default_rng(0).normal(size=(200, 1500)), np.resize([0, 1, 1], 200)
    fit, classes = ih.naive_bayes(X, y), pd.DataFrame(X).groupby(y)
    np.testing.assert_allclose(fit.sds, classes.std())
    new = np.random.default_rng(1).normal(size=(200, 1, 1500))
    evidence = stats.norm.logpdf(new, classes.mean(), classes.std()).sum(axis=2) + np.log(fit.prior)
    np.testing.assert_allclose(fit.predict_proba(new[:, 0]), softmax(evidence, axis=1))


def test_priors_may_spell_a_class_as_text():
    assert ih.lda(*clouds(), priors={"2": 0.5, "0": 0.25, "1": 0.25}).priors.tolist() == [0.25, 0.25, 0.5]


def test_an_empty_cell_is_named_and_two_vetoes_cancel():
    data = {"y": list("aabb"), "u": list("pqpp"), "v": list("rrrs")}
    with pytest.warns(ih.ModelWarning, match="has no row in which .* smoothing=1"):
        fit = ih.naive_bayes("y ~ u + v", data)
    np.testing.assert_allclose(fit.predict_proba({"u": ["q", "q"], "v": ["r", "s"]})["a"], [1, 0.5])


@each_method
def test_a_far_out_row_still_gets_probabilities(method):
    assert method(*clouds()).predict_proba([[1e6, -1e6, 0]]).sum(axis=1).item() == pytest.approx(1)


@pytest.mark.parametrize("method", [ih.lda, ih.qda])
def test_an_aliased_column_is_named_and_changes_nothing(method):
    X, y = clouds()
    with pytest.warns(ih.ModelWarning, match="'x4' is a linear function of 'x1', 'x2'"):
        fit = method(np.c_[X, X[:, 0] + X[:, 1]], y)
    np.testing.assert_allclose(fit.predict_proba(), method(X, y).predict_proba())


@pytest.mark.parametrize(
    ("method", "extra", "says"),
    [
        (ih.lda, lambda X, y: 0.1 * y, "singular: within every class, 'x4' is constant"),
        (ih.lda, lambda X, y: X[:, 0] + y, "every class, 'x4' is a linear function of 'x1'"),
        (ih.qda, lambda X, y: np.where(y == 1, 0.1, X[:, 0] ** 2), "in the class '1', 'x4' is constant"),
        (ih.qda, lambda X, y: X[:, 1] ** (1 + (y < 2)), "class '2', 'x4' is a linear function of 'x2'"),
        (ih.naive_bayes, lambda X, y: np.where(y == 1, 0.1, X[:, 0]), "'x4' is constant in the class '1'"),
    ],
)
def test_a_singular_covariance_is_named(method, extra, says):
    X, y = clouds()
    with pytest.raises(ih.InputError, match=says):
        method(np.c_[X, extra(X, y)], y)


def test_a_tiny_class_is_named():
    X, y = clouds()
    y[0] = 7
    for method, needs in [(ih.qda, 4), (ih.naive_bayes, 2)]:
        with pytest.raises(ih.InputError, match=f"class '7': it has 1, and .* needs {needs}"):
            method(X, y)
    with pytest.warns(ih.ModelWarning, match="Only one row is in the class '7'"):
        ih.lda(X, y)


@each_method
@pytest.mark.parametrize("priors", [[0.5, 0.5], [1, 1, 1], [1, 0, 0], {0: 0.5, 1: 0.3, 5: 0.2}, "equal"])
def test_bad_priors_are_named(method, priors):
    with pytest.raises(ih.InputError, match="priors must give each of '0', '1', '2'"):
        method(*clouds(), priors=priors)


@pytest.mark.parametrize(
    ("method", "formula", "options", "says"),
    [
        (ih.lda, "AHD ~ Age - 1", {}, "no intercept"),
        (ih.qda, "AHD ~ 1", {}, "at least one predictor"),
        (ih.lda, "AHD ~ I(0 * Age)", {}, "a predictor that varies"),
        (ih.lda, "Chol ~ Age", {}, "do not look like classes"),
        (ih.naive_bayes, "AHD ~ Age * Sex", {}, "'Age:Sex'"),
        (ih.naive_bayes, "AHD ~ Age", {"smoothing": -1}, "smoothing"),
    ],
)
def test_a_mistake_is_named(method, formula, options, says):
    with pytest.raises(ih.InputError, match=says):
        method(formula, ih.load("Heart"), **options)


@pytest.mark.parametrize("method", [ih.qda, ih.naive_bayes])
def test_a_value_that_overflows_is_named_and_not_given_the_first_class(method):
    fit = method("factor(origin) ~ weight", ih.load("Auto"))
    with pytest.raises(ih.InputError, match="Row far has no class probabilities"):
        fit.predict(pd.DataFrame({"weight": [3000, None, 1e200]}, ["near", "gap", "far"]))


def test_integer_labels_stay_integers_inside_factor():
    fit = ih.lda("relevel(factor(origin), 3) ~ weight", ih.load("Auto"))
    assert list(map(repr, fit.classes.tolist())) == ["3", "1", "2"]
