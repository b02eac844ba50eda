"""The way in for this chapter's methods. A tree needs no dummy variables: a factor stays one predictor."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from ..classification.classes import require_classes
from ..core.arrays import Floats, Integers
from ..core.errors import InputError, listing, one_of, warn
from ..core.response import Task
from ..core.sample import Sample, prepare
from ..core.table import Data


@dataclass(frozen=True, eq=False)
class Predictors:
    """A sample's predictors, as trees see them."""

    sample: Sample

    @cached_property
    def columns(self) -> dict[str, slice]:
        """Each predictor's columns of the design matrix."""
        design, columns = self.sample.design, {}
        for term, span in design.spans.items():
            if term in design.levels:
                columns[term] = span
            else:
                columns.update((design.names[j], slice(j, j + 1)) for j in range(span.start, span.stop))
        return columns

    @cached_property
    def names(self) -> list[str]:
        return list(self.columns)

    @cached_property
    def levels(self) -> Integers:
        """Each predictor's number of levels. It is 0 for a number or an ordered factor, which are cut."""
        known, given = self.sample.design.levels, self.sample.table.columns
        unordered = {name for name in known if not getattr(given.get(name), "ordered", False)}
        return np.array([len(known[name]) if name in unordered else 0 for name in self.names])

    @cached_property
    def XT(self) -> Floats:
        """The training rows."""
        return self.encode(self.sample.X)

    def encode(self, X: Floats) -> Floats:
        """From a design matrix to a row for each predictor, in which a level is its number, from 0."""
        XT = np.ascontiguousarray(X.T[[span.start for span in self.columns.values()]], float)
        for name, levels in self.sample.design.levels.items():
            dummies = X[:, self.columns[name]]
            XT[self.names.index(name)] = dummies @ np.arange(len(levels))[-dummies.shape[1] :]
        return XT

    @property
    def y(self) -> Floats:
        """The response: numbers, or each row's class as a number from 0."""
        y = self.sample.y
        return np.asarray(y.codes if isinstance(y, pd.Categorical) else y, float)

    @property
    def task(self) -> Task:
        return "classification" if isinstance(self.sample.y, pd.Categorical) else "regression"

    def criterion(self, name: str | None) -> str:
        """The loss that the user named, or else the task's usual one."""
        choices = ["rss"] if self.task == "regression" else ["gini", "entropy"]
        one_of(choices[0] if name is None else name, f"In a {self.task}, criterion", choices)
        return name or choices[0]


def prepare_predictors(formula: str | Data, data: Data, task: Task | None, min_leaf: int = 1) -> Predictors:
    """Check a method's input, given as (formula, data) or as (X, y)."""
    sample = prepare(formula, data, task)
    if isinstance(sample.y, pd.Categorical):
        require_classes(sample)
    if crossed := sample.design.interactions:
        raise InputError(
            f"A tree finds interactions by itself, so it has no use for {listing(crossed)}. "
            "Join the predictors with +, or write a product inside I()."
        )
    predictors = Predictors(sample)
    if not predictors.names:
        raise InputError("A tree needs at least one predictor to split on.")
    XT, y, response = predictors.XT, predictors.y, sample.design.formula.response.label
    if (spread := float(y.max()) - float(y.min())) and not 1e-140 < spread < 1e140:
        raise InputError(f"The squares of {response!r} are beyond a computer's range. Change its units.")
    if sample.n < 2 * min_leaf:
        remedy = " Lower min_leaf." if min_leaf > 1 else ""
        warn(f"Too few rows to split: two leaves need {2 * min_leaf:,}, and there are {sample.n:,}.{remedy}")
    elif spread == 0:
        warn(f"The response {response!r} is constant, so there is nothing to split.")
    elif (constant := XT.min(axis=1) == XT.max(axis=1)).any():
        warn(f"Constant, and so never split on: {listing(np.array(predictors.names)[constant])}.")
    return predictors
