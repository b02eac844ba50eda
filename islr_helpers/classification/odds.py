"""What logistic and multinomial regression share: each models the log-odds against the first class."""

import numpy as np
import pandas as pd
from scipy.special import softmax

from ..core.arrays import Floats, Integers, Mask, require_room
from ..core.classifier import Classifier
from .wald import LikelihoodFit


def own_class_against_others(X: Floats, y: Integers) -> tuple[Floats, Mask]:
    """For each row and each class but its own: the weights on beta that give the log-odds of its own."""
    K, y = int(y.max()) + 1, y.astype(int)
    require_room(len(X) * (K - 1), X.shape[1] * (K - 1), "The test for separation", "Use fewer terms.")
    signs = np.eye(K)[y][:, None] - np.eye(K)[(y[:, None] + np.arange(1, K)) % K]
    A = (signs[:, :, 1:, None] * X[:, None, None]).reshape(len(X) * (K - 1), -1)
    return A, np.ones(len(A), bool)


@np.errstate(over="ignore", invalid="ignore")
def class_residuals(eta: Floats, y: Integers) -> Floats:
    """For each class after the first (rows): 1 if a row is of it, less its probability. NaN on overflow."""
    odds = np.exp(eta)
    return (y == np.arange(1, len(eta) + 1)[:, None]) - odds / (1 + odds.sum(axis=0))


class OddsFit(LikelihoodFit, Classifier):
    """A classifier whose log-odds are linear."""

    @property
    def odds_ratios(self) -> pd.DataFrame:
        """What one more unit of each column multiplies the odds by: `ratio`, and its 95% interval."""
        return self._ratios()

    @property
    def null_deviance(self) -> float:
        """The deviance with only the intercept or, as in R when there is none, with equal probabilities."""
        counts = np.bincount(self._codes)
        shares = counts / self.n if self.sample.design.formula.intercept else 1 / len(counts)
        return float(-2 * (counts * np.log(shares)).sum())

    def _probabilities(self, X: Floats) -> Floats:
        return softmax(np.column_stack([np.zeros(len(X)), self._linear(X)]), axis=1)

    def _separates(self, x: Floats) -> bool:
        return any(splits(x, self._codes == k) for k in range(len(self.classes)))

    @property
    def _separation(self) -> str:
        return f"rules a class out in {'every row' if self.deviance < 1e-3 else 'some rows'}"


def splits(x: Floats, rows: Mask) -> bool:
    """Whether some cut leaves these rows on one side of it and the others on the other, or on the cut."""
    return bool(x[rows].max() <= x[~rows].min() or x[rows].min() >= x[~rows].max())
