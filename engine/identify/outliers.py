"""Outliers: nominated from the residuals, estimated jointly, and kept only while the rules still accept them."""

from lagwise.engine.diagnostics.effects import with_terms
from lagwise.engine.diagnostics.outliers import OutlierFacts, Scan
from lagwise.engine.identify.trail import Case, ruled
from lagwise.engine.model import Model, Term
from lagwise.engine.model.terms import Kind, outlier

ROUNDS = 3
EXACT = 1e-12  # an outlier that leaves this share of the variance has left nothing to model


def add_outliers(case: Case, model: Model, provisional: bool) -> Model:
    """A provisional pass only clears the way for the other stages, and is not recorded."""
    model, tried = _pruned(case, model, provisional), set[int]()
    for _ in range(ROUNDS):
        nominees, runner_up = _nominate(case, model, provisional, tried)
        if not nominees:
            break
        tried.update(term.at for term in nominees)
        richer = with_terms(model, (*model.specification.terms, *nominees))
        if not richer.fit.sigma2 > EXACT * model.fit.sigma2:
            break
        model = _pruned(case, richer, provisional)
    if not provisional:
        _record(case, model, None if nominees else runner_up)
    return model


def _facts(case: Case, model: Model, kind: Kind, at: int, size: float, provisional: bool) -> OutlierFacts:
    return OutlierFacts(kind, at, case.label, model.data.values, size, model.fit.sample.count, provisional)


def _accepted(case: Case, facts: OutlierFacts) -> bool:
    return bool(ruled(case.book.evaluate("outlier", facts), "keep"))


def _nominate(case: Case, model: Model, provisional: bool, tried: set[int]) -> tuple[list[Term], OutlierFacts | None]:
    """New outliers, strongest first, and the strongest that the rules turn down."""
    present = [term.at for term in model.specification.terms if term.is_outlier]
    room = min(int(case.book.thresholds["most_outliers"]), (model.fit.sample.count - model.fit.size) // 10 + 1)
    scan, nominees = Scan(model.fit), list[Term]()
    for at in (*present, *tried):
        scan.close(at)
    while len(present) + len(nominees) < room:
        facts = _facts(case, model, *scan.strongest(), provisional)
        if not (facts.outlier_t > 0 and _accepted(case, facts)):
            return nominees, facts
        nominees.append(outlier(facts.shape, facts.at, facts.date))
        scan.remove(facts.shape, facts.at)
    return nominees, None


def _estimated(case: Case, model: Model, provisional: bool) -> dict[Term, OutlierFacts]:
    if not any(term.is_outlier for term in model.specification.terms):
        return {}
    fit = model.fit
    unbiased = (max(fit.sample.count - fit.size, 1) / fit.sample.count) ** 0.5
    sizes = zip(model.specification.terms, abs(fit.slopes / fit.slope_errors) * unbiased, strict=True)
    return {
        term: _facts(case, model, term.kind, term.at, float(size) if size > 0 else 0.0, provisional)
        for term, size in sizes
        if term.is_outlier
    }


def _pruned(case: Case, model: Model, provisional: bool) -> Model:
    while weak := {t: f for t, f in _estimated(case, model, provisional).items() if not _accepted(case, f)}:
        weakest = min(weak, key=lambda term: weak[term].outlier_t)
        model = with_terms(model, [term for term in model.specification.terms if term != weakest])
    return model


def _record(case: Case, model: Model, runner_up: OutlierFacts | None) -> None:
    kept = sorted(_estimated(case, model, False).items(), key=lambda pair: pair[0].at)
    grounds = [o for _, facts in kept for o in case.consult("outlier", facts, "outliers", facts.date).deciding]
    if runner_up and runner_up.outlier_t > 0:
        case.consult("outlier", runner_up, "outliers", f"{runner_up.date}, the strongest that was not kept")
    account = "" if kept else "No value, shift or temporary change stands out enough to count as an outlier."
    case.decide("outliers", tuple(term.name for term, _ in kept), "rules", grounds, account)
