"""What the user fixed. Everything that is None is left to the rules."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np

from lagwise.engine import limits
from lagwise.engine.errors import InputError
from lagwise.engine.search.criteria import CRITERIA

Triple = tuple[int | None, int | None, int | None]
OPEN: Triple = (None, None, None)


@dataclass(frozen=True)
class Options:
    period: tuple[float, ...] | None = None
    order: Triple = OPEN
    seasonal_order: Triple = OPEN
    seasonal_period: int | None = None  # the fourth entry of the user's seasonal_order
    constant: bool | None = None
    transform: str = "auto"
    outliers: bool = True
    effects: bool = True
    criterion: str = "bic"

    def keywords(self) -> dict[str, Any]:
        """Those of `parse_options` that give these options."""
        given = {name: value for name, value in vars(self).items() if value != getattr(Options, name)}
        if lag := given.pop("seasonal_period", None):
            given["seasonal_order"] = (*self.seasonal_order, lag)
        return given | ({"period": 1} if self.period == () else {})


def parse_options(
    period: Any = None,
    order: Any = None,
    seasonal_order: Any = None,
    constant: Any = None,
    transform: Any = None,
    outliers: Any = None,
    effects: Any = None,
    criterion: Any = None,
) -> Options:
    """The keywords of `lagwise.identify`, checked."""
    plain = _entries(order, "order", "(p, d, q)", (3,))
    seasonal = _entries(seasonal_order, "seasonal_order", "(P, D, Q) or (P, D, Q, period)", (3, 4))
    plain_most = (limits.MAX_ORDER, limits.MAX_DIFFERENCES, limits.MAX_ORDER)
    seasonal_most = (limits.MAX_SEASONAL_ORDER, limits.MAX_SEASONAL_DIFFERENCES, limits.MAX_SEASONAL_ORDER)
    p, d, q = map(_count, plain, "pdq", plain_most)
    seasonal_p, seasonal_d, seasonal_q = map(_count, seasonal, "PDQ", seasonal_most)
    lag = _count(seasonal[3], "The period in seasonal_order", limits.MAX_LAG) if seasonal[3:] else None
    periods = _periods(period)
    if lag and lag > 1 and periods is not None and lag not in periods:
        raise InputError(f"seasonal_order has the period {lag}, but period is {period}. Make them agree, or drop one.")
    return Options(
        periods,
        (p, d, q),
        (seasonal_p, seasonal_d, seasonal_q),
        lag if lag and lag > 1 else None,
        _switch(constant, "constant"),
        _word(transform, "transform", ("auto", "log", "none")) or "auto",
        _switch(outliers, "outliers") is not False,
        _switch(effects, "effects") is not False,
        _word(criterion, "criterion", CRITERIA) or "bic",
    )


def _entries(given: Any, name: str, form: str, lengths: tuple[int, ...]) -> tuple[Any, ...]:
    if given is None:
        return OPEN
    if not isinstance(given, list | tuple | np.ndarray) or len(given) not in lengths:
        raise InputError(f"{name} must be {form}, with None for an entry that is left open; not {given!r}.")
    return tuple(given)


def _count(value: Any, name: str, most: int) -> int | None:
    if value is not None and not (isinstance(value, Real) and 0 <= float(value) <= most and float(value) % 1 == 0):
        raise InputError(f"{name} must be a whole number from 0 to the limit of {most}, not {value!r}.")
    return None if value is None else int(float(value))


def _periods(period: Any) -> tuple[float, ...] | None:
    if period is None:
        return None
    given = tuple(period) if isinstance(period, list | tuple | np.ndarray) else (period,)
    numbers = [float(value) if isinstance(value, Real) else math.nan for value in given]
    if not (0 < len(given) <= 2 and all(x == 1 or 2 <= x <= limits.MAX_OBSERVATIONS for x in numbers)):
        raise InputError(
            "period must be 1 for no season, a number from 2 such as 12 or 52.18, "
            f"or a pair such as (24, 168); not {period!r}."
        )
    return tuple(sorted({x if x % 1 else int(x) for x in numbers if x > 1}))


def _switch(value: Any, name: str) -> bool | None:
    if value is not None and not isinstance(value, bool | np.bool_):
        raise InputError(f"{name} must be True or False, not {value!r}.")
    return None if value is None else bool(value)


def _word(value: Any, name: str, words: Iterable[str]) -> str | None:
    if value is not None and not (isinstance(value, str) and value.lower() in words):
        raise InputError(f"{name} must be one of {', '.join(words)}; not {value!r}.")
    return value and value.lower()
