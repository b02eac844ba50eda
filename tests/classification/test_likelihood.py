"""Logistic, multinomial and Poisson regression."""

import warnings

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linprog
from scipy.special import expit

import islr_helpers as ih
from islr_helpers.core.newton import newton

PEERS = {ih.logistic: sm.Logit, ih.multinomial: sm.MNLogit, ih.poisson: sm.Poisson}
each_method = pytest.mark.parametrize("method", PEERS)


def simulate(method, seed=0, n=200):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n, 3))
    eta = X @ [0.8, -0.5, 0]
    if method is ih.poisson:
        return X, rng.poisson(np.exp(eta))
    return X, np.digitize(eta + rng.logistic(size=n), [0] if method is ih.logistic else [-1, 1])


def matches_statsmodels(method, X, y, rtol=1e-7):
    ours, theirs = method(X, y), PEERS[method](y, sm.add_constant(X)).fit(disp=0, tol=1e-12)
    np.testing.assert_allclose(ours.coef, theirs.params.T, rtol=1e-7)
    np.testing.assert_allclose(ours.se, theirs.bse.T, rtol=rtol)
    np.testing.assert_allclose([ours.loglik, ours.aic, ours.bic], [theirs.llf, theirs.aic, theirs.bic])
    return ours, theirs


@each_method
@given(seed=st.integers(0, 999))
def test_it_matches_statsmodels(method, seed):
    ours, theirs = matches_statsmodels(method, *simulate(method, seed))
    np.testing.assert_allclose(ours.pvalues, theirs.pvalues.T, rtol=1e-6)
    np.testing.assert_allclose(ours.confint(0.9), theirs.conf_int(0.1).reshape(-1, 2), rtol=1e-6)


@each_method
@pytest.mark.parametrize("rare_rows", [[], [1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 12], range(0, 204, 17)])
def test_a_long_table_gives_the_same_whatever_its_sample_misses(method, rare_rows):
    X, y = simulate(method, n=40_000)
    if rare_rows := list(rare_rows):
        X[:, 2] = np.isin(np.arange(len(X)), rare_rows)
        y[rare_rows] = np.resize(np.unique(y)[:3], len(rare_rows))
    matches_statsmodels(method, X, y, rtol=1e-6)


@each_method
@given(exponent=st.integers(-150, 150), shift=st.sampled_from([0, 1e3, 1e7]))
def test_units_change_no_test(method, exponent, shift):
    X, y = simulate(method)
    z = np.asarray(method((X + np.array([shift, 0, 0])) * [10.0**exponent, 1, 1], y).zvalues)
    np.testing.assert_allclose(z[..., 1:], np.asarray(method(X, y).zvalues)[..., 1:], rtol=1e-6)


@pytest.mark.parametrize("formula", ["y ~ a + b", "y ~ 0 + a + b"])
@pytest.mark.parametrize(("method", "family"), [(ih.logistic, "Binomial"), (ih.poisson, "Poisson")])
def test_deviances_and_ratios(method, family, formula):
    X, y = simulate(method)
    data, family = pd.DataFrame({"y": y, "a": X[:, 0], "b": X[:, 1]}), getattr(sm.families, family)()
    ours, theirs = method(formula, data), sm.GLM.from_formula(formula, data, family=family).fit(tol=1e-13)
    null = family.deviance(y, family.fitted(np.zeros(len(y)))) if "0" in formula else theirs.null_deviance
    assert [ours.deviance, ours.null_deviance] == pytest.approx([theirs.deviance, null])
    assert ours.df_resid == theirs.df_resid
    ratios = ours.odds_ratios if method is ih.logistic else ours.rate_ratios
    np.testing.assert_allclose(np.log(ratios), np.c_[theirs.params, theirs.conf_int()], rtol=1e-6)
    if method is ih.poisson:
        assert ours.dispersion == pytest.approx(theirs.pearson_chi2 / theirs.df_resid)
    else:
        np.testing.assert_allclose(expit(ours.log_odds(data)), theirs.fittedvalues)


def test_huge_counts_converge():
    x = np.linspace(0, 1, 50)
    fit = ih.poisson(x, np.random.default_rng(0).poisson(np.exp(20 + 8 * x)))
    np.testing.assert_allclose(fit.coef, [20, 8], rtol=1e-5)


def test_newton_halves_a_jump_that_overshoots():
    def likelihood(beta):  # from 2, plain Newton steps on this curve diverge
        root = np.sqrt(1 + beta @ beta)
        return -root, -beta / root, np.eye(1) / root**3

    peak = newton(likelihood, np.array([2.0]), 50)
    assert peak.converged
    assert abs(peak.beta[0]) < 1e-12


@pytest.mark.parametrize("curvature", [-1e-20, 1e-20])
def test_newton_ends_on_no_wild_jump_where_the_curvature_is_only_rounding(curvature):
    def likelihood(beta):
        return -1e-10 * (beta[0] - 1) ** 2, np.array([1e-10]), np.eye(1) * (curvature if beta[0] else 1e-10)

    assert newton(likelihood, np.zeros(1), 50).beta == pytest.approx([1])


@each_method
def test_an_aliased_column_is_named_and_changes_nothing(method):
    X, y = simulate(method)
    with pytest.warns(ih.ModelWarning, match="'x4' is a linear function of 'x1', 'x2'"):
        fit = method(np.c_[X, X[:, 0] - X[:, 1]], y)
    assert "not estimable" in repr(fit)
    assert np.isnan(fit.se["x4"]).all()
    np.testing.assert_allclose(np.asarray(fit.se)[..., :4], method(X, y).se)
    assert fit.aic == pytest.approx(method(X, y).aic)
    with pytest.warns(ih.ModelWarning, match="predictions depend on 'x4'"):
        fit.predict(np.ones((1, 4)))


@each_method
def test_no_convergence_is_named(method):
    with pytest.warns(ih.ModelWarning, match="No convergence in 2 Newton steps"):
        fit = method(*simulate(method), steps=2)
    assert not fit.converged
    assert "No convergence" in repr(fit)


@pytest.mark.parametrize("n", [20, 40_000])
@pytest.mark.parametrize("unit", [1e-30, 1, 1e30])
def test_complete_separation_names_the_column_and_still_predicts(n, unit):
    X, _ = simulate(ih.logistic, n=n)
    with pytest.warns(ih.ModelWarning, match="Separation: 'x2' alone .* every row"):
        fit = ih.logistic(X * unit, X[:, 1] > 0.1)
    assert fit.table.isna().all(axis=None)
    assert fit.predict().tolist() == (X[:, 1] > 0.1).tolist()


def test_separation_by_a_combination():
    X, _ = simulate(ih.logistic)
    with pytest.warns(ih.ModelWarning, match="a combination of 'x1', 'x2'"):
        ih.logistic(X[:, :2], X[:, 0] > X[:, 1])


@each_method
@pytest.mark.parametrize(("n", "pure"), [(200, 1), (200, 50), (40_000, 20_000)])
def test_a_pure_level_loses_only_its_own_coefficient(method, n, pure):
    X, y = simulate(method, n=n)
    y[:pure] = 0
    names = "'1: x4', '2: x4'" if method is ih.multinomial else "'x4'"
    with pytest.warns(ih.ModelWarning, match=rf"'x4' alone.*Not estimable: {names}\. "):
        fit = method(np.c_[X, np.arange(n) < pure], y)
    rest = method(X[pure:], y[pure:])
    assert np.isnan(fit.coef["x4"]).all()
    np.testing.assert_allclose(np.asarray(fit.coef)[..., :4], rest.coef, rtol=1e-6)
    np.testing.assert_allclose(np.asarray(fit.se)[..., :4], rest.se, rtol=1e-6)
    assert fit.deviance == pytest.approx(rest.deviance)


def test_a_class_that_stands_apart_spares_the_other_equation():
    X, y = simulate(ih.logistic)
    with pytest.warns(ih.ModelWarning, match="'x1' alone.*Not estimable: '2: Intercept', '2: x1'"):
        fit = ih.multinomial(np.r_[X, X[:9] + np.array([20, 0, 0])], np.r_[y, [2] * 9])
    assert fit.coef.loc[2].isna().all()
    np.testing.assert_allclose(fit.se.loc[1], ih.logistic(X, y).se, rtol=1e-6)


def test_a_pure_baseline_level_is_named():
    with pytest.warns(ih.ModelWarning, match=r"'education1\. < HS Grad' alone"):
        fit = ih.logistic("I(wage > 250) ~ education + age", ih.load("Wage"))
    assert fit.coef.dropna().index.tolist() == ["age"]


@pytest.mark.parametrize("level", ["a", "b"])
def test_a_level_with_no_counts_is_named(level):
    data = pd.DataFrame({"g": list("aabbcc"), "y": [1, 2, 3, 4, 5, 6]})
    with pytest.warns(ih.ModelWarning, match=f"Separation: 'g{level}' alone picks out rows"):
        ih.poisson("y ~ g", data.assign(y=data.y.mask(data.g == level, 0)))


def test_a_mean_that_overflows_is_named():
    with pytest.warns(ih.ModelWarning, match="overflows in row 2"):
        ih.poisson([1, 2, 3], [1, 3, 8]).predict([np.nan, 2, 1e4])


@pytest.mark.parametrize("seed", range(3))
def test_a_level_that_lacks_only_the_baseline_class_is_found(seed):
    X, y = simulate(ih.multinomial, seed)
    y[:6] = [1, 2] * 3
    X[-2:, 0], y[-2:] = [-50, 50], [0, 2]  # these rows are all but certain, yet not separated
    with pytest.warns(ih.ModelWarning, match="Not estimable: '1: x4', '2: x4'. "):
        ih.multinomial(np.c_[X, np.arange(200) < 6], y)


def test_a_very_thin_gap_within_one_group_is_found():
    x, y = np.linspace(-1, 1, 2000), np.resize([0, 1, 1], 2000)
    data = {
        "x": np.r_[x, x, 0.2 - 1e-5, 0.2 + 1e-5],
        "y": np.r_[y, x > 0.2, 0, 1],
        "g": np.arange(4002) >= 2000,
    }
    with pytest.warns(ih.ModelWarning, match="Not estimable: 'gTRUE', 'x:gTRUE'"):
        fit = ih.logistic("y ~ x * g", data)
    np.testing.assert_allclose(fit.se[:2], ih.logistic(x, y).se, rtol=1e-6)


def test_a_strong_effect_is_not_separation():
    x = np.linspace(-100, 100, 2001)
    y = x > 0
    y[[999, 1002]] = True, False
    fit, _ = matches_statsmodels(ih.logistic, x[900:1100], y[900:1100])
    np.testing.assert_allclose(ih.logistic(x, y).se, fit.se, rtol=1e-6)


@each_method
@pytest.mark.parametrize("far", [1e3, 1e6, 999_999_999, 1e12, 1e30])
def test_a_far_out_row_on_the_right_side_changes_nothing(method, far):
    X, y = simulate(method)
    far, outcome = (-far, 0) if method is ih.poisson else (far, y.max())
    fit = method(np.r_[X, [[far, 0, 0]]], np.r_[y, outcome])
    np.testing.assert_allclose(fit.table, method(X, y).table, rtol=1e-6)


def test_a_far_out_row_on_the_wrong_side_flattens_the_slope():
    X, y = simulate(ih.logistic)
    fit = ih.logistic(np.r_[X, [[1e9, 0, 0]]], np.r_[y, 0])
    assert -1e-7 < fit.coef["x1"] < 0
    assert fit.deviance == pytest.approx(ih.logistic(X[:, 1:], y).deviance)


def runs_off(method, X, y):
    """By linear programming alone: which coefficients can move in a direction that misfits no row."""
    X, one = sm.add_constant(X, has_constant="add"), np.eye(y.max() + 1)
    if method is ih.poisson:  # a zero's mean may fall, and no other may move
        A = np.r_[-X, X[y > 0]]
    else:
        A = np.array([np.kron((one[k] - other)[1:], x) for x, k in zip(X, y, strict=True) for other in one])
    axes = np.eye(A.shape[1])
    lowest = [linprog(c, -A, np.zeros(len(A)), bounds=(-1, 1)).fun for c in np.r_[axes, -axes]]
    return (np.reshape(lowest, (2, -1)) < -1e-7).any(axis=0)


@each_method
@pytest.mark.parametrize("seed", range(30))
def test_separation_is_found_exactly_when_it_is_there(method, seed):
    rng = np.random.default_rng(seed)
    X = np.c_[rng.normal(size=16).round(seed % 2), rng.permutation(16) < 3, rng.permutation(16) % 3]
    if method is ih.poisson:
        y = np.r_[0, 1, rng.poisson(np.exp(2 * X[2:, 0] - 2))]
    else:
        K = 2 if method is ih.logistic else 3
        y = np.r_[:K, (np.outer(X[K:, 0], [0, 3, -3][:K]) + rng.gumbel(size=(16 - K, K))).argmax(axis=1)]
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        lost = np.isnan(np.ravel(method(X, y).coef))
    assert lost.tolist() == runs_off(method, X, y).tolist()
    assert [str(w.message)[:10] for w in caught] == ["Separation"] * int(lost.any())


@pytest.mark.parametrize(
    ("method", "y", "says"),
    [
        (ih.logistic, ["a", "b", "c", "a"], "3 classes.*multinomial"),
        (ih.logistic, [0.1, 0.5, 0.9, 1], "'0.1'.*proportion"),
        (ih.logistic, [1, 1, 1, 1], "only one class"),
        (ih.poisson, [1, -2, 3, 4], "-2 in row 1.*negative"),
        (ih.poisson, [0, 0, 0, 0], "0 in every row"),
        (ih.poisson, ["a", "b", "a", "b"], "holds labels"),
    ],
)
def test_a_response_out_of_range_is_named(method, y, says):
    with pytest.raises(ih.InputError, match=says):
        method([1, 2, 3, 4], y)


def test_fractional_counts_are_named():
    with pytest.warns(ih.ModelWarning, match="2.5 in row 1.*whole"):
        ih.poisson([1, 2, 3, 4], [1, 2.5, 3, 4])


def test_the_baseline_class_can_be_chosen():
    oj = ih.load("OJ")
    flipped = ih.logistic("relevel(Purchase, 'MM') ~ LoyalCH", oj)
    np.testing.assert_allclose(flipped.coef, -ih.logistic("Purchase ~ LoyalCH", oj).coef)
    assert "'CH' against 'MM'" in repr(flipped)
    assert ih.confusion(flipped, oj).positive == "CH"


def test_a_large_table_with_few_rows_for_each_column():
    """Its rows are whitened once, where a longer one has its derivatives whitened at each step."""
    rng = np.random.default_rng(8)
    X = rng.normal(size=(3000, 340))
    y = rng.poisson(np.exp(X[:, 0] / 2))
    ours, theirs = ih.poisson(X, y), sm.Poisson(y, sm.add_constant(X)).fit(disp=0)
    np.testing.assert_allclose(ours.coef, theirs.params, atol=1e-8)
    np.testing.assert_allclose(ours.se, theirs.bse, rtol=1e-6)


def widened(method, n=1500):
    X, y = simulate(method, n=n)
    return np.column_stack([X, X[:, :1] + np.random.default_rng(1).normal(size=(n, 60))]), y


@each_method
def test_on_many_columns_slopes_alone_leave_newton_little_to_do(method):
    X, y = widened(method)
    matches_statsmodels(method, X, y)
    assert method(X, y, steps=3).converged


@each_method
def test_a_pure_level_among_many_columns_is_named(method):
    X, y = widened(method)
    X[:, 2] = (y == 0) & (np.arange(len(y)) < 40)
    with pytest.warns(ih.ModelWarning, match="x3"):
        assert np.isnan(np.atleast_2d(method(X, y).coef)).any(axis=0).nonzero()[0].tolist() == [3]
