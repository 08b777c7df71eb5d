"""Messages with `{name}` placeholders, and values as a reader wants to see them."""

import math
import re
from collections.abc import Collection
from decimal import Decimal
from string import Formatter

from lagwise.engine.limits import MAX_MESSAGE_LENGTH
from lagwise.engine.rulebook.expressions import Scope
from lagwise.engine.rulebook.yamlfile import Node, unknown

_NUMBER_SPEC = re.compile(r"(?P<sign>\+?)(?P<rest>,?(?:\.[0-9]{1,2})?[feg%]|,?d|,)")
_PLURAL_SPEC = re.compile(r"[^|{}]+\|[^|{}]+")
_SMALLEST_P = 0.001
_ORDINARY_SIZES = (1e-6, 1e15)  # printed without an exponent


def parse_message(node: Node, names: Collection[str]) -> str:
    """The text of `node`, once every placeholder is a name in `names` with a known format."""
    text = node.text()
    if len(text) > MAX_MESSAGE_LENGTH:
        raise node.error(f"the message is longer than {MAX_MESSAGE_LENGTH:,} characters.")
    try:
        parts = list(Formatter().parse(text))
    except ValueError:
        raise node.error("a brace is not matched. Write {{ or }} to print one.") from None
    for _, name, spec, conversion in parts:
        if name is None:
            continue
        if conversion or not name.isidentifier():
            raise node.error("a placeholder holds one plain name, such as {n} or {n:.2f}, and no expression.")
        if name not in names:
            raise node.error(unknown("fact or threshold", name, names))
        if spec and spec != "p" and not (_NUMBER_SPEC.fullmatch(spec) or _PLURAL_SPEC.fullmatch(spec)):
            raise node.error(f"unknown format {spec!r} for {name}. Use one like .2f, ,.0f, +.1%, p or lag|lags.")
    return text


def fill(message: str, scope: Scope) -> str:
    return "".join(
        literal + ("" if name is None else format_value(scope.get(name), spec or ""))
        for literal, name, spec, _ in Formatter().parse(message)
    )


def format_value(value: float | str | None, spec: str = "") -> str:
    """`value` as `{value:spec}` prints it in a rule's message."""
    if value is None or isinstance(value, str):
        return "not available" if value is None else value
    if "|" in spec:
        singular, plural = spec.split("|")
        return f"{significant(value)} {singular if value == 1 else plural}"
    if spec == "p":
        return _p_value(value)
    if (match := _NUMBER_SPEC.fullmatch(spec)) and math.isfinite(value):
        return format(float(value), match["sign"] + "z" + _as_float_spec(match["rest"]))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return significant(value)


def significant(value: float, digits: int = 3) -> str:
    """Whole numbers in full, and others to `digits` significant figures."""
    if math.isinf(value):
        return "infinity" if value > 0 else "minus infinity"
    rounded = f"{value:.{digits}g}"
    if value and not _ORDINARY_SIZES[0] <= abs(value) < _ORDINARY_SIZES[1]:
        return rounded
    return f"{int(value):,}" if value == int(value) else f"{Decimal(rounded):,f}"


def _as_float_spec(spec: str) -> str:
    """A whole-number format that also suits a fact that arrives as a float."""
    return spec.removesuffix("d") + ".0f" if spec.endswith(("d", ",")) else spec


def _p_value(value: float) -> str:
    if value < _SMALLEST_P:
        return f"p < {_SMALLEST_P}"
    return f"p > {1 - _SMALLEST_P}" if value > 1 - _SMALLEST_P else f"p = {round(value, 3):g}"
