"""Principal components analysis: section 12.2."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from ..core.arrays import Floats
from ..core.errors import InputError, listing, warn, whole_number
from ..core.least_squares import least_squares
from ..core.summary import Result, Summary, digits
from ..core.table import Data
from ..selection.svd import svd_without_U
from .points import Points, read_points

SHOWN = 10  # components in a summary


def principal_components(X: Floats) -> tuple[Floats, Floats]:
    """The variance of each component of a centred X, and its loadings as a column."""
    d, V = svd_without_U(X)
    return d**2 / (len(X) - 1), V


def pca(data: Data, scale: bool = True, *, components: int | None = None) -> "Components":
    """The directions in which the rows of a table of numbers vary most.

    Columns are centred, and standardised unless `scale=False`. Each component is signed so that its
    largest loading is positive. `components` keeps only the first few; otherwise all that have any variance
    are kept, which is at most n - 1.

    `plot` draws "biplot" (options `components=(1, 2)` and `labels=`), "scores" (those, and `colour=`),
    "loadings" and "scree". A row's label is left out where there is no room for it.
    """
    M = None if components is None else whole_number(components, "components")
    points = read_points(data, scale)
    varies = np.isfinite(points.spread)
    X = points.X if varies.all() else points.X[:, varies]
    variances, V = principal_components(X)
    if M is not None and len(variances) < M:
        raise InputError(f"components is {M:,}, and these rows vary in only {len(variances):,} directions.")
    if M is None and len(variances) < X.shape[1] < len(X):
        explain_lost_directions(X, points.names[varies])
    Phi = np.zeros((len(varies), M or len(variances)))
    Phi[varies] = V[:, :M]
    return Components(points, Phi, variances)


def explain_lost_directions(X: Floats, names: pd.Index) -> None:
    aliased = names[~least_squares(X, np.zeros(len(X))).kept]
    cause = f"earlier columns determine {listing(aliased)}"
    if aliased.empty:
        cause = "some vary too little to be seen beside the widest"
    warn(f"There are fewer components than columns, since {cause}.")


@dataclass(frozen=True, repr=False, eq=False)
class Components(Result):
    """Principal components, named PC1, PC2, ... from the one with most variance."""

    points: Points
    _Phi: Floats
    _variances: Floats  # of every component, kept or not

    @property
    def n(self) -> int:
        """The number of rows used."""
        return self.points.n

    @property
    def loadings(self) -> pd.DataFrame:
        """The weights that make each component from the table's columns. Their squares sum to 1."""
        return pd.DataFrame(self._Phi, self.points.names, self._names)

    @property
    def scores(self) -> pd.DataFrame:
        """Each row's position along each component."""
        return self.transform(None)

    @property
    def variances(self) -> pd.Series:
        """The variance of each component's scores, with divisor n - 1."""
        return pd.Series(self._variances[: len(self._names)], self._names, name="variance")

    @property
    def pve(self) -> pd.Series:
        """The proportion of the table's whole variance that each component explains."""
        return (self.variances / self._variances.sum()).rename("pve")

    def transform(self, new: Data | None) -> pd.DataFrame:
        """The scores of new rows, with the training rows' means, scales and loadings."""
        rows = self.points.new_rows(new)
        return rows.restore(pd.DataFrame((self._Phi.T @ rows.X.T).T, columns=self._names, copy=False))

    def reconstruct(self, components: int, new: Data | None = None) -> pd.DataFrame:
        """The rows as their first few scores describe them, in the original units."""
        if (M := whole_number(components, "components", least=0)) > len(self._names):
            raise InputError(f"components is {M:,}, and this result holds {len(self._names):,}. Lower it.")
        rows, Phi = self.points.new_rows(new), self._Phi[:, :M]
        return rows.restore(pd.DataFrame(self.points.in_units(rows.X @ Phi @ Phi.T), None, self.points.names))

    def summary(self) -> Summary:
        variances, pve = self.variances.iloc[:SHOWN], self.pve.iloc[:SHOWN]
        table = {
            "SD": np.sqrt(variances).map(digits),
            "variance": variances.map(digits),
            "share": pve.map("{:.1%}".format),
            "cumulative": pve.cumsum().map("{:.1%}".format),
        }
        notes = [self.points.note()]
        if len(pve) < len(self._variances):
            notes.append(f"Showing {len(pve):,} of {len(self._variances):,} components")
        return Summary("Principal components", pd.DataFrame(table), notes)

    @cached_property
    def _names(self) -> pd.Index:
        return pd.Index([f"PC{m + 1}" for m in range(self._Phi.shape[1])])
