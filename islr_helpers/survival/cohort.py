"""The way in for the survival methods. The predictors go through `core`, like those of any other method."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from ..core.arrays import Floats, Integers, Mask, as_index
from ..core.columns import as_given
from ..core.errors import InputError, listing
from ..core.levels import match_levels
from ..core.sample import NewRows, Sample, prepare
from ..core.table import Data, Table, as_frame, read_columns
from .groups import Groups, find_groups
from .outcome import Outcome, merge_near_ties, outcome_beside, read_outcome
from .syntax import Parts, split_formula

MOST_VALUES = 20  # of a numeric column that defines groups


@dataclass(frozen=True, eq=False)
class Cohort:
    """The complete rows. Their design has no intercept, yet each factor keeps its baseline."""

    sample: Sample
    given_time: Floats
    event: Mask
    strata: Groups
    parts: Parts | None  # None for the array form
    strata_table: Table | None = None  # the columns that define the strata

    @cached_property
    def time(self) -> Floats:
        return merge_near_ties(self.given_time)

    @property
    def formula(self) -> str:
        return self.sample.design.formula.text

    @property
    def predictors(self) -> pd.DataFrame:
        """The columns that the predictors and the strata are made from."""
        tables = filter(None, [self.sample.table, self.strata_table])
        return pd.DataFrame(
            {name: as_given(t.columns[name], t.kinds[name]) for t in tables for name in t.columns}
        )

    def note(self) -> str:
        events, strata = int(self.event.sum()), self.strata
        within = f"; {len(strata.names):,} strata of {strata.label}" if strata.variables else ""
        return f"{self.sample.rows_note()}, {events:,} event{'s' * (events != 1)}{within}"

    def require_events(self) -> None:
        if not self.event.any():
            raise InputError(
                f"There are no events: all {self.sample.n:,} rows are censored, so nothing can be compared. "
                "Check that the status is 1 or True where the event happened."
            )

    def groups(self) -> Groups:
        """The groups that the predictors' values define."""
        design, table = self.sample.design, self.sample.table
        for variable in design.formula.variables:
            if variable.label not in design.levels:
                count = len(np.unique(variable.values(table.columns, design.learned)))
                if count > MOST_VALUES:
                    raise InputError(
                        f"{variable.label!r} has {count:,} different numbers, and each would be a group. "
                        "Use cox for a measurement, cut() to make bands, or factor() if they are labels."
                    )
        return find_groups(design.formula.variables, table.columns, design.learned, self.sample.n)

    def new_rows(self, new: Data | None, usable: Mask | None = None) -> tuple[NewRows, Integers]:
        """The design matrix of new rows, and the stratum of each."""
        if new is None:
            return self.sample.new_rows(None), self.strata.codes
        frame, strata = self.sample.name_columns(new), self.strata
        names = list(dict.fromkeys(name for variable in strata.variables for name in variable.columns))
        rows = self.sample.usable_rows(frame, read_columns(frame, names, names, usable).complete)
        if not (names and len(rows.X)):
            return rows, np.zeros(len(rows.X), np.intp)
        columns = read_columns(frame, names, names, rows.complete).columns
        found = find_groups(strata.variables, columns, strata.learned, len(rows.X))
        return rows, match_levels(strata.label, found.names, strata.names)[found.codes]

    def new_outcome(self, new: Data, y: Data | None) -> Outcome:
        """What became of new rows: from their own columns, or else from y."""
        if y is not None:
            return outcome_beside(new, y)[1]
        if self.parts is None:
            raise InputError("The model was fitted to X and y, so give the new X and then (time, status).")
        return read_outcome(as_frame(new, "The new data"), self.parts.time, self.parts.status)


def read_cohort(formula: str | Data, data: Data) -> Cohort:
    """Check a method's input, given as (formula, data) or as (X, (time, status))."""
    if isinstance(formula, str):
        return from_formula(formula, as_frame(data, "The data"))
    frame, outcome = outcome_beside(formula, data)
    # Passing X as it came lets `core` see whether its columns have names.
    sample = prepare(formula, pd.Series(outcome.time, frame.index, name="Surv(time, status)"), "regression")
    return assemble(sample, sample.design.formula.text, outcome, None, None)


def from_formula(text: str, frame: pd.DataFrame) -> Cohort:
    parts = split_formula(text, dict.fromkeys(frame.columns.tolist()))
    outcome = read_outcome(frame, parts.time, parts.status)
    by = list(dict.fromkeys(name for variable in parts.strata for name in variable.columns))
    if by:
        outcome.time[~read_columns(frame, by, by).complete] = np.nan

    # `core` sees the outcome as one column. Those that it was made from are hidden from the dot.
    own = [*parts.time.columns, *(parts.status.columns if parts.status else ())]
    named = {token.strip("`") for token in parts.predictors}
    table = frame.drop(columns=list({*own, *by} - named)).assign(**{parts.response: outcome.time})
    plain = f"`{parts.response}` ~ {' '.join(parts.predictors)}"
    sample = prepare(plain, table, "regression")
    if not sample.design.formula.intercept:  # as in R, - 1 changes nothing
        sample = prepare(plain + " + 1", table, "regression")
    for variable in [parts.time, parts.status]:
        if variable and set(variable.columns) <= set(sample.design.formula.columns):
            raise InputError(
                f"{listing(variable.columns)} is on both sides of {text!r}. Take it out of the predictors."
            )
    strata = read_columns(frame, by, by, sample.table.complete) if by else None
    return assemble(sample, " ".join(text.split()), outcome, parts, strata)


def assemble(sample: Sample, text: str, outcome: Outcome, parts: Parts | None, by: Table | None) -> Cohort:
    design = replace(sample.design, formula=replace(sample.design.formula, text=text, intercept=False))
    sample, rows = replace(sample, matrix=sample.X[:, 1:], design=design), as_index(sample.table.complete)
    strata = find_groups(parts.strata if parts else [], by.columns if by else {}, {}, sample.n)
    return Cohort(sample, outcome.time[rows], outcome.event[rows], strata, parts, by)
