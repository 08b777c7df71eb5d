"""The stages of a review, in order. It fits exactly what was submitted."""

from dataclasses import dataclass, replace

import numpy as np

from lagwise.engine.diagnostics.data import DataFacts
from lagwise.engine.diagnostics.facts import labels
from lagwise.engine.diagnostics.fitted import ModelFacts
from lagwise.engine.diagnostics.regressors import LeadFacts, RegressorFacts
from lagwise.engine.errors import InputError
from lagwise.engine.identify import Options, Step
from lagwise.engine.identify.identification import as_data, stretch
from lagwise.engine.identify.seasons import offered_periods, trial_specification
from lagwise.engine.identify.stages import FIXES
from lagwise.engine.identify.trail import Case, findings_of, ruled
from lagwise.engine.model import Model, default_horizon
from lagwise.engine.review.alternatives import Alternatives
from lagwise.engine.review.form_facts import ParameterFacts, SpecificationFacts
from lagwise.engine.review.replication import Replication, replicate
from lagwise.engine.review.specification import named_as_submitted, specification_of
from lagwise.engine.review.submission import Submission
from lagwise.engine.review.track_facts import PerformanceFacts, StabilityFacts, VerdictFacts
from lagwise.engine.rulebook import Outcome, Rulebook, Stage
from lagwise.engine.search.backtest import Backtest
from lagwise.engine.series import Regressors, Series

VERDICTS = ("approve", "conditional", "reject")
STAGES = {
    "replication": Stage(labels(Replication), FIXES),
    "specification": Stage(labels(SpecificationFacts), FIXES),
    "parameters": Stage(labels(ParameterFacts), FIXES),
    "stability": Stage(labels(StabilityFacts), FIXES),
    "performance": Stage(labels(PerformanceFacts), FIXES),
    "verdict": Stage(labels(VerdictFacts), {"verdict": VERDICTS}),
}


@dataclass(frozen=True, eq=False)
class Review:
    submission: Submission
    series: Series
    options: Options
    book: Rulebook
    model: Model
    name: str | None
    season: int
    replication: Replication
    contest: PerformanceFacts
    steps: tuple[Step, ...]
    findings: list[Outcome]
    verdict: str
    grounds: tuple[Outcome, ...]


def review(submission: Submission, series: Series, regressors: Regressors, options: Options, book: Rulebook) -> Review:
    """`options` holds only the period, if the user gave one."""
    data = as_data(series, named_as_submitted(submission, regressors))
    lag = submission.orders.period
    case = Case(series, data, replace(options, seasonal_period=lag if lag > 1 else None), book)
    _screen(case, submission)
    offered = offered_periods(case)
    season = lag if submission.orders.seasonal else round(offered[0]) if offered else 1

    replication = replicate(submission, specification_of(submission, series), data, book.thresholds)
    whole, model = replication.model, replication.model.recent
    if not whole.fit.sigma2 > 0:
        raise InputError(f"The series is deterministic: {whole.fit.orders} fits it exactly, with no noise to review.")
    case.consult("replication", replication, "review")

    start = len(series.values) - len(model.data.values)
    own = Options(period=offered if options.period is not None or not series.calendar.dated else None)
    backtest = Backtest.plan(model, season, default_horizon(model, season))
    alternatives = Alternatives(model, stretch(series, data, start, len(series.values))[0], own, book, backtest)
    case.consult("specification", SpecificationFacts(model.fit, model, season, alternatives=alternatives), "review")
    case.consult("parameters", ParameterFacts(model.fit, alternatives, submission.expected_signs), "review")
    case.consult("check", facts := ModelFacts(whole.fit, whole, season), "review")
    case.consult("stability", StabilityFacts(alternatives), "review")
    case.consult("performance", contest := PerformanceFacts(alternatives), "review")
    name = ruled(case.consult("name", facts, "name"), "name")

    findings = findings_of(case.steps)
    verdict, grounds = case.consult("verdict", VerdictFacts.of(findings), "verdict").gravest("verdict", VERDICTS)
    if not verdict:
        raise InputError("No verdict rule fired. The house policy must keep one for every case.")
    steps = tuple(case.steps)
    return Review(
        submission, series, options, book, whole, name, season, replication, contest, steps, findings, verdict, grounds
    )


def _screen(case: Case, submission: Submission) -> None:
    """The findings and refusals of identification's first stages. A review takes none of their decisions."""
    y, earlier = case.data.values, list[np.ndarray]()
    case.consult("data", DataFacts(y, case.label), "review")
    trial = trial_specification(submission.orders.period if submission.orders.seasonal else 1, ()).orders
    for name, values in case.data.regressors.items():
        case.consult("regressor", RegressorFacts(values[: len(y)], y, list(earlier), name), "review", name)
        case.consult("lead", LeadFacts(values[: len(y)], y, trial, name), "review", name)
        earlier.append(values[: len(y)])
