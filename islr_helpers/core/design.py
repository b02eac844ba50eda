"""The design matrix: how terms become columns of numbers, for the training rows and for any new ones."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import groupby, product
from math import prod
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from .arrays import Floats, require_room
from .columns import Column
from .errors import InputError, listing, warn
from .formula import Formula, as_term
from .levels import level_names, match_levels, places_among, used_levels
from .table import Table

Values = dict[str, Column]  # each variable of the formula, worked out
ONE_COLUMN = [""]  # the suffixes of a number


class Part(NamedTuple):
    """One variable's share of a term."""

    label: str
    suffixes: list[str]  # one for each column; for a factor, the levels that get a dummy variable


class Run(NamedTuple):
    """One term that is built from parts, or any number of neighbours that are plain columns of numbers."""

    labels: list[str]
    parts: tuple[Part, ...]
    span: slice


@dataclass(frozen=True)
class Design:
    formula: Formula
    terms: dict[str, tuple[Part, ...]]  # a plain column of numbers has no parts
    levels: dict[str, list[str]]  # of each factor, the baseline first
    learned: dict[str, Any] = field(repr=False)  # knots, means and so on

    @cached_property
    def runs(self) -> list[Run]:
        runs, start = [], int(self.formula.intercept)
        for parts, group in groupby(self.terms, self.terms.__getitem__):
            labels = list(group)
            width = prod(len(part.suffixes) for part in parts) if parts else len(labels)
            runs.append(Run(labels, parts, slice(start, start := start + width)))
        return runs

    @cached_property
    def names(self) -> list[str]:
        """The name of each column. As in R, the first variable of an interaction changes fastest."""
        names = ["Intercept"] if self.formula.intercept else []
        for labels, parts, _ in self.runs:
            choices = [[part.label + suffix for suffix in part.suffixes] for part in reversed(parts)]
            names += [":".join(reversed(choice)) for choice in product(*choices)] if parts else labels
        return names

    @cached_property
    def spans(self) -> dict[str, slice]:
        """The columns that belong to each term."""
        return {
            label: span if parts else slice(j, j + 1)
            for labels, parts, span in self.runs
            for j, label in enumerate(labels, span.start)
        }

    @property
    def factor_spans(self) -> dict[str, slice]:
        """The same for just the terms that are one factor."""
        return {labels[0]: span for labels, parts, span in self.runs if parts and labels[0] in self.levels}

    @property
    def interactions(self) -> list[str]:
        return [labels[0] for labels, parts, _ in self.runs if len(parts) > 1]

    def widest_term(self) -> str:
        """A sentence about the term with most columns, which is the usual cause of too many."""
        widths = {labels[0]: span.stop - span.start for labels, parts, span in self.runs if parts}
        widths = {term: width for term, width in widths.items() if width > 1}
        if not widths:
            return ""
        term = max(widths, key=widths.__getitem__)
        return f" {term!r} alone takes {widths[term]:,} columns."

    def matrix(self, table: Table, values: Values) -> Floats:
        first = int(self.formula.intercept)
        if not (values or table.others) and list(self.terms) == table.numeric:
            return table.block[:, 1 - first :]
        n, width = len(table.block), self.runs[-1].span.stop if self.runs else first
        require_room(n, width, "The design matrix", "Use fewer terms or rows." + self.widest_term())
        X = np.empty((n, width), order="F")
        X[:, :first] = 1
        for labels, parts, span in self.runs:
            columns = self.columns_of(parts[0], values) if parts else table.numbers(labels)
            for part in parts[1:]:
                columns = (self.columns_of(part, values)[:, :, None] * columns[:, None, :]).reshape(n, -1)
            X[:, span] = columns
        X.flags.writeable = False
        return X

    def columns_of(self, part: Part, values: Values) -> Floats:
        column = values[part.label]
        if isinstance(column, np.ndarray):
            return column.reshape(len(column), -1)
        return (places_among(column, part.suffixes) == np.arange(len(part.suffixes))[:, None]).T

    def new_values(self, table: Table) -> Values:
        """The variables on new rows, with the training bases and levels. The table has been conformed."""
        values = work_out(self.formula, table, self.learned)
        for label, known in self.levels.items():
            match_levels(label, values[label], known)  # refuses a level that is new
        return values


def work_out(formula: Formula, table: Table, learned: dict[str, Any]) -> Values:
    """The columns of labels, and the variables of every term that is more than a bare column."""
    values: Values = {name: x for name, x in table.others.items() if isinstance(x, pd.Categorical)}
    return values | {v.label: v.values(table.columns, learned) for v in formula.worked_out}


def learn_design(formula: Formula, table: Table, baseline: bool) -> tuple[Design, Floats]:
    """The design, and its matrix for the training rows. With no `baseline`, every level gets a column."""
    if not (formula.worked_out or table.others):
        return plain_design(formula), table.block[:, 1 - formula.intercept :]
    learned: dict[str, Any] = {}
    values = work_out(formula, table, learned)
    factors = {label: used_levels(x) for label, x in values.items() if isinstance(x, pd.Categorical)}
    values |= factors
    titles = [term if isinstance(term, str) else ":".join(v.label for v in term) for term in formula.listed]
    terms: dict[str, tuple[Part, ...]] = dict.fromkeys(titles, ())
    if len(terms) < len(titles):
        refuse_repeats(titles, "Two columns of the model would be called")

    levels: dict[str, list[str]] = {}
    earlier: list[set[str]] = []
    has_constant = formula.intercept
    for term in formula.listed:
        if isinstance(term, str) and term not in factors:
            if term in values:  # it is in an interaction too
                earlier.append({term})
            continue
        labels, parts = [variable.label for variable in as_term(term)], []
        for label in labels:
            if label in factors:
                levels[label] = level_names(factors[label])
                refuse_repeats(levels[label], f"{label!r} has two levels that are written")
                # R's rule: the first level goes when the model already holds the term without this factor.
                rest = set(labels) - {label}
                implied = has_constant and (not rest or any(rest <= other for other in earlier))
                drop = len(levels[label]) > 1 and (implied if baseline else len(levels[label]) == 2)
                suffixes, has_constant = levels[label][drop:], True
            else:
                width = values[label][0].size
                suffixes = ONE_COLUMN if width == 1 else [str(j + 1) for j in range(width)]
            parts.append(Part(label, suffixes))
        terms[":".join(labels)] = tuple(parts)
        earlier.append(set(labels))

    design = Design(formula, terms, levels, learned)
    X = design.matrix(table, values)
    refuse_repeats(design.names, "Two columns of the model would be called")
    for label, names in levels.items():
        if len(names) > max(20, len(X) / 2):
            warn(
                f"{label!r} has {len(names):,} levels in {len(X):,} rows, and each gets a column. "
                "If it holds names, leave it out; if it holds numbers or dates as text, convert it."
            )
    return design, X


@lru_cache(maxsize=16)
def plain_design(formula: Formula) -> Design:
    """For a sum of numeric columns, which has nothing to learn from the rows."""
    design = Design(formula, dict.fromkeys(formula.columns, ()), {}, {})
    refuse_repeats(design.names, "Two columns of the model would be called")
    return design


def refuse_repeats(names: list[str], opening: str) -> None:
    if len(set(names)) < len(names):
        index = pd.Index(names)
        raise InputError(f"{opening} {listing(index[index.duplicated()].unique())}. Rename one of them.")
