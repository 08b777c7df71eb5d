"""Forecasts, and intervals that allow for estimated coefficients, future outliers and a wrong model."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy.special import stdtr, stdtrit

from lagwise.engine.model.fitting import in_levels
from lagwise.engine.model.likelihood import back_substitute, whiten
from lagwise.engine.model.model import Model
from lagwise.engine.model.orders import differencing_polynomial
from lagwise.engine.model.terms import DECAY, design

UNSEASONAL_HORIZON = 10
NUDGE = 1e-6
# A rare outlier moves a quantile only so far, however large it is: count it as at most this many deviations.
OUTLIER_REACH = 4.0
# The model was chosen from the data and may not last. That matters more as the horizon nears the sample's length.
MODEL_RISK = 2.0


@dataclass(frozen=True, eq=False)
class Forecast:
    """On the modelled scale, except where a method says otherwise."""

    mean: np.ndarray
    deviation: np.ndarray
    degrees_of_freedom: int
    log: bool

    @property
    def point(self) -> np.ndarray:
        """In the original units. Under logs it is the median."""
        return self._restore(self.mean)

    def interval(self, level: float) -> tuple[np.ndarray, np.ndarray]:
        """In the original units, for a level in percent."""
        reach = stdtrit(self.degrees_of_freedom, 0.5 + level / 200) * self.deviation
        return self._restore(self.mean - reach), self._restore(self.mean + reach)

    def level_reaching(self, actual: np.ndarray) -> np.ndarray:
        """The level of the narrowest interval that holds each actual value."""
        miss = np.abs((np.log(actual) if self.log else actual) - self.mean)
        return 200 * stdtr(self.degrees_of_freedom, miss / np.maximum(self.deviation, 1e-150)) - 100

    def _restore(self, values: np.ndarray) -> np.ndarray:
        return np.exp(np.minimum(values, 700.0)) if self.log else values


def default_horizon(model: Model, season: int) -> int:
    """Two seasons, and at most a third of the sample."""
    longest = max([season, *model.specification.periods])
    return max(min(round(2 * longest) if longest > 1 else UNSEASONAL_HORIZON, len(model.data.values) // 3), 1)


def forecast(model: Model, horizon: int, regressors: Mapping[str, np.ndarray] | None = None) -> Forecast:
    """Filter on past the end of the data. The forecast is NaN where a regressor is not known."""
    fit, orders, terms = model.fit, model.fit.orders, model.specification.terms
    y = np.concatenate((fit.sample.y, np.full(horizon, np.nan)))
    rows = design(terms, len(y), model.data.regressors if regressors is None else regressors)
    data, missing, _ = in_levels(y, rows, orders.startup)
    data[-1] -= back_substitute(fit.factor) @ data[:-1]
    data[-1, -horizon:] = 0.0  # so that the prediction errors there are minus the forecasts
    shape, delta = orders.shape, differencing_polynomial(orders.d, orders.D, orders.period)

    def errors_ahead(coefficients: np.ndarray, variables: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        errors, deviations = whiten(coefficients, shape, delta, variables, missing)
        return errors[:, -horizon:] * deviations[-horizon:], deviations[-horizon:]

    errors, deviations = errors_ahead(fit.coefficients, data)
    nudged = [errors_ahead(fit.coefficients + move, data[-1:])[0][0] for move in NUDGE * np.eye(orders.size)]
    gradient = (np.reshape(nudged, (orders.size, horizon)) - errors[-1]) / NUDGE
    gradient[np.isnan(gradient)] = 0.0  # the nudge crossed the unit circle
    freedom = max(fit.sample.count - fit.size, 1)
    leverage = ((fit.inverse_factor.T @ errors[:-1]) ** 2).sum(axis=0)
    variance = fit.sigma2 * fit.sample.count / freedom * (deviations**2 + leverage)
    # The delta method is a straight-line guess, which runs wild beside a unit root: it may at most double the rest.
    variance += np.minimum((gradient * (fit.covariance @ gradient)).sum(axis=0), variance)
    variance += outlier_variance(model, variance)
    variance *= 1 + MODEL_RISK * np.minimum(np.arange(1, horizon + 1) / fit.sample.count, 1)
    return Forecast(fit.slopes @ rows[:, -horizon:] - errors[-1], np.sqrt(variance), freedom, model.specification.log)


def outlier_variance(model: Model, variance: np.ndarray) -> np.ndarray:
    """Each past outlier stands for others of its kind and size, arriving once a sample."""
    steps, added = np.arange(1, len(variance) + 1), np.zeros(len(variance))
    exposure = {"additive": 1.0, "shift": steps, "temporary": (1 - DECAY ** (2 * steps)) / (1 - DECAY**2)}
    for term, size in zip(model.specification.terms, model.fit.slopes, strict=True):
        if term.is_outlier:
            added += exposure[term.kind] * np.minimum(size**2, OUTLIER_REACH**2 * variance)
    return added / model.fit.sample.count
