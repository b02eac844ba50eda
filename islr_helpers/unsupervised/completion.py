"""Matrix completion: section 12.3."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np
import pandas as pd

from ..core.arrays import Floats, Mask, blocks
from ..core.errors import InputError, listing, true_or_false, warn, whole_number
from ..core.summary import Result, Summary, digits
from ..core.table import Data
from ..core.threads import small_products
from .pca import principal_components
from .points import Columns, centred_with_gaps, divisors, read_frame, read_numbers

SETTLED = 1e-7  # the largest move of any guess in one step, beside the spread of the table


class Round(NamedTuple):
    """One round's fit, which is the mean plus the scores times Phi'."""

    mean: Floats
    Phi: Floats  # the loadings
    guesses: Floats  # the fit in the gaps, column by column
    rss: float  # its squared error on the observed cells


def refills(X: Floats, M: int, recentre: bool = True) -> Iterator[Round]:
    """Fill the gaps ever better, from a fit of rank M."""
    j, i = np.nonzero(np.isnan(X).T)  # the gaps' columns and rows
    filled, centred = X.copy("F"), np.empty(X.shape, order="F")  # stored by columns
    guesses = np.nanmean(X, axis=0)[j]
    while True:
        filled[i, j] = before = guesses  # observed cells are never touched
        mean = filled.mean(axis=0) if recentre else np.zeros(X.shape[1])
        np.subtract(filled, mean, out=centred)
        variances, V = principal_components(centred)
        Z, Phi = centred @ V[:, :M], V[:, :M]
        guesses = mean[j] + sum(Z[i, m] * Phi[j, m] for m in range(Phi.shape[1]))
        whole_rss = variances[M:].sum() * (len(X) - 1)  # what the M components leave
        rss = max(whole_rss - np.sum((guesses - before) ** 2), 0)
        yield Round(mean, Phi, guesses, rss)


def complete_matrix(
    data: Data, components: int = 1, *, scale: bool = True, recentre: bool = True, steps: int = 1000
) -> "Completion":
    """Fill the gaps in a table of numbers from the principal components that best fit the other cells.

    Columns are standardised by their observed values unless `scale=False`. The columns' means are fitted
    along with the components; `recentre=False` keeps the observed means, as the book's algorithm does.
    To choose `components`, hide some known cells and see which number recovers them best.

    `plot` draws "table" and "progress".
    """
    M, steps = whole_number(components, "components"), whole_number(steps, "steps")
    frame, columns = read_frame(data)
    true_or_false(scale, "scale")
    true_or_false(recentre, "recentre")
    given = read_numbers(frame)[0]
    gaps = np.isnan(given)
    if (empty := gaps.all(axis=0)).any():
        raise InputError(f"There is no value at all in {listing(columns.names[empty])}. Leave it out.")
    X, centre, sd = centred_with_gaps(given)
    spread, varies = divisors(sd, columns.names, scale), np.isfinite(sd)
    require_enough(~gaps[:, varies], M, frame.index, columns.names[varies])

    X = (X / spread)[:, varies]
    mean, Phi = np.zeros(len(varies)), np.zeros((len(varies), M))
    with small_products(X.shape[1]):
        last, errors, converged = settle(X, refills(X, M, recentre), steps)
    mean[varies], Phi[varies, : last.Phi.shape[1]] = last.mean, last.Phi
    if not converged:
        warn(
            f"The guesses were still moving after {steps:,} steps. Too many components for the observed "
            "cells is the usual cause, and gives wild guesses: use fewer. Otherwise raise steps."
        )
    moves = np.zeros(gaps.sum())  # from the column's centre, which is all that a constant column has
    j = np.repeat(np.arange(len(varies)), gaps.sum(axis=0))
    moves[varies[j]] = last.guesses * spread[j[varies[j]]]
    given.T[gaps.T] = centre[j] + moves
    filled = pd.DataFrame(given, frame.index, columns.names, copy=False)
    model = Model(columns, centre + mean * np.where(varies, spread, 0), spread, Phi)
    return Completion(filled, M, bool(scale), converged, errors, gaps, model)


def settle(X: Floats, rounds: Iterator[Round], steps: int) -> tuple[Round, Floats, bool]:
    """The last round, each one's mean squared error on the observed cells, and whether they settled."""
    known, errors = X[~np.isnan(X)], []
    small = SETTLED * np.sqrt(known @ known / len(known))
    before: Floats = np.zeros(X.size - len(known))
    for now in islice(rounds, steps):
        errors.append(now.rss / len(known))
        if converged := bool(np.abs(now.guesses - before).max(initial=0) <= small):
            break
        before = now.guesses
    return now, np.array(errors), converged


def require_enough(observed: Mask, M: int, rows: pd.Index, names: pd.Index) -> None:
    """A row needs a cell for each score, and a column one for each loading and one for its mean."""
    n, p = observed.shape
    if min(n - 1, p) <= M:
        raise InputError(
            f"components is {M:,}, which fits any guesses perfectly in {n:,} rows of {p:,} varying columns. "
            f"It needs at least {M + 2:,} rows and {M + 1:,} columns."
        )
    warn_if_too_few(observed.sum(axis=1) < M, "rows", rows, M)
    warn_if_too_few(observed.sum(axis=0) <= M, "columns", names, M)


def warn_if_too_few(short: Mask, what: str, labels: pd.Index, M: int) -> None:
    if short.any():
        warn(
            f"These {what} have too few values for {M:,} component{'s' * (M != 1)}, so the data does not "
            f"determine their guesses: {listing(labels[short])}."
        )


@dataclass(frozen=True)
class Model:
    """A row is centre + spread * (its scores times the loadings)."""

    columns: Columns
    centre: Floats
    spread: Floats  # infinite for a constant column
    Phi: Floats

    def guess(self, rows: Floats) -> Floats:
        """Each row's scores come from regressing its observed cells on their loadings."""
        X = (rows - self.centre) / self.spread
        A = ~np.isnan(X)[:, :, None] * self.Phi
        scores = np.linalg.pinv(A, 1e-10) @ np.nan_to_num(X)[:, :, None]
        return self.centre + scores[:, :, 0] @ self.Phi.T * np.nan_to_num(self.spread, posinf=0)


@dataclass(frozen=True, repr=False, eq=False)
class Completion(Result):
    """A table with its gaps `filled` from a few `components`, in its own units. See also `converged`."""

    filled: pd.DataFrame
    components: int
    scale: bool
    converged: bool
    _errors: Floats
    _gaps: Mask
    _model: Model

    @property
    def n(self) -> int:
        """The number of rows."""
        return len(self.filled)

    @property
    def gaps(self) -> pd.DataFrame:
        """True for each cell that was missing."""
        return pd.DataFrame(self._gaps, self.filled.index, self.filled.columns)

    @property
    def errors(self) -> pd.Series:
        """After each step, the mean squared error of the fit on the observed cells, as scaled."""
        return pd.Series(self._errors, pd.RangeIndex(1, len(self._errors) + 1, name="step"), name="error")

    def transform(self, new: Data) -> pd.DataFrame:
        """New rows with their gaps filled, by the means, scales and loadings that were learned."""
        frame, model = self._model.columns.find(new), self._model
        X, complete = read_numbers(frame)
        observed = ~np.isnan(X) & np.isfinite(model.spread)
        warn_if_too_few(observed.sum(axis=1) < self.components, "rows", frame.index, self.components)
        incomplete = np.flatnonzero(~complete)
        for block in blocks(len(incomplete), 2**21 // model.Phi.size):
            rows = X[incomplete[block]]
            X[incomplete[block]] = np.where(np.isnan(rows), model.guess(rows), rows)
        return pd.DataFrame(X, frame.index, self.filled.columns)

    def summary(self) -> Summary:
        (n, p), M, steps = self._gaps.shape, self.components, len(self._errors)
        ending = "settled" if self.converged else f"NOT settled after {steps:,} steps"
        return Summary(
            f"Matrix completion with {M:,} component{'s' * (M != 1)}",
            None,
            [
                f"{n:,} rows; {p:,} {'standardised' if self.scale else 'unscaled'} columns",
                f"{self._gaps.sum():,} of {n * p:,} cells filled ({self._gaps.mean():.1%}); {ending}",
                f"Mean squared error on the observed cells: {digits(self._errors[-1])}",
            ],
        )
