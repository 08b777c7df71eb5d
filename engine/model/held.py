"""A model with every coefficient held at a given value, as a record or a submission states it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lagwise.engine.model.fitting import Sample
from lagwise.engine.model.forecasting import forecast
from lagwise.engine.model.model import Data, Model, Specification
from lagwise.engine.model.terms import design


@dataclass(frozen=True, eq=False)
class Held:
    specification: Specification
    data: Data
    params: Mapping[str, float]

    def regression(self, length: int) -> np.ndarray:
        terms = self.specification.terms
        return np.array([self.params[term.name] for term in terms]) @ design(terms, length, self.data.regressors)

    @cached_property
    def errors(self) -> Model:
        """The ARIMA model of what the regression leaves."""
        orders, values = self.specification.orders, self.data.values
        net = (np.log(values) if self.specification.log else values) - self.regression(len(values))
        fit = Sample.of(net, orders, constant=False).at(orders, np.array([self.params[name] for name in orders.names]))
        return Model(replace(self.specification, log=False, terms=()), Data(net), fit)

    def mean_ahead(self, horizon: int) -> np.ndarray:
        """The forecast on the modelled scale."""
        return forecast(self.errors, horizon).mean + self.regression(len(self.data.values) + horizon)[-horizon:]
