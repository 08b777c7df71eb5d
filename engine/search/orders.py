"""The search for p, q, P and Q. It tries every pure model up to the highest order, which stepwise searches miss."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from typing import Any

from lagwise.engine.model import Fit, Orders, Sample
from lagwise.engine.search.criteria import scorer


@dataclass(frozen=True)
class Space:
    """The orders that may be tried."""

    fixed: tuple[int | None, ...]  # p, q, P and Q where the user set them
    pure: int  # the highest order of a pure AR or MA factor
    mixed: int  # the most terms in a mixed factor
    seasonal: int  # the most seasonal terms
    terms: int  # the most open terms in all

    def allows(self, orders: Orders) -> bool:
        counts = (orders.p, orders.q, orders.P, orders.Q)
        if any(want is not None and want != count for want, count in zip(self.fixed, counts, strict=True)):
            return False
        return sum(count for want, count in zip(self.fixed, counts, strict=True) if want is None) <= self.terms

    def plain_pairs(self) -> list[tuple[int, int]]:
        pairs = product(range(self.pure + 1), repeat=2)
        return self._pinned([(p, q) for p, q in pairs if not (p and q) or p + q <= self.mixed], *self.fixed[:2])

    def seasonal_pairs(self, most: int) -> list[tuple[int, int]]:
        pairs = product(range(most + 1), repeat=2)
        return self._pinned([pair for pair in pairs if sum(pair) <= self.seasonal], *self.fixed[2:])

    @staticmethod
    def _pinned(pairs: list[tuple[int, int]], ar: int | None, ma: int | None) -> list[tuple[int, int]]:
        """Simplest first, so that each fit can fall back on those that it contains."""
        return sorted({(p if ar is None else ar, q if ma is None else ma) for p, q in pairs}, key=lambda x: (sum(x), x))


class Search:
    """Scores the candidates of one sample, and remembers each."""

    def __init__(
        self, sample: Sample, space: Space, criterion: str, objection: Callable[[Fit], tuple[Any, ...]]
    ) -> None:
        self.sample, self.space, self.criterion = sample, space, criterion
        self._scorer, self._objection = scorer(sample, criterion), objection
        self.scores: dict[Orders, float] = {}
        self.objections: dict[Orders, tuple[Any, ...]] = {}  # asked only of a candidate that would otherwise win

    def score(self, orders: Orders) -> float:
        if orders not in self.scores:
            if not self.space.allows(orders):
                return math.inf
            self.scores[orders] = self._scorer(orders)
        return self.scores[orders]

    def best(self) -> Orders:
        """Of the candidates so far, the lowest score with no objection against it."""
        ranked = sorted(self.scores, key=self.scores.__getitem__)
        for orders in ranked:
            if orders not in self.objections:
                self.objections[orders] = self._objection(self.sample.fit(orders))
            if not self.objections[orders]:
                return orders
        return ranked[0]

    def run(self) -> Fit:
        """The seasonal factor under a simple plain one, then the plain under that, then each again if it moved."""
        plain, seasonal = self.space.plain_pairs(), self.space.seasonal_pairs(1)
        self._try(plain[:3] if len(seasonal) > 1 else plain[:1], seasonal)
        for _ in range(2):
            before = self.best()
            self._try(plain, [(before.P, before.Q)])
            leader = self.best()
            self._try([(leader.p, leader.q)], self.space.seasonal_pairs(2))
            if self.best() == leader:
                break
        return self.sample.fit(self.best())

    def _try(self, plain: list[tuple[int, int]], seasonal: list[tuple[int, int]]) -> None:
        for seasonal_pair, plain_pair in product(seasonal, plain):
            self.score(self.sample.orders(*plain_pair, *seasonal_pair))
