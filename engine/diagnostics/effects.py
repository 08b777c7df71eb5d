"""Facts on whether a transform or a group of regression terms improves a trial model."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lagwise.engine.diagnostics.facts import fact, given
from lagwise.engine.model import ROUGH, Data, Model, Specification, Term, estimate


def trial(specification: Specification, data: Data) -> Model:
    return Model(specification, data, specification.sample(data).fit(specification.orders))


def with_terms(model: Model, terms: Sequence[Term]) -> Model:
    """The same model with these regression terms instead."""
    return estimate(replace(model.specification, terms=tuple(terms)), model.data, model.fit, ROUGH)


def net_of_effects(model: Model) -> np.ndarray:
    """The series on the modelled scale, less every term but the constant."""
    effects = [term.kind != "polynomial" for term in model.specification.terms]
    sample = model.fit.sample
    return sample.y - model.fit.slopes[effects] @ sample.rows[effects] if any(effects) else sample.y


def original_loglik(model: Model) -> float:
    """Of the values in their own units, so that logs and levels can be compared."""
    sample = model.fit.sample
    jacobian = float(np.nansum(sample.y[~np.isnan(sample.y)][-sample.count :])) if model.specification.log else 0.0
    return model.fit.loglik - jacobian


@dataclass
class TransformFacts:
    specification: Specification  # of the trial model
    data: Data
    smallest: float = given("Smallest value")

    @fact("Number of observations")
    def observations(self) -> int:
        return int(np.count_nonzero(~np.isnan(self.data.values)))

    @fact("The series has a season")
    def seasonal(self) -> bool:
        return self.specification.orders.seasonal or any(term.period for term in self.specification.terms)

    @fact("Largest value over smallest")
    def range_ratio(self) -> float | None:
        return float(np.nanmax(self.data.values)) / self.smallest if self.smallest > 0 else None

    @fact("Median of the last third over that of the first")
    def growth(self) -> float | None:
        observed = self.data.values[~np.isnan(self.data.values)]
        third = len(observed) // 3
        first, last = (float(np.sort(part)[third // 2]) for part in (observed[:third], observed[-third:]))
        return last / first if self.smallest > 0 else None

    @cached_property
    def in_levels(self) -> Model:
        return trial(replace(self.specification, log=False), self.data)

    @cached_property
    def in_logs(self) -> Model:
        return trial(replace(self.specification, log=True), self.data)

    @fact("AIC gain of a trial model in logs over levels")
    def log_gain(self) -> float | None:
        return 2 * (original_loglik(self.in_logs) - original_loglik(self.in_levels)) if self.smallest > 0 else None

    @fact("AIC gain of a trial model in levels over logs")
    def level_gain(self) -> float | None:
        return None if self.log_gain is None else -self.log_gain

    @fact("Typical surprise as a share of the level")
    def relative_noise(self) -> float | None:
        return math.sqrt(self.in_logs.fit.sigma2) if self.smallest > 0 else None


@dataclass
class CalendarFacts:
    model: Model  # a trial model whose last term is the effect
    effect: str = given("Name of the effect")

    @fact("Number of years of data")
    def years(self) -> float:
        return len(self.model.data.values) / 12

    @fact("t-value of the effect in a trial model")
    def effect_t(self) -> float:
        return float(self.model.fit.slopes[-1] / self.model.fit.slope_errors[-1])


@dataclass
class FourierFacts:
    """For a season that Fourier terms would carry. The trial model ends with its harmonics, in order."""

    model: Model
    period: float = given("Period")
    proposed: bool = given("This is the first test of a period from the calendar or the user")

    @cached_property
    def offered(self) -> list[Term]:
        return [term for term in self.model.specification.terms if term.period == self.period]

    @cached_property
    def gains(self) -> dict[int, float]:
        """The BIC gain from all harmonics up to each. The factor R holds what each term adds to those before it."""
        fit, size = self.model.fit, len(self.offered)
        left = np.maximum(np.cumsum(fit.factor[::-1, -1] ** 2)[size::-1], 1e-300)
        gains = fit.sample.count * np.log(left[0] / left[1:]) - np.arange(1, size + 1) * math.log(fit.sample.count)
        return {term.degree: float(gain) for term, gain in zip(self.offered, gains, strict=True)}

    @fact("Number of harmonics that BIC prefers")
    def harmonics(self) -> int:
        return max(self.gains, key=self.gains.__getitem__)

    @fact("BIC gain from those harmonics in a trial model")
    def fourier_gain(self) -> float:
        """Both sides are refitted: held at the richer model's coefficients, the poorer would lose unfairly."""
        others = self.model.specification.terms[: -len(self.offered)]
        return with_terms(self.model, others).fit.bic - with_terms(self.model, (*others, *self.chosen)).fit.bic

    @property
    def chosen(self) -> list[Term]:
        return [term for term in self.offered if term.degree <= self.harmonics]
