"""What adding or dropping each whole term would do to a least squares fit."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.linalg import solve_triangular

from ..core.arrays import Floats, Integers
from ..core.errors import InputError
from ..core.least_squares import drop_aliased, invert
from .candidates import Candidates


class Model(NamedTuple):
    terms: frozenset[str]
    size: int  # the number of slopes that can be estimated
    rss: float


@dataclass(frozen=True, eq=False)
class Terms:
    """The terms on offer. As in R, an interaction is only ever in a model beside its own parts."""

    candidates: Candidates

    @cached_property
    def spans(self) -> dict[str, range]:
        """Each term's predictors."""
        return {
            term: range(s.start - 1, s.stop - 1) for term, s in self.candidates.sample.design.spans.items()
        }

    @cached_property
    def parts(self) -> dict[str, set[str]]:
        """For each term, the others that it contains."""
        design = self.candidates.sample.design
        labels = {term: {part.label for part in parts} or {term} for term, parts in design.terms.items()}
        for term, parts in design.terms.items():
            for part in parts:
                rest = labels[term] - {part.label}
                lacks_baseline = len(part.suffixes) < len(design.levels.get(part.label, []))
                if rest and lacks_baseline and rest not in labels.values():
                    raise InputError(
                        f"The columns of {term!r} depend on which other interactions are in the model. "
                        f"Add the term {':'.join(sorted(rest))!r} to the formula."
                    )
        return {
            term: {other for other in labels if labels[other] < own} if len(own) > 1 else set()
            for term, own in labels.items()
        }

    def columns(self, terms: frozenset[str]) -> Integers:
        return np.array([j for term, span in self.spans.items() if term in terms for j in span], np.intp)

    def model(self, terms: frozenset[str]) -> Model:
        """The fit with these terms."""
        T, kept = drop_aliased(self.candidates.triangle(self.columns(terms)))
        return Model(terms, int(kept.sum()) - 1, max(T[-1, -1] ** 2, self.candidates.least))

    def neighbours(self, now: Model, add: bool, drop: bool) -> dict[str, Model]:
        """The model after each allowed move, by the term that moves."""
        needed = {part for term in now.terms for part in self.parts[term]}
        movable = [
            term
            for term, parts in self.parts.items()
            if (drop and term not in needed if term in now.terms else add and parts <= now.terms)
        ]
        columns, models = self.columns(now.terms), {}
        # Without aliasing, one factorisation prices every move of a single column. Others need a refit.
        rss = self.after_one_column(columns).tolist() if now.size == len(columns) else None
        for term in movable:
            terms, span = now.terms ^ {term}, self.spans[term]
            if rss is None or len(span) > 1:
                models[term] = self.model(terms)
            elif not np.isnan(rss[span[0]]):
                models[term] = Model(terms, now.size + len(terms) - len(now.terms), rss[span[0]])
        most = self.candidates.sample.n - 2  # leaves one residual degree of freedom
        return {t: m for t, m in models.items() if t in now.terms or now.size < m.size <= most}

    def after_one_column(self, columns: Integers) -> Floats:
        """The RSS after each predictor alone joins or leaves these. NaN if it has nothing to add."""
        unit = self.candidates.unit
        Q, R = np.linalg.qr(unit[:, columns])
        along = Q.T @ unit
        left = unit - Q @ along
        e, X = left[:, -1], left[:, :-1]
        xx = np.einsum("ij,ij->j", X, X)
        slope = e @ X / np.where(xx > self.candidates.tiny**2, xx, np.nan)
        share = ((e[:, None] - X * slope) ** 2).sum(axis=0)
        if len(columns):
            beta = solve_triangular(R, along[:, -1])
            share[columns] = e @ e + beta**2 / (invert(R) ** 2).sum(axis=1)
        return self.candidates.rss(share)
