"""How two records differ, beyond what floating-point arithmetic on another machine would explain."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import msgspec
import numpy as np

from lagwise.engine.record import Record
from lagwise.engine.record.record import DataRecord
from lagwise.engine.replay.restoring import converted
from lagwise.engine.rulebook.messages import significant
from lagwise.engine.series import Calendar
from lagwise.engine.series.words import count

NOISE = 0.02  # of a standard error or of an interval's half-width
_NUMBERS = re.compile(r"-?\d[\d.,]*(e[+-]?\d+)?")


@dataclass(frozen=True)
class Difference:
    area: (
        str  # record, document, version, data, rules, settings, metadata, decisions, coefficients, forecasts, findings
    )
    message: str


def differences(old: Record, new: Record) -> Iterator[Difference]:
    areas = {
        "version": _changes(old.versions, new.versions),
        "data": data_changes(old.data, new.data),
        "rules": _rule_changes(old, new),
        "settings": _changes(_settings(old), _settings(new)),
        "metadata": _changes(_metadata(old), _metadata(new)),
        "decisions": _decision_changes(old, new),
        "coefficients": _coefficient_changes(old, new),
        "forecasts": _forecast_changes(old, new),
        "findings": _finding_changes(old, new),
    }
    return (Difference(area, message) for area, messages in areas.items() for message in messages)


def _show(value: Any) -> str:
    return "absent" if value is None else significant(value, 6) if isinstance(value, float) else str(value)


def _changes(old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[str]:
    for key in {**old, **new}:
        if old.get(key) != new.get(key):
            yield f"{key} was {_show(old.get(key))} and is {_show(new.get(key))}."


def _settings(record: Record) -> dict[str, Any]:
    return record.settings.options | {"horizon": record.settings.horizon, "level": record.settings.level}


def _metadata(record: Record) -> dict[str, Any]:
    approvals = "; ".join(", ".join(filter(None, msgspec.structs.astuple(each))) for each in record.metadata.approvals)
    return msgspec.structs.asdict(record.metadata) | {"approvals": approvals or None}


def offset_between(old: Calendar, new: Calendar) -> int | None:
    """The position on the old calendar at which the new one starts; None if they do not line up."""
    if (old.dated, old.unit) != (new.dated, new.unit):
        return None
    if not old.dated:
        return (new.first - old.first) // old.step
    start, next_one = old.locate(new.clock(np.arange(2))).tolist()
    return start if next_one == start + 1 else None


def data_changes(old: DataRecord, new: DataRecord) -> Iterator[str]:
    calendar = converted(old.calendar, Calendar)
    offset = offset_between(calendar, converted(new.calendar, Calendar))
    if offset is None or (old.first, old.last) != (new.first, new.last):
        yield f"The series ran from {old.first} to {old.last}, and now runs from {new.first} to {new.last}."
    if old.regressors.keys() != new.regressors.keys():
        names = [", ".join(each.regressors) or "none" for each in (old, new)]
        yield f"The regressors were {names[0]} and are {names[1]}."
    if offset is None:
        return
    pairs = {"the series": (old.values, new.values)}
    pairs |= {name: (values, new.regressors[name]) for name, values in old.regressors.items() if name in new.regressors}
    for name, (before, after) in pairs.items():
        changed = revised(np.array(before, float), np.array(after, float), offset)
        if len(changed):
            at = int(changed[0])
            yield (
                f"{count(len(changed), 'value')} of {name} changed. The first, at {calendar.labels(at, at + 1)[0]}, "
                f"was {_exact(before[at])} and is {_exact(after[at - offset])}."
            )


def _exact(value: float | None) -> str:
    return "missing" if value is None else f"{value:.12g}"


def revised(old: np.ndarray, new: np.ndarray, offset: int) -> np.ndarray:
    """The old positions at which the two differ, where `new` starts at `offset`."""
    shared = np.arange(max(offset, 0), min(len(old), offset + len(new)))
    return shared[~np.isclose(old[shared], new[shared - offset], rtol=1e-14, atol=0, equal_nan=True)]


def _rule_changes(old: Record, new: Record) -> Iterator[str]:
    before, after = old.rule_base, new.rule_base
    found = [
        *_changes(
            {"The policy": before.name, "Its version": before.version},
            {"The policy": after.name, "Its version": after.version},
        ),
        *(f"The threshold {change}" for change in _changes(before.thresholds, after.thresholds)),
    ]
    for name in {**before.rules, **after.rules}:
        one, other = before.rules.get(name), after.rules.get(name)
        if not one or not other:
            found.append(f"The rule {name} was {'added' if other else 'removed'}.")
        elif (one.when, one.severity) != (other.when, other.severity):
            change = f"fires when {other.when}" if one.when != other.when else f"has the severity {other.severity}"
            found.append(f"The rule {name} now {change}.")
    yield from found or ["The wording or the actions of some rules changed."] * (before.sha256 != after.sha256)


def _decision_changes(old: Record, new: Record) -> Iterator[str]:
    if old.model.description != new.model.description:
        yield f"The model was {old.model.description} and is {new.model.description}."
    else:
        forms = [
            {"The orders": (*r.model.order, *r.model.seasonal_order), "The scale": r.model.transform}
            for r in (old, new)
        ]
        yield from _changes(*forms)
    for key in {**old.decisions, **new.decisions}:
        one, other = old.decisions.get(key), new.decisions.get(key)
        said = [f"{each.said} (by {each.source})" if each else "not decided" for each in (one, other)]
        if said[0] != said[1] or (one and other and one.value != other.value):
            yield f"{key}: was {said[0]} and is {said[1]}. {other.reason if other else ''}".strip()
        elif one and other and _NUMBERS.sub("", one.reason) != _NUMBERS.sub("", other.reason):
            yield f"{key}: still {other.said}, for another reason. {other.reason}"


def _coefficient_changes(old: Record, new: Record) -> Iterator[str]:
    before, after = old.model.coefficients, new.model.coefficients
    for name in {**before, **after}:
        error = old.model.standard_errors.get(name) or abs(before.get(name, 0)) / 10
        if name not in before or name not in after or abs(before[name] - after[name]) > NOISE * error:
            yield from _changes({name: before.get(name)}, {name: after.get(name)})
    if abs((old.model.loglik or 0) - (new.model.loglik or 0)) > NOISE:
        yield from _changes({"The log-likelihood": old.model.loglik}, {"The log-likelihood": new.model.loglik})


def _forecast_changes(old: Record, new: Record) -> Iterator[str]:
    before, after = (
        dict(zip(f.dates, zip(f.forecast, f.lower, f.upper, strict=False), strict=False))
        for f in (old.forecast, new.forecast)
    )
    if list(before) != list(after):
        spans = [f"{dates[0]} to {dates[-1]}" if dates else "nothing" for dates in (list(before), list(after))]
        yield f"The forecast covered {spans[0]}, and now covers {spans[1]}."
    for column, what in enumerate(("forecast", "lower bound", "upper bound")):
        gaps = {date: abs(row[column] - after[date][column]) for date, row in before.items() if date in after}
        if moved := [date for date, gap in gaps.items() if gap > NOISE * (before[date][2] - before[date][1]) / 20]:
            date = max(moved, key=gaps.__getitem__)
            yield (
                f"The {what} moved at {count(len(moved), 'date')}, most at {date}: "
                f"from {_show(before[date][column])} to {_show(after[date][column])}."
            )
    errors = [
        record.backtest.contenders["model"].overall.rmse or 0 if record.backtest else 0.0 for record in (old, new)
    ]
    if abs(errors[0] - errors[1]) > NOISE * max(errors):
        yield f"The backtest RMSE was {_show(errors[0])} and is {_show(errors[1])}."


def _finding_changes(old: Record, new: Record) -> Iterator[str]:
    before, after = ({(f.rule, f.severity): f.message for f in record.findings} for record in (old, new))
    yield from (f"Gone: {key[0]} ({key[1]}). {message}" for key, message in before.items() if key not in after)
    yield from (f"New: {key[0]} ({key[1]}). {message}" for key, message in after.items() if key not in before)
    answers = [
        {"The verdict": r.opinion and r.opinion.verdict, "The advice": r.advice and r.advice.answer} for r in (old, new)
    ]
    yield from _changes(*answers)
