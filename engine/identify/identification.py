"""The stages in order, and what comes of them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lagwise.engine.diagnostics.effects import net_of_effects
from lagwise.engine.diagnostics.fitted import ModelFacts
from lagwise.engine.errors import InputError
from lagwise.engine.identify import differencing, regression, revision, screening, seasons
from lagwise.engine.identify.options import Options
from lagwise.engine.identify.outliers import add_outliers
from lagwise.engine.identify.trail import Case, Decision, Step, findings_of, ruled
from lagwise.engine.model import ROUGH, Data, Model, Specification, estimate, window_length
from lagwise.engine.rulebook import Outcome, Rulebook
from lagwise.engine.series import Regressors, Series

DECISIONS = ("regressors", "period", "transform", "calendar", "D", "d", "trend", "order", "outliers", "constant")


@dataclass(frozen=True, eq=False)
class Identification:
    series: Series
    regressors: Regressors
    options: Options
    book: Rulebook
    model: Model
    trail: tuple[Step, ...]
    decisions: dict[str, Decision]
    window: int  # how many of the latest values the stages read
    season: int  # the shortest whole period of the data, seasonal or not; the seasonal naive forecast uses it

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """The trail, then the naming and the checks of the finished model, which are run only when asked for."""
        facts = ModelFacts(self.model.fit, self.model, self.season)
        return *self.trail, *(
            Step(stage, stage, "", facts, self.book.evaluate(stage, facts)) for stage in ("name", "check")
        )

    @property
    def name(self) -> str | None:
        return ruled(self.steps[-2].ruling, "name")

    @property
    def findings(self) -> list[Outcome]:
        return findings_of(self.steps)


def as_data(series: Series, regressors: Regressors) -> Data:
    columns = np.concatenate((regressors.values, regressors.future)).T if regressors.names else ()
    return Data(series.values, dict(zip(regressors.names, columns, strict=True)))


def stretch(series: Series, data: Data, start: int, stop: int) -> tuple[Series, Regressors]:
    """Part of a series and of its regressors, whose later values count as known."""
    part = Series(series.values[start:stop], series.name, series.calendar.shifted(start), series.source)
    table = np.full((max(map(len, data.regressors.values()), default=stop), len(data.regressors)), np.nan)
    for column, values in zip(table.T, data.regressors.values(), strict=True):
        column[: len(values)] = values
    return part, Regressors(tuple(data.regressors), table[start:stop], table[stop:])


def identify(series: Series, regressors: Regressors, options: Options, book: Rulebook) -> Identification:
    whole = as_data(series, regressors)
    case = Case(series, whole, options, book)
    find_outliers = screening.screen_data(case)
    names = screening.screen_regressors(case)

    offered = seasons.offered_periods(case) or ()
    window = window_length(len(series.values), max(offered, default=1))
    case.offset = offset = len(series.values) - window
    case.data = whole.tail(offset)
    pilot = _pilot(case, names, find_outliers)

    net = net_of_effects(pilot)
    taken = differencing.choose_seasonal_d(case, net, pilot.specification.orders.period)
    fit, trend = revision.choose_errors(case, net, differencing.choose_d(case, net, taken))

    case.data, case.offset = whole, 0
    effects = [term.counted_from(-offset) for term in pilot.specification.terms if term.kind != "polynomial"]
    model = estimate(Specification(fit.orders, pilot.specification.log, (*trend, *effects)), whole, fit, ROUGH)
    if find_outliers:
        model = add_outliers(case, model, provisional=False)
    model = revision.choose_constant(case, model)
    model = estimate(model.specification, whole, model.fit)
    if not model.fit.sigma2 > 0:
        raise InputError(f"The series is deterministic: {model.fit.orders} fits it exactly, with no noise to model.")
    seasons.conclude(case, model.specification)

    decisions = {key: case.decisions[key] for key in DECISIONS if key in case.decisions}
    season = fit.orders.period if fit.orders.seasonal else round(offered[0]) if offered else 1
    return Identification(series, regressors, options, book, model, tuple(case.steps), decisions, window, season)


def _pilot(case: Case, regressors: list[str], find_outliers: bool) -> Model:
    """A trial model that holds everything but the ARIMA orders: the seasons, the scale and the regression."""
    proposal = seasons.propose(case)
    lagged = screening.choose_lags(case, regressors, seasons.trial_specification(proposal.lag, ()).orders)
    pilot = regression.first_look(case, seasons.trial_specification(proposal.lag, (*lagged, *proposal.waves)))
    if find_outliers:  # a gross one would mislead every test that follows
        pilot = add_outliers(case, pilot, provisional=True)
    pilot = seasons.confirm(case, proposal, pilot)
    return regression.add_calendar_effects(case, regression.choose_transform(case, pilot))
