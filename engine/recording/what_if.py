"""The identification run again: without the user's overrides, and with one setting changed at a time."""

from collections.abc import Iterator
from dataclasses import replace

from lagwise.engine.errors import InputError
from lagwise.engine.identify import Identification, Options, identify
from lagwise.engine.identify.identification import stretch
from lagwise.engine.record.performance import Override, Variation
from lagwise.engine.recording.performance import Baseline
from lagwise.engine.recording.trail import in_words
from lagwise.engine.rulebook import Rulebook
from lagwise.engine.search.criteria import CRITERIA

OTHER_ALPHAS = (0.01, 0.1, 0.05)
OTHER_CRITERIA = ("bic", "aicc", "hqic")
LONG = 2000  # from here on each run takes long enough that one of each kind must do


def _again(found: Identification, start: int, stop: int, options: Options, book: Rulebook) -> Identification | None:
    """On part of the window, with the regressors' future values that the baseline has."""
    offset = len(found.series.values) - found.window
    try:
        return identify(*stretch(found.series, found.model.data, offset + start, offset + stop), options, book)
    except InputError:
        return None


def override(found: Identification, baseline: Baseline) -> Override | None:
    """None unless the user fixed something that the rules would have answered otherwise."""
    given = found.options
    free = Options(period=given.period or ((given.seasonal_period,) if given.seasonal_period else None))
    free = replace(free, criterion=given.criterion)
    fixed = {key for key, decision in found.decisions.items() if decision.source == "user"} - {"regressors"}
    fixed |= {"order"} if {*given.order[::2], *given.seasonal_order[::2]} != {None} else set()
    if not fixed or not (ruled := _again(found, 0, found.window, free, found.book)):
        return None
    answers = {
        key: (in_words(key, decision.value), in_words(key, ruled.decisions[key].value))
        for key, decision in found.decisions.items()
        if key in fixed
    }
    differing = {key: pair for key, pair in answers.items() if pair[0] != pair[1]}
    return Override(differing, baseline.price(ruled.model)) if differing else None


def sensitivity(found: Identification, baseline: Baseline) -> Iterator[Variation]:
    n, options, book = found.window, found.options, found.book
    early, late = n // 4, max(n // 10, 1)
    runs = {
        f"Without the first {early:,} values": (early, n, options, book),
        f"Without the last {f'{late:,} values' if late > 1 else 'value'}": (0, n - late, options, book),
    }
    most = 2 if n < LONG else 1
    for alpha in [each for each in OTHER_ALPHAS if each != book.thresholds["alpha"]][:most]:
        runs[f"Significance level {alpha:g}"] = (0, n, options, book.with_thresholds(alpha=alpha))
    for criterion in [each for each in OTHER_CRITERIA if each != options.criterion][:most]:
        runs[f"Criterion {CRITERIA[criterion]}"] = (0, n, replace(options, criterion=criterion), book)
    own = found.model.specification
    for change, run in runs.items():
        if (other := _again(found, *run)) is None:
            yield Variation(change, None, False, None)
            continue
        specification = other.model.specification
        same = (str(specification.orders), specification.log) == (str(own.orders), own.log)
        moved = baseline.forecast_moves(other.model)[0] if run[1] == n else None
        yield Variation(change, str(specification), same, moved)
