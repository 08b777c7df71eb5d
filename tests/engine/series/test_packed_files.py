"""Workbooks and Parquet, and the limits on what a file may unpack to."""

import datetime
import io
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest

from lagwise.engine.errors import InputError
from lagwise.engine.series import as_series, read

ROWS = [["month", "sales"], *([datetime.date(2020, month, 1), month + 0.125] for month in range(1, 13))]


def workbook(far_cell=None, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        if far_cell:
            sheet[far_cell] = "stray"
    book.save(file := io.BytesIO())
    return io.BytesIO(file.getvalue())


def archive(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in members.items():
            packed.writestr(name, content)
    return io.BytesIO(file.getvalue())


def ods(rows):
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table"))
    table = f'<table:table table:name="Data">{rows}</table:table>'
    content = f"<office:document-content {spaces}><office:body>{table}</office:body></office:document-content>"
    mimetype = "application/vnd.oasis.opendocument.spreadsheet"
    return archive({"mimetype": mimetype, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def ods_row(*numbers, rows=1, columns=1):
    cell = f'<table:table-cell table:number-columns-repeated="{columns}" office:value-type="float" office:value="%s"/>'
    return (
        f'<table:table-row table:number-rows-repeated="{rows}">{"".join(cell % n for n in numbers)}</table:table-row>'
    )


def test_the_sheet_with_the_data_is_found():
    y = read(workbook(Notes=[["Made in", 2024]], Data=[["Sales"], [], *ROWS, ["Total", 79.5]]))
    assert (y.name, y.tolist(), y.index[-1]) == ("sales", [row[1] for row in ROWS[1:]], pd.Timestamp("2020-12-01"))
    assert "The table was read from the sheet 'Data'." in as_series(y).source.notes


def test_several_sheets_ask_for_a_choice():
    with pytest.raises(InputError, match="'North', 'South'.*--sheet"):
        read(workbook(North=ROWS, South=ROWS[:-1]))
    assert len(read(workbook(North=ROWS, South=ROWS[:-1]), sheet="south")) == 11
    with pytest.raises(InputError, match="no sheet named 'East'"):
        read(workbook(North=ROWS), sheet="East")


def test_stored_numbers_mix_with_typed_ones_and_dates_run_across():
    assert read(workbook(Data=[["year", "v"], [2019, 1.234], [2020, "2,5"], [2021, 950]])).tolist() == [1.234, 2.5, 950]
    assert read(workbook(Data=list(zip(*ROWS, strict=True)))).tolist() == [row[1] for row in ROWS[1:]]


def test_ods():
    y = read(ods(ods_row(2019, 7) + ods_row(2020, 3) + ods_row(2021, 9)))
    assert (y.tolist(), str(y.index[0])) == ([7, 3, 9], "2019")


def test_parquet_keeps_its_time_zone(tmp_path):
    hours = pd.date_range("2024-03-30", periods=47, freq="h", tz="Europe/Berlin")
    pd.DataFrame({"site": "A", "load": np.arange(47) + 0.125}, hours).to_parquet(tmp_path / "load.parquet")
    y = read(tmp_path / "load.parquet")
    assert y.index.equals(hours)
    assert (len(as_series(y).values), as_series(y).source.file) == (48, "load.parquet")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: workbook("XFD1048576", Data=ROWS), "1,048,576 rows and 16,384 columns"),
        (lambda: ods(ods_row(1, rows=1_000_000, columns=1000)), "limit"),
        (lambda: archive({"data.csv": "1\n2"}), "zip archive.*'data.csv'"),
        (lambda: io.BytesIO(workbook(Data=ROWS).read()[:900]), "damaged"),
        (lambda: io.BytesIO(b"PAR1 and no more"), "damaged"),
        (lambda: io.BytesIO(pd.DataFrame({"v": np.zeros(5_000_001, np.int8)}).to_parquet()), "limit of 5,000,000 rows"),
        (lambda: io.BytesIO(b"1\n" * 5_000_001), "limit of 5,000,000 rows"),
    ],
)
def test_refusals(make, message):
    with pytest.raises(InputError, match=message):
        read(make())


def test_sizes_are_refused_before_the_content_is_read(tmp_path, monkeypatch):
    with (tmp_path / "large.csv").open("wb") as file:
        file.truncate(257 * 2**20)
    with pytest.raises(InputError, match="limit of 256 MB"):
        read(tmp_path / "large.csv")
    monkeypatch.setattr("lagwise.engine.series.tables.packed.MAX_UNPACKED_BYTES", 2**20)
    with pytest.raises(InputError, match="unpacks to 2 MB"):
        read(archive({"xl/workbook.xml": " " * 2**21}))
