"""BART's random change to one tree (section 8.2.4). Compiled.

While the chain runs, a tree's root is node 1 and the children of node t are 2t and 2t + 1, so a branch can
come and go without moving the others. `n` holds each node's number of rows, which is 0 if it is not there.
"""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ..core.arrays import Floats, Integers, Mask
from ..core.compiling import compiled

ROOM = 128  # for the nodes down to depth 6, where the prior has almost stopped splitting anyway
DEPTH = np.array([max(node.bit_length() - 1, 0) for node in range(2 * ROOM)])
SPLITS = np.where(DEPTH < 6, 0.95 / (1 + DEPTH) ** 2, 0)  # each node's prior chance of being split


class Rules(NamedTuple):
    """The splits that a tree may make."""

    XT: Floats
    usable: Integers  # the predictors that vary
    cuts: Floats  # those of predictor j run from starts[j] to starts[j + 1]
    starts: Integers
    min_leaf: int


class Trees(NamedTuple):
    """A row for each tree. `leaf` says where each training row ends, and the rest are as in a `Tree`."""

    leaf: Integers
    size: Integers
    column: Integers
    cut: Floats
    subset: Mask
    value: Floats


@compiled
def log_evidence(n: int, S: float, sigma2: float, tau2: float) -> float:
    """How well a leaf explains n residuals with sum S, averaged over its prior."""
    fit = S * S / (n + sigma2 / tau2) / sigma2
    return (fit - np.log(1 + n * tau2 / sigma2)) / 2


@compiled
def odds_of_split(t: int, n: Integers, S: Floats, sigma2: float, tau2: float) -> float:
    """The Metropolis-Hastings ratio: this tree against the same with t as a leaf."""
    a, b = 2 * t, 2 * t + 1
    evidence = np.exp(
        log_evidence(n[a], S[a], sigma2, tau2)
        + log_evidence(n[b], S[b], sigma2, tau2)
        - log_evidence(n[t], S[a] + S[b], sigma2, tau2)
    )
    prior = SPLITS[t] * (1 - SPLITS[a]) * (1 - SPLITS[b]) / (1 - SPLITS[t])
    proposal = (len(leaves(n)) - 1) / len(twigs(n))
    return evidence * prior * proposal


@compiled
def leaves(n: Integers) -> Integers:
    """The nodes that have no children."""
    found, count, t, last = np.empty(ROOM, np.intp), 0, 1, 1
    while t <= last:
        if n[2 * t]:
            last = 2 * t + 1
        elif n[t]:
            found[count], count = t, count + 1
        t += 1
    return found[:count]


@compiled
def twigs(n: Integers) -> Integers:
    """The nodes whose two children are leaves: those that can be pruned."""
    ends, count = leaves(n), 0
    for k in range(1, len(ends)):
        if ends[k] % 2 and ends[k - 1] == ends[k] - 1:
            ends[count], count = ends[k] // 2, count + 1
    return ends[:count]


@compiled
def split(
    t: int, x: Floats, cuts: Floats, leaf: Integers, n: Integers, subset: Mask, rng: Generator
) -> float:
    """Split leaf t at one of the `cuts` in x or, if there are none, by a coin for each level."""
    cut, n_right = cuts[int(rng.random() * len(cuts))] if len(cuts) else np.nan, 0
    if len(cuts):
        for i in range(len(x)):
            here, right = leaf[i] == t, x[i] >= cut
            leaf[i] += here * (t + right)
            n_right += here & right
    else:
        for level in range(len(subset)):
            subset[level] = rng.random() < 0.5
        for i in range(len(x)):
            here, right = leaf[i] == t, not subset[int(x[i])]
            leaf[i] += here * (t + right)
            n_right += here & right
    n[2 * t], n[2 * t + 1] = n[t] - n_right, n_right
    return cut


@compiled
def merge(t: int, leaf: Integers, n: Integers, S: Floats) -> None:
    """Make twig t a leaf."""
    for i in range(len(leaf)):
        leaf[i] = t if leaf[i] >> 1 == t else leaf[i]
    n[2 * t], n[2 * t + 1], S[t] = 0, 0, S[2 * t] + S[2 * t + 1]


@compiled
def change_shape(
    k: int, r: Floats, S: Floats, sigma2: float, tau2: float, rules: Rules, trees: Trees, rng: Generator
) -> bool:
    """Propose to grow or prune tree k, and say whether it did. S gets each leaf's sum of r."""
    leaf, n, grow = trees.leaf[k], trees.size[k], rng.random() < 0.5
    choices = leaves(n) if grow else twigs(n)
    t = choices[int(rng.random() * len(choices))] if len(choices) else 0
    possible = t > 0 and SPLITS[t] > 0 and len(rules.usable) > 0
    if possible and grow:  # make the split now, and undo it if it is refused
        j = trees.column[k, t] = rules.usable[int(rng.random() * len(rules.usable))]
        cuts = rules.cuts[rules.starts[j] : rules.starts[j + 1]]
        trees.cut[k, t] = split(t, rules.XT[j], cuts, leaf, n, trees.subset[k, t], rng)
    S.fill(0)
    for i in range(len(r)):
        S[leaf[i]] += r[i]
    if not possible:
        return False
    allowed = min(n[2 * t], n[2 * t + 1]) >= rules.min_leaf
    odds = odds_of_split(t, n, S, sigma2, tau2) if allowed else 0.0
    accepted = rng.random() < (odds if grow else 1 / odds)
    if accepted != grow:
        merge(t, leaf, n, S)
    return accepted


@compiled
def sweep(
    r: Floats, sigma2: float, tau2: float, rules: Rules, trees: Trees, rng: Generator
) -> int:  # fmt: skip
    """Perturb each tree in turn, and keep the residuals r up to date."""
    S, changes = np.zeros(2 * ROOM), 0
    for k in range(len(trees.value)):
        leaf, n, mu = trees.leaf[k], trees.size[k], trees.value[k]
        for i in range(len(r)):  # take tree k out, which leaves the partial residuals
            r[i] += mu[leaf[i]]
        changes += change_shape(k, r, S, sigma2, tau2, rules, trees, rng)
        for t in leaves(n):  # a new value for each leaf, from its posterior
            weight = n[t] + sigma2 / tau2
            mu[t] = S[t] / weight + np.sqrt(sigma2 / weight) * rng.standard_normal()
        for i in range(len(r)):  # and put it back
            r[i] -= mu[leaf[i]]
    return changes
