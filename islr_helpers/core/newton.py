"""Newton's method, for any log-likelihood that has one peak."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from .arrays import Floats, blocks
from .errors import InputError
from .least_squares import invert, safe_cholesky

Derivatives = tuple[float, Floats, Floats]  # the log-likelihood, its gradient, and minus its Hessian
Likelihood = Callable[[Floats], Derivatives]


class Peak(NamedTuple):
    beta: Floats
    loglik: float
    information: Floats  # measured one `jump` short of beta
    jump: Floats
    converged: bool


def newton(likelihood: Likelihood, beta: Floats, steps: int, close: float = 1e-18) -> Peak:
    """Climb from beta, by at most `steps` jumps to the top of the local parabola."""
    (loglik, gradient, information), last_rise = likelihood(beta), np.inf
    for _ in range(steps):
        jump = solve(information, gradient)
        rise = float(gradient @ jump) / 2  # what we gain, if the parabola is exact
        if 0 <= rise < close:
            return Peak(beta + jump, loglik + rise, information, jump, converged=True)
        if rise < 0 or last_rise < 1e-9:  # only rounding is left, so stay where we are
            return Peak(beta, loglik, information, 0 * jump, converged=True)
        floor = loglik - 1e-10 * (1 + abs(loglik))  # where we stand, less rounding
        while not (landing := likelihood(beta + jump))[0] >= floor:
            jump = jump / 2  # we overshot the top, and landed lower
        beta, last_rise = beta + jump, rise
        loglik, gradient, information = landing
    return Peak(beta, loglik, information, 0 * beta, converged=False)


@np.errstate(all="ignore")
def approach(gradient: Callable[[Floats], Floats], beta: Floats, steps: int, close: float = 1e-12) -> Floats:
    """Get near the top by slopes alone, for Newton's method to finish. The columns should be whitened.

    The change in the slope over one jump shows the curvature, and so how far to go in the next (Barzilai
    and Borwein's rule). Not every jump gains, so we keep the place that seemed nearest.
    """
    slope, best, least = gradient(beta), beta, np.inf
    curvature = 100 * np.linalg.norm(slope)  # so that the first jump is short
    for _ in range(steps):
        jump = slope / curvature
        beta, before, slope = beta + jump, slope, gradient(beta + jump)
        curvature = jump @ (before - slope) / (jump @ jump)
        if not 0 < curvature < np.inf or least < close:
            break
        if slope @ slope / curvature < least:
            best, least = beta, slope @ slope / curvature
    return best


def solve(information: Floats, gradient: Floats) -> Floats:
    """information^-1 gradient, kept finite where the surface is flat."""
    nudge = np.diag(1e-14 * information.diagonal() + 1e-30)
    jump = np.linalg.solve(information + nudge, gradient)
    if not np.isfinite(jump).all():
        raise InputError("The likelihood overflows, so it cannot be climbed. Look for extreme values.")
    return jump


def in_blocks(likelihood: Callable[..., Derivatives], X: Floats, y: Any, beta: Floats) -> Derivatives:
    """A likelihood of independent rows is a sum, so add it up over as many rows as the cache holds."""
    total: Any = (0.0, 0.0, 0.0)
    with np.errstate(over="ignore", invalid="ignore"):  # a jump that overflows is halved
        for rows in blocks(len(X), 4096):
            total = tuple(a + b for a, b in zip(total, likelihood(X[rows], y[rows], beta), strict=True))
    return total


def covariance_root(information: Floats) -> Floats:
    """A matrix S with S S' = information^-1, which is the covariance of the estimates."""
    if (R := safe_cholesky(information)) is not None:
        return invert(R)
    curvature, directions = np.linalg.eigh(information)
    return directions / np.sqrt(np.maximum(curvature, 1e-16 * (1 + curvature[-1])))


def is_flat(peak: Peak) -> bool:
    """Whether the log-likelihood has all but no curvature in some direction, for whitened columns."""
    most = max(np.abs(peak.information).sum(axis=0).max(), 1)  # no curvature is greater
    with suppress(np.linalg.LinAlgError):
        np.linalg.cholesky(peak.information - 1e-7 * most * np.eye(len(peak.beta)))
        return False  # a Cholesky factor still exists, so every direction had curvature to spare
    curvature = np.linalg.eigvalsh(peak.information)
    return bool(curvature[0] < 1e-7 * max(curvature[-1], 1))
