"""Logistic regression (sections 4.3.1 to 4.3.4)."""

import numpy as np
import pandas as pd

from ..core.arrays import Floats
from ..core.errors import InputError, listing
from ..core.newton import Derivatives
from ..core.table import Data
from .classes import prepare_classes
from .likelihood import Family, estimate
from .odds import OddsFit, class_residuals, own_class_against_others


def logistic_likelihood(X: Floats, y: Floats, beta: Floats) -> Derivatives:
    """The log-likelihood of beta, its gradient, and the information. y is 0 or 1."""
    eta = X @ beta  # the log-odds
    p = 1 / (1 + np.exp(-eta))  # the logistic function
    # log(1 + e^eta), written so that it cannot overflow
    log_total = np.maximum(eta, 0) - np.log(np.maximum(p, 1 - p))
    weighted = X * np.sqrt(p * (1 - p))[:, None]
    return (y * eta - log_total).sum(), X.T @ (y - p), weighted.T @ weighted


# The guess is Newton's first step from 0.
LOGISTIC = Family(logistic_likelihood, own_class_against_others, class_residuals, guess=lambda y: 4 * y - 2)


def logistic(formula: str | Data, data: Data, *, steps: int = 100) -> "LogisticFit":
    """Model the log-odds of the second of two classes: `logistic("default ~ balance", data)`, or `(X, y)`.

    The fit is by maximum likelihood, with no penalty, in at most `steps` Newton steps.
    """
    sample, y, classes = prepare_classes(formula, data)
    if len(classes) > 2:
        name = sample.design.formula.response.label
        raise InputError(
            f"The response {name!r} has {len(classes)} classes ({listing(classes)}), and logistic needs two. "
            f"Use multinomial, or set one against the rest: I({name} == {classes.tolist()[-1]!r})."
        )
    return LogisticFit(sample, estimate(LOGISTIC, sample, y.astype(float), steps))._with_warnings()


class LogisticFit(OddsFit):
    """A logistic regression."""

    method = "Logistic regression"

    def log_odds(self, new: Data | None = None) -> pd.Series:
        """The log-odds of the second class, for each new row or else each training row."""
        rows = self.sample.new_rows(new)
        return rows.restore(pd.Series(self._linear(rows.X)[:, 0], name="log_odds"))

    @property
    def _subject(self) -> str:
        return f"log-odds of {str(self.classes[1])!r} against {str(self.classes[0])!r}"
