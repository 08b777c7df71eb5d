"""Files as people have them. Each is written here from a known series, in the manner of a real export."""

import hashlib
import io
import sys

import numpy as np
import pandas as pd
import pytest

from lagwise.engine.errors import InputError
from lagwise.engine.series import as_regressors, as_series, read, read_with_regressors

NAN = np.nan
MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]


def series(text, **options):
    """A table in one line: ¶ ends a row."""
    return as_series(read(io.BytesIO(text.replace("¶", "\n").encode()), **options))


def check(found, unit, first, values):
    assert (found.calendar.unit, found.calendar.labels(0, 1)[0]) == (unit, first)
    np.testing.assert_array_equal(found.values, values)


def numbers(start, stop, separator=","):
    return separator.join(map(str, range(start, stop)))


@pytest.mark.parametrize(
    ("dates", "unit", "first"),
    [
        ("2019|2020|2021", "year", "2019"),
        ("2019.0|2020.0|2021.0", "year", "2019"),
        ("FY2019|FY2020|FY2021*", "year", "2019"),
        ("2010-11|2011-12|2012-13", "year", "2010"),
        ("2018/19|2019/20|2020/21", "year", "2018"),
        ("2019-S2|2020-S1|2020-S2", "half-year", "2019 H2"),
        ("2019Q4|2020Q1|2020Q2", "quarter", "2019 Q4"),
        ("Q4 2019|Q1 2020|Q2 2020", "quarter", "2019 Q4"),
        ("4Q19|1Q20|2Q20", "quarter", "2019 Q4"),
        ("2019-T4|2020-T1|2020-T2", "quarter", "2019 Q4"),
        ("4. Quartal 2019|1. Quartal 2020|2. Quartal 2020", "quarter", "2019 Q4"),
        ("2019.75|2020|2020.25", "quarter", "2019 Q4"),
        ("2019.4|2020.1|2020.2", "quarter", "2019 Q4"),
        ("2019M12|2020M01|2020M02", "month", "2019-12"),
        ("2011-11|2011-12|2012-01", "month", "2011-11"),
        ("201912|202001|202002", "month", "2019-12"),
        ("12/2019|1/2020|2/2020", "month", "2019-12"),
        ("Dec-99|Jan-00|Feb-00", "month", "1999-12"),
        ("Dec-49|Jan-50|Feb-50", "month", "1949-12"),
        ("1971 FEB|1971 MAR|1971 APR", "month", "1971-02"),
        ("Februar 2020|März 2020|April 2020", "month", "2020-02"),
        ("déc. 2019|janv. 2020|févr. 2020", "month", "2019-12"),
        ("diciembre de 2019|enero de 2020|febrero de 2020", "month", "2019-12"),
        ("2019年12月|2020年1月|2020年2月", "month", "2019-12"),
        ("1949.917|1950|1950.083", "month", "1949-12"),
        ("1871.09|1871.1|1871.11", "month", "1871-09"),
        ("1659-01|1659-02|1659-03", "month", "1659-01"),
        ("31.12.2020|31.01.2021|28.02.2021", "month", "2020-12"),
        ("01/12/2020|01/01/2021|01/02/2021", "month", "2020-12"),
        ("12/1/2020|1/1/2021|2/1/2021", "month", "2020-12"),
        ("01.02.2021|01.03.2021|01.04.2021", "month", "2021-02"),
        ("43831|43862|43891", "month", "2020-01"),
        ("2020-W52|2020-W53|2021-W01", "week", "2020-12-21"),
        ("2020-01-05 - 2020-01-11|2020-01-12 - 2020-01-18|2020-01-19 - 2020-01-25", "week", "2020-01-05"),
        ("20200228|20200229|20200301", "day", "2020-02-28"),
        ("28-Feb-20|29-Feb-20|01-Mar-20", "day", "2020-02-28"),
        ("Friday, February 28th, 2020|Saturday, February 29th, 2020|Sunday, March 1st, 2020", "day", "2020-02-28"),
        ("2020/1/3|2020/1/6|2020/1/7", "business day", "2020-01-03"),
        ("1/31/2020 11:00 PM|2/1/2020 12:00 AM|2/1/2020 1:00 AM", "hour", "2020-01-31 23:00"),
        ("31.01.2020 23:00|31.01.2020 24:00|01.02.2020 01:00", "hour", "2020-01-31 23:00"),
        ("1577836800|1577837700|1577838600", "15 minutes", "2020-01-01 00:00"),
        ("43831.0416666667|43831.0833333333|43831.125", "hour", "2020-01-01 01:00"),
        ("5|6|7", "observation", "5"),
    ],
)
def test_date_spellings(dates, unit, first):
    rows = "¶".join(f'"{date}",{value}' for date, value in zip(dates.split("|"), (7.5, 3, 9), strict=True))
    check(series(f"date,sales¶{rows}"), unit, first, [7.5, 3, 9])


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        ("1.234,5|-0,5|12", [1234.5, -0.5, 12]),
        ("1,234.5|-.5|+12", [1234.5, -0.5, 12]),
        ("1 234,5|1\u202f000|2\xa0000", [1234.5, 1000, 2000]),
        ("1'234.5|1’000|2", [1234.5, 1000, 2]),
        ("1,23,456|12,34,567|5", [123456, 1234567, 5]),
        ("$1,200.50|($30.00)|-$4", [1200.5, -30, -4]),
        ("12,50 €|3,00- €|−4 €", [12.5, -3, -4]),
        ("EUR 5|EUR (6)|7", [5, -6, 7]),
        ("1.5%|(2%)|0", [1.5, -2, 0]),
        ("5 kg|6 kg|7.5 kg", [5, 6, 7.5]),
        ("1.5 p|2.5*|3.5(P)", [1.5, 2.5, 3.5]),
        ("1,5E+03|2,5e-1|inf", [1500, 0.25, np.inf]),
        ("1.234|2.345|0.456", [1.234, 2.345, 0.456]),
        ("1.234|2.345|3.456", [1.234, 2.345, 3.456]),
        ("1.234|1.234.567|950", [1234, 1234567, 950]),
        *(
            (f"1|{mark}|3", [1, NAN, 3])
            for mark in ("", "NA", "n/a", "#N/A", "#DIV/0!", "null", "-", "..", ": c", "***")
        ),
    ],
)
def test_number_spellings(cells, values):
    rows = "¶".join(f"{2019 + n}\t{cell}" for n, cell in enumerate(cells.split("|")))
    check(series(f"year\tsales¶{rows}"), "year", "2019", values)


# Each holds 7, 3 and 9 for January to March 2020.
LAYOUTS = {
    "no header": ("2020-01,7¶2020-02,3¶2020-03,9", {}),
    "separator stated": ("sep=|¶m|v¶2020-01|7¶2020-02|3¶2020-03|9", {}),
    "spaces": ("# made up¶# year  mon  mean¶ 2020    1   7¶ 2020    2   3¶ 2020    3   9", {"column": "mean"}),
    "spaces, no header": ("2020 1 7¶2020 2 3¶2020 3 9", {}),
    "title, no header": ("Sales¶20200101,7¶20200201,3¶20200301,9", {}),
    "series described in rows": (
        ",Tea,Rice,Salt¶Series Start,Jan-2020,Jan-2020,Jan-2020¶No. Obs,3,3,3¶Series ID,A1,A2,A3¶"
        "Jan-2020,7,1,1¶Feb-2020,3,1,1¶Mar-2020,9,1,1",
        {"column": "Tea"},
    ),
    "spaces and remarks": ("yyyy mm tmax¶  degC¶2020 1 7¶2020 2 3¶2020 3 9* Provisional", {"column": "tmax"}),
    "side by side": (
        "Date,A,,Date,B¶2019-01,1,,2020-01,7¶2019-02,2,,2020-02,3¶2019-03,2,,2020-03,9¶2019-04,2,,,",
        {"column": "B", "date": "Date (column 4)"},
    ),
    "markdown": ("| month | v |¶|---|---|¶| 2020-01 | 7 |¶| 2020-02 | 3 |¶| 2020-03 | 9 |", {}),
    "title and footer": ("Sales, 2020¶2024-05-06¶¶m,v¶2020-01,7¶¶2020-02,3¶2020-03,9¶¶Source: us, 2024¶2024-05-06", {}),
    "details above": ("latitude,longitude,height¶52.5,13.4,38¶¶time,rain¶2020-01,7¶2020-02,3¶2020-03,9", {}),
    "total": ("m,v¶2020-01,7¶2020-02,3¶2020-03,9¶Grand Total,19", {}),
    "subtotal": ("m,v¶2020-01,7¶2020-02,3¶Total so far,10¶2020-03,9", {}),
    "header repeated": ("m,v¶2020-01,7¶m,v¶2020-02,3¶# checked¶2020-03,9", {}),
    "pandas index": (",date,v¶0,2020-01,7¶1,2020-02,3¶2,2020-03,9", {}),
    "pandas series": (",0¶2020-01-01,7¶2020-02-01,3¶2020-03-01,9", {}),
    "dates last": ("v;m¶7;2020-01¶3;2020-02¶9;2020-03", {}),
    "units row": ("m,v,w¶,EUR,kg¶2020-01,7,1¶2020-02,3,2¶2020-03,9,4", {"column": "V "}),
    "tickers": (
        "Price,Close,Close,Open¶Ticker,A,B,A¶Date,,,¶2020-01-01,1,7,2¶2020-02-01,1,3,2¶2020-03-01,1,9,2",
        {"column": "Close B"},
    ),
    "quotes newest first": (
        '"Date","Price","Vol."¶"Mar 01, 2020","9.00","1.2K"¶"Feb 01, 2020","3.00","2M"¶"Jan 01, 2020","7.00",""',
        {"column": "price"},
    ),
    "search interest": ("Category: All categories¶¶Month,tea: (Worldwide)¶2020-01,7¶2020-02,3¶2020-03,9", {}),
    "two date columns": ("DATE,TIME PERIOD,HICP¶2020-01-31,2020Jan,7¶2020-02-29,2020Feb,3¶2020-03-31,2020Mar,9", {}),
    "annual average rows": (
        "Series ID,Year,Period,Value¶CU0,2019,M13,5¶CU0,2020,M01,7¶CU0,2020,M02,3¶CU0,2020,M03,9¶CU0,2020,M13,6",
        {},
    ),
    "year only once": ("Jahr;Monat;Wert¶2020;Januar;7,0¶;Februar;3,0¶;März;9,0¶;April;...¶____¶© Amt", {}),
    "year, month, day": ("Day,Month,Year,v¶1,1,2020,7¶1,2,2020,3¶1,3,2020,9", {}),
    "columns named": ("a,b,v¶2020,1,7¶2020,2,3¶2020,3,9", {"date": ["a", "b"]}),
    "stacked frequencies": ('"Title","Rate"¶"Unit","%"¶"2020","6"¶"2020 Q1","6"¶2020 JAN,7¶2020 FEB,3¶2020 MAR,9', {}),
    "long with a decoy": (
        "LAST UPDATE,geo,TIME_PERIOD,OBS_VALUE,DECIMALS¶"
        + "¶".join(f"05/03/26 11:00,{g},2020-0{n + 1},{v},1" for g in "AB" for n, v in enumerate((7, 3, 9))),
        {"where": {"geo": "b"}},
    ),
    "merged labels": ("s,m,v¶A,2020-01,1¶,2020-02,1¶B,2020-01,7¶,2020-02,3¶,2020-03,9", {"where": {"s": "B"}}),
    "compact dates, unnamed": (
        "Made from returns¶¶,Mkt,RF¶202001, 7, 1¶202002, 3, 2¶202003, 9, 1¶¶Annual:¶,Mkt,RF¶2020, 5, 1",
        {"column": "Mkt"},
    ),
    "across": ("item,2020-01,2020-02,2020-03,Total¶tea,7,3,9,19¶rice,1,2,3,6", {"column": "tea"}),
    "across, flags": (
        "unit,geo\\TIME\t2020-03 \t2020-02 \t2020-01¶I15,AT\t9 p\t3 \t7 ¶I15,BE\t: \t1 \t2",
        {"column": "I15,AT"},
    ),
    "across, two rows": (",2020,,¶,Jan,Feb,Mar¶tea,7,3,9", {}),
    "year by month": (f"Year,{','.join(MONTHS)},Annual¶2020,7,3,9,,,,,,,,,,6", {}),
    "year by month number": (f"year,{numbers(1, 13)}¶2020,7,3,9,,,,,,,,,", {}),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_layouts(name):
    text, options = LAYOUTS[name]
    check(series(text, **options), "month", "2020-01", [7, 3, 9])


def test_years_across_with_labels():
    text = (
        '"Data Source","Indicators",¶¶"Last Updated Date","2024-06-28",¶¶'
        '"Country Name","Country Code","1960","1961","1962","1963",¶'
        '"Aruba","ABW","","1","2","3",¶"Korea, Rep.","KOR","","7","3","9",'
    )
    for options in ({"where": {"Country Code": "KOR"}}, {"column": "Korea, Rep."}, {"column": "KOR"}):
        check(series(text, **options), "year", "1961", [7, 3, 9])
    with pytest.raises(InputError, match="'Aruba', 'Korea, Rep.'.*Country Code.*--where"):
        series(text)


def test_year_by_month_and_month_by_year_agree():
    by_year = f"Year,{','.join(MONTHS)}¶" + "¶".join(f"{2019 + n},{numbers(12 * n, 12 * n + 12)}" for n in range(3))
    by_month = "Month,2019,2020,2021¶" + "¶".join(f"{m},{n},{n + 12},{n + 24}" for n, m in enumerate(MONTHS))
    newest_year_first = "¶".join(by_year.split("¶")[n] for n in (0, 3, 2, 1))
    for text in (by_year, newest_year_first, by_year.replace("Year", ""), by_month, by_month + "¶Total,66,210,354"):
        check(series(text), "month", "2019-01", range(36))
    check(series(by_year, column="Feb"), "year", "2019", [1, 13, 25])


@pytest.mark.parametrize(
    "text",
    [
        "Date,Time,load¶2020-01-31,22:00,7¶2020-01-31,23:00,3¶2020-02-01,00:00,9",
        "Date,Hour,load¶31/01/2020,22,7¶31/01/2020,23,3¶31/01/2020,24,9",
        "year,month,day,hour,load¶2020,1,31,22,7¶2020,1,31,23,3¶2020,2,1,0,9",
    ],
)
def test_time_in_its_own_column(text):
    check(series(text), "hour", "2020-01-31 22:00", [7, 3, 9])


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("7¶¶9.5¶", [7, NAN, 9.5]),
        ("sales¶7,5¶3,25¶9,5", [7.5, 3.25, 9.5]),
        ("7,5¶3¶9,5", [7.5, 3, 9.5]),
        ("sales¶1,200.5¶3,000¶900", [1200.5, 3000, 900]),
        ("sales¶1 200,5¶3 000¶900", [1200.5, 3000, 900]),
        ("Total sales¶12 €¶13 €¶9 €", [12, 13, 9]),
        ("1 123¶2 456¶3 789", [123, 456, 789]),
        ("units¶2001¶2003¶2002", [2001, 2003, 2002]),
        ("time¶12.5¶11.25¶13", [12.5, 11.25, 13]),
        (",0¶0,7¶1,3¶2,9", [7, 3, 9]),
        ("shop,v¶a,7¶b,3¶c,9¶Total,19", [7, 3, 9]),
    ],
)
def test_undated(text, values):
    check(series(text), "observation", "1", values)


def test_a_code_for_missing_is_told_from_a_value():
    body = "¶".join(f"{2000 + n},{value}" for n, value in enumerate([5, 6, 4, 5, -99, 6, 7, 5, 4, "X"]))
    assert np.isnan(series("year,v¶" + body.replace("X", "6")).values[4])
    assert series("year,v¶" + body.replace("X", "-80")).values[4] == -99


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("", {}, "empty"),
        ("date,v", {}, "no numbers"),
        ('{"a": [1, 2]}', {}, "JSON"),
        ("m,a,b¶2020-01,1,2¶2020-02,3,4", {}, "'a', 'b'.*--column"),
        ("m,a¶2020-01,1¶2020-02,3", {"column": "b"}, "no column 'b'.*'m', 'a'"),
        ("m,a,a¶2020-01,1,2¶2020-02,3,4", {"column": "a"}, "Several columns answer"),
        ("m,s,v¶2020-01,A,1¶2020-01,B,2¶2020-02,A,1¶2020-02,B,2", {}, "duplicate dates.*--where.*'A', 'B'"),
        ("m,s,v¶2020-01,A,1¶2020-02,A,1", {"where": {"s": "C"}}, "No row has 'C'"),
        ("d,v¶01/02/2020,1¶01/03/2020,2¶01/04/2020,3", {}, "ambiguous.*--dayfirst"),
        ("d,v¶13/01/2020,1¶01/14/2020,2¶15/01/2020,3", {}, "mix day first"),
        ("d,v¶Jan-20,1¶Jan-21,2¶Jan-22,3", {}, "days without a year"),
        ("okres,v¶lut 2020,1¶sty 2020,2¶gru 2019,3", {}, "'lut 2020', which is not a date"),
        ("a b¶120 350¶130 340¶110 360", {}, "'a', 'b'"),
        ("Month,v¶Jan,1¶Feb,2¶Mar,3", {}, "not a date with a year.*--date none"),
        ("d,v¶2020-01-30,1¶2020-01-31,2¶2020-01-32,3", {}, "Row 4 of column 'd' holds '2020-01-32'"),
        ("d,v¶Oct 2020,1¶Nov 2020,2¶Dex 2020,3", {}, "Row 4 of column 'd' holds 'Dex 2020'"),
        ("d,v¶Okr 2020,1¶Nov 2020,2¶Dec 2020,3", {}, "Row 2 of column 'd'"),
        ("d,v¶,5¶2020-02,2¶2020-03,3", {}, "Row 2 of column 'd' has no date"),
        ("d,T1,T2,T3¶2020-01-01,1,2,3¶2020-01-02,1,2,3", {}, "'T1', 'T2', 'T3'"),
        ("Year,Nov,Dec,Jan,Feb¶2019,1,2,3,4", {}, "financial years"),
        ("Date,A,,Date,B¶2020-01,1,,2021-01,5¶2020-02,2,,2021-02,6", {"column": "B"}, "column 4.*--date"),
        ("shop,v¶" + "A,1¶" * 8 + "B,2¶" * 8, {}, "'A', 'B' in column 'shop'.*--where"),
        ("d,v¶2020-01,1¶,2¶2020-03,3", {}, "Row 3 of column 'd' has no date"),
        ("d,v¶2020-01,1¶2020-02,2¶2020-03-15,3", {}, "mix months with days"),
        ("d,v¶2020-01,about 1¶2020-02,2¶2020-03,3", {}, "Row 2 of column 'v' holds 'about 1'"),
        ("d,v¶2020-01,1¶2020-02,2¶2020-03,<1", {}, "Row 4 of column 'v' holds '<1'"),
        ("v¶ca. 5¶2¶3¶4", {}, "Row 2 of column 'v'"),
        ("v¶1¶2¶oops¶4¶5", {}, "Row 4 of column 'v'"),
        ("d;v¶2020-01;1.234¶2020-02;2.345", {}, "ambiguous.*--decimal"),
        ("d,v¶2020-01,1.234¶2020-02,950", {}, "ambiguous.*--decimal"),
        ("d\tv¶2020-01\t1,234¶2020-02\t2,345", {}, "ambiguous.*--decimal"),
        ("d;v¶2020-01;1,5¶2020-02;2.5¶2020-03;3,5", {}, "Row 3 of column 'v' holds '2.5'"),
        ("d,v¶2020-01,900K¶2020-02,1.2M", {}, "same unit"),
        ("d,v¶2020-01,5%¶2020-02,0.06", {}, "same unit"),
        ("d,v¶2020-01,950¶2020-02,1,200¶2020-03,980", {}, "Row 3 has 3 cells where the header has 2"),
        ("year a b¶2020 1 2¶2021   3¶2022 4 5¶2023 4 5", {"column": "a"}, "Row 3 has 2 cells"),
        ('d,v¶2020-01,1¶2020-02,"2¶2020-03,3', {}, "never closed"),
        ("d,v¶2020-01-01 00:00:00,1¶2020-01-01 00:00:01,2¶2920-01-01 00:00:00,3", {}, "limit of 1,000,000"),
        ("d,v¶2020-01,1¶2020-02,2", {"sheet": "a"}, "not a workbook"),
        ("d,v¶2020-01,1¶2020-02,2", {"decimal": ";"}, "decimal mark"),
        ("d,v¶2020-01,1¶2020-02,2", {"where": "a=b"}, "where must map"),
    ],
)
def test_refusals_name_the_cause(text, options, message):
    with pytest.raises(InputError, match=message):
        series(text, **options)


def test_options_settle_what_is_ambiguous():
    text = "d;v¶01/02/2020;1.234¶01/03/2020;2.345¶01/04/2020;3.456"
    check(series(text, dayfirst=True, decimal=","), "month", "2020-02", [1234, 2345, 3456])
    check(series(text, dayfirst=False, decimal="."), "day", "2020-01-02", [1.234, 2.345, 3.456])
    check(series("Month,v¶Jan,7¶Feb,3", date="none"), "observation", "1", [7, 3])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, line_end):
    text = line_end.join(["Monat;Erlös €", "Februar 2020;7,5", "März 2020;3"])
    y = read(io.BytesIO(text.encode(encoding)))
    assert (y.name, y.tolist(), str(y.index[1])) == ("Erlös €", [7.5, 3], "2020-03")


def test_source_is_claimed_only_for_the_data_as_read(tmp_path):
    path = tmp_path / "sales.csv"
    path.write_text("Sales\nm,a,b\n2020-02,3,1\n2020-01,7,1\n")
    y = read(path, column="a")
    source = as_series(y.copy()).source
    assert (source.file, source.options) == ("sales.csv", {"column": "a"})
    assert source.sha256 == hashlib.sha256(path.read_bytes()).hexdigest()
    assert source.notes == (
        "1 row above the table was left out, from 'Sales'.",
        "The rows ran newest first and were sorted by date.",
    )
    for changed in (y * 2, y.iloc[1:], y.shift(1, freq="M")):
        assert as_series(changed).source.sha256 is None
    y.to_frame().to_parquet(tmp_path / "attrs.parquet")


def test_unreadable_paths(tmp_path):
    for path in (tmp_path, tmp_path / "absent.csv"):
        with pytest.raises(InputError, match="cannot be read"):
            read(path)


def test_regressors_and_their_future_from_standard_input(monkeypatch):
    text = b"m,sales,price,promo\n2020-04,,4,yes\n2020-02,3,,no\n2020-01,7,1,no\n2020-03,9,3,yes\n2020-05,,,\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text)))
    y, exog = read_with_regressors("-", ["price", "promo"])
    found = as_series(y)
    check(found, "month", "2020-01", [7, 3, 9])
    assert (found.source.file, found.source.options) == (None, {"column": "sales"})
    regressors = as_regressors(exog, found)
    np.testing.assert_array_equal(regressors.values, [[1, 0], [NAN, 0], [3, 1]])
    np.testing.assert_array_equal(regressors.future, [[4, 1]])


def test_undated_regressors_keep_their_rows():
    y, exog = read_with_regressors(io.StringIO("v,x\n,1\n7,2\n3,3\n,4\n"), ["x"])
    regressors = as_regressors(exog, as_series(y))
    assert (regressors.values.ravel().tolist(), regressors.future.ravel().tolist()) == ([2, 3], [4])


@pytest.mark.parametrize("offsets", [True, False])
def test_the_hour_that_clocks_repeat_is_averaged(offsets):
    times = pd.date_range("2024-10-27", periods=6, freq="h", tz="Europe/Berlin")
    rows = "¶".join(f"{time.isoformat()[: None if offsets else 19]},{n}" for n, time in enumerate(times))
    found = series(f"time,load¶{rows}")
    check(found, "hour", "2024-10-27 00:00", [0, 1, 2.5, 4, 5])
    assert "daylight saving ends" in found.source.notes[0]
