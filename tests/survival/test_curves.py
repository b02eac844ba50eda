"""Kaplan-Meier and the log-rank test."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy import stats

import islr_helpers as ih
from islr_helpers.survival.kaplan_meier import confidence_band, greenwood, product_limit, risk_table
from islr_helpers.survival.logrank import chi_squared, expected_events, risk_by_group

rows = st.lists(st.tuples(st.integers(0, 8), st.booleans()), min_size=1, max_size=25)


@pytest.mark.parametrize("band", ["log", "log-log", "plain"])
def test_curves_and_medians_match_r(cars, r, band):
    fit = ih.kaplan_meier("Surv(time, status) ~ origin", cars, band=band, level=0.9)
    assert_allclose(fit.at([20, 30.5]).iloc[:, 1:].to_numpy().T.ravel(), r[f"km {band}"], rtol=1e-8)
    assert_allclose(fit.overview.iloc[:, 2:].to_numpy().ravel(), r[f"medians {band}"])


@given(rows)
def test_the_curve_matches_scipy(rows):
    time, event = map(np.array, zip((3, True), *rows, strict=True))
    table = ih.kaplan_meier(time, event).table
    theirs = stats.ecdf(stats.CensoredData.right_censored(time, ~event)).sf
    assert_allclose(table["survival"], theirs.evaluate(table.index), atol=1e-12)
    assert table["events"].sum() + table["censored"].sum() == len(time) == table["at_risk"].iloc[0]


@given(st.lists(st.integers(0, 8), min_size=1, max_size=25))
def test_without_censoring_it_is_the_plain_share_and_median(time):
    fit, time = ih.kaplan_meier("Surv(time) ~ 1", {"time": time}), np.array(time)
    S = (time[:, None] > np.arange(10)).mean(axis=0)
    assert_allclose(fit.at(range(10))["survival"], S, atol=1e-12)
    assert_allclose(fit.at(range(10))["se"][S > 0], np.sqrt(S * (1 - S) / len(time))[S > 0], atol=1e-12)
    assert fit.median == np.median(time)


def test_nothing_is_claimed_past_the_follow_up():
    fit = ih.kaplan_meier([1, 2, 3, 4], [1, 0, 0, 0])
    assert_allclose(fit.at([0, 1, 4, 4.1])["survival"], [1, 0.75, 0.75, np.nan])
    assert np.isnan(fit.median) and "not reached" in repr(fit)


@pytest.mark.parametrize(
    "terms", ["origin", "cylinders", "origin + I(weight > 2500)", "origin + strata(cylinders)"]
)
def test_logrank_matches_r(cars, r, terms):
    test = ih.logrank(f"Surv(time, status) ~ {terms}", cars)
    assert_allclose([test.statistic, *test.expected], r[f"logrank {terms}"], rtol=1e-8)
    assert test.df == len(test.table) - 1


def test_a_group_that_is_never_at_risk_is_left_out(cars):
    early = pd.DataFrame({"time": [1, 2], "status": 0, "origin": 0})
    with pytest.warns(ih.ModelWarning, match="Left out of the test.*'0'"):
        test = ih.logrank("Surv(time, status) ~ origin", pd.concat([cars.astype({"origin": int}), early]))
    assert test.pvalue == pytest.approx(
        ih.logrank("Surv(time, status) ~ origin", cars).pvalue, rel=1e-9, abs=0
    )


def censored(rng, limits):
    true, limit = rng.exponential(size=len(limits)), rng.exponential(limits)
    return np.minimum(true, limit), true <= limit


@pytest.mark.parametrize("count", [2, 4])
def test_logrank_keeps_its_error_rate_under_ties_and_unequal_censoring(count):
    rng, group, rejected = np.random.default_rng(count), np.arange(200) % count, []
    for _ in range(2000):
        time, event = censored(rng, 1.0 + group)
        expected, V = expected_events(*risk_by_group(np.ceil(10 * time), event, group, count))
        rejected.append(
            stats.chi2.isf(0.05, count - 1) < chi_squared(np.bincount(group, event) - expected, V)[0]
        )
    assert np.mean(rejected) == pytest.approx(0.05, abs=0.015)  # three standard errors


@pytest.mark.parametrize("band", ["log", "log-log", "plain"])
def test_bands_cover_the_truth(band):
    rng, covered = np.random.default_rng(0), []
    for _ in range(2000):
        times, r, q = risk_table(*censored(rng, np.full(200, 2.0)))
        lower, upper = confidence_band(product_limit(r, q), greenwood(r, q), 1.96, band)[:, times <= 0.7][
            :, -1
        ]
        covered.append(lower <= np.exp(-0.7) <= upper)
    assert np.mean(covered) == pytest.approx(0.95, abs=0.015)


def test_times_that_differ_by_rounding_are_tied_in_every_method():
    rng = np.random.default_rng(3)
    clean = pd.DataFrame({"t": rng.integers(1, 9, 200) / 10, "d": rng.random(200) < 0.7, "g": [0, 1] * 100})
    rough = clean.assign(t=clean["t"] * (1 + 1e-13 * rng.integers(3, size=200)))
    curves, tests, models = (
        [method("Surv(t, d) ~ g", data) for data in (rough, clean)]
        for method in (ih.kaplan_meier, ih.logrank, ih.cox)
    )
    np.testing.assert_allclose(curves[0].table, curves[1].table)
    assert repr(tests[0]) == repr(tests[1])
    np.testing.assert_allclose(models[0].coef, models[1].coef)


@given(st.lists(st.tuples(st.sampled_from([-0.0, 0, 5e-324, 1, 2.5, 1e300]), st.booleans()), min_size=1))
def test_the_risk_table_counts_what_it_says(rows):
    time, event = map(np.array, zip(*rows, strict=True))
    times, r, q = risk_table(time, event)
    assert times.tolist() == sorted(set(time))
    assert r.tolist() == [(time >= t).sum() for t in times]
    assert q.tolist() == [event[time == t].sum() for t in times]


def test_the_risk_table_refuses_a_negative_time():
    with pytest.raises(ih.InputError, match="cannot be negative"):
        risk_table(np.array([-2.0, 1.0]), np.array([True, True]))
