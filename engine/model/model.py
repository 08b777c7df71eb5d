"""A model as users see it: a specification with named terms, fitted to data in their own units."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from lagwise.engine.model.fitting import FINE, Fit, Sample
from lagwise.engine.model.orders import Orders
from lagwise.engine.model.terms import Term, design


@dataclass(frozen=True, eq=False)
class Data:
    values: np.ndarray  # in the original units, NaN where missing
    regressors: Mapping[str, np.ndarray] = field(default_factory=dict)  # may run past the end of the values

    def head(self, length: int) -> "Data":
        """The values up to an origin. Regressors stay whole: a forecast takes them as given."""
        return Data(self.values[:length], self.regressors)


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

    @property
    def _names(self) -> list[str]:
        return [*self.specification.orders.names, *(term.name for term in self.specification.terms)]


def estimate(specification: Specification, data: Data, start: Fit | None = None, tolerance: float = FINE) -> Model:
    """Exact maximum likelihood. A `start` is a fit of similar orders, to any sample."""
    sample, orders = specification.sample(data), specification.orders
    start = start or sample.fit_alone(orders)
    return Model(specification, data, sample.climb(orders, start.start_for(orders), tolerance))
