"""The machines of one classifier, on plain arrays."""

from typing import NamedTuple

import numpy as np

from ..core.arrays import Floats, Integers
from ..core.threads import small_products
from .contests import class_scores
from .dual import solve_dual
from .gram import Gram
from .kernels import Kernel


class Machines(NamedTuple):
    """Each array has a column, or an entry, for each machine."""

    kernel: Kernel
    X: Floats  # the training rows, as the kernel sees them
    sides: Floats  # of each class: +1, -1, or 0 if it sits out
    a: Floats  # of each row: y_i alpha_i
    intercept: Floats
    objective: Floats
    converged: bool

    def decision(self, X0: Floats) -> Floats:
        """f(x) = beta_0 + sum of y_i alpha_i K(x, x_i), for each row x of X0."""
        support = self.a.any(axis=1)
        return self.intercept + self.kernel.times(X0, self.X[support], self.a[support])

    def scores(self, X0: Floats) -> Floats:
        return class_scores(self.decision(X0), self.sides)


def train(
    gram: Gram, codes: Integers, sides: Floats, cost: float, tol: float, start: Floats | None = None
) -> Machines:
    """Solve each machine on the rows of the classes that take part in it."""
    a, solutions = np.zeros((len(codes), sides.shape[1])), []
    for m, side in enumerate(sides.T):
        rows = np.flatnonzero(side[codes])
        guess, own = None if start is None else start[rows, m], gram.only(rows)
        with small_products(gram.X.shape[1]):
            solutions.append(solve_dual(own, side[codes[rows]], cost, tol, guess))
        a[rows, m] = solutions[-1].a
    _, intercept, objective, converged = zip(*solutions, strict=True)
    return Machines(gram.kernel, gram.X, sides, a, np.array(intercept), np.array(objective), all(converged))
