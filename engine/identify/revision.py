"""A look back from the fitted model, which may send the differencing back once; and the constant."""

import numpy as np

from lagwise.engine.diagnostics.effects import with_terms
from lagwise.engine.diagnostics.fitted import ConstantFacts
from lagwise.engine.diagnostics.rivals import RevisionFacts
from lagwise.engine.identify.orders import choose_orders, new_search
from lagwise.engine.identify.trail import Candidate, Case, ruled, why_unclear
from lagwise.engine.limits import MAX_DIFFERENCES
from lagwise.engine.model import Fit, Model, Orders, Sample, Term
from lagwise.engine.model.terms import design, polynomial


def choose_errors(case: Case, net: np.ndarray, taken: Orders) -> tuple[Fit, tuple[Term, ...]]:
    """The ARIMA model of the net series, with its constant or fixed trend."""
    trend = _trial_constant(case, taken)
    fit = choose_orders(case, _sample(net, taken, trend))
    if case.options.order[1] is not None:
        return fit, trend
    trends_allowed = case.options.effects and case.options.constant is not False and case.offset == 0
    facts = RevisionFacts(fit, lambda sample: new_search(case, sample).run(), trends_allowed)
    ruling = case.consult("trend", facts, "trend")
    if trends_allowed and (degree := ruled(ruling, "degree")):
        taken, trend = taken._replace(d=0), tuple(map(polynomial, range(taken.D, min(max(degree, taken.D), 3) + 1)))
        case.decide("trend", trend[-1].degree, "rules", ruling.deciding)
    else:
        ruling = case.consult("revision", facts, "d")
        if (d := ruled(ruling, "d")) is None or d == taken.d or not 0 <= d <= MAX_DIFFERENCES:
            return fit, trend
        taken = taken._replace(d=d)
        trend = _trial_constant(case, taken)
    case.decide("d", taken.d, "rules", ruling.deciding)
    case.second_pass = True
    fit = choose_orders(case, _sample(net, taken, trend))
    case.second_pass = False
    return fit, trend


def _trial_constant(case: Case, taken: Orders) -> tuple[Term, ...]:
    """Orders are chosen with a mean or drift in place; whether it stays is decided last."""
    differences, given = taken.d + taken.D, case.options.constant
    return (polynomial(differences),) if (differences <= 1 if given is None else given) else ()


def _sample(net: np.ndarray, taken: Orders, trend: tuple[Term, ...]) -> Sample:
    return Sample(net, design(trend, len(net), {}), taken.d, taken.D, taken.period)


def choose_constant(case: Case, model: Model) -> Model:
    if (given := case.options.constant) is not None:
        case.obey("constant", given, "asked for a constant" if given else "ruled out a constant")
        return model
    orders, terms = model.specification.orders, model.specification.terms
    constant = polynomial(orders.d + orders.D)
    others = tuple(term for term in terms if term != constant)

    def with_it() -> Model:
        return model if constant in terms else with_terms(model, (constant, *others))

    def without() -> Model:
        return with_terms(model, others) if constant in terms else model

    facts = ConstantFacts(with_it, orders.d + orders.D, model.fit.sample.count)
    ruling = case.consult("constant", facts, "constant")
    if (keep := ruled(ruling, "constant")) is not None:
        case.decide("constant", keep, "rules", ruling.deciding)
    else:
        scores = with_it().fit.bic, without().fit.bic
        keep = scores[0] < scores[1]
        candidates = (Candidate("with a constant", scores[0], keep), Candidate("without", scores[1], not keep))
        account = f"{why_unclear(ruling)}; BIC is lower {'with' if keep else 'without'} a constant."
        case.decide("constant", keep, "search", (), account, criterion="BIC", candidates=candidates)
    return with_it() if keep else without()
