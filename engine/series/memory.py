"""Numbers and dates out of the objects that the Python API is given."""

from typing import Any

import numpy as np
import pandas as pd

from lagwise.engine.errors import InputError
from lagwise.engine.limits import MAX_OBSERVATIONS
from lagwise.engine.series.dates import Dates, from_index
from lagwise.engine.series.words import quote


def refuse_too_many(observations: int) -> None:
    if observations > MAX_OBSERVATIONS:
        raise InputError(
            f"There are {observations:,} observations, more than the limit of {MAX_OBSERVATIONS:,}. "
            "Keep the most recent ones, or sum or average them to a longer step."
        )


def to_floats(data: Any, what: str) -> np.ndarray:
    """A float64 copy, with NaN for whatever Python, numpy or pandas counts as missing."""
    if isinstance(data, np.ma.MaskedArray):
        data = np.where(np.ma.getmaskarray(data), np.nan, data.data)
    if isinstance(data, list | tuple | range):
        refuse_too_many(len(data))
    try:
        array = data.to_numpy() if isinstance(data, pd.Series) else np.asarray(data)
    except ValueError:
        raise InputError(f"{what} has rows of different lengths. Give one number for each observation.") from None
    if not array.ndim:
        hint = (
            "read a file with lagwise.read" if isinstance(data, str) or hasattr(data, "open") else "give one of those"
        )
        raise InputError(f"{what} is a {type(data).__name__}, not a pandas Series, an array or a list: {hint}.")
    refuse_too_many(len(array))
    if array.dtype.kind in "fiub":
        return array.astype(np.float64)
    if array.dtype.kind in "mMc":
        raise InputError(f"{what} holds {array.dtype} values, not real numbers. Dates belong in the index.")
    items = np.asarray(data, dtype=object)
    numbers = [_to_float(item, row, what) for row, item in enumerate(items.ravel())]
    return np.array(numbers, dtype=np.float64).reshape(items.shape)


def _to_float(item: Any, row: int, what: str) -> float:
    if item is None or item is pd.NA or item is pd.NaT:
        return np.nan
    try:
        if not isinstance(item, str | bytes):
            return float(item)
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(
        f"{what} holds {'text' if isinstance(item, str) else 'something'} that is not a number at position {row}: "
        f"{quote(item)}. Convert it to numbers first, or read the file with lagwise.read."
    )


def dates_of(index: pd.Index) -> tuple[Dates | None, tuple[str, ...]]:
    """The dates that an index holds, if any, and notes on how they were read."""
    if isinstance(index, pd.DatetimeIndex | pd.PeriodIndex):
        return from_index(index), ()
    return None, ()
