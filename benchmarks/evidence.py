"""Measure how often each rule fires, and how often it is then right: python benchmarks/evidence.py [SEED]

Writes rules/evidence.yaml. The series are those of the orders set, plain and with one known feature added; the
review rules are judged on the submissions of the reviews set. A rule about orders is judged only where the
differences before it were right. Left out are rules that state a fact or a policy, checks for a defect that is
not planted here, and rules that never fired.
"""

import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
import sets

import lagwise
from lagwise.engine.model.calendar_effects import trading_day

LENGTHS, REPEATS = (60, 120, 240, 500), 5
DEFECTS = ("redundant", "overdiff", "underdiff", "no-season", "short")
# The kinds of submission about which each review rule is right.
MEANT_FOR = {
    **dict.fromkeys(("check.cancelling-roots", "check.idle-term", "parameters.removable-terms"), ("redundant",)),
    **dict.fromkeys(("check.ma-unit-root", "specification.too-many-differences"), ("overdiff",)),
    **dict.fromkeys(("check.ar-unit-root", "specification.too-few-differences"), ("underdiff",)),
    **dict.fromkeys(("specification.season-left-out", "specification.strong-season-left-out"), ("no-season",)),
    **dict.fromkeys(("check.ljung-box", "specification.term-missing"), ("short", "no-season", "underdiff")),
    **dict.fromkeys(("performance.challenger-better", "performance.naive"), DEFECTS),
    **dict.fromkeys(("verdict.conditional", "verdict.reject"), DEFECTS),
    "check.seasonal-lag": ("no-season",),
    "verdict.approve": ("sound",),
}


@dataclass(frozen=True)
class Case:
    y: np.ndarray
    orders: tuple[int, ...]  # p, d, q, P, D, Q
    period: float | None  # as given to lagwise
    season: float  # the true one, or 1
    log: bool = False
    drift: bool = False
    trend: int = 0
    outlier: int | None = None
    calendar: bool = False
    lead: int | None = None
    exog: np.ndarray | None = None


def variants(truth, n, rng):
    y, period = sets.simulate(truth, n, rng), truth[6]
    plain = Case(y, truth[:6], period, period if any(truth[3:6]) else 1)
    noise, t, differences = (
        np.sqrt(lagwise.identify(y, period=period, transform="none").params["sigma2"]),
        np.arange(n),
        truth[1] + truth[4],
    )
    yield plain
    yield replace(plain, period=None)
    yield replace(plain, y=np.exp(rng.uniform(0.5, 3) * y / np.ptp(y)), log=True)
    yield replace(plain, y=y + rng.uniform(4, 10) * noise * (t == (at := int(rng.integers(n // 4, n)))), outlier=at)
    x, lead = rng.normal(size=n + 3), int(rng.integers(4))
    yield replace(plain, y=y + noise * x[3 - lead : n + 3 - lead], lead=lead, exog=x[3:])
    if differences == 1:
        yield replace(plain, y=y + rng.uniform(0.1, 0.6) * noise * t, drift=True)
    if differences == 0:
        degree = int(rng.integers(1, 4))
        yield replace(plain, y=y + 30 * y.std() * (t / n) ** degree, trend=degree)
    if period == 12:
        yield replace(plain, y=y + 0.2 * noise * trading_day(t.astype("datetime64[M]")), calendar=True)
    if period == 1:
        size = rng.choice([0, 6]) * noise
        yield replace(plain, y=y + size * np.sin(2 * np.pi * t / 26.09), period=26.09, season=26.09 if size else 1)


def is_right(case, step, outcome):
    """None where the rule makes no claim that this case can test."""
    said, facts, (p, d, q, P, D, Q) = outcome.values, step.facts, case.orders
    match step.stage:
        case "period" | "fourier":
            return said.get("seasonal") == (case.season == facts.period)
        case "transform":
            return said.get("transform") == ("log" if case.log else "none")
        case "calendar":
            return case.calendar and facts.effect == "trading-day"
        case "lead":
            return said.get("lag") == case.lead
        case "outlier":
            return facts.at == case.outlier
        case "trend":
            return said.get("degree") == case.trend if outcome.rule.action == "decide" else None
        case _ if case.trend:
            return None
        case "seasonal_difference":
            return said.get("D") == D
        case "difference" if outcome.rule.id == "difference.acf-extrema-count":
            return facts.acf_extrema == d
        case "difference" if facts.seasonal_d == D and "difference" in outcome.rule.sets:
            return said.get("difference") == (facts.d < d)
        case "revision":
            return said.get("d") == d
        case "constant" if facts.differences == d + D:
            return said.get("constant") == (case.drift or d + D == 0)
        case "order" if facts.differences == d:
            return said == {"p": p, "q": q} if said else bool(p and q)
        case "seasonal_order" if facts.differences == D and case.season in (1, facts.step):
            return said == {"P": P, "Q": Q} if said else bool(P and Q)
        case "proposal" if (facts.d, facts.seasonal_d) == (d, D):
            return said.get("stands") == (facts.fit.orders[:6] == case.orders)
        case "name":
            return facts.fit.orders[:6] == case.orders
    return None


def identified(case):
    y = pd.Series(case.y, pd.period_range("1970-01", periods=len(case.y), freq="M")) if case.period == 12 else case.y
    found = lagwise.identify(y, period=case.period, exog=case.exog).identification
    for step in found.steps:
        yield from ((outcome, is_right(case, step, outcome)) for outcome in step.ruling.outcomes)
    truth = str(found.model.fit.orders._replace(**dict(zip("pdqPDQ", case.orders, strict=True))))
    for candidate in found.decisions["order"].candidates:
        yield from ((objection, candidate.name != truth) for objection in candidate.objections)


def reviewed(y, truth):
    for kind, orders in sets.submissions(truth[:6]):
        model = {"order": orders[:3], "seasonal_order": (*orders[3:], truth[6])}
        for step in lagwise.review(model, y, period=truth[6]).review.steps:
            yield from ((o, kind in MEANT_FOR[o.rule.id]) for o in step.ruling.outcomes if o.rule.id in MEANT_FOR)


def main(seed):
    rng, tally = np.random.default_rng(seed), defaultdict(lambda: defaultdict(Counter))
    for n in LENGTHS:
        for truth in (sets.CORE + sets.HIGH) * REPEATS:
            cases = list(variants(truth, n, rng))
            judged = [pair for case in cases for pair in identified(case)]
            for outcome, right in (*judged, *(reviewed(cases[0].y, truth) if truth in sets.CORE else ())):
                if right is not None:
                    fired = outcome.status == "fired"
                    tally[outcome.rule.id][n].update(cases=1, fired=int(fired), right=int(fired and right))
    lines = [f"# Written by `python benchmarks/evidence.py {seed}`, which states the method."]
    for rule, counts in sorted(tally.items()):
        if not any(count["fired"] for count in counts.values()):
            continue
        lines.append(f"{rule}:")
        lines += [
            f"  - {{sample: n = {n}, cases: {c['cases']}, fired: {c['fired']}, right: {c['right']}}}"
            for n, c in counts.items()
        ]
    Path(__file__).parents[1].joinpath("rules", "evidence.yaml").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 11)
