"""A path is a row of coefficients for each value of one option. Here it is fitted and cross-validated."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from ..core.aliasing import originals
from ..core.arrays import Floats, Mask, require_room
from ..core.errors import InputError, true_or_false, warn
from ..core.learning import fixed_columns
from ..core.sample import Sample, prepare
from ..core.table import Data
from ..core.threads import one_thread
from ..resampling.cases import Cases
from ..resampling.cross_validation import cv_error
from ..resampling.folds import Folds
from ..resampling.running import silenced
from ..resampling.tuning import choose
from . import redundancy
from .scaling import Scaled, scale, shorten, without

MANY = 400  # columns, above which stand-in rows cost more than they save on a single fit

Solver = Callable[[Floats, Floats, Any], Floats]  # (X, y, values) -> a row of coefficients for each value


class Curve(NamedTuple):
    """The cross-validated error along a path, whose simplest model comes first."""

    error: Floats
    se: Floats
    folds: Folds
    unscored: int
    one_se: bool

    @property
    def lowest(self) -> int:
        return choose(self.error, self.se, None)

    @property
    def chosen(self) -> int:
        return choose(self.error, self.se, "first" if self.one_se else None)


@dataclass(frozen=True, eq=False)
class Problem:
    """A method's input, checked and standardised."""

    cases: Cases
    solver: Solver
    sparse: bool  # whether the first of several equal columns is to stand for them all
    used: Mask  # the predictors that the solver sees
    whole: Scaled
    short: Scaled  # the same, on stand-in rows if it has them

    def solve(self, values: Any) -> Floats:
        require_room(len(values), len(self.used), "The path", "Use a coarser grid.")
        return self.solver(self.short.X, self.short.y, values)

    def predict(self, beta: Floats, X0: Floats) -> Floats:
        """For each row of coefficients, the predictions for the rows of a design matrix."""
        return self.whole.predict(beta, X0[:, 1:] if self.used.all() else X0[:, 1:][:, self.used])

    def cross_validate(self, values: Any, folds: Folds, one_se: bool) -> Curve:
        """Every value meets the same folds, and each fold is standardised by its own training rows."""
        true_or_false(one_se, "one_se")
        sample, unseen = self.cases.sample, self.cases.unseen(folds)
        scored = (folds.part >= folds.forward) & ~unseen
        if not scored.any():
            raise InputError(
                "No row can be scored: each held-out row has a level that its training rows lack. "
                "Take out the predictor that names or groups the rows."
            )
        require_room(sample.n, len(values), "The table of predictions", "Use a coarser grid.")
        losses, part, fixed = [], [], fixed_columns(sample.design.formula)
        with one_thread():
            for train, test in folds:
                same_columns, test = fixed and not (folds.forward or unseen[test].any()), test[scored[test]]
                if len(test):
                    predicted = self._held_out(values, train, test, same_columns)
                    losses.append((np.asarray(sample.y)[test] - predicted) ** 2)
                    part.append(folds.part[test])
        loss, fold = np.hstack(losses), np.concatenate(part)
        if (missing := np.isnan(loss[0])).any():
            loss, fold = loss[:, ~missing], fold[~missing]
        error, se = np.array([cv_error(row, fold) for row in loss]).T
        return Curve(error, se, folds, int((folds.part >= folds.forward).sum() - len(fold)), one_se)

    def _held_out(self, values: Any, train: Any, test: Any, same_columns: bool) -> Floats:
        """One fold's predictions, a row for each value, by the quickest route that equals a refit."""
        sample, whole = self.cases.sample, self.whole
        if not same_columns:  # the formula learns from the rows, as poly does, or they lack a level
            with silenced():
                training = prepare(*self.cases.training(train), "regression")
                new = training.new_rows(self.cases.new(test))
            predicted = np.full((len(values), len(test)), np.nan)
            predicted[:, new.complete] = self._refit(training.X, training.y, values, new.X)
            return predicted
        if self.short is not whole:
            X0 = whole.X[test]
            if fold := without(self.short, sample.n, X0, whole.y[test]):
                return whole.mean + fold.predict(self.solver(fold.X, fold.y, values), X0)
        return self._refit(sample.X[train], sample.y[train], values, sample.X[test])

    def _refit(self, X: Floats, y: Any, values: Any, X0: Floats) -> Floats:
        fold = scale(X[:, 1:], y)
        if self.sparse:
            fold.X[:, originals(fold.X) != np.arange(len(fold.spread))] = 0
        fold = shorten(fold)
        return fold.predict(self.solver(fold.X, fold.y, values), X0[:, 1:])


def pose(
    formula: str | Data,
    data: Data,
    solver: Solver,
    values: Any,
    sparse: bool = False,
    takes_XtX: bool = False,
) -> Problem:
    """Check and standardise the input, and set aside the columns that can have no say.

    `values` is the user's choice for the method's option: one number, several, or None. A single fit on many
    columns needs no stand-in rows, and a solver that `takes_XtX` is given the one that the checks used.
    """
    sample = prepare(formula, data, "regression")
    require_predictors(sample)
    whole, names = scale(sample.X[:, 1:], np.asarray(sample.y)), np.array(sample.design.names[1:], object)
    if not (used := np.isfinite(whole.spread)).any():
        raise InputError("Every predictor is constant, so there is nothing to predict with.")
    redundancy.warn_of_constants(names[~used].tolist())
    if not whole.y.any():
        warn("The response is constant, so every slope is 0.")
    whole = some_columns(whole, used)
    single = isinstance(values, Real) and MANY < used.sum() < sample.n
    known = {"XtX": whole.X.T @ whole.X} if single and takes_XtX else {}
    if single and redundancy.plainly_independent(whole.X, **known):
        short, solver = whole, partial(solver, **known)
    elif (short := shorten(whole)) is whole:  # stand-in rows come only from columns that are far from aliased
        first = originals(whole.X)
        redundancy.warn_of_aliases(whole.X, first, names[used].tolist())
        if sparse and not (distinct := first == np.arange(len(first))).all():
            used[used] = distinct
            short = shorten(whole := some_columns(whole, distinct))
    return Problem(Cases((formula, data), sample.table.complete, sample), solver, sparse, used, whole, short)


def some_columns(scaled: Scaled, kept: Mask) -> Scaled:
    X, y, centre, spread, mean = scaled
    return scaled if kept.all() else Scaled(X[:, kept], y, centre[kept], spread[kept], mean)


def require_predictors(sample: Sample) -> None:
    formula = sample.design.formula
    if not formula.intercept:
        raise InputError(
            f"This method centres the columns, so it needs the intercept that {formula.text!r} drops."
        )
    if sample.X.shape[1] == 1:
        raise InputError(f"{formula.text!r} has no predictor to shrink. Add a term.")
    if sample.n < 2:
        raise InputError("Too few rows: a column cannot be standardised from one row.")
