"""p-values and the false discovery rate, from shuffles in place of a formula."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ..core.arrays import Floats
from ..core.errors import InputError, proportion, whole_number
from ..core.summary import Result, Summary
from ..core.table import Data, positions
from ..resampling.running import Runner
from .adjust import benjamini_hochberg
from .report import against_luck, strongest
from .samples import read_samples
from .shuffles import Deck, deal
from .t_tests import TTests, by_formula, check_tested

MOST_WORK = 1e13  # shuffles × rows × columns: a quarter of an hour or more


def own_tail(null: Iterable[Floats], bar: Floats) -> Floats:
    """For each column, the share of its own shuffles whose |t| reaches its bar."""
    reached, B = np.zeros(len(bar)), 0
    for t in null:  # a block with a row for each shuffle; the real labels are one of them
        reached += (np.abs(t) >= bar).sum(axis=0)
        B += len(t)
    return reached / B


def false_alarms(null: Iterable[Floats], bars: Floats) -> Floats:
    """For each bar, how many columns reach it in an average shuffle."""
    reached, B = np.zeros(len(bars)), 0
    for t in null:
        ordered = np.sort(np.abs(t), axis=None)
        reached += t.size - np.searchsorted(ordered, bars)  # all but those below the bar
        B += len(t)
    return reached / B


def permutation_test(
    data: Data,
    by: Data | None = None,
    mean: float = 0,
    pooled: bool = False,
    resamples: int = 9999,
    seed: int = 0,
    progress: bool = True,
) -> "PermutationTests":
    """The tests of `t_tests`, with each p-value found by shuffling the two groups' labels.

    With one sample the signs are flipped instead, which assumes symmetry about `mean`. The real arrangement
    counts as one more, so the smallest possible p-value is 1 / (resamples + 1). If there are no more
    arrangements than that, each is used once and the p-values are exact.
    """
    shuffling = plan(data, by, mean, pooled, resamples, seed)
    tests = shuffling.tests
    p = np.full(len(tests.table), np.nan)
    for deck, null in shuffling.run(progress):
        p[deck.columns] = own_tail(null, deck.bar())
    table = pd.DataFrame({"t": tests.t, "p": p, "p by formula": tests.pvalues})
    return PermutationTests(table, shuffling)


def resampled_fdr(
    data: Data,
    by: Data | None = None,
    mean: float = 0,
    pooled: bool = False,
    resamples: int = 999,
    seed: int = 0,
    progress: bool = True,
) -> "ResampledFdr":
    """Estimate by shuffling the false discovery rate of every list "the columns with |t| at least c".

    The arguments are those of `permutation_test`. Every column's shuffles count towards every threshold, so
    fewer are needed.
    """
    shuffling = plan(data, by, mean, pooled, resamples, seed)
    decks, t = shuffling.decks, shuffling.tests.t
    columns = np.concatenate([deck.columns for deck in decks])
    sizes = np.sort(np.concatenate([deck.observed() for deck in decks]))
    bars = np.concatenate([deck.bar() for deck in decks])
    columns, bars = columns[bars.argsort()], np.sort(bars)  # bars in order are quicker to search for
    m = len(bars)
    R = m - np.searchsorted(sizes, bars)
    V = np.sum([false_alarms(null, bars) for _, null in shuffling.run(progress)], axis=0)
    p = np.minimum(V / m, 1)
    found = pd.DataFrame({"R": R, "V": V, "fdr": V / R, "p": p, "q": benjamini_hochberg(p)}, t.index[columns])
    if m < len(t):
        found = found.astype({"R": "Int64"})
    return ResampledFdr(t.to_frame().join(found), shuffling)


@dataclass(frozen=True)
class Shuffling:
    """The tests, and how to make their shuffles, which are never all kept."""

    tests: TTests
    decks: list[Deck]
    resamples: int
    seed: int

    def run(self, progress: bool) -> Iterator[tuple[Deck, Iterator[Floats]]]:
        def counted(deck: Deck, bar: Any) -> Iterator[Floats]:
            for t in deck.null(self.resamples, self.seed):
                yield t
                bar.update(len(t))

        total = sum(deck.count(self.resamples) for deck in self.decks)
        with Runner("shuffle", 1, progress).bar(total) as bar:
            yield from ((deck, counted(deck, bar)) for deck in self.decks)

    def notes(self) -> list[str]:
        samples, most = self.tests.samples, max(deck.ways() for deck in self.decks)
        what = "shuffles of the labels" if samples.levels else "flips of the signs"
        if most <= self.resamples + 1:
            return [samples.note(), f"Exact: all {most:,} {what}."]
        return [samples.note(), f"{self.resamples:,} {what}, with seed {self.seed}."]


def plan(data: Data, by: Data | None, mean: float, pooled: bool, resamples: int, seed: int) -> Shuffling:
    resamples, seed = whole_number(resamples, "resamples"), whole_number(seed, "seed", least=0)
    tests = by_formula(read_samples(data, by, mean, pooled))
    check_tested(tests.t)  # an infinite t has no p-value by formula, but has one by shuffling
    decks = deal(tests.samples, tests.t.notna().to_numpy())
    # Drawing a shuffle costs about as much as testing 200 columns with it.
    work = sum(deck.count(resamples) * len(deck.Z) * (len(deck.columns) + 200) for deck in decks)
    if work > MOST_WORK:
        raise InputError(
            f"{resamples:,} resamples of this table would take too long: the limit is about "
            f"{int(resamples * MOST_WORK / work):,}. Ask for fewer, or use ih.t_tests."
        )
    return Shuffling(tests, decks, resamples, seed)


@dataclass(frozen=True, repr=False, eq=False)
class PermutationTests(Result):
    """A permutation test for each column. `table` has its t, its p, and the t distribution's p."""

    table: pd.DataFrame
    shuffling: Shuffling

    @property
    def t(self) -> pd.Series:
        """Each column's t statistic."""
        return self.table["t"]

    @property
    def pvalues(self) -> pd.Series:
        """Each column's two-sided p-value, not adjusted."""
        return self.table["p"]

    def null(self, column: str) -> Floats:
        """One column's t under each shuffle. The first is the real one."""
        name, shuffling = str(column), self.shuffling
        [j] = positions(self.table.T, [name])
        if np.isnan(self.t.iloc[j]):
            raise InputError(f"{name!r} could not be tested, so it was not shuffled.")
        [deck] = deal(shuffling.tests.samples, np.arange(len(self.table)) == j)
        return deck.sign * np.concatenate(list(deck.null(shuffling.resamples, shuffling.seed)))[:, 0]

    def summary(self) -> Summary:
        m, question = len(self.table), self.shuffling.tests.samples.question()
        notes = [*self.shuffling.notes(), *against_luck(self.pvalues)]
        floor = 1 / (self.shuffling.resamples + 1)
        if stuck := (self.pvalues == floor).sum():
            notes.append(f"At the least p-value that these shuffles can give: {stuck:,}.")
        ranks = np.lexsort([-self.t.abs(), self.pvalues]).argsort().astype(float)
        title = f"Permutation test{f's of {m:,} columns' * (m > 1)}: {question}"
        return strongest(title, self.table, ranks, notes)


@dataclass(frozen=True, repr=False, eq=False)
class ResampledFdr(Result):
    """Each column's |t| as a threshold.

    In `table`, R columns reach it, V do so in an average shuffle, and fdr is V / R.
    """

    table: pd.DataFrame
    shuffling: Shuffling

    @property
    def pvalues(self) -> pd.Series:
        """The share of all the columns' shuffled statistics that are as extreme as this column's."""
        return self.table["p"]

    @property
    def qvalues(self) -> pd.Series:
        """The lowest estimated false discovery rate of any list that holds the column."""
        return self.table["q"]

    def discoveries(self, level: float = 0.05) -> pd.Index:
        """The longest list whose estimated false discovery rate is at most `level`, strongest first."""
        proportion(level, "level")
        found = self.table.loc[self.qvalues <= level, "t"].abs()
        return found.sort_values(ascending=False, kind="stable").index

    def summary(self) -> Summary:
        rows = {}
        for level in [0.01, 0.05, 0.1, 0.2]:
            found = self.table.loc[self.discoveries(level)]
            last = (
                [f"{abs(found['t'].iloc[-1]):.2f}", f"{found['V'].iloc[-1]:,.1f}"] if len(found) else ["", ""]
            )
            rows[f"{level:.0%}"] = [f"{len(found):,}", *last]
        table = pd.DataFrame(rows, ["discoveries", "|t| at least", "expected false"]).T
        title = f"False discovery rate among {self.pvalues.count():,} tests, by resampling: "
        question = self.shuffling.tests.samples.question()
        return Summary(title + question, table.rename_axis(columns="rate"), self.shuffling.notes())
