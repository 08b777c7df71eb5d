"""Refit what was submitted. Where the claims do not replicate, look for the convention that explains them."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from lagwise.engine.diagnostics.facts import fact
from lagwise.engine.model import FINE, Data, Model, Specification, estimate
from lagwise.engine.model.held import Held
from lagwise.engine.model.polynomials import unconstrain
from lagwise.engine.review.claims import Claim, Comparison
from lagwise.engine.review.estimators import approximate_start_loglik, conditional_estimates
from lagwise.engine.review.submission import Submission
from lagwise.engine.series.words import listing

NO_CONSTANT = "The constant was dropped, as R's arima does once a series is differenced."
LOGGED = "The model was fitted to the logs of the series, which the submission does not say."
CONDITIONAL = "The estimates minimise the conditional sum of squares, not the exact likelihood."
STOPPED_SHORT = "The optimiser stopped short of the highest likelihood."
APPROXIMATE_START = "The likelihood has statsmodels' approximate diffuse start, which distorts fits to large values."


@dataclass
class Replication:
    """Also the facts of the replication rules."""

    comparison: Comparison
    explanation: str = ""  # a convention that concerns the whole fit

    @property
    def model(self) -> Model:
        return self.comparison.model

    @property
    def held(self) -> Held | None:
        return self.comparison.held

    @property
    def claims(self) -> tuple[Claim, ...]:
        return self.comparison.claims

    @property
    def conventions(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (self.explanation, *(claim.convention for claim in self.claims)))))

    @fact("Number of figures claimed")
    def claimed(self) -> int:
        return len(self.claims)

    @fact("Number of claims that nothing explains")
    def unexplained(self) -> int:
        return sum(claim.outcome == "unexplained" for claim in self.claims)

    @fact("The claims that nothing explains")
    def unexplained_names(self) -> str:
        return listing([claim.name for claim in self.claims if claim.outcome == "unexplained"])

    @fact("Number of conventions needed")
    def conventions_needed(self) -> int:
        return len(self.conventions)

    @fact("The conventions needed")
    def conventions_named(self) -> str:
        return " ".join(self.conventions)

    @fact("The claims fit another specification than the one stated")
    def misdescribed(self) -> bool:
        return self.explanation in (NO_CONSTANT, LOGGED)

    @fact("The convention that concerns the whole fit")
    def cause(self) -> str:
        return self.explanation

    @fact("Log-likelihood that the claimed coefficients give away")
    def likelihood_lost(self) -> float:
        if self.explanation not in (CONDITIONAL, STOPPED_SHORT, APPROXIMATE_START) or not self.held:
            return 0.0
        return self.model.fit.loglik - self.held.errors.fit.loglik


def replicate(
    submission: Submission, specification: Specification, data: Data, thresholds: Mapping[str, float]
) -> Replication:
    """The first attempt that explains every claim, or else the plain refit."""
    attempts = _attempts(submission, specification, data, thresholds)
    plain = next(attempts)
    return plain if not plain.unexplained else next((each for each in attempts if not each.unexplained), plain)


def _attempts(
    submission: Submission, specification: Specification, data: Data, thresholds: Mapping[str, float]
) -> Iterator[Replication]:
    def refitted(specification: Specification) -> Comparison:
        model = _best_fit(submission, specification, data)
        return Comparison(submission, model, model.params, model.fit.loglik, thresholds)

    plain = refitted(specification)
    yield Replication(plain)
    if specification.orders.startup and submission.constant and not {"intercept", "drift"} & {*submission.coefficients}:
        terms = tuple(term for term in specification.terms if term.kind != "polynomial")
        yield Replication(refitted(replace(specification, terms=terms)), NO_CONSTANT)
    yield from _at_claimed_point(plain)
    if not specification.log and np.nanmin(data.values) > 0:
        logged = refitted(replace(specification, log=True))
        yield Replication(logged, LOGGED)
        yield from (
            replace(each, explanation=LOGGED) for each in _at_claimed_point(logged) if not each.likelihood_lost > 1
        )
    if submission.coefficients and (params := conditional_estimates(plain.model)):
        count = plain.model.fit.sample.count
        loglik = -count * (math.log(2 * math.pi * max(params["sigma2"], 1e-300)) + 1) / 2
        yield Replication(replace(plain, params=params, loglik=loglik), CONDITIONAL)
    if (held := plain.held) and submission.loglik is not None and "sigma2" in submission.coefficients:
        yield Replication(replace(plain, params=held.params, loglik=approximate_start_loglik(held)), APPROXIMATE_START)


def _at_claimed_point(plain: Comparison) -> Iterator[Replication]:
    """Coefficients off the peak are believed if they give the claimed likelihood, or one as good as the peak's."""
    submission, held = plain.submission, plain.held
    if not held or not math.isfinite((fit := held.errors.fit).loglik):
        return
    witnessed = any(measure is not None for measure in (submission.loglik, submission.aic, submission.bic))
    if witnessed or plain.loglik - fit.loglik < plain.thresholds["loglik_tolerance"] / 2:
        yield Replication(
            replace(plain, params={**held.params, "sigma2": fit.sigma2}, loglik=fit.loglik), STOPPED_SHORT
        )
    if witnessed and (share := fit.sigma2 / (held.params["sigma2"] or math.nan)) > 0:  # it can miss the variance too
        loglik = fit.loglik - fit.sample.count * (share - 1 - math.log(share)) / 2
        yield Replication(replace(plain, params=held.params, loglik=loglik), STOPPED_SHORT)


def _best_fit(submission: Submission, specification: Specification, data: Data) -> Model:
    """Also from the claimed coefficients, in case those lie on a higher peak than the usual starts reach."""
    model, orders = estimate(specification, data), specification.orders
    if not submission.coefficients or not orders.size:
        return model
    claimed = np.array([submission.coefficients[name] for name in orders.names])
    other = model.fit.sample.climb(orders, unconstrain(claimed, orders.shape, 0.999), FINE)
    return replace(model, fit=other) if other.loglik > model.fit.loglik else model
