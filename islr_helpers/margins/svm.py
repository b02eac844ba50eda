"""The support vector machine (chapter 9)."""

from collections.abc import Callable
from numbers import Real
from typing import Any

import numpy as np

from ..classification.classes import prepare_classes
from ..core.arrays import Floats, require_room
from ..core.centring import centre_and_spread, standardise
from ..core.errors import InputError, listing, one_of, true_or_false, warn, whole_number
from ..core.sample import Sample
from ..core.table import Data
from ..resampling.shortcuts import path
from .contests import one_versus_all, one_versus_one
from .fit import SvmFit
from .gram import Gram
from .kernels import Kernel
from .machines import Machines, train

CONTESTS = {"one-versus-one": one_versus_one, "one-versus-all": one_versus_all}
MOST_ROWS, MOST_CLASSES, MOST_DEGREE = 200_000, 100, 20


def svm(
    formula: str | Data,
    data: Data,
    kernel: str = "radial",
    cost: float = 1.0,
    gamma: float | None = None,
    *,
    degree: int = 3,
    multiclass: str = "one-versus-one",
    scale: bool = True,
    tol: float = 1e-6,
    seed: int = 0,
) -> SvmFit:
    """Classify by the boundary that minimises |beta|^2 / 2 + `cost` * total slack.

    `cost` is the price of slack, as in libsvm, and `np.inf` forbids any. It is not the book's budget C,
    which runs the other way, and which the fit reports as `.budget`.

    The `kernel` is "linear", "radial", exp(-gamma |u - v|^2), or "polynomial", (1 + gamma u.v)^degree.
    Columns are standardised unless `scale=False`, and `gamma` is then 1 over their number by default.
    `multiclass` is "one-versus-one" or "one-versus-all". Decision values are good to about `tol`.
    Only `predict_proba` is random: it is learned by cross-validation, with folds drawn from `seed`.
    """
    one_of(kernel, "kernel", ["linear", "polynomial", "radial"])
    one_of(multiclass, "multiclass", CONTESTS)
    true_or_false(scale, "scale")
    cost, tol, seed = read_cost(cost), positive(tol, "tol", 0.1), whole_number(seed, "seed", least=0)
    if (degree := whole_number(degree, "degree")) > MOST_DEGREE:
        raise InputError(f"degree is {degree}, and the limit is {MOST_DEGREE}. Try the radial kernel.")
    sample, codes, classes = prepare_classes(formula, data)
    require_workable(sample, len(classes))
    sides = (CONTESTS[multiclass] if len(classes) > 2 else one_versus_one)(len(classes))
    require_room(sample.n, sides.shape[1], "The table of weights", 'Use multiclass="one-versus-all".')

    # Moving the origin changes only a polynomial kernel's fit, and saves digits in the others.
    centre, spread = units(sample, scale, centred=scale or kernel != "polynomial")
    X = standardise(sample.X[:, sample.predictors], centre, spread)
    machines = train(Gram.of(choose_kernel(X, kernel, gamma, degree), X), codes, sides, cost, tol)
    warn_unless_converged(machines)
    return SvmFit(sample, machines, cost, scale, centre, spread, tol, seed)


def positive(value: object, name: str, most: float) -> float:
    if not isinstance(value, Real) or not 0 < float(value) <= most:
        raise InputError(f"{name} must be a number above 0, and at most {most:g}, not {value!r}.")
    return float(value)


def read_cost(cost: object) -> float:
    return np.inf if isinstance(cost, Real) and cost == np.inf else positive(cost, "cost", 1e100)


def require_workable(sample: Sample, K: int) -> None:
    formula = sample.design.formula
    if not formula.intercept:
        raise InputError(f"A support vector machine needs the intercept that {formula.text!r} drops.")
    if sample.n > MOST_ROWS:
        raise InputError(
            f"There are {sample.n:,} rows, and a support vector machine's limit is {MOST_ROWS:,}, since its "
            "work grows as their square. Fit it to a random sample of them, or use logistic regression."
        )
    if K > MOST_CLASSES:
        raise InputError(
            f"The response {formula.response.label!r} has {K:,} classes, and the limit is {MOST_CLASSES}. "
            "Merge some. If it is a measurement, use a regression: svm only classifies."
        )


def units(sample: Sample, scale: bool, centred: bool) -> tuple[Floats, Floats]:
    """What to subtract from each column, and what to divide it by."""
    centre, spread = centre_and_spread(sample.X[:, sample.predictors])
    if (constant := np.isinf(spread)).all():
        raise InputError("A support vector machine needs at least one predictor that varies.")
    if constant.any():
        names = np.array(sample.design.names[sample.predictors])[constant]
        warn(f"Constant, and so ignored by the kernel: {listing(names)}.")
    return centre * centred, spread if scale else np.where(constant, np.inf, 1.0)


def choose_kernel(X: Floats, name: str, gamma: float | None, degree: int) -> Kernel:
    """By default, gamma is 1 over the columns' total variance."""
    with np.errstate(over="ignore", invalid="ignore", divide="ignore"):
        usual = float((len(X) - 1) / np.einsum("ij,ij->", X, X))
        kernel = Kernel(name, usual if gamma is None else positive(gamma, "gamma", 1e100), degree)
        if not (1e-100 < usual < 1e100 and kernel.largest(X) < 1e100):
            raise InputError(
                "The kernel's values are out of range. Use scale=True, or lower gamma or degree."
            )
    return kernel


def warn_unless_converged(machines: Machines) -> None:
    if not machines.converged:
        warn(
            "The support vector machine did not converge, so its boundary may be off. Lower the cost, or "
            "the size of the kernel's values: use scale=True, or a polynomial's lower degree or gamma."
        )


@path(svm, "cost")
def every_cost(fit_with: Callable[..., SvmFit], values: list[Any], new: Data) -> Any:
    """For `tune`: the costs share one kernel matrix, and each starts from the weights of the one below."""
    costs = [read_cost(value) for value in values]
    fit = fit_with(cost=(last := min(costs)))
    machines, X0 = fit.machines, fit._standardised(fit.sample.new_rows(new).X)
    gram, codes = Gram.of(machines.kernel, machines.X), {}
    for cost in sorted(set(costs)):
        if cost > last:
            # Rows at the full cost tend to stay there. If there are none, the solution stands as it is.
            grows = (np.abs(machines.a) == last).any(axis=0) & np.isfinite(cost)
            start = machines.a / np.where(grows, last, 1) * np.where(grows, cost, 1)
            machines, last = train(gram, fit._codes, machines.sides, cost, fit.tol, start), cost
            warn_unless_converged(machines)
        codes[cost] = machines.scores(X0).argmax(axis=1)
    return fit.classes.to_numpy()[[codes[cost] for cost in costs]]
