"""Time our methods beside their peers, in one run, and check that the answers agree."""

import re
import time
import tracemalloc
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

Job = Callable[[], Any]
HEADER = "| Case | Ours (ms) | Fastest peer | Peer (ms) | Ratio | Our peak (MB) |\n|---|--:|---|--:|--:|--:|"


@dataclass(frozen=True)
class Race:
    name: str
    ours: Job
    peers: dict[str, Job]  # each returns the same array as `ours`
    rtol: float = 1e-6


def best_times(jobs: list[Job], seconds: float = 1.0) -> list[float]:
    """Each job's fastest run. The jobs take turns, so that a busy moment hits them all.

    A quick job repeats within its turn: the last job's threads wait busily for a while, and slow it at first.
    """
    best, rounds, start = [np.inf] * len(jobs), 0, time.perf_counter()
    while rounds < (3 if sum(best) < 3 else 2) or time.perf_counter() - start < seconds:
        for i, job in enumerate(jobs):
            turn_ends = time.perf_counter() + 0.2
            while (before := time.perf_counter()) < turn_ends:
                job()
                best[i] = min(best[i], time.perf_counter() - before)
        rounds += 1
    return best


def peak_bytes(job: Job) -> int:
    """The most memory that the job's arrays and objects take at once."""
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def run(race: Race) -> str:
    """A row of a Markdown table, with the race's fastest peer. One that is far behind is timed only once."""
    answer, first = race.ours(), {}
    for name, peer in race.peers.items():
        start = time.perf_counter()
        theirs, first[name] = peer(), time.perf_counter() - start
        np.testing.assert_allclose(answer, theirs, rtol=race.rtol, err_msg=f"{race.name}: {name}")
    peers = {name: race.peers[name] for name in first if first[name] < 3 * min(first.values()) + 0.2}
    ours, *theirs = best_times([race.ours, *peers.values()])
    fastest, name = min(zip(theirs, peers, strict=True))
    times = f"{1e3 * ours:,.1f} | {name} | {1e3 * fastest:,.1f}"
    return f"| {race.name} | {times} | {fastest / ours:.2f} | {peak_bytes(race.ours) / 1e6:,.0f} |"


def verdict(lines: Iterable[str]) -> list[str]:
    """What the rows among these lines add up to. A row belongs to the first method that it names."""
    cells = [line.replace(",", "").split(" | ") for line in lines if re.match(r"\| `.*\d \|$", line)]
    cells = [row for row in cells if len(row) == 6 and "folds=loo" not in row[0]]
    rows = pd.DataFrame(
        [(row[0].split("`")[1], max(float(row[1]), float(row[3])), float(row[4])) for row in cells],
        columns=["method", "ms", "ratio"],
    )
    slow = rows[rows.ms >= 10]
    every, large = (np.log(part.ratio).groupby(part.method).mean() for part in (rows, slow))

    def names(methods: Iterable[str]) -> str:
        return ", ".join(f"`{method}`" for method in dict.fromkeys(methods)) or "none"

    return [
        f"- Geometric mean of {len(every)} methods, in {len(rows)} cases: **{np.exp(every.mean()):.1f}**.",
        f"- In the {len(slow)} cases where a side takes 10 ms or more: **{np.exp(large.mean()):.1f}**.",
        f"- Methods that average under 2 in those: {names(large.index[large < np.log(2)])}.",
        f"- Methods that lose one of those: {names(slow.method[slow.ratio < 1])}.",
    ]


def simulate(n: int, p: int, correlation: float = 0.5, seed: int = 0) -> pd.DataFrame:
    """Equally correlated predictors x1, x2, ..., and a response y that is linear in them."""
    rng = np.random.default_rng(seed)
    X = np.sqrt(1 - correlation) * rng.normal(size=(n, p)) + np.sqrt(correlation) * rng.normal(size=(n, 1))
    data = pd.DataFrame(X, columns=[f"x{j + 1}" for j in range(p)])
    return data.join(pd.Series(X @ rng.normal(size=p) / np.sqrt(p) + rng.normal(size=n), name="y"))
