"""Backtest scores, the advice that follows from them, and the price of changing the model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from lagwise.engine.diagnostics.reliance import RelianceFacts
from lagwise.engine.identify import Step
from lagwise.engine.identify.stages import ANSWERS
from lagwise.engine.model import Model, Specification, forecast
from lagwise.engine.record.performance import Advice, BacktestRecord, Contender, Price, Scores
from lagwise.engine.rulebook import Outcome, Rulebook
from lagwise.engine.search.backtest import Backtest, Track, mean, paired_errors, ratio
from lagwise.engine.series import Series

MOST_STEPS = 8  # of the horizon, that are scored one by one


def backtest_record(
    backtest: Backtest, series: Series, models: Mapping[str, Specification], level: float
) -> BacktestRecord:
    tracks = {name: backtest.of(specification) for name, specification in models.items()} | backtest.benchmarks
    steps = np.unique(np.linspace(1, backtest.horizon, MOST_STEPS).round().astype(int)).tolist()
    contenders = {
        name: Contender(
            _scores(backtest, track, slice(None), level),
            {step: _scores(backtest, track, step - 1, level) for step in steps},
        )
        for name, track in tracks.items()
    }
    offset = len(series.values) - len(backtest.data.values)
    first, last = (series.calendar.labels(offset + at - 1, offset + at)[0] for at in np.take(backtest.origins, [0, -1]))
    errors = paired_errors(tracks["model"], tracks[backtest.benchmark], 1)
    return BacktestRecord(
        len(backtest.origins),
        first,
        last,
        backtest.horizon,
        backtest.season,
        contenders,
        backtest.benchmark,
        ratio(*errors),
    )


def _scores(backtest: Backtest, track: Track, steps: slice | int, level: float) -> Scores:
    scored = ~np.isnan(track.errors[:, steps])
    sizes, actual = np.abs(track.errors[:, steps][scored]), backtest.actual[:, steps][scored]
    return Scores(
        count=len(sizes),
        rmse=mean(sizes**2) ** 0.5,
        mae=mean(sizes),
        mape=mean(sizes / actual) if (actual > 0).all() else None,
        mase=ratio(mean(sizes), backtest.scale),
        worst=float(sizes.max()) if len(sizes) else None,
        coverage=None if track.levels is None else mean(track.levels[:, steps][scored] <= level),
    )


def advise(
    book: Rulebook, backtest: BacktestRecord | None, level: float, findings: Sequence[Outcome]
) -> tuple[Step, Advice | None]:
    """Where rules disagree, the more cautious answer stands."""
    severities = [finding.rule.severity for finding in findings]
    error_ratio = backtest.error_ratio if backtest else None
    coverage = backtest.contenders["model"].overall.coverage if backtest else None
    facts = RelianceFacts(
        origins=backtest.origins if backtest else 0,
        error_ratio=error_ratio,
        error_saving=None if error_ratio is None else 1 - error_ratio,
        coverage=coverage,
        coverage_gap=None if coverage is None else level / 100 - coverage,
        major_findings=severities.count("major"),
        critical_findings=severities.count("critical"),
    )
    ruling = book.evaluate("reliance", facts)
    step, (answer, grounds) = Step("reliance", "reliance", "", facts, ruling), ruling.gravest("answer", ANSWERS)
    because, plainly = " ".join(each.because for each in grounds), " ".join(each.plainly for each in grounds)
    return step, Advice(answer, tuple(each.rule.id for each in grounds), because, plainly) if answer else None


@dataclass(frozen=True, eq=False)
class Baseline:
    """The model that others are priced against. All are fitted to data that end on the same date."""

    model: Model
    backtest: Backtest | None
    horizon: int  # 0 when the regressors allow no forecast
    level: float

    def forecast_moves(self, other: Model) -> tuple[float | None, float | None, float | None]:
        """The mean absolute change, that as a share of the forecast, and the change in the interval's width."""
        if not self.horizon:
            return None, None, None
        before, after = forecast(self.model, self.horizon), forecast(other, self.horizon)
        shift = mean(np.abs(after.point - before.point))
        widths = [mean(np.diff(made.interval(self.level), axis=0)) for made in (after, before)]
        # A share means nothing for a series that crosses zero.
        share = ratio(shift, mean(np.abs(before.point))) if np.nanmin(self.model.data.values) >= 0 else None
        return shift, share, ratio(*widths) - 1

    def price(self, other: Model) -> Price:
        """A model of a shorter stretch cannot forecast from the same origins, and has no backtest."""
        before = after = None
        if self.backtest and (start := len(other.data.values) - len(self.backtest.data.values)) >= 0:
            tracks = (
                self.backtest.of(self.model.specification),
                self.backtest.of(other.specification.counted_from(start)),
            )
            before, after = paired_errors(*tracks, 2)
        shorter = len(other.data.values) < len(self.model.data.values)
        name = f"{other.specification}{f' fitted to the latest {len(other.data.values):,} values' * shorter}"
        return Price(name, *self.forecast_moves(other), before, after)
