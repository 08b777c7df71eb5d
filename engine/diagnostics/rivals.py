"""Facts that compare a fitted model with its rivals: one term more or less, one difference more or less."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lagwise.engine.diagnostics.facts import fact, given
from lagwise.engine.diagnostics.fitted import FitFacts
from lagwise.engine.diagnostics.unit_roots import adf_statistic
from lagwise.engine.model import Fit, Orders, Sample, difference
from lagwise.engine.model.fitting import fill_gaps
from lagwise.engine.model.terms import design, polynomial
from lagwise.engine.model.yule_walker import autocorrelations

LONGEST_OPPOSITE = 7


def neighbours(orders: Orders) -> Iterator[Orders]:
    """A term added or dropped, AR and MA exchanged, or a small mixed factor, which a long pure one can mimic."""
    p, d, q, seasonal_p, seasonal_d, seasonal_q, period = orders

    def moves(ar: int, ma: int) -> list[tuple[int, int]]:
        pairs = [(ar - 1, ma), (ar, ma - 1), (ma, ar), (ar + 1, ma), (ar, ma + 1)]
        pairs += [mixed for mixed in ((1, 1), (2, 1), (1, 2)) if sum(mixed) <= ar + ma]
        return [pair for pair in pairs if min(pair) >= 0 and pair != (ar, ma)]

    for ar, ma in moves(p, q):
        yield Orders(ar, d, ma, seasonal_p, seasonal_d, seasonal_q, period)
    for ar, ma in moves(seasonal_p, seasonal_q) if period > 1 else ():
        yield Orders(p, d, q, ar, seasonal_d, ma, period)


def opposites(orders: Orders) -> list[Orders]:
    """Longer pure factors of the other kind. A short AR can pass for a long MA, and the reverse."""
    lengths = range(orders.p + orders.q + 1, LONGEST_OPPOSITE + 1) if orders.p + orders.q > 1 else ()
    return [orders._replace(p=0, q=k) if orders.p else orders._replace(p=k, q=0) for k in lengths]


def restricted_bic(fit: Fit) -> float:
    """With the regression integrated out, this is a likelihood of the data differenced once more.

    So a model with a constant can be compared with one that has one more difference and no constant.
    """
    sample, orders = fit.sample, fit.orders
    count = sample.count - len(sample.rows)
    unit = math.factorial(orders.d + orders.D) * orders.period**orders.D  # the constant's row, once differenced
    regression = 2 * float(np.log(fit.factor.diagonal()[sample.diffuse : -1] / unit).sum())
    deviance = count * math.log(max(fit.sigma2 * sample.count / count, 1e-300)) + fit.logdet + regression
    return deviance + orders.size * math.log(count)


@dataclass
class ProposalFacts(FitFacts):
    """About the model that the correlogram rules proposed."""

    score: Callable[[Orders], float]  # infinite for a model that is not allowed

    @cached_property
    def best_rival(self) -> tuple[float, Orders]:
        return min(
            (self.score(orders), orders) for orders in (*neighbours(self.fit.orders), *opposites(self.fit.orders))
        )

    @fact("Proposed model")
    def proposal(self) -> str:
        return str(self.fit.orders)

    @fact("Best rival")
    def rival(self) -> str:
        return str(self.best_rival[1])

    @fact("Lead over the best rival on the criterion")
    def lead_over_rival(self) -> float:
        return self.best_rival[0] - self.score(self.fit.orders)


@dataclass
class CandidateFacts(FitFacts):
    """About a model that would win the search unless a rule objects."""

    scores: Mapping[Orders, float]
    criterion: str = given("Criterion")

    @fact("Least gain for each extra term over a smaller candidate")
    def gain_per_term(self) -> float:
        own, size = self.scores[self.fit.orders], self.fit.orders.size
        gains = [(score - own) / (size - orders.size) for orders, score in self.scores.items() if orders.size < size]
        return min((gain for gain in gains if gain >= 0), default=math.inf)


@dataclass
class RevisionFacts(FitFacts):
    """About the chosen model, against the best ones with other numbers of differences."""

    best_for: Callable[[Sample], Fit]
    trends_allowed: bool = given("Fixed trends are allowed")

    def _best(self, d: int, constant: bool) -> Fit:
        sample = Sample.of(self.fit.sample.y, self.fit.orders._replace(d=d), constant)
        return self.best_for(sample) if d != self.d else self.fit.refit(sample)

    def _first_acf(self, d: int) -> float:
        return float(autocorrelations(difference(self.fit.sample.y, d, self.seasonal_d, self.season), 1)[1])

    @fact("First autocorrelation of the differenced series")
    def first_acf(self) -> float:
        return self._first_acf(self.d)

    @fact("First autocorrelation with one difference fewer")
    def first_acf_before(self) -> float | None:
        return self._first_acf(self.d - 1) if self.d else None

    @fact("Gain in restricted BIC from one more difference")
    def gain_from_more(self) -> float:
        return restricted_bic(self._best(self.d, True)) - restricted_bic(self._best(self.d + 1, False))

    @fact("Gain in restricted BIC from one difference fewer")
    def gain_from_fewer(self) -> float | None:
        return (
            restricted_bic(self._best(self.d, False)) - restricted_bic(self._best(self.d - 1, True)) if self.d else None
        )

    @cached_property
    def trend_fit(self) -> Fit:
        """The fixed trend that BIC prefers, with AR(3) errors."""
        y = self.fit.sample.y
        rows = design([polynomial(degree) for degree in range(4)], len(y), {})
        orders = Orders(3, 0, 0, int(self.seasonal), 0, int(self.seasonal), self.season)
        fits = [Sample(y, rows[: degree + 1], period=self.season).fit(orders) for degree in (1, 2, 3)]
        return min(fits, key=lambda fit: fit.bic)

    @fact("Degree of the best fixed trend")
    def trend_degree(self) -> int:
        return len(self.trend_fit.sample.rows) - 1

    @fact("Shape of that trend")
    def trend_name(self) -> str:
        return ("linear", "quadratic", "cubic")[self.trend_degree - 1]

    @fact("Share of the variance that the trend explains")
    def trend_share(self) -> float:
        return 1 - float(np.nanvar(self.trend_fit.sample.differenced) / np.nanvar(self.fit.sample.y))

    @fact("ADF statistic of what the trend leaves")
    def detrended_adf(self) -> float:
        return adf_statistic(fill_gaps(self.trend_fit.sample.differenced))

    @fact("One-step variance with the trend, over that with differencing")
    def trend_variance_ratio(self) -> float:
        return self.trend_fit.sigma2 / self.fit.sigma2
