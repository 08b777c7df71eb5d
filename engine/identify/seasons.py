"""The period: the calendar, the user or a scan proposes, and the data confirm."""

from dataclasses import dataclass, replace

import numpy as np

from lagwise.engine.diagnostics.correlogram import count_observed
from lagwise.engine.diagnostics.effects import FourierFacts, net_of_effects, trial, with_terms
from lagwise.engine.diagnostics.period_scan import likeliest_period
from lagwise.engine.diagnostics.season import ROOM_FOR_AR, FormFacts, SeasonFacts
from lagwise.engine.errors import InputError
from lagwise.engine.identify.options import Options
from lagwise.engine.identify.trail import FEWEST_LEFT, Case, Source, ruled
from lagwise.engine.limits import MAX_LAG
from lagwise.engine.model import Model, Orders, Specification, Term
from lagwise.engine.model.terms import fourier, polynomial

SMOOTH_HARMONICS = 2


@dataclass(frozen=True)
class Proposal:
    lag: int  # the period for seasonal lags, or 1
    waves: tuple[Term, ...]  # every Fourier term on offer
    from_scan: bool


def offered_periods(case: Case) -> tuple[float, ...] | None:
    """None if neither the user nor the calendar says anything."""
    options, calendar = case.options, case.series.calendar
    if options.period is not None:
        return options.period
    if options.seasonal_period:
        return (options.seasonal_period,)
    return calendar.seasons if calendar.dated else None


def propose(case: Case) -> Proposal:
    options, periods, count = case.options, offered_periods(case), count_observed(case.data.values)
    lag = _demanded_lag(options, periods or (), count) if any(options.seasonal_order) else 1
    from_scan, longest_lag = periods is None, int(case.book.thresholds["longest_lag_period"])
    if periods is None:
        found = None if options.seasonal_order == (0, 0, 0) else likeliest_period(case.data.values, longest_lag)
        periods = (found if found % 1 else int(found),) if found else ()
    waves: list[Term] = []
    for period in (m for m in periods if m != lag):
        facts = FormFacts(period, count / period, count, period % 1 == 0, lag == 1, options.effects)
        ruling = case.consult("cycle", facts, "period", f"{period:g}")
        form = ruled(ruling, "form")
        if form == "lags" and facts.whole and facts.lags_free and 2 * period <= MAX_LAG:
            lag = int(period) if options.seasonal_order != (0, 0, 0) else 1
        elif form == "fourier" and options.effects:
            waves += _harmonics(period, min(ruled(ruling, "harmonics") or 1, count // 5), lag, waves)
    return Proposal(lag, tuple(waves), from_scan)


def _demanded_lag(options: Options, periods: tuple[float, ...], count: int) -> int:
    """The period of the seasonal terms that the user fixed."""
    seasonal_p, seasonal_d, seasonal_q = (order or 0 for order in options.seasonal_order)
    lag = options.seasonal_period or next((int(period) for period in periods if period % 1 == 0), 1)
    if lag == 1:
        raise InputError("seasonal_order has seasonal terms but no whole period. Give it as (P, D, Q, period).")
    if lag * max(seasonal_p + seasonal_d, seasonal_q) > MAX_LAG:
        raise InputError(f"seasonal_order reaches back further than the limit of {MAX_LAG} periods. Leave it open.")
    if count < (needed := lag * max(seasonal_d, 1) + FEWEST_LEFT):
        raise InputError(
            f"Too few observations for seasonal terms of period {lag}: {count}, where they need {needed}. "
            "Leave seasonal_order open, or supply a longer series."
        )
    return lag


def _harmonics(period: float, most: int, lag: int, taken: list[Term]) -> list[Term]:
    """Without those that a shorter season already carries."""
    shorter = {lag, *(term.period for term in taken)} - {1}
    harmonics = [k for k in range(1, min(most, int(period / 2)) + 1) if all((k * m / period) % 1 for m in shorter)]
    return [term for k in harmonics for term in fourier(period, k)]


def trial_specification(lag: int, effects: tuple[Term, ...], log: bool = False) -> Specification:
    """The airline model, or its non-seasonal half with a drift: each follows almost any series tolerably."""
    if lag > 1:
        return Specification(Orders(0, 1, 1, 0, 1, 1, lag), log, effects)
    return Specification(Orders(0, 1, 1), log, (polynomial(1), *effects))


def confirm(case: Case, proposal: Proposal, pilot: Model) -> Model:
    """The trial model, with only the seasons that the data bear out or leave in doubt."""
    for period in dict.fromkeys(term.period for term in proposal.waves):
        pilot = with_terms(pilot, _confirm_waves(case, pilot.specification, period, not proposal.from_scan).terms)
    if proposal.lag == 1 or any(case.options.seasonal_order):
        return pilot
    facts = SeasonFacts(net_of_effects(pilot), proposal.lag, not proposal.from_scan)
    seasonal = ruled(case.consult("period", facts, "period", str(proposal.lag)), "seasonal")
    if seasonal:
        return pilot
    log, effects = pilot.specification.log, pilot.specification.terms
    if case.options.effects and proposal.lag > 2 * SMOOTH_HARMONICS:
        # Seasonal lags pay for every period of the cycle, and so can miss a faint, smooth wave.
        waves = _harmonics(proposal.lag, SMOOTH_HARMONICS, 1, [])
        smooth = _confirm_waves(case, trial_specification(1, (*effects, *waves), log), proposal.lag, False)
        if any(term.period == proposal.lag for term in smooth.terms):
            return trial(smooth, case.data)
    return pilot if seasonal is None else trial(trial_specification(1, effects, log), case.data)


def _confirm_waves(case: Case, specification: Specification, period: float, proposed: bool) -> Specification:
    others = tuple(term for term in specification.terms if term.period != period)
    offered = (*others, *(term for term in specification.terms if term.period == period))
    # A scan also finds the peak of an AR cycle, so a period from there must beat a model that can have one.
    richer = specification.orders._replace(p=1 if proposed or len(case.data.values) < ROOM_FOR_AR else 3)
    facts = FourierFacts(trial(Specification(richer, specification.log, offered), case.data), period, proposed)
    seasonal = ruled(case.consult("fourier", facts, "period", f"{period:g}"), "seasonal")
    keep = facts.fourier_gain > 0 if seasonal is None else seasonal
    return replace(specification, terms=(*others, *facts.chosen) if keep else others)


def season_facts(case: Case, net: np.ndarray, period: int) -> SeasonFacts:
    """The period stage's facts if they are about the same series, which spares their trial fits."""
    for step in case.steps:
        if step.stage == "period" and np.array_equal(step.facts.series, net, equal_nan=True):
            return step.facts
    return SeasonFacts(net, period, True)


def conclude(case: Case, specification: Specification) -> None:
    """The period is known only now: a season in doubt is left to the choice of the seasonal orders."""
    orders, options = specification.orders, case.options
    waves = [term.period for term in specification.terms if term.period]
    periods = specification.periods
    value = periods if len(periods) > 1 else periods[0] if periods else 1
    steps = [step for step in case.steps if step.decision == "period"]
    grounds = [
        outcome
        for step in steps
        for outcome in step.ruling.deciding
        if step.ruling.decision and outcome.values.get("form") != "lags"
    ]
    source: Source = "rules"
    accounts = []
    for step in steps:
        said = ruled(step.ruling, "seasonal")
        kept = step.facts.period in waves if step.stage == "fourier" else orders.seasonal
        if step.stage == "fourier" and said is None:
            source = "search"
            accounts.append(f"No rule settles the cycle of {step.subject}; BIC {'keeps' if kept else 'drops'} it.")
        elif step.stage == "period" and said != kept and step.facts.period not in waves:
            source = case.decisions["D" if orders.D else "order"].source
            opening = "The tests leave a season of" if said is None else "The tests suggested a season of"
            ending = " in doubt, and the chosen orders" if said is None else ", but the chosen orders"
            accounts.append(f"{opening} {step.subject}{ending} {'include one' if kept else 'need none'}.")
    if any(options.seasonal_order) or (not waves and (options.period == () or options.seasonal_order == (0, 0, 0))):
        source, accounts = (
            "user",
            [f"The user set {f'a season of {orders.period}' if orders.seasonal else 'no season'}."],
        )
    elif not steps:
        dated = case.series.calendar.dated
        accounts = ["The calendar proposes no season." if dated else "The ACF and the spectrum show no peak to test."]
    case.decide("period", value, source, grounds, " ".join(accounts))
