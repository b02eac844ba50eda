"""The least squares fit on the columns that a search chose."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from ..core.arrays import Floats, Integers
from ..core.design import Design, Values
from ..core.errors import warn
from ..core.formula import as_term
from ..core.sample import Sample
from ..core.summary import Result
from ..core.syntax import NAME
from ..core.table import Data, Table
from ..core.variable import Variable
from ..regression.ols import LinearFit, linear_fit

AFTER_SELECTION = "The data chose this model, so the p-values and intervals of .fit are too optimistic"


@dataclass(frozen=True)
class PartOfDesign(Design):
    """A design that keeps only some columns of its terms, such as one dummy of a factor."""

    whole: Design
    chosen: Integers  # among the columns of `whole`

    @cached_property
    def names(self) -> list[str]:
        return [self.whole.names[j] for j in self.chosen]

    @cached_property
    def spans(self) -> dict[str, slice]:
        ends = {term: np.searchsorted(self.chosen, [s.start, s.stop]) for term, s in self.whole.spans.items()}
        return {term: slice(*pair.tolist()) for term, pair in ends.items()}

    def matrix(self, table: Table, values: Values) -> Floats:
        return self.whole.matrix(table, values)[:, self.chosen]


def written(variable: Variable) -> str:
    """A variable as a formula spells it."""
    return variable.label if variable.tree or NAME.fullmatch(variable.label) else f"`{variable.label}`"


def narrow(sample: Sample, subset: Integers) -> Sample:
    """The same rows, with only these predictors. New data then needs no others."""
    old, wanted = sample.design, np.zeros(sample.X.shape[1], bool)
    wanted[np.r_[0, subset + 1]] = True
    terms, parts, shown, chosen = [], {}, [], [True]
    for term, (label, span) in zip(old.formula.listed, old.spans.items(), strict=True):
        if any(used := wanted[span].tolist()):
            terms.append(term)
            parts[label] = old.terms[label]
            some = [name for name, use in zip(old.names[span], used, strict=True) if use]
            shown += [":".join(map(written, as_term(term)))] if all(used) else some
            chosen += used
    text = f"{written(old.formula.response)} ~ {' + '.join(shown) or 1}"
    formula = replace(old.formula, text=text, listed=tuple(terms))
    levels = {v.label: old.levels[v.label] for v in formula.variables if v.label in old.levels}
    design = Design(formula, parts, levels, old.learned)
    if not all(chosen):
        design = PartOfDesign(formula, parts, levels, old.learned, design, np.flatnonzero(chosen))

    table, names = sample.table, formula.columns
    numeric = {name: j + 1 for j, name in enumerate(table.numeric) if name in names}
    others = {name: column for name, column in table.others.items() if name in names}
    kinds = {name: table.other_kinds[name] for name in others}
    table = Table(list(numeric), table.block[:, [0, *numeric.values()]], others, kinds, table.complete)
    return replace(sample, matrix=sample.X[:, wanted], design=design, table=table)


def fit_subset(sample: Sample, subset: Integers) -> LinearFit:
    fit = linear_fit(narrow(sample, subset))
    if caution := fit.caution():
        warn(caution)
    return fit


@dataclass(frozen=True, repr=False, eq=False)
class Chosen(Result):
    """The outcome of a search. `fit` is the chosen model's least squares fit, on the rows of the search."""

    sample: Sample
    fit: LinearFit

    @property
    def coef(self) -> pd.Series:
        """The chosen model's coefficients."""
        return self.fit.coef

    @property
    def all_coef(self) -> pd.Series:
        """The same with a 0 for each candidate that was left out. These are what `bootstrap` follows."""
        return self.coef.reindex(self.sample.design.names, fill_value=0.0)

    @property
    def n(self) -> int:
        """The number of rows used: those that have every candidate."""
        return self.sample.n

    def predict(self, new: Data | None = None) -> pd.Series:
        """The chosen model's predictions. Named new data needs only the chosen predictors."""
        return self.fit.predict(None if new is None else self.sample.name_columns(new))
