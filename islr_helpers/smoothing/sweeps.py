"""The smoothing spline in two sweeps, as a least squares line that forgets.

Seen from one knot, the best curve through everything to its left costs a quadratic in the curve's height and
slope there. So does a straight line through some weighted points. Five sums therefore stand in for the whole
left side, and five more for the right. (Statisticians know this as a two-filter Kalman smoother.)

Nothing is divided by a gap between knots. The usual banded equations do that, and lose all their digits when
the knots are many, or nearly tied.
"""

import numpy as np

from ..core.arrays import Floats
from ..core.compiling import compiled

Sums = tuple[float, float, float, float, float]  # weight, mean x, mean y, Sxx, Sxy; x is 0 at the knot


@compiled
def pool(A: Sums, B: Sums) -> Sums:
    """The sums of two sets of points together."""
    n, dx, dy = A[0] + B[0], B[1] - A[1], B[2] - A[2]
    share = B[0] / n if n else 0.0
    Sxx = A[3] + B[3] + A[0] * share * dx * dx
    Sxy = A[4] + B[4] + A[0] * share * dx * dy
    return n, A[1] + share * dx, A[2] + share * dy, Sxx, Sxy


@compiled
def fade(A: Sums, h: float, lam: float) -> Sums:
    """The sums as seen from h further on. The curve may bend, so they count less."""
    n, x, y, Sxx, Sxy = A
    give = abs(h) / lam  # how cheaply the slope can change across the gap
    kept, lever = 1 / (1 + give * Sxx), h / 2 - x
    n = n / (1 + n * give * (h * h / 12 + kept * lever * lever))
    return n, -h / 2 - kept * lever, y + give * kept * lever * Sxy, kept * Sxx, kept * Sxy


@compiled
def spline_at_knots(x: Floats, y: Floats, w: Floats, lam: float) -> Floats:
    """Minimise sum w (y - g)^2 + lam * integral g''^2. Rows: g, its slope, and S_ii / w."""
    m, nothing = len(x), (0.0, 0.0, 0.0, 0.0, 0.0)
    left, seen = [], nothing
    for k in range(m):  # rightwards: knot k, and all before it
        left.append(pool(seen, (w[k], 0.0, y[k], 0.0, 0.0)))
        seen = fade(left[k], x[min(k + 1, m - 1)] - x[k], lam)
    answer, seen = np.empty((3, m)), nothing
    for k in range(m - 1, -1, -1):  # leftwards: add all after it, and fit a line
        n, x_bar, y_bar, Sxx, Sxy = pool(left[k], seen)
        answer[0, k], answer[1, k] = y_bar - x_bar * Sxy / Sxx, Sxy / Sxx
        answer[2, k] = 1 / n + x_bar**2 / Sxx
        seen = fade(pool(seen, (w[k], 0.0, y[k], 0.0, 0.0)), x[max(k - 1, 0)] - x[k], lam)
    return answer
