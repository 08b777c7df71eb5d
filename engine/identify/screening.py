"""Is the series usable, which regressors are, and at what lags?"""

import numpy as np

from lagwise.engine.diagnostics.data import DataFacts
from lagwise.engine.diagnostics.regressors import LeadFacts, RegressorFacts
from lagwise.engine.errors import InputError
from lagwise.engine.identify.trail import Case, ruled
from lagwise.engine.model import Orders, Term
from lagwise.engine.model.terms import is_reserved, regressor


def screen_data(case: Case) -> bool:
    """Whether outliers should be looked for. The rules refuse a series that cannot be modelled."""
    ruling = case.consult("data", DataFacts(case.data.values, case.label), "data")
    if not case.options.outliers:
        case.obey("outliers", (), "turned off the search for outliers")
    elif ruled(ruling, "outliers") is False:
        case.decide("outliers", (), "rules", ruling.deciding)
    return "outliers" not in case.decisions


def screen_regressors(case: Case) -> list[str]:
    y, kept = case.data.values, dict[str, np.ndarray]()
    for name, values in case.data.regressors.items():
        if is_reserved(name):
            raise InputError(f"The regressor {name!r} has the name of one of the model's own terms. Rename it.")
        facts = RegressorFacts(values[: len(y)], y, list(kept.values()), name)
        if ruled(case.consult("regressor", facts, "regressors", name), "keep") is not False:
            kept[name] = facts.values
    return list(kept)


def choose_lags(case: Case, names: list[str], trial: Orders) -> list[Term]:
    y, terms = case.data.values, []
    for name in names:
        facts = LeadFacts(case.data.regressors[name][: len(y)], y, trial, name)
        ruling = case.consult("lead", facts, "regressors", name)
        lag = max(ruled(ruling, "lag") or 0, 0)
        if not lag or ruled(ruling, "same_period"):
            terms.append(regressor(name))
        if lag:
            terms.append(regressor(name, min(lag, len(y) // 4)))
    if case.data.regressors:
        grounds = [outcome for step in case.steps if step.decision == "regressors" for outcome in step.ruling.deciding]
        given = [term.source for term in terms if sum(term.source == t.source and t.degree > 0 for t in terms) == 0]
        account = f"No rule drops or lags {', '.join(given)}, which the user supplied." if given else ""
        case.decide("regressors", tuple(term.name for term in terms), "rules" if grounds else "user", grounds, account)
    return terms
