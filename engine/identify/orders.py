"""The AR and MA orders: read from the correlograms where they are clear, and searched for where they are not."""

from collections.abc import Mapping
from functools import partial

from lagwise.engine.diagnostics.correlogram import CorrelogramFacts
from lagwise.engine.diagnostics.rivals import CandidateFacts, ProposalFacts
from lagwise.engine.errors import InputError
from lagwise.engine.identify.trail import Candidate, Case, Source, ruled
from lagwise.engine.limits import MAX_LAG
from lagwise.engine.model import Fit, Orders, Sample
from lagwise.engine.rulebook import Outcome, Ruling
from lagwise.engine.search.criteria import CRITERIA
from lagwise.engine.search.orders import Search, Space

PLAIN_LAGS, SEASONAL_LAGS = 10, 4


def new_search(case: Case, sample: Sample) -> Search:
    thresholds, (p, _, q), (seasonal_p, _, seasonal_q) = (
        case.book.thresholds,
        case.options.order,
        case.options.seasonal_order,
    )
    period = sample.base.period
    fixed = (p, q, seasonal_p, seasonal_q) if period > 1 else (p, q, 0, 0)
    set_by_user = sum(filter(None, fixed))
    needed = set_by_user + len(sample.rows) + 1
    if sample.count < needed + 1:
        raise InputError(
            f"Too few observations for these orders: differencing leaves {max(sample.count, 0)} to estimate "
            f"{needed} parameters. Lower the orders, or supply a longer series."
        )
    affordable = max(int(sample.count / thresholds["observations_per_term"]), 1 + (period > 1))
    space = Space(
        fixed,
        pure=int(thresholds["max_order"]),
        mixed=int(thresholds["max_mixed_terms"]),
        seasonal=max(min(int(thresholds["max_seasonal_terms"]), MAX_LAG // period - sample.base.D), 0),
        terms=set_by_user + min(affordable, sample.count - needed - 1),
    )
    return Search(sample, space, case.options.criterion, partial(_objections, case))


def _objections(case: Case, fit: Fit, scores: Mapping[Orders, float]) -> tuple[Outcome, ...]:
    ruling = case.book.evaluate("candidate", CandidateFacts(fit, scores, case.options.criterion))
    return ruling.deciding if ruled(ruling, "admissible") is False else ()


def choose_orders(case: Case, sample: Sample) -> Fit:
    search = new_search(case, sample)
    p, q, seasonal_p, seasonal_q = search.space.fixed
    if p is not None and q is not None and seasonal_p is not None and seasonal_q is not None:
        orders = sample.orders(p, q, seasonal_p, seasonal_q)
        case.obey("order", orders, f"set the orders to {orders}")
        return sample.fit_alone(orders)

    period = sample.base.period
    plain = _read(case, sample, "order", 1, min(PLAIN_LAGS, period - 1 if period > 1 else PLAIN_LAGS), (p, q))
    seasonal = _read(case, sample, "seasonal_order", period, SEASONAL_LAGS, (seasonal_p, seasonal_q))
    rulings = [ruling for ruling in (plain, seasonal) if ruling]
    plain_pair, seasonal_pair = _pair(plain, "pq", (p, q)), _pair(seasonal, "PQ", (seasonal_p, seasonal_q))
    if plain_pair is None or seasonal_pair is None:
        unread = [name for name, pair in (("plain", plain_pair), ("seasonal", seasonal_pair)) if pair is None]
        hints = [outcome for ruling in rulings for outcome in ruling.fired if outcome.rule.action == "support"]
        return _search(case, search, hints, f"The correlograms do not settle the {' or '.join(unread)} orders.")

    grounds = [outcome for ruling in rulings for outcome in ruling.deciding]
    proposal = sample.orders(*plain_pair, *seasonal_pair)
    if not search.space.allows(proposal):
        return _search(
            case, search, grounds, f"That suggests {proposal}, which the sample or the user's orders rule out."
        )
    verdict = case.consult("proposal", ProposalFacts(sample.fit(proposal), search.score), "order", str(proposal))
    if not ruled(verdict, "stands"):
        return _search(case, search, [*grounds, *verdict.deciding], "" if verdict.deciding else "No rule confirms it.")
    if objections := search.objector(sample.fit(proposal), search.scores):
        return _search(case, search, [*grounds, *objections], f"That rules out {proposal}.")
    _decide(case, search, proposal, "rules", [*grounds, *verdict.deciding], "")
    return sample.fit(proposal)


def _read(case: Case, sample: Sample, stage: str, step: int, lags: int, fixed: tuple[int | None, ...]) -> Ruling | None:
    """None where the user, or the lack of a season, leaves nothing to read."""
    if None not in fixed:
        return None
    thresholds, differences = case.book.thresholds, sample.base.d if stage == "order" else sample.base.D
    lags = max(min(lags, sample.count // (2 * step)), 1)
    facts = CorrelogramFacts(sample.differenced, lags, step, differences, thresholds["alpha"], thresholds["spike"])
    return case.consult(stage, facts, "order")


def _pair(ruling: Ruling | None, keys: str, fixed: tuple[int | None, int | None]) -> tuple[int, int] | None:
    ar, ma = fixed if ruling is None else (ruled(ruling, key) for key in keys)
    return None if ar is None or ma is None else (max(ar, 0), max(ma, 0))


def _search(case: Case, search: Search, grounds: list[Outcome], opening: str) -> Fit:
    fit = search.run()
    sound = " among those that no rule objects to" if search.objections else ""
    lowest = f"the lowest {CRITERIA[search.criterion]}{sound}"
    found = f"In a search of {len(search.scores)} models, {fit.orders} has {lowest}."
    _decide(case, search, fit.orders, "search", grounds, f"{opening} {found}".strip())
    return fit


def _decide(case: Case, search: Search, chosen: Orders, source: Source, grounds: list[Outcome], account: str) -> None:
    candidates = tuple(
        Candidate(str(orders), score, orders == chosen, search.objections.get(orders, ()))
        for orders, score in sorted(search.scores.items(), key=lambda pair: pair[1])
    )
    case.decide("order", chosen, source, grounds, account, criterion=CRITERIA[search.criterion], candidates=candidates)
