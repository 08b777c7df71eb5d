"""A review's opinion, and its findings with their prices."""

import msgspec
import numpy as np

from lagwise.engine.model import forecast
from lagwise.engine.record.opinion import Challenger, ClaimRecord, OpinionRecord
from lagwise.engine.record.performance import Price
from lagwise.engine.recording.performance import Baseline
from lagwise.engine.review.review import Review
from lagwise.engine.rulebook import Outcome
from lagwise.engine.search.backtest import mean, ratio


def opinion_record(review: Review) -> OpinionRecord:
    contest, rival = review.contest, review.contest.alternatives.challenger
    return OpinionRecord(
        verdict=review.verdict,
        rules=tuple(outcome.rule.id for outcome in review.grounds),
        because=" ".join(outcome.because for outcome in review.grounds),
        plainly=" ".join(outcome.plainly for outcome in review.grounds),
        submission=msgspec.to_builtins(review.submission),
        claims=tuple(ClaimRecord(*claim) for claim in review.replication.claims),
        conventions=review.replication.conventions,
        challenger=Challenger(str(rival.specification), rival.fit.size, contest.challenger_ratio, contest.challenger_p)
        if rival
        else None,
    )


def price_of(finding: Outcome, review: Review, baseline: Baseline) -> Price | None:
    """None where no other model would remedy the finding."""
    remedy = finding.values.get("model")
    if remedy == "refit":
        return _price_of_refitting(review, baseline.horizon)
    other = getattr(review.contest.alternatives, remedy) if remedy else None
    return baseline.price(other) if other else None


def _price_of_refitting(review: Review, horizon: int) -> Price | None:
    """From the submitted forecasts, or those that the submitted coefficients give, to the refit's."""
    held, stated = review.replication.held, np.array(review.submission.forecasts[:horizon])
    if not len(stated) and held and horizon:
        stated = held.mean_ahead(horizon)
        stated = np.exp(np.minimum(stated, 700.0)) if held.specification.log else stated
    if not len(stated) or np.isnan(stated).any():
        return None
    shift = mean(np.abs(forecast(review.model, len(stated)).point - stated))
    share = ratio(shift, mean(np.abs(stated))) if np.nanmin(review.series.values) >= 0 else None
    return Price(f"the refit of {review.model.specification}", shift, share, None, None, None)
