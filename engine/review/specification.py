"""The model that a submission describes, on the data that came with it."""

import re
from dataclasses import replace

import msgspec
import numpy as np

from lagwise.engine.errors import InputError
from lagwise.engine.model import Specification, Term
from lagwise.engine.model.terms import polynomial, regressor
from lagwise.engine.review.submission import Submission
from lagwise.engine.series import Regressors, Series
from lagwise.engine.series.words import listing

UNNAMED = r"x\d+|ex_\d+|xreg\d*"


def named_as_submitted(submission: Submission, regressors: Regressors) -> Regressors:
    """The columns that the model uses. Where either side left them unnamed, they are matched in order."""
    wanted, given = submission.regressors, regressors.names
    if set(wanted) <= set(given):
        columns = [given.index(name) for name in wanted]
        return Regressors(wanted, regressors.values[:, columns], regressors.future[:, columns])
    if len(wanted) == len(given) and (len(given) == 1 or any(map(_unnamed, (wanted, given)))):
        return replace(regressors, names=wanted)
    supplied = f"the data supply {listing(given)}" if given else "the data supply none"
    raise InputError(f"regressors: the model uses {listing(wanted)}, but {supplied}. Give them as exog (--exog).")


def _unnamed(names: tuple[str, ...]) -> bool:
    return all(re.fullmatch(UNNAMED, name) for name in names)


def specification_of(submission: Submission, series: Series) -> Specification:
    orders, log = submission.orders, submission.transform == "log"
    if log and (unloggable := series.values <= 0).any():
        place = series.calendar.labels(at := int(unloggable.argmax()), at + 1)[0]
        raise InputError(f"transform: the model is in logs, but the value at {place} is not positive.")
    constant = [polynomial(orders.d + orders.D)] * submission.constant + [polynomial(1)] * submission.trend
    terms = _recorded_terms(submission, series) or (*constant, *map(regressor, submission.regressors))
    left, needed = np.count_nonzero(~np.isnan(series.values)) - orders.startup, orders.size + len(terms) + 1
    if left <= needed:
        raise InputError(
            f"order: {orders} leaves {max(left, 0)} observations after differencing to estimate {needed} parameters. "
            "Check that the data are the ones that the model was fitted to."
        )
    return Specification(orders if orders.seasonal else orders._replace(period=1), log, terms)


def _recorded_terms(submission: Submission, series: Series) -> tuple[Term, ...]:
    try:
        terms = msgspec.convert(submission.terms, tuple[Term, ...])
    except msgspec.ValidationError as error:
        raise InputError(f"terms: {error}. Give a record as lagwise saved it.") from None
    for term in terms:
        is_wave = term.kind in ("sine", "cosine")
        if (
            not 0 <= term.degree <= (5 if term.kind == "polynomial" else len(series.values))
            or (is_wave and not term.period >= 2)
            or (term.kind == "regressor" and term.source not in submission.regressors)
        ):
            raise InputError(f"terms: {term.name!r} is malformed. Give a record as lagwise saved it.")
        at = term.at
        if term.is_outlier and not (
            0 <= at < len(series.values) and series.calendar.labels(at, at + 1) == [term.name[3:]]
        ):
            raise InputError(f"terms: the data do not hold {term.name!r} where the record does. Give the same series.")
    return terms
