"""The scale of the series and its calendar effects, judged in a trial model."""

from dataclasses import replace

import numpy as np

from lagwise.engine.diagnostics.effects import CalendarFacts, TransformFacts, trial, with_terms
from lagwise.engine.errors import InputError
from lagwise.engine.identify.trail import Candidate, Case, ruled, why_unclear
from lagwise.engine.model import Model, Specification, Term
from lagwise.engine.model.terms import CALENDAR_EFFECTS
from lagwise.engine.rulebook import Outcome, Ruling


def first_look(case: Case, specification: Specification) -> Model:
    """A trial model on the scale that the rules would choose so far. Nothing is decided yet."""
    if case.options.transform != "auto":
        if case.options.transform == "log" and (unloggable := case.series.values <= 0).any():
            place = case.label(int(unloggable.argmax()) - case.offset)
            raise InputError(f"Logs need positive values, but the value at {place} is not. Use transform='none'.")
        return trial(replace(specification, log=case.options.transform == "log"), case.data)
    facts = _transform_facts(case, specification)
    return _on_chosen_scale(facts, case.book.evaluate("transform", facts))


def choose_transform(case: Case, pilot: Model) -> Model:
    if case.options.transform != "auto":
        case.obey("transform", case.options.transform, f"chose {'logs' if pilot.specification.log else 'levels'}")
        return pilot
    facts = _transform_facts(case, pilot.specification)
    ruling = case.consult("transform", facts, "transform")
    pilot = _on_chosen_scale(facts, ruling)
    value = "log" if pilot.specification.log else "none"
    if ruled(ruling, "transform") == value:
        case.decide("transform", value, "rules", ruling.deciding)
    elif facts.log_gain is None:
        case.decide("transform", value, "rules", account="Logs need positive values.")
    else:
        gain = facts.log_gain
        candidates = (Candidate("logs", max(-gain, 0), gain > 0), Candidate("levels", max(gain, 0), gain <= 0))
        better = "logs" if gain > 0 else "levels"
        account = f"{why_unclear(ruling)}; {better} fit a trial model better, by {abs(gain):.1f} AIC."
        case.decide("transform", value, "search", (), account, criterion="AIC above the best", candidates=candidates)
    return pilot


def _transform_facts(case: Case, specification: Specification) -> TransformFacts:
    return TransformFacts(specification, case.data, float(np.nanmin(case.series.values)))


def _on_chosen_scale(facts: TransformFacts, ruling: Ruling) -> Model:
    said = ruled(ruling, "transform")
    log = facts.smallest > 0 and (said == "log" if said else (facts.log_gain or 0) > 0)
    return facts.in_logs if log else facts.in_levels


def add_calendar_effects(case: Case, pilot: Model) -> Model:
    calendar = case.series.calendar
    if calendar.unit != "month" or not case.options.effects:
        return pilot
    kept, grounds = [], list[Outcome]()
    for kind, words in CALENDAR_EFFECTS.items():
        if kind in case.data.regressors:  # the user brought their own
            continue
        term = Term(kind, kind, at=calendar.first + case.offset)
        facts = CalendarFacts(with_terms(pilot, (*pilot.specification.terms, term)), words)
        ruling = case.consult("calendar", facts, "calendar", words)
        grounds += ruling.deciding
        if ruled(ruling, "keep"):
            pilot = facts.model
            kept.append(kind)
    account = "" if grounds else "No trading-day, leap-year or Easter effect is strong enough to earn a place."
    case.decide("calendar", tuple(kept), "rules", grounds, account)
    return pilot
