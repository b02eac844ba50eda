"""Rows that share the values of some variables: the groups of a comparison, or the strata of a model."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ..core.arrays import Integers, members
from ..core.columns import Column
from ..core.errors import InputError
from ..core.levels import level_names
from ..core.variable import Variable


@dataclass(frozen=True, eq=False)
class Groups:
    variables: list[Variable]
    learned: dict[str, Any]  # such as the breaks of cut()
    names: list[str]
    codes: Integers  # each row's position among the names

    @property
    def label(self) -> str:
        return ", ".join(variable.label for variable in self.variables)

    @property
    def index(self) -> pd.Index:
        return pd.Index(self.names, name=self.label or None)

    def members(self) -> list[Any]:
        """The rows of each group."""
        return [slice(None)] if len(self.names) == 1 else members(self.codes)


def find_groups(
    variables: list[Variable], columns: dict[str, Column], learned: dict[str, Any], n: int
) -> Groups:
    """A group for each combination of values that occurs. With no variables, there is one."""
    codes, names = np.zeros(n, np.intp), [""]
    for variable in variables:
        values = variable.values(columns, learned)
        if values.ndim > 1:
            raise InputError(f"{variable.label} gives several columns, and cannot define groups. Use cut().")
        column = pd.Categorical(values)
        levels = level_names(column)
        codes, found = pd.factorize(codes * len(levels) + column.codes, sort=True)
        names = [f"{names[k // len(levels)]}, {levels[k % len(levels)]}" for k in found]
    return Groups(
        variables, learned, [name.removeprefix(", ") for name in names] if variables else ["all"], codes
    )
