"""Submissions that are already in memory. Fitted models are known by their attributes, so no library is imported."""

from collections.abc import Mapping
from typing import Any

import msgspec

from lagwise.engine.errors import InputError
from lagwise.engine.review.submission.checking import MEASURES
from lagwise.engine.review.submission.naming import held_fixed, regressors_among, transform_of
from lagwise.engine.review.submission.statsmodels_results import read_result
from lagwise.engine.review.submission.submission import Draft

RECORD = "lagwise record"
_RECORD_KEYS = ("order", "seasonal_order", "transform", "coefficients", "standard_errors", "regressors", *MEASURES)


def read_object(thing: Any) -> tuple[Draft, str]:
    """The draft, and the kind of thing that it came from."""
    if isinstance(thing, Mapping):
        return (read_record(thing), RECORD) if "format_version" in thing else (Draft(dict(thing)), "mapping")
    record = thing if hasattr(thing, "format_version") else getattr(thing, "record", None)
    if hasattr(record, "format_version"):
        return read_record(msgspec.to_builtins(record)), RECORD
    return _fitted(thing), "fitted model"


def read_record(record: Mapping[str, Any]) -> Draft:
    model = record.get("model")
    if not isinstance(model, Mapping):
        raise InputError("model: the record has none. Give a record as lagwise saved it.")
    terms = model.get("terms") or ()
    if not isinstance(terms, list | tuple) or not all(isinstance(term, dict) for term in terms):
        raise InputError("terms: expected a list of mappings. Give a record as lagwise saved it.")
    return Draft({key: model.get(key) for key in _RECORD_KEYS} | {"software": "lagwise"}, tuple(terms))


def _fitted(thing: Any) -> Draft:
    inner = getattr(thing, "model_", None)
    if hasattr(thing, "params") and hasattr(getattr(thing, "model", None), "k_seasonal_ar"):
        return read_result(thing)
    if hasattr(thing, "arima_res_"):
        return Draft(read_result(thing.arima_res_).fields | {"software": "pmdarima"})
    if hasattr(inner, "arima_res_"):  # pmdarima's AutoARIMA
        return _fitted(inner)
    if isinstance(inner, Mapping) and "arma" in inner:
        return _statsforecast(inner, conditional=getattr(thing, "method", None) == "CSS")
    if getattr(getattr(thing, "fitted_", None), "size", 0) == 1:  # a StatsForecast of one series and one model
        return _fitted(thing.fitted_.item())
    raise InputError(
        f"a {type(thing).__name__} cannot be reviewed. Give one fitted ARIMA model (statsmodels, pmdarima or "
        "statsforecast), a lagwise result, a mapping such as {'order': [1, 1, 1]}, or the path of a file."
    )


def _statsforecast(fit: Mapping[str, Any], conditional: bool) -> Draft:
    """Its covariances are left out: they are the optimiser's running guess, and often still its starting value."""
    if not all(fit["mask"]):
        raise held_fixed()
    if fit.get("distribution", "normal") != "normal":
        raise InputError(f"the model's errors are {fit['distribution']}, and only normal errors can be reviewed.")
    p, q, seasonal_p, seasonal_q, period, d, seasonal_d = fit["arma"]
    fields = {
        "software": "statsforecast",
        "order": [p, d, q],
        "seasonal_order": [seasonal_p, seasonal_d, seasonal_q, period],
        "transform": transform_of("", fit.get("lambda")),
        "regressors": regressors_among(fit["coef"]),
        "coefficients": {**fit["coef"], "sigma2": fit["sigma2"]},
        "observations": len(fit["residuals"]),
    }
    return Draft(fields if conditional else fields | {key: fit.get(key) for key in MEASURES})
