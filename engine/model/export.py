"""The same model as a statsmodels result."""

from typing import Any

import numpy as np
import pandas as pd

from lagwise.engine.model.model import Model

# statsmodels takes a smaller variance for zero. It is then concentrated out, and found as `scale`.
SMALLEST_VARIANCE = 1e-8


def to_sarimax(model: Model, index: pd.Index) -> Any:
    """On the modelled scale. Every regression term, the constant included, is a column of `exog`."""
    from statsmodels.tsa.statespace.sarimax import SARIMAX

    fit, orders = model.fit, model.fit.orders
    names = [term.name for term in model.specification.terms]
    tiny = fit.sigma2 < SMALLEST_VARIANCE
    sarimax = SARIMAX(
        pd.Series(fit.sample.y, index),
        exog=pd.DataFrame(np.nan_to_num(fit.sample.rows.T), index, names) if names else None,
        order=orders[:3],
        seasonal_order=orders[3:] if orders.seasonal else (0, 0, 0, 0),
        # The default start and convergence tolerance are absolute, and go wrong on very large or small values.
        use_exact_diffuse=True,
        tolerance=0,
        concentrate_scale=tiny,
    )
    return sarimax.smooth(np.concatenate((fit.slopes, fit.coefficients, [] if tiny else [fit.sigma2])))
