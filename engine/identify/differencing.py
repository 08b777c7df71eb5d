"""How many seasonal and plain differences to take."""

import numpy as np

from lagwise.engine.diagnostics.differencing import DifferenceFacts
from lagwise.engine.identify.seasons import season_facts
from lagwise.engine.identify.trail import FEWEST_LEFT, Candidate, Case, Source, ruled, why_unclear
from lagwise.engine.limits import MAX_DIFFERENCES
from lagwise.engine.model import Data, Orders, Specification
from lagwise.engine.model.terms import polynomial
from lagwise.engine.rulebook import Outcome
from lagwise.engine.search.rolling import rolling_rmse, spread_origins

ORIGINS, HORIZON = 8, 6
RMSE = "rolling-origin RMSE"


def choose_seasonal_d(case: Case, net: np.ndarray, period: int) -> Orders:
    none, given = Orders(period=period), case.options.seasonal_order[1]
    if given is not None:
        case.obey("D", given, f"set D = {given}")
    elif period == 1:
        case.decide("D", 0, "rules", account="There is no season for a seasonal difference to remove.")
    else:
        ruling = case.consult("seasonal_difference", season_facts(case, net, period), "D")
        if (said := ruled(ruling, "D")) is not None:
            case.decide("D", int(said > 0), "rules", ruling.deciding)
        else:
            more, account, candidates = _compare_forecasts(case, net, none._replace(d=1), none._replace(d=1, D=1), "D")
            account = f"{why_unclear(ruling)}. {account}"
            case.decide("D", int(more), "search", (), account, criterion=RMSE, candidates=candidates)
    return none._replace(D=case.decisions["D"].value)


def choose_d(case: Case, net: np.ndarray, taken: Orders) -> Orders:
    """Test, difference, and test again."""
    if (given := case.options.order[1]) is not None:
        case.obey("d", given, f"set d = {given}")
        return taken._replace(d=given)
    grounds: list[Outcome] = []
    accounts: list[str] = []
    candidates: tuple[Candidate, ...] = ()
    while True:
        facts = DifferenceFacts(net, taken)
        ruling = case.consult("difference", facts, "d", f"d = {taken.d}")
        more, further = ruled(ruling, "difference"), taken._replace(d=taken.d + 1)
        if more is not False and (taken.d == MAX_DIFFERENCES or facts.observations <= FEWEST_LEFT):
            accounts.append(f"No more than {taken.d} can be taken.")
            break
        if more is None:
            more, account, compared = _compare_forecasts(case, net, taken, further, "d")
            accounts.append(f"{why_unclear(ruling)} at d = {taken.d}. {account}")
            candidates = (*(each for each in candidates if not each.chosen), *compared)
        else:
            grounds += ruling.deciding
        if not more:
            break
        taken = further
    source: Source = "search" if candidates else "rules"
    case.decide("d", taken.d, source, grounds, " ".join(accounts), criterion=RMSE, candidates=candidates)
    return taken


def _compare_forecasts(
    case: Case, net: np.ndarray, fewer: Orders, more: Orders, letter: str
) -> tuple[bool, str, tuple[Candidate, ...]]:
    """Whether the extra difference wins. The comparison is noisy, so a tie goes to the side nearer one difference."""
    origins = spread_origins(len(net), max(int(0.6 * len(net)), more.startup + FEWEST_LEFT), ORIGINS)

    def rmse(orders: Orders) -> float:
        differences, seasonal = orders.d + orders.D, int(orders.period > 1)
        trial = orders._replace(p=1, q=1, P=seasonal * (1 - orders.D), Q=seasonal)
        terms = (polynomial(differences),) if differences <= 1 else ()
        return rolling_rmse(Specification(trial, terms=terms), Data(net), origins, HORIZON)

    without, with_it = rmse(fewer), rmse(more)
    margin = case.book.thresholds["rmse_margin"]
    tie = not min(without, with_it) < (1 - margin) * max(without, with_it)
    wins = fewer.d + fewer.D == 0 if tie else with_it < without
    names = [f"{letter} = {getattr(orders, letter)}" for orders in (fewer, more)]
    account = (
        f"At rolling origins {names[0]} and {names[1]} forecast within {margin:.0%} of each other, "
        f"and a tie goes to the one nearer a single difference in all: {names[wins]}."
        if tie
        else f"At rolling origins {names[wins]} forecasts with an RMSE "
        f"{1 - min(without, with_it) / max(without, with_it):.0%} below that of {names[not wins]}."
    )
    return wins, account, (Candidate(names[0], without, not wins), Candidate(names[1], with_it, wins))
