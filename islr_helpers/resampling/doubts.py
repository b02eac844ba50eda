"""When a classifier's shortcut is sure to predict what a refit would."""

import numpy as np
from scipy.linalg import lapack

from ..classification.classes import require_classes
from ..core.arrays import Floats
from ..core.learning import fixed_span
from ..core.sample import Sample
from .folds import Folds


def are_plain(sample: Sample, folds: Folds) -> bool:
    """Whether each of several folds learns from all the others, with an intercept and the same columns."""
    require_classes(sample)
    formula = sample.design.formula
    return len(folds) > 2 and not folds.forward and formula.intercept and fixed_span(formula)


def enough_left(left: Floats, whole: Floats) -> bool:
    """Whether a fold's training rows hold a thousandth of the whole sum of squares, in every direction."""
    return not lapack.dpotrf(left - whole / 1000)[1]  # just then is there a Cholesky factor


def least_lead(scores: Floats) -> float:
    """The narrowest win of the best class (a row) over the next."""
    ranked = scores if len(scores) == 2 else np.sort(scores, axis=0)
    return float(np.abs(ranked[-1] - ranked[-2]).min())
