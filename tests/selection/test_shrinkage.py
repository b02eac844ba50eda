"""Ridge, the lasso, PCR and PLS against scikit-learn, their own defining properties, and plain refits."""

import warnings
from functools import partial

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn.cross_decomposition import PLSRegression
from sklearn.decomposition import PCA
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import islr_helpers as ih
from islr_helpers.resampling.folds import make_folds
from islr_helpers.selection.lasso import quadratic_lasso
from islr_helpers.selection.svd import svd

quick = settings(max_examples=60, deadline=None, derandomize=True)
GRIDS = {ih.ridge: [30, 1], ih.lasso: [30, 4], ih.pcr: [1, 3], ih.pls: [1, 3]}
each_method = pytest.mark.parametrize("method", GRIDS, ids=lambda method: method.__name__)


def simulate(n, p, seed=0, shared=1.0):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n, p)) + shared * rng.normal(size=(n, 1))
    return X * rng.uniform(0.1, 50, p) + 7, 3 + X[:, :3].sum(axis=1) + rng.normal(size=n)


def peer(method, value, n):
    steps = {
        ih.ridge: lambda: [Ridge(value)],
        ih.lasso: lambda: [Lasso(value / (2 * n), tol=1e-13, max_iter=10**6)],
        ih.pcr: lambda: [PCA(value, svd_solver="full"), LinearRegression()],
        ih.pls: lambda: [PLSRegression(value)],
    }
    return make_pipeline(StandardScaler(), *steps[method]())


@each_method
@pytest.mark.parametrize("p", [6, 60, 400])
def test_predictions_and_cross_validation_equal_scikit_learns(method, p):
    (X, y), new = simulate(40, p), simulate(5, p, seed=1)[0]
    fit = method(X, y, GRIDS[method], folds=4)
    for value in GRIDS[method]:
        expected = peer(method, value, 40).fit(X, y).predict(new)
        assert_allclose(fit.predict_path(new)[value], expected, rtol=1e-7)
        coef = method(X, y, value).coef.to_numpy()
        assert_allclose(coef[0] + new @ coef[1:], expected, rtol=1e-7)
        held_out = cross_val_predict(peer(method, value, 30), X, y, cv=list(make_folds(y, 4)))
        assert fit.cv["error"][value] == pytest.approx(np.mean((y - held_out) ** 2), rel=1e-7)


@quick
@given(
    st.integers(2, 40),
    st.sampled_from([1, 2, 5, 20, 39, 70, 400]),
    st.integers(0, 999),
    st.sampled_from([0, 1, 30, 1000]),
    st.floats(-6, 0.2),
    st.booleans(),
)
def test_the_lasso_meets_its_optimality_conditions(n, p, seed, shared, power, coarse):
    X, y = simulate(n, p, seed, shared)
    if coarse:  # zeros and ones bring ties, copies and exact dependence
        X = (np.median(X, axis=0) < X).astype(float)
    Z = StandardScaler().fit_transform(X)
    top = 2 * np.abs(Z.T @ y).max()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Aliased")
        fit = ih.lasso(X, y, top * 10**power)
    pull, b = 2 * Z.T @ fit.residuals.to_numpy(), fit.scaled_coef.to_numpy()
    assert (np.abs(pull) <= fit.lam + 1e-9 * top).all()
    assert_allclose(pull[b != 0], fit.lam * np.sign(b[b != 0]), atol=1e-9 * top)
    assert abs(fit.residuals.mean()) < 1e-9 * y.std()


@quick
@given(st.integers(3, 30), st.integers(1, 40), st.integers(0, 999), st.floats(-4, 4))
def test_ridge_balances_each_pull_against_its_coefficient(n, p, seed, power):
    X, y = simulate(n, p, seed)
    fit, Z = ih.ridge(X, y, 10**power), StandardScaler().fit_transform(X)
    assert_allclose(Z.T @ fit.residuals.to_numpy(), fit.lam * fit.scaled_coef, atol=1e-8)
    assert fit.df == pytest.approx(1 + np.trace(Z @ np.linalg.solve(Z.T @ Z + fit.lam * np.eye(p), Z.T)))


@quick
@given(st.integers(1, 12), st.integers(1, 12), st.integers(0, 999), st.sampled_from([1, 1e-2, 1e-7, 0]))
def test_the_svd_rebuilds_its_matrix_with_fixed_signs(n, p, seed, thin):
    X = np.random.default_rng(seed).normal(size=(n, p))
    X[:, -1] = X[:, 0] + thin * X[:, -1]
    U, d, V = svd(X)
    assert_allclose(U * d @ V.T, X, atol=1e-11)
    assert_allclose(d, np.linalg.svd(X, compute_uv=False)[: np.linalg.matrix_rank(X)], rtol=1e-7)
    assert_allclose(U.T @ U, np.eye(len(d)), atol=1e-9)
    assert_allclose(svd(-X)[2], V, atol=1e-6)
    assert_allclose(V.max(axis=0), np.abs(V).max(axis=0))


def test_the_quadratic_solver_finds_one_answer_from_any_start():
    X, y = simulate(50, 8)
    G, c, t = X.T @ X, X.T @ y, [400.0]
    expected = Lasso(t[0] / 50, fit_intercept=False, tol=1e-14, max_iter=10**6).fit(X, y).coef_
    for start in [None, np.full(8, -5.0)]:
        assert_allclose(quadratic_lasso(G, c, t, start)[0], expected, rtol=1e-8)


def test_the_lasso_standardises_inside_and_reports_original_units():
    rain, sun = [12, 30, 22, 41, 18, 35, 27, 9, 44, 15], [7.5, 4, 6.1, 3.2, 8.4, 5.5, 4.4, 9, 4.9, 5.8]
    farm = pd.DataFrame({"rain": rain, "sun": sun, "crop": [31, 36, 37, 41, 39, 44, 35, 33, 49, 29]})
    glmnet = [15.050897353798977, 0.5549094693080655, 1.4132471212086684]
    assert_allclose(ih.lasso("crop ~ rain + sun", farm, lam=10).coef, glmnet)


@pytest.mark.parametrize(("method", "value"), [(ih.ridge, 0), (ih.lasso, 0), (ih.pcr, 6), (ih.pls, 6)])
def test_no_shrinkage_is_least_squares_even_on_raw_powers(method, value):
    model = "mpg ~ poly(horsepower, 6, raw=True)", ih.load("Auto")
    assert_allclose(method(*model, value).coef, ih.ols(*model).coef, rtol=1e-6)


@each_method
@pytest.mark.parametrize(
    ("formula", "options"),
    [
        ("mpg ~ weight + year + origin + horsepower", {}),
        ("mpg ~ weight + year + horsepower", {"split": "time", "folds": 3}),
        ("mpg ~ weight + year + horsepower", {"folds": 0.3, "seed": 4}),
        ("mpg ~ weight + year + horsepower", {"folds": "loo"}),
        ("mpg ~ poly(weight, 3) + year", {"folds": 3}),
        ("mpg ~ weight + year + freak", {"folds": 3}),
        ("mpg ~ weight + year + rare", {"folds": 3}),
    ],
)
def test_the_built_in_cross_validation_equals_refitting(method, formula, options):
    auto = ih.load("Auto").iloc[::16].reset_index(drop=True)
    auto["freak"] = np.where(auto.index == 3, 1e9, auto["horsepower"])
    auto["rare"] = ["a", *["b", "c"] * 12]
    auto.loc[5, "weight"] = np.nan
    with warnings.catch_warnings(record=True) as heard:
        warnings.simplefilter("always")
        fit = method(formula, auto, GRIDS[method], **options)
    assert ("rare" in formula) <= any("unscored: 1" in str(warning.message) for warning in heard)
    option, value = fit.option, GRIDS[method][1]
    with warnings.catch_warnings(action="ignore"):
        refit = ih.cross_validate(partial(method, **{option: value}), formula, auto, **options)
        tuned = ih.tune(method, formula, auto, {option: GRIDS[method][::-1]}, **options)
    assert_allclose(fit.cv.loc[value], [refit.error, refit.se], rtol=1e-7)
    assert_allclose(fit.cv["error"][::-1], tuned.errors, rtol=1e-7)


@each_method
def test_the_choice_follows_the_curve(method):
    X, y = simulate(60, 12)
    lowest, simple = method(X, y), method(X, y, one_se=True)
    cv, option = lowest.cv, lowest.option
    assert getattr(lowest, option) == cv["error"].idxmin()
    assert getattr(simple, option) == cv.index[cv["error"] <= cv.loc[cv["error"].idxmin()].sum()][0]
    assert_allclose(simple.coef, method(X, y, getattr(simple, option)).coef, rtol=1e-8)


@pytest.mark.parametrize("method", [ih.ridge, ih.lasso])
@pytest.mark.parametrize("shared", [0, 300])
def test_the_default_grid_reaches_far_enough_for_precise_data(method, shared):
    X, noise = simulate(200, 4, shared=shared)[0], np.random.default_rng(1).normal(0, 1e-3, 200)
    Z = StandardScaler().fit_transform(X)
    y = (Z[:, 0] - Z[:, 1]) / (Z[:, 0] - Z[:, 1]).std() + noise
    assert method(X, y).cv["error"].min() < 1.2 * ih.cross_validate(ih.ols, X, y).error


@pytest.mark.parametrize("shape", [(300, 120), (120, 160), (90, 400)])
def test_one_fit_on_many_columns_is_the_same_as_its_place_on_a_path(shape):
    """One penalty solves the normal equations, and a few components skip the other directions."""
    rng = np.random.default_rng(5)
    X = rng.normal(size=shape) + rng.normal(size=(shape[0], 1))
    y, new = X[:, 0] + rng.normal(size=len(X)), rng.normal(size=(7, shape[1]))
    for lam in [1e-9, 0.01, 20]:
        theirs = make_pipeline(StandardScaler(), Ridge(lam, solver="svd")).fit(X, y).predict(new)
        assert_allclose(ih.ridge(X, y, lam).predict(new), theirs, rtol=1e-7)
    for M in [1, 4, 30]:
        model = make_pipeline(StandardScaler(), PCA(M, svd_solver="full"), LinearRegression())
        assert_allclose(ih.pcr(X, y, M).predict(new), model.fit(X, y).predict(new), rtol=1e-7)


def test_a_few_components_of_a_table_that_has_fewer_still():
    rng = np.random.default_rng(6)
    X = rng.normal(size=(100, 2)) @ rng.normal(size=(2, 150))
    y = X[:, 0] - X[:, 1]
    assert_allclose(ih.pcr(X, y, 5).predict(X), y, atol=1e-9)


@pytest.mark.parametrize("first", [[9, 8, 7, 6], [9, 9, 9, 9], [9, 5, 5, 5]])
def test_the_first_directions_of_a_large_matrix_even_if_their_widths_repeat(first):
    widths = np.append(first, np.linspace(4.5, 1, 696))
    assert_allclose(svd(np.diag(widths), 4)[1], first)
