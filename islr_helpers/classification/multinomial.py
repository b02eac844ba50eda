"""Multinomial logistic regression (section 4.3.5)."""

import numpy as np
import pandas as pd
from scipy.special import log_softmax

from ..core.arrays import Floats, Integers
from ..core.newton import Derivatives
from ..core.table import Data
from .classes import prepare_classes
from .likelihood import Family, estimate
from .odds import OddsFit, class_residuals, own_class_against_others


def multinomial_likelihood(X: Floats, y: Integers, beta: Floats) -> Derivatives:
    """As for logistic regression. beta holds the coefficients of class 1, then 2, ..."""
    n, width = X.shape
    eta = np.vstack([np.zeros(n), beta.reshape(-1, width) @ X.T])  # class 0: the baseline
    log_p = log_softmax(eta, axis=0)
    p, is_class = np.exp(log_p[1:]), y == np.arange(1, len(eta))[:, None]
    # The block for classes k and l is X'WX, with weights p_k (1 - p_k) or else -p_k p_l.
    pX = (p[:, None] * X.T).reshape(-1, n)
    information = -(pX @ pX.T)
    for k in range(len(p)):
        own = slice(k * width, (k + 1) * width)
        information[own, own] = pX[own] * (1 - p[k]) @ X
    return log_p[y, np.arange(n)].sum(), ((is_class - p) @ X).ravel(), information


def multinomial_family(K: int) -> Family:
    return Family(multinomial_likelihood, own_class_against_others, class_residuals, equations=K - 1)


def multinomial(formula: str | Data, data: Data, *, steps: int = 100) -> "MultinomialFit":
    """Model the log-odds of each class against the first: `multinomial("origin ~ mpg", auto)`, or `(X, y)`.

    The fit is by maximum likelihood, with no penalty, in at most `steps` Newton steps. For another baseline,
    write `relevel(origin, "Japan")` as the response.
    """
    sample, y, classes = prepare_classes(formula, data)
    family = multinomial_family(len(classes))
    return MultinomialFit(sample, estimate(family, sample, y, steps))._with_warnings()


class MultinomialFit(OddsFit):
    """A multinomial fit. `coef`, `se`, `zvalues` and `pvalues` have a row per class after the first."""

    method = "Multinomial regression"

    @property
    def _subject(self) -> str:
        return f"log-odds of each class against {str(self.classes[0])!r}"

    @property
    def _labels(self) -> pd.Index:
        return pd.MultiIndex.from_product([self.classes[1:], self.sample.design.names])

    def _by_coefficient(self, values: Floats, name: str) -> pd.DataFrame:
        return pd.DataFrame(values.reshape(self._B.shape), self.classes[1:], self.sample.design.names)
