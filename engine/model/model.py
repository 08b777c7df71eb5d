"""A model as users see it: a specification with named terms, fitted to data in their own units."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from lagwise.engine.model.fitting import FINE, Fit, Sample
from lagwise.engine.model.orders import Orders
from lagwise.engine.model.terms import CALENDAR_EFFECTS, OUTLIER_KINDS, Term, design

WINDOW = 3000


def window_length(length: int, longest_cycle: float) -> int:
    """How many of the latest values are read wherever models are compared. A final fit uses them all."""
    return min(max(WINDOW, int(3 * longest_cycle)), length)


@dataclass(frozen=True, eq=False)
class Data:
    values: np.ndarray  # in the original units, NaN where missing
    regressors: Mapping[str, np.ndarray] = field(default_factory=dict)  # may run past the end of the values

    def head(self, length: int) -> "Data":
        """The values up to an origin. Regressors stay whole: a forecast takes them as given."""
        return Data(self.values[:length], self.regressors)

    def tail(self, start: int) -> "Data":
        return Data(self.values[start:], {name: column[start:] for name, column in self.regressors.items()})


@dataclass(frozen=True)
class Specification:
    orders: Orders
    log: bool = False
    terms: tuple[Term, ...] = ()

    def sample(self, data: Data) -> Sample:
        y = np.log(data.values) if self.log else data.values
        return Sample(y, design(self.terms, len(y), data.regressors), self.orders.d, self.orders.D, self.orders.period)

    def known_at(self, length: int) -> "Specification":
        """Without the outliers dated after the first `length` values."""
        return replace(self, terms=tuple(term for term in self.terms if not (term.is_outlier and term.at >= length)))

    def counted_from(self, start: int) -> "Specification":
        """For the data from `start` on, and so without the outliers before it."""
        terms = (term.counted_from(start) for term in self.terms if not (term.is_outlier and term.at < start))
        return replace(self, terms=tuple(terms))

    @property
    def periods(self) -> tuple[float, ...]:
        """Of its seasons, whether seasonal lags or Fourier terms carry them."""
        lag = [self.orders.period] if self.orders.seasonal else []
        return tuple(sorted({*lag, *(term.period for term in self.terms if term.period)}))

    def __str__(self) -> str:
        """Such as: ARIMA(0,1,1) in logs with drift and 2 outliers."""
        degree = max((term.degree for term in self.terms if term.kind == "polynomial"), default=-1)
        trends = ("a mean", "drift" if self.orders.startup else "a linear trend", "a quadratic trend", "a cubic trend")
        parts = [trends[degree] if degree < len(trends) else f"a trend of degree {degree}"] if degree >= 0 else []
        parts += [f"{CALENDAR_EFFECTS[term.kind]} effect" for term in self.terms if term.kind in CALENDAR_EFFECTS]
        parts += dict.fromkeys(f"Fourier terms of period {term.period:g}" for term in self.terms if term.period)
        for noun, kinds in (("regressor", ("regressor",)), ("outlier", OUTLIER_KINDS)):
            if count := sum(term.kind in kinds for term in self.terms):
                parts.append(f"{count} {noun}{'s' * (count > 1)}")
        listed = " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))
        return f"{self.orders}{' in logs' * self.log}{' with ' * bool(parts)}{listed}"


@dataclass(frozen=True, eq=False)
class Model:
    specification: Specification
    data: Data
    fit: Fit

    @cached_property
    def params(self) -> dict[str, float]:
        values = (*self.fit.coefficients.tolist(), *self.fit.slopes.tolist(), self.fit.sigma2)
        return dict(zip((*self._names, "sigma2"), values, strict=True))

    @cached_property
    def standard_errors(self) -> dict[str, float]:
        return dict(zip(self._names, (*self.fit.errors.tolist(), *self.fit.slope_errors.tolist()), strict=True))

    def t_size(self, name: str) -> float:
        """How many standard errors a coefficient lies from zero."""
        return abs(self.params[name] / self.standard_errors[name])

    @cached_property
    def recent(self) -> "Model":
        """Refitted to the window of latest values, if the series is longer than that."""
        length = len(self.data.values)
        start = length - window_length(length, max(self.specification.periods, default=1))
        return estimate(self.specification.counted_from(start), self.data.tail(start), self.fit) if start else self

    @property
    def _names(self) -> list[str]:
        return [*self.specification.orders.names, *(term.name for term in self.specification.terms)]


def estimate(specification: Specification, data: Data, start: Fit | None = None, tolerance: float = FINE) -> Model:
    """Exact maximum likelihood. A `start` is a fit of similar orders, to any sample."""
    sample, orders = specification.sample(data), specification.orders
    start = start or sample.fit_alone(orders)
    return Model(specification, data, sample.climb(orders, start.start_for(orders), tolerance))
