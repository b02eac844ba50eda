"""The response, and whether to regress on it or classify it."""

from typing import Literal

import numpy as np
import pandas as pd

from .arrays import Mask, as_index
from .columns import Column, is_boolean
from .errors import InputError, listing, one_of
from .levels import used_levels
from .table import Table
from .variable import Variable

Task = Literal["regression", "classification"]


def read_response(
    variable: Variable, table: Table, frame: pd.DataFrame, rows: Mask, task: Task | None
) -> Column:
    """On the chosen rows: numbers for a regression, or the user's own labels for a classification."""
    among = as_index(rows[as_index(table.complete)])
    y = variable.values({name: column[among].copy() for name, column in table.columns.items()}, {})
    if y.ndim > 1:
        raise InputError(f"The response must be one column, and {variable.label} gives {y.shape[1]}.")
    if task is None:
        task = "classification" if isinstance(y, pd.Categorical) or is_zero_one(y) else "regression"
    one_of(task, "task", ["regression", "classification"])

    if task == "regression":
        if isinstance(y, pd.Categorical) and not is_boolean(y):
            raise InputError(
                f"The response {variable.label!r} holds labels ({listing(y.categories)}), and a regression "
                f'needs numbers. Use a classifier, or code one level as 1: I({variable.label} == "{y[0]}").'
            )
        return np.asarray(y, float)

    if variable.tree is None and not isinstance(y, pd.Categorical):
        y = frame[variable.label].to_numpy()[rows]  # so that the labels 0 and 1 do not become 0.0 and 1.0
    classes = used_levels(y) if isinstance(y, pd.Categorical) else pd.Categorical(y)
    labels, from_integers = classes.categories, all(frame[c].dtype.kind in "iu" for c in variable.columns)
    if from_integers and labels.dtype.kind == "f" and (labels % 1 == 0).all():  # as in factor(origin)
        classes = classes.rename_categories(labels.astype(int))
    if len(classes.categories) < 2:
        raise InputError(
            f"The response {variable.label!r} has only one class, {classes[0]}. A classifier needs two."
        )
    return classes


def is_zero_one(y: Column) -> bool:
    return bool(((y == 0) | (y == 1)).all())
