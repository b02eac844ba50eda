"""Maximum likelihood for models that are linear in their coefficients: from a sample to the estimates."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from ..core.aliasing import Aliases
from ..core.arrays import Floats, Mask, require_room
from ..core.errors import InputError, whole_number
from ..core.newton import Derivatives, Likelihood, Peak, approach, covariance_root, in_blocks, is_flat, newton
from ..core.sample import Sample
from ..core.separation import CERTAIN, unbounded
from ..core.whitening import Whitening, sampled_rows, times, whiten

LARGE = 10**6  # numbers in a design matrix
WIDE = 50  # columns, from which the information costs far more than the gradient


@dataclass(frozen=True)
class Family:
    """What sets one kind of model apart."""

    likelihood: Callable[[Floats, Any, Floats], Derivatives]
    # X, y -> the comparisons of core.separation, `equations` for each row, and which could be won outright.
    comparisons: Callable[[Floats, Any], tuple[Floats, Mask]]
    residuals: Callable[[Floats, Any], Floats]  # X beta, a row for each equation, and y -> y less its mean
    equations: int = 1  # how many coefficients each column has
    guess: Callable[[Any], Floats] | None = None  # y -> a first value of X beta, if 0 is too rough


@dataclass(frozen=True)
class Estimate:
    """The coefficients run equation by equation, with 0 for an aliased column."""

    beta: Floats
    root: Floats  # their covariance is root @ root.T
    aliases: Aliases
    unbounded: Mask  # separation sends these to infinity
    loglik: float
    steps: int  # how many were allowed
    converged: bool


def estimate(family: Family, sample: Sample, y: Any, steps: int) -> Estimate:
    """Climb the likelihood in whitened columns, and look for separation if its top is flat."""
    X, steps, m = sample.X, whole_number(steps, "steps"), family.equations
    require_rows(sample, m)
    white = whiten(X)
    kept = np.tile(white.aliases.kept, m)
    if not kept.any():
        raise InputError(f"{sample.design.formula.text!r} leaves nothing to estimate. Add the intercept.")
    T, peak = climb(family, X, y, white, steps)
    lost = np.zeros(len(kept), bool)
    if is_flat(peak):
        A, winnable = family.comparisons(X, y)
        certain = winnable & (A @ (T @ peak.beta) > CERTAIN)
        # A far-out row may have set the scale of a column and then ceased to matter: whiten without it.
        near = ~certain.reshape(len(X), m).all(axis=1)
        closer = whiten(X[near])
        if certain.any() and np.array_equal(closer.aliases.kept, white.aliases.kept):
            # Such a row can also stall the climb. So go on from the others' peak, if that is higher.
            U, other = climb(family, X[near], y[near], closer, steps, (T @ peak.beta)[kept])
            is_higher = in_blocks(family.likelihood, X, y, U @ other.beta)[0] > peak.loglik
            start = U @ other.beta if is_higher else T @ peak.beta
            T, peak = climb(family, X, y, closer, steps, start[kept])
        # A climb can stall on a very thin gap. Then any comparison that is being won is a suspect.
        certain = winnable & (A @ (T @ peak.beta) > (CERTAIN if peak.converged else 0))
        if certain.any():
            lost[kept] = unbounded(A[:, kept], (T @ peak.beta)[kept], certain)
    root = T @ covariance_root(peak.information)
    return Estimate(T @ peak.beta, root, white.aliases, lost, peak.loglik, steps, peak.converged)


def climb(
    family: Family, X: Floats, y: Any, white: Whitening, steps: int, start: Floats | None = None
) -> tuple[Floats, Peak]:
    """The peak in whitened columns, and the matrix that takes its coefficients back to X's."""
    T = np.kron(np.eye(family.equations), white.T)

    def directly(beta: Floats) -> Derivatives:
        """Whiten the derivatives, which is quicker than whitening the rows but loses more digits."""
        loglik, gradient, information = in_blocks(family.likelihood, X, y, T @ beta)
        return loglik, T.T @ gradient, T.T @ information @ T

    def by_rows() -> Likelihood:
        return partial(in_blocks, family.likelihood, times(X, white.T), y)

    if start is None:
        start, quickly = first_guess(family, X, y, white)
    else:
        start, quickly = np.kron(np.eye(family.equations), white.R) @ start, False
    if quickly:
        is_long = len(X) > 4 * family.equations**2 * len(T)  # or the derivatives outweigh the rows
        peak = stopping_early(directly if is_long and white.is_mild else by_rows(), start, steps, X, T)
        if not is_flat(peak):  # or the digits that were lost matter
            return T, peak
    return T, newton(by_rows(), start, steps)


def stopping_early(likelihood: Likelihood, start: Floats, steps: int, X: Floats, T: Floats) -> Peak:
    """On a large table, stop as soon as a jump changes no row's weight before its sixth digit."""
    peak = newton(likelihood, start, steps, close=1e-6)
    return peak if reach(X, T @ peak.jump) < 2e-6 else newton(likelihood, peak.beta, steps)


def first_guess(family: Family, X: Floats, y: Any, white: Whitening) -> tuple[Floats, bool]:
    """Where to start, and whether the table is large and shows no sign of separation."""
    few, quickly = sampled_rows(X), X.size > LARGE
    zero: Floats = np.zeros(family.equations * len(white.R))
    start = zero
    if family.guess:  # least squares, as the whitened columns are at right angles
        start = white.T.T @ (X[few].T @ family.guess(y[few])) * few.step
        start = start.T.ravel()
    if few.step > 1:
        Z = times(np.asfortranarray(X[few]), white.T)
        rough = newton(partial(in_blocks, family.likelihood, Z, y[few]), start, 15)
        if quickly := rough.converged and not is_flat(rough):
            start = rough.beta
    if X.shape[1] >= WIDE and (quickly or few.step == 1):
        start = approach(partial(gradient, family, X, y, white.T), start, 60)
    is_safe = reach(X, start.reshape(family.equations, -1) @ white.T.T) < 100
    return (start, quickly) if is_safe else (zero, False)


def gradient(family: Family, X: Floats, y: Any, T: Floats, beta: Floats) -> Floats:
    """In whitened columns. For each of these models it is X' times the residuals."""
    eta = beta.reshape(family.equations, -1) @ T.T @ X.T
    return (family.residuals(eta, y) @ X @ T).ravel()


def reach(X: Floats, beta: Floats) -> float:
    """The largest size of X beta, over all rows and equations."""
    return float(np.abs(beta.reshape(-1, X.shape[1]) @ X.T).max())


def require_rows(sample: Sample, equations: int) -> None:
    columns, advice = sample.X.shape[1], sample.design.widest_term()
    if sample.n < columns:
        raise InputError(
            f"Too few rows: {columns:,} coefficients cannot be estimated from {sample.rows_note()}."
            f"{advice} Use fewer terms or more rows."
        )
    size = equations * columns
    require_room(8 * size, size, "The work space", "Use fewer terms or classes." + advice)
