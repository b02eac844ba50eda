"""A supervised method, fitted and used to predict, on every shape of data and through both interfaces.

The predictors are correlated. A formula also gets two columns of text, which a peer with no formulas of its
own codes with pd.get_dummies.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from harness import Race, simulate

from islr_helpers.core.formula import parse

Peer = Callable[[Any, Any, Any], Any]  # (X, y, new) or (formula, data, new) -> predictions
Shape = tuple[int, int]
BOOK, LARGE, WIDE, WIDER = (400, 10), (200_000, 20), (10_000, 300), (200, 5000)
SQUAT, SQUARISH = (3000, 500), (1000, 1500)  # where work on the columns alone outweighs a pass over the rows


@dataclass(frozen=True)
class Entry:
    name: str
    ours: Callable[..., Any]
    peers: dict[str, Peer]
    response: str = "numbers"  # or "counts", "2 classes" or "3 classes"
    shapes: tuple[Shape, ...] = (BOOK, LARGE, WIDE)
    formula_peers: dict[str, Peer] = field(default_factory=dict)
    # How near the test errors must be where ties, random draws or a convention make the predictions differ.
    near: float = 0
    near_with_text: float = 0


def fitted(model: Any) -> Peer:
    """A scikit-learn model as a peer."""
    return lambda X, y, new: model.fit(X, y).predict(new)


def table(n: int, p: int, response: str, with_text: bool) -> pd.DataFrame:
    data, rng = simulate(n, p), np.random.default_rng(1)
    y = data.pop("y") + data["x1"] + data["x2"].abs()
    if with_text:
        data = data.assign(kind=rng.choice(["old", "new"], n), region=rng.choice(list("abcdef"), n))
        y += (data["kind"] == "new") / 2 + data["region"].isin(["a", "e"]) / 2
    if response == "counts":
        y = rng.poisson(np.exp(y / 4))
    elif response != "numbers":
        y = pd.qcut(y, int(response[0]), labels=False)
    return data.assign(y=y)


def coded(peer: Peer, formula: str, data: pd.DataFrame, new: pd.DataFrame) -> Any:
    X, X0 = (pd.get_dummies(part.drop(columns="y"), drop_first=True, dtype=float) for part in (data, new))
    return peer(X.to_numpy(), data["y"].to_numpy(), X0.to_numpy())


def race(entry: Entry, n: int, p: int, interface: str) -> Race:
    """Fit to n rows, and predict a quarter as many, or 400."""
    data = table(n + max(n // 4, 400), p, entry.response, with_text=interface == "formula")
    train, test, truth = data[:n], data[n:], data["y"].to_numpy()[n:]
    if interface == "formula":
        terms = " + ".join(data.columns[:-1]) if entry.formula_peers else "."  # statsmodels has no dot
        given = (f"y ~ {terms}", train, test)
        peers = {name: partial(coded, peer) for name, peer in entry.peers.items()}
        peers, near = entry.formula_peers or peers, entry.near_with_text or entry.near
    else:
        X, new = (np.ascontiguousarray(part.drop(columns="y")) for part in (train, test))
        given, peers, near = (X, train["y"].to_numpy(), new), entry.peers, entry.near

    def ours(first: Any, second: Any, new: Any) -> Any:
        parse.cache_clear()  # time a formula's first use
        return entry.ours(first, second).predict(new)

    def answer(peer: Peer) -> Any:
        predicted = np.asarray(peer(*given), float)
        if not near:
            return predicted + 100  # so that the tolerance is absolute near 0
        return np.mean(predicted != truth if "classes" in entry.response else (predicted - truth) ** 2)

    theirs = {name: partial(answer, peer) for name, peer in peers.items()}
    name = f"{entry.name}, {interface}, {n:,} x {p:,}"
    return Race(name, partial(answer, ours), theirs, rtol=near or 1e-6)


def grid(*entries: Entry) -> Iterator[Race]:
    for entry in entries:
        for n, p in entry.shapes:
            yield from (race(entry, n, p, interface) for interface in ["arrays", "formula"])
