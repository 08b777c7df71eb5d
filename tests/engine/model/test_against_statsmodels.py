"""statsmodels' Kalman filter is the independent check of our likelihood and forecasts."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from statsmodels.tsa.statespace.sarimax import SARIMAX

from lagwise.engine.model import Data, Model, Orders, Specification, difference, estimate, forecast
from lagwise.engine.model.polynomials import constrain, unconstrain
from lagwise.engine.model.terms import polynomial, regressor
from tests.simulated import arma

small, flag = st.integers(0, 2), st.integers(0, 1)
any_orders = st.builds(Orders, st.integers(0, 3), small, st.integers(0, 3), small, flag, flag, st.sampled_from([4, 7]))
seeds = st.integers(0, 10_000)


def random_model(orders, seed, gaps=()):
    rng = np.random.default_rng(seed)
    y, x = rng.normal(size=60).cumsum(), rng.normal(size=66)
    y[list(gaps)] = np.nan
    specification, data = Specification(orders, terms=(regressor("x"),)), Data(y, {"x": x})
    coefficients = constrain(rng.uniform(-1, 1, orders.size), orders.shape)
    return Model(specification, data, specification.sample(data).at(orders, coefficients))


def reference(model, **options):
    fit = model.fit
    sarimax = SARIMAX(fit.net, order=fit.orders[:3], seasonal_order=fit.orders[3:], tolerance=0, **options)
    return sarimax.filter(np.append(fit.coefficients, fit.sigma2))


@given(any_orders, seeds)
def test_likelihood_of_complete_data(orders, seed):
    model = random_model(orders, seed)
    assert model.fit.loglik == pytest.approx(reference(model, simple_differencing=True).llf, abs=1e-6)


@given(any_orders, seeds, st.sets(st.integers(10, 58), min_size=1, max_size=10))
def test_likelihood_with_gaps(orders, seed, gaps):
    model = random_model(orders, seed, gaps)
    after_startup = reference(model, use_exact_diffuse=True).llf_obs[orders.startup :]
    assert model.fit.loglik == pytest.approx(after_startup.sum(), abs=1e-5)


@given(any_orders, seeds, st.sets(st.integers(1, 58), max_size=5))
def test_forecasts(orders, seed, gaps):
    model = random_model(orders, seed, gaps)
    made, expected = forecast(model, 6), reference(model, use_exact_diffuse=True).get_forecast(6)
    regression = model.fit.slopes[0] * model.data.regressors["x"][60:]
    assert made.mean - regression == pytest.approx(expected.predicted_mean, abs=1e-5)
    assert (made.deviation > expected.se_mean).all()


@given(any_orders, seeds)
def test_the_parametrisation_inverts(orders, seed):
    free = np.random.default_rng(seed).uniform(-2, 2, orders.size)
    assert unconstrain(constrain(free, orders.shape), orders.shape, 0.999) == pytest.approx(free, abs=1e-7)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("orders", [Orders(2, 0, 1), Orders(0, 1, 3), Orders(1, 1, 1, 1, 0, 0, 4)])
def test_the_optimum_is_no_worse_and_the_errors_agree(orders):
    y = arma(300, [0.5, -0.3], [0.4], seed=1)
    y = y.cumsum() if orders.d else y
    ours = estimate(Specification(orders), Data(y)).fit
    seasonal = orders[3:] if orders.seasonal else (0, 0, 0, 0)
    theirs = SARIMAX(difference(y, orders.d), order=(orders.p, 0, orders.q), seasonal_order=seasonal)
    theirs = theirs.fit(disp=False, cov_type="approx")
    assert ours.loglik >= theirs.llf - 1e-4
    assert ours.errors == pytest.approx(theirs.bse[:-1], rel=0.02)


def test_the_interval_of_a_mean_is_students():
    y = arma(25, seed=3)
    model = estimate(Specification(Orders(), terms=(polynomial(0),)), Data(y))
    lower, upper = forecast(model, 1).interval(95)
    textbook = 2.0639 * y.std(ddof=1) * np.sqrt(1 + 1 / 25)
    assert (upper - lower)[0] / 2 == pytest.approx(textbook * np.sqrt(1 + 2 / 25), rel=1e-4)
