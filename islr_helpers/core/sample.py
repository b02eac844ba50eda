"""The way in for every supervised method: a formula and data, or X and y, become checked arrays."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from .arrays import Floats, Mask
from .bins import NoInterval
from .columns import Column
from .design import Design, learn_design
from .errors import InputError, listing, warn
from .formula import parse, plain_formula
from .response import Task, read_response
from .table import Data, Table, as_frame, conform, read_columns


@dataclass(frozen=True)
class NewRows:
    """New data as a design matrix. Rows that miss a value are not in X, and `restore` puts them back."""

    X: Floats
    index: pd.Index
    complete: Mask

    def restore(self, answer: pd.Series | pd.DataFrame) -> pd.Series | pd.DataFrame:
        """An answer for each row of X becomes an answer, or a missing value, for each of the user's rows."""
        if not self.complete.all():
            if isinstance(answer, pd.Series) and answer.dtype.kind in "biu":
                answer = answer.convert_dtypes()  # labels keep their type beside a missing value
            answer = answer.set_axis(np.flatnonzero(self.complete)).reindex(range(len(self.index)))
        return answer.set_axis(self.index)


@dataclass(frozen=True)
class Sample:
    """The rows that a model learns from."""

    matrix: Floats  # X, in which a term such as s(age) is the plain column
    y: Column  # floats for a regression, a Categorical for a classification
    index: pd.Index
    design: Design
    table: Table  # the predictors as the user gave them
    interface: str  # "formula", "frame" (X has column names) or "array" (it has none)

    @property
    def X(self) -> Floats:
        """The design matrix, with the intercept's column of ones if the model has one."""
        if smooth := self.design.formula.smooths:
            raise InputError(f"Only gam can fit {smooth[0]}. In other methods, use ns() for a curve.")
        return self.matrix

    @property
    def n(self) -> int:
        return len(self.matrix)

    @property
    def dropped(self) -> int:
        return len(self.table.complete) - self.n

    @property
    def predictors(self) -> slice:
        """The columns of X after the intercept."""
        return slice(int(self.design.formula.intercept), None)

    def rows_note(self) -> str:
        dropped = f" ({self.dropped:,} more left out for missing values)" if self.dropped else ""
        return f"{self.n:,} rows{dropped}"

    def new_rows(self, new: Data | None) -> NewRows:
        """New data in the training data's terms. None stands for the training rows."""
        if new is None:
            return NewRows(self.matrix, self.index, np.ones(self.n, bool))
        return self.usable_rows(self.name_columns(new), None)

    def usable_rows(self, frame: pd.DataFrame, usable: Mask | None) -> NewRows:
        names = self.design.formula.columns
        table = read_columns(frame, names, names, usable)
        if not table.complete.any():
            return NewRows(np.empty((0, self.matrix.shape[1])), frame.index, table.complete)
        table = conform(table, self.table)
        try:
            values = self.design.new_values(table)
        except NoInterval as lost:
            warn(str(lost))
            table.complete[np.flatnonzero(table.complete)[lost.rows]] = False
            return self.usable_rows(frame, table.complete)
        return NewRows(self.design.matrix(table, values), frame.index, table.complete)

    def name_columns(self, new: Data) -> pd.DataFrame:
        return match_columns(new, self.design.formula.columns, self.interface)


def match_columns(new: Data, names: list[str], interface: str) -> pd.DataFrame:
    """Columns are matched by name. Position is used only when one side has no names to match."""
    if isinstance(new, pd.Series) and names and all(name in new.index for name in names):
        new = new.to_frame().T.infer_objects()  # one row of a table
    frame = as_frame(new, "The new data")
    if has_names(new) and (interface != "array" or set(names) <= set(frame.columns)):
        return frame
    if interface == "formula" and len(names) > 1:
        raise InputError(f"The new data needs column names: give a DataFrame with {listing(names)}.")
    if frame.shape[1] != len(names):
        raise InputError(
            f"The model has {len(names)} predictors and the new data has {frame.shape[1]}. "
            "Give a row for each case and a column for each predictor."
        )
    return frame if frame.columns.tolist() == names else frame.set_axis(names, axis=1)


def has_names(data: Data) -> bool:
    if isinstance(data, list) and data:
        return isinstance(data[0], Mapping)
    return (
        isinstance(data, Mapping) or hasattr(data, "columns") or getattr(data, "name", None) not in (None, "")
    )


def prepare(formula: str | Data, data: Data, task: Task | None, baseline: bool = True) -> Sample:
    """Check a method's input, given as (formula, data) or as (X, y). With no `task`, the response decides."""
    if isinstance(formula, str):
        frame = y_frame = as_frame(data, "The data")
        model, interface = parse(formula, tuple(frame.columns.tolist())), "formula"
    else:
        frame, y_frame = pair_up(formula, data)
        model = plain_formula(y_frame.columns[0], tuple(frame.columns.tolist()))
        interface = "frame" if has_names(formula) else "array"

    labels = model.factor_columns
    y_labels = model.response.columns if task == "classification" else labels
    y_table = read_columns(y_frame, model.response.columns, y_labels)
    table = read_columns(frame, model.columns, labels, usable=y_table.complete)
    if not table.complete.any():
        gaps = [name for name in model.columns if frame[name].isna().any()]
        gaps += [] if y_table.complete.all() else model.response.columns
        cause = f"every row misses a value of {listing(gaps)}" if len(frame) else "the data is empty"
        raise InputError(f"There are no rows to learn from: {cause}.")

    y = read_response(model.response, y_table, y_frame, table.complete, task)
    design, X = learn_design(model, table, baseline)
    index = frame.index if table.complete.all() else frame.index[table.complete]
    return Sample(X, y, index, design, table, interface)


def require_same_length(X: pd.DataFrame, y: pd.DataFrame) -> None:
    if len(X) != len(y):
        raise InputError(f"X has {len(X):,} rows and y has {len(y):,}. They must be the same rows.")


def pair_up(X: Data, y: Data) -> tuple[pd.DataFrame, pd.DataFrame]:
    """X and y as tables of the same rows."""
    if isinstance(y, str):
        raise InputError("The formula comes first and the data second. Without a formula, give X and then y.")
    frame, y_frame = as_frame(X, "X"), as_frame(y, "y", letter="y")
    if y_frame.shape[1] != 1:
        raise InputError(f"y must be one column, and it has {y_frame.shape[1]}.")
    require_same_length(frame, y_frame)
    if isinstance(y, pd.Series | pd.DataFrame):
        parts = X.values() if isinstance(X, Mapping) else [X]
        if not any(isinstance(part, pd.Series | pd.DataFrame) for part in parts):
            frame = frame.set_axis(y.index)
        elif not frame.index.equals(y.index):
            raise InputError(
                "The index of X differs from the index of y, so their rows may not belong together. "
                "Use y.loc[X.index] to pair them by label, or y.to_numpy() to pair them by position."
            )
    if (name := y_frame.columns[0]) in frame and y_frame[name].equals(frame[name]):
        raise InputError(f"The response {name!r} is a column of X too. Use X.drop(columns={name!r}).")
    return frame, y_frame
