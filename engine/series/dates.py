"""Dates as given, one a row, before any calendar is known."""

import datetime
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from lagwise.engine.series.calendar import DAY, MINUTE, NOWHERE


@dataclass(frozen=True)
class Dates:
    wall: np.ndarray  # microseconds since 1970 on the local clock; NOWHERE for a row without a date
    style: str = "us"  # as in Calendar
    zone: str | None = None
    offsets: np.ndarray | None = None  # microseconds ahead of UTC, where known

    def __getitem__(self, rows: np.ndarray | slice) -> "Dates":
        return replace(self, wall=self.wall[rows], offsets=None if self.offsets is None else self.offsets[rows])

    @property
    def known(self) -> np.ndarray:
        return self.wall != NOWHERE


def from_index(index: pd.DatetimeIndex | pd.PeriodIndex) -> Dates:
    if isinstance(index, pd.PeriodIndex):
        # pandas is retiring periods of business days.
        return Dates(index.asfreq("us", "start").asi8, "us" if index.freqstr == "B" else index.freqstr)
    instants = index.values.astype("M8[us]", copy=False).view(np.int64)
    if index.tz is None:
        return Dates(instants, index.unit)
    wall = index.tz_localize(None).values.astype("M8[us]", copy=False).view(np.int64)
    offsets = wall - instants
    name = getattr(index.tz, "key", None) or getattr(index.tz, "zone", None)
    return Dates(wall, index.unit, name or fixed_zone(offsets), offsets)


def fixed_zone(offsets: np.ndarray) -> str | None:
    """The name of the zone, if every row has the same offset from UTC."""
    if not len(offsets) or np.ptp(offsets):
        return None
    return str(datetime.timezone(datetime.timedelta(minutes=int(offsets[0] // MINUTE))))


def spell(time: int) -> str:
    """A time for a message, without the parts that are zero."""
    unit = "D" if time % DAY == 0 else "m" if time % MINUTE == 0 else "us"
    return str(np.datetime64(int(time), "us").astype(f"M8[{unit}]")).replace("T", " ").removesuffix(".000000")
