import contextlib
import csv
import io

import numpy as np
import pandas as pd
from hypothesis import given
from hypothesis import strategies as st

from lagwise.engine.errors import InputError
from lagwise.engine.series import as_series, read, split

DAYS = ["%Y-%m-%d", "%d.%m.%Y", "%d/%m/%Y", "%m/%d/%Y", "%d %b %Y", "%B %d, %Y", "%Y%m%d"]
SPELLINGS = {
    "YS": ["%Y", "%Y-%m-%d"],
    "QS": ["%Y-%m", "%d.%m.%Y"],
    "MS": ["%Y-%m", "%YM%m", "%b-%y", "%Y %b", "%Y%m", *DAYS],
    "ME": DAYS,
    "W-MON": ["%G-W%V", *DAYS],
    "D": DAYS,
    "B": DAYS,
    "h": ["%Y-%m-%dT%H:%M:%S", "%d.%m.%Y %H:%M", "%d %b %Y %I:%M %p"],
}
NUMBER_STYLES = [
    repr,
    lambda value: f"{value:,.2f}",
    lambda value: f"{value:,.2f}".translate(str.maketrans(",.", ".,")),
    lambda value: f"{value:,.2f} €".translate(str.maketrans(",.", "\xa0,")),
    lambda value: f"${value:,.2f}" if value >= 0 else f"(${-value:,.2f})",
    lambda value: f"{value:.2f}%",
]


@st.composite
def files(draw):
    def one_of(*choices):
        return draw(st.sampled_from(choices))

    frequency = one_of(*SPELLINGS)
    values = np.array(draw(st.lists(st.integers(-(10**8), 10**8), min_size=35, max_size=60))) / 100
    values[np.isin(np.abs(values), (9.99, 99, 99.9, 99.99, 999, 999.9, 999.99, 9999, 9999.9, 99999, 999999))] = 1
    values[draw(st.lists(st.integers(1, 33), max_size=3))] = np.nan
    start = pd.Timestamp("1960-01-01") + pd.Timedelta(days=draw(st.integers(0, 25_000)))
    index = pd.date_range(start, periods=len(values), freq=frequency)
    style, blank = one_of(*NUMBER_STYLES), one_of("", "NA", ".", "#N/A", None)
    cells = [blank if np.isnan(value) else style(value) for value in values.tolist()]
    rows = [row for row in zip(index.strftime(one_of(*SPELLINGS[frequency])), cells, strict=True) if row[1] is not None]
    above = one_of([], [("date", "Umsätze")], [("Sales, as of 2024",), (), ("Period", "value")])
    below = one_of([], [("Total", style(1.5))], [(), ("Source: own figures",)])
    text = io.StringIO()
    quoting = one_of(csv.QUOTE_MINIMAL, csv.QUOTE_ALL)
    writer = csv.writer(text, delimiter=one_of(*",;\t|"), lineterminator=one_of("\n", "\r\n"), quoting=quoting)
    writer.writerows(above + rows[:: one_of(1, -1)] + below)
    return text.getvalue().encode(one_of("utf-8", "utf-8-sig", "utf-16", "cp1252")), index, values


@given(files())
def test_a_regular_series_in_any_style_reads_back_equal(file):
    data, index, values = file
    y = read(io.BytesIO(data))
    np.testing.assert_array_equal(y, values)
    assert (y.index.to_timestamp() if isinstance(y.index, pd.PeriodIndex) else y.index).tolist() == index.tolist()


CELLS = st.sampled_from(
    [
        "",
        "1",
        "2",
        "13",
        "-0,5",
        "1.234",
        "1e999",
        "99999999999999999999",
        "NA",
        "2019",
        "2020",
        "2021",
        "2020-01",
        "2020-02",
        "2020Q1",
        "1/2/20",
        "2/2/20",
        "Jan",
        "Feb",
        "Mar",
        "10:00",
        "2020-01-01 10:00+01:00",
        "2020-W53",
        "43831",
        "date",
        "year",
        "month",
        "hour",
        "Total",
        "#",
        '"',
        "(5",
        "$3",
        "é",
    ]
)
TABLES = st.builds(
    lambda rows, separator: "\n".join(map(separator.join, rows)).encode(),
    st.lists(st.lists(CELLS, max_size=5), max_size=8),
    st.sampled_from(",;\t "),
)


@st.composite
def damaged_files(draw):
    data = draw(files())[0]
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=4)) + data[start + draw(st.integers(0, 30)) :]


BYTES = st.builds(bytes.__add__, st.sampled_from([b"", b"", b"PK\x03\x04", b"PAR1", b"\xd0\xcf\x11\xe0"]), st.binary())


@given(BYTES | TABLES | damaged_files())
def test_any_bytes_give_a_series_or_an_input_error(data):
    with contextlib.suppress(InputError):
        found = as_series(read(io.BytesIO(data)))
        assert len(found.calendar.labels(0, len(found.values))) == len(found.values) > 0
    with contextlib.suppress(InputError):
        for _, load in split(io.BytesIO(data)):
            assert load()[0].dtype == float
