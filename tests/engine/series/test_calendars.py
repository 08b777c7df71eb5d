import datetime
from decimal import Decimal

import msgspec
import numpy as np
import pandas as pd
import pytest

from lagwise.engine.errors import InputError
from lagwise.engine.series import Calendar, as_series


def on(index):
    return as_series(pd.Series(np.arange(len(index), dtype=float), index))


@pytest.mark.parametrize("zone", [None, "Europe/Berlin"])
@pytest.mark.parametrize("start", ["1960-06-03", "2024-06-03"])
@pytest.mark.parametrize(
    ("frequency", "unit", "seasons"),
    [
        ("YE", "year", ()),
        ("QE-NOV", "quarter", (4,)),
        *((frequency, "month", (12,)) for frequency in ("MS", "ME", "BMS", "BME")),
        ("W-WED", "week", (52.18,)),
        ("D", "day", (7, 365.25)),
        ("B", "business day", (5, 260.89)),
        ("h", "hour", (24, 168)),
        ("bh", "hour", (8, 40)),
        ("15min", "15 minutes", (96, 672)),
    ],
)
def test_future_dates_are_those_of_pandas_after_a_trip_through_json(frequency, unit, seasons, start, zone):
    index = pd.date_range(start, periods=72, freq=frequency, tz=zone)
    calendar = msgspec.json.decode(msgspec.json.encode(on(index[:60]).calendar), type=Calendar)
    assert (calendar.unit, calendar.seasons) == (unit, seasons)
    assert calendar.index(60, 72).equals(index[60:]) and calendar.index(0, 1).dtype == index.dtype
    assert calendar.shifted(7).index(0, 5).equals(index[7:12])


@pytest.mark.parametrize(
    ("index", "label"),
    [
        (pd.period_range("1600-01", periods=12, freq="M"), "1600-01"),
        (pd.period_range("2020Q1", periods=12, freq="Q-MAR"), "2020 Q1"),
        (pd.period_range("2020-01-06", periods=12, freq="W"), "2020-01-06"),
        (pd.Index(list(range(1990, 2002)), name="year"), "1990"),
        (pd.RangeIndex(10, 70, 5), "10"),
        (pd.RangeIndex(12), "1"),
        (pd.bdate_range("2024-01-07", periods=60, freq="C", weekmask="Sun Mon Tue Wed Thu"), "2024-01-07"),
        (pd.date_range("2024-03-25", periods=60, freq="6h", tz="Europe/Berlin"), "2024-03-24 23:00 UTC"),
    ],
)
def test_the_style_of_the_index_is_kept(index, label):
    calendar = on(index[:-3]).calendar
    assert calendar.index(0, len(index)).equals(index)
    assert calendar.labels(0, 1) == [label]


@pytest.mark.parametrize(
    "labels",
    [
        ["Mar 2020", "Jan 2020", "Apr 2020"],
        [datetime.date(2020, month, 1) for month in (3, 1, 4)],
        [202003, 202001, 202004],
        pd.MultiIndex.from_product([["a"], pd.to_datetime(["2020-03-31", "2020-01-31", "2020-04-30"])]),
    ],
)
def test_an_index_is_read_as_a_files_dates_are(labels):
    found = on(labels)
    assert found.calendar.labels(0, 5)[::4] == ["2020-01", "2020-05"]
    np.testing.assert_array_equal(found.values, [1, np.nan, 0, 2])


def test_holidays_stay_as_missing_values():
    found = on(pd.bdate_range("2024-12-02", "2025-01-10").drop(pd.to_datetime(["2024-12-25", "2025-01-01"])))
    assert (found.calendar.unit, np.flatnonzero(np.isnan(found.values)).tolist()) == ("business day", [17, 22])


def test_blank_weekends_are_padding():
    days = pd.date_range("2024-01-01", periods=42)
    found = as_series(pd.Series(np.where(days.day_of_week < 5, 1.0, np.nan), days))
    assert (found.calendar.unit, len(found.values)) == ("business day", 30)


def test_dates_that_holidays_moved():
    fridays = pd.date_range("2024-03-01", periods=10, freq="W-FRI")
    assert on(fridays.where(fridays != "2024-03-29", pd.Timestamp("2024-03-28"))).calendar.index(0, 10).equals(fridays)
    last_trading_days = pd.to_datetime(["2024-01-31", "2024-02-29", "2024-03-28", "2024-04-30"])
    assert on(last_trading_days).calendar.labels(4, 5) == ["2024-05"]


def test_hours_follow_the_wall_clock_when_daylight_saving_starts():
    found = on(pd.date_range("2024-03-30", periods=47, freq="h", tz="Europe/Berlin"))
    assert np.flatnonzero(np.isnan(found.values)).tolist() == [26]
    assert found.calendar.index(48, 49)[0] == pd.Timestamp("2024-04-01", tz="Europe/Berlin")
    assert "daylight saving starts" in found.source.notes[0]


def test_values_of_every_kind_and_trimmed_blanks():
    found = as_series([None, 1, Decimal("2.5"), pd.NA, np.inf, np.nan, np.nan])
    np.testing.assert_array_equal(found.values, [1, 2.5, np.nan, np.inf])
    assert found.calendar.index(4, 5).tolist() == [5]
    assert "1 blank before the first value and 2 blanks after the last" in found.source.notes[0]
    for y in (pd.Series([1, None, 3], dtype="Int64").to_frame(), np.ma.masked_equal([1, 0, 3], 0), [[1], [None], [3]]):
        np.testing.assert_array_equal(as_series(y).values, [1, np.nan, 3])


@pytest.mark.parametrize(
    ("y", "message"),
    [
        ([], "empty"),
        ([None, np.nan], "all 2 of its values are missing"),
        ([1, "two"], "position 1: 'two'"),
        ("sales.csv", "lagwise.read"),
        (np.ones((5, 2)), "one dimension"),
        (pd.DataFrame({"a": [1], "b": [2]}), "'a', 'b'"),
        (np.zeros(1_000_001), "limit of 1,000,000"),
        (pd.Series([1, 2, 3], pd.to_datetime(["2020-01-01", "2020-01-01", "2020-02-01"])), "duplicate dates"),
        (pd.Series(1, pd.to_datetime(["2020-01-01", "2020-01-12", "2020-01-15", "2020-02-20"])), "irregular"),
        (pd.Series(1, pd.to_datetime(["2020-01-01", "2020-02-01", "2020-03-01", "2200-04-01"])), "gap from 2020-03-01"),
        (pd.Series([1, 2], pd.to_datetime(["2020-01-01", None])), "no date"),
        (pd.Series(1, ["2020-01", "2020-02", "Total"]), "'Total' at position 2"),
    ],
)
def test_refusals(y, message):
    with pytest.raises(InputError, match=message):
        as_series(y)
