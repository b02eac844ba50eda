"""How a gradient becomes a step (section 10.7.2). Each changes theta in place."""

from collections.abc import Callable
from itertools import count

import numpy as np

from ..core.arrays import Floats
from ..core.compiling import compiled

Step = Callable[[Floats], None]  # takes a gradient


def sgd(theta: Floats, rate: float) -> Step:
    def step(g: Floats) -> None:
        theta[:] -= rate * g

    return step


def adam(theta: Floats, rate: float) -> Step:
    m, v, clock = np.zeros(len(theta)), np.zeros(len(theta)), count(1)
    return lambda g: adam_step(theta, g, m, v, next(clock), rate)


@compiled
def adam_step(theta: Floats, g: Floats, m: Floats, v: Floats, t: int, rate: float) -> None:
    """Step number t, which also updates the running means m and v."""
    rate *= np.sqrt(1 - 0.999**t) / (1 - 0.9**t)  # makes up for their starting at 0
    for j in range(len(theta)):
        m[j] = 0.9 * m[j] + 0.1 * g[j]
        v[j] = 0.999 * v[j] + 0.001 * g[j] ** 2
        theta[j] -= rate * m[j] / (np.sqrt(v[j]) + 1e-8)


OPTIMISERS = {"adam": adam, "sgd": sgd}
