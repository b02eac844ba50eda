"""Naive Bayes: within a class, the predictors are taken to be independent (section 4.4.4)."""

from dataclasses import dataclass
from numbers import Real

import numpy as np
import pandas as pd

from ..core.aliasing import originals
from ..core.arrays import Floats, Integers
from ..core.centring import centre_and_spread, centred
from ..core.design import Design
from ..core.errors import InputError, listing, warn
from ..core.sample import Sample
from ..core.table import Data
from .classes import prepare_classes
from .generative import GenerativeFit, Priors, posterior, read_priors, require_class_rows, require_predictors
from .normal_curves import normal_curves, total_evidence


def level_shares(x: Integers, y: Integers, smoothing: float) -> Floats:
    """f_kj for a factor: the share of class k (rows) that has each level (columns)."""
    K, L = y.max() + 1, x.max() + 1
    cell = y * L + x  # a row's place in the K by L table, read line by line
    counts = np.bincount(cell, minlength=K * L).reshape(K, L) + smoothing
    return counts / counts.sum(axis=1, keepdims=True)


def naive_bayes(
    formula: str | Data, data: Data, *, priors: Priors = None, smoothing: float = 0
) -> "NaiveBayesFit":
    """Classify by one distribution for each class and predictor: a normal curve, or the shares of its levels.

    `priors` gives each class's probability, as a dictionary or in order. By default it is the class's share.
    `smoothing` is added to the count of every level in every class, so that an empty one is not a veto.
    """
    sample, y, classes = prepare_classes(formula, data)
    require_predictors(sample, "Naive Bayes")
    if not (isinstance(smoothing, Real) and 0 <= smoothing < np.inf):
        raise InputError(f"smoothing must be a number, 0 or more, not {smoothing!r}.")
    prior, design = read_priors(priors, y, classes), sample.design
    if crossed := design.interactions:
        raise InputError(f"Naive Bayes takes each predictor alone, so it has no use for {listing(crossed)}.")
    factors, is_numeric = factor_codes(design, sample.X), np.arange(len(design.names)) > 0
    for span in design.factor_spans.values():
        is_numeric[span] = False
    means, sds = normal_curves(sample.X, y, is_numeric)
    constant = [name for name in factors if len(design.levels[name]) == 1]
    for j in np.flatnonzero(is_numeric & np.isinf(sds).any(axis=0)):
        name, is_numeric[j] = design.names[j], False
        if np.isinf(centre_and_spread(sample.X[:, [j]])[1]):
            constant.append(name)
            continue
        require_class_rows(y, classes, 2, f"the spread of {name!r}", "Merge classes, or use lda.")
        raise InputError(
            f"{name!r} is constant in the class {listing(classes[np.isinf(sds[:, j])])}, so no normal curve "
            f"describes it. Leave it out or, if its values are labels, write factor({name})."
        )
    numeric = np.flatnonzero(is_numeric)
    shares = {name: level_shares(x, y, smoothing) for name, x in factors.items() if name not in constant}
    if constant:
        warn(f"Constant, and so ignored: {listing(constant)}.")
    # A factor's levels are numbered as they appear, so that other labels cannot hide a copy.
    renumbered = [pd.factorize(factors[name])[0] for name in shares]
    warn_of_copies(sample, numeric, dict(zip(shares, renumbered, strict=True)))
    for name, table in shares.items():
        for k, level in np.argwhere(table == 0)[:1]:
            warn(
                f"The class {str(classes[k])!r} has no row in which {name!r} is "
                f"{design.levels[name][level]!r}, so that level rules it out, whatever the other predictors "
                "say. smoothing=1 softens this."
            )
    return NaiveBayesFit(sample, prior, numeric, means.take(numeric, 1), sds.take(numeric, 1), shares)


def factor_codes(design: Design, X: Floats) -> dict[str, Integers]:
    """Each factor as the number of its level, from its dummy variables."""
    dummies = {name: X[:, span] for name, span in design.factor_spans.items()}
    return {name: (D @ np.arange(1.0, D.shape[1] + 1)).astype(int) for name, D in dummies.items()}


def warn_of_copies(sample: Sample, numeric: Integers, factors: dict[str, Integers]) -> None:
    """Name predictors that repeat an earlier one, perhaps in other units. A few rows find the suspects."""

    def shapes(rows: slice) -> Floats:
        X = np.column_stack([sample.X[rows][:, numeric], *(x[rows] for x in factors.values())])
        Z, _, spread = centred(X, len(X), out=X)
        return Z / spread

    if len(numeric) + len(factors) < 2:
        return
    glimpse = shapes(slice(None, None, sample.n // 40 + 1))
    first, themselves = originals(glimpse), np.arange(glimpse.shape[1])
    if (first != themselves).any() or (~glimpse.any(axis=0)).sum() > 1:
        first = originals(shapes(slice(None)))
    names = [*np.array(sample.design.names, object)[numeric], *factors]
    copies = [f"{names[j]!r} repeats {names[first[j]]!r}" for j in themselves[first != themselves]]
    if copies:
        warn(f"{'; '.join(copies[:5])}. Naive Bayes counts that evidence twice, so keep only one.")


@dataclass(frozen=True, repr=False, eq=False)
class NaiveBayesFit(GenerativeFit):
    """A naive Bayes classifier."""

    numeric: Integers  # the columns of X that have a normal curve
    mean: Floats  # a row for each class, and a column for each of those
    sd: Floats
    tables: dict[str, Floats]
    method = "Naive Bayes"

    @property
    def sds(self) -> pd.DataFrame:
        """Each class's standard deviation of each numeric predictor, with the divisor n_k - 1."""
        return pd.DataFrame(self.sd, self.classes, [self.sample.design.names[j] for j in self.numeric])

    @property
    def shares(self) -> dict[str, pd.DataFrame]:
        """For each factor, the share of each class (rows) that has each level (columns)."""
        levels = self.sample.design.levels
        return {name: pd.DataFrame(table, self.classes, levels[name]) for name, table in self.tables.items()}

    def _probabilities(self, X: Floats) -> Floats:
        delta = np.log(self.prior)[:, None] + total_evidence(X, self.numeric, self.mean, self.sd)
        codes = factor_codes(self.sample.design, X)
        for name, table in self.tables.items():
            # With a floor in place of 0, a row that every class vetoes goes to those with fewest vetoes.
            delta += np.log(np.maximum(table, 1e-300)).take(codes[name], axis=1)
        return posterior(delta.T)

    def _estimates(self) -> list[pd.DataFrame]:
        curves = {
            f"{kind} of {name}": values[:, j]
            for j, name in enumerate(self.sds)
            for kind, values in [("mean", self.mean), ("SD", self.sd)]
        }
        shares = [table.add_prefix(f"share with {name} = ") for name, table in self.shares.items()]
        return [pd.DataFrame(curves, self.classes), *shares]
