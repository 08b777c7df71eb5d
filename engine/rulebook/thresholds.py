"""The named numbers that rules compare facts with."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from lagwise.engine.errors import InputError
from lagwise.engine.rulebook.yamlfile import Node


@dataclass(frozen=True)
class Threshold:
    """A built-in threshold, and the values that it may be changed to."""

    value: float
    meaning: str
    low: float = -math.inf
    high: float = math.inf

    def checked(self, value: float) -> float:
        if not self.low <= value <= self.high:
            raise InputError(f"{value} is out of range. Give a value from {self.low} to {self.high}.")
        if isinstance(self.value, float):
            return float(value)
        if not float(value).is_integer():
            raise InputError(f"expected a whole number, not {value}.")
        return int(value)


def read_thresholds(node: Node) -> dict[str, Threshold]:
    return {name: _threshold(entry) for name, entry in node.mapping().items()}


def read_changes(node: Node, builtin: Mapping[str, Threshold]) -> dict[str, float]:
    """A house's values, each bare or, as in an edited copy of the built-in file, under `value`."""
    changes = {}
    for name, entry in node.mapping(builtin, "threshold").items():
        given = entry.fields(("value",), ("meaning", "range"))["value"] if isinstance(entry.value, dict) else entry
        changes[name] = _checked(builtin[name], given.number(), entry)
    return changes


def _threshold(node: Node) -> Threshold:
    given = node.fields(("value", "meaning"), ("range",))
    ends = [end.number() for end in given["range"].items()] if "range" in given else [-math.inf, math.inf]
    if len(ends) != 2:
        raise given["range"].error("expected [lowest, highest].")
    threshold = Threshold(given["value"].number(), given["meaning"].text(), *ends)
    _checked(threshold, threshold.value, node)
    return threshold


def _checked(threshold: Threshold, value: float, place: Node) -> float:
    try:
        return threshold.checked(value)
    except InputError as error:
        raise place.error(str(error)) from None
