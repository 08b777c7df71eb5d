"""The sheet of an xlsx, xls or ods workbook that holds the table."""

import datetime
import io
import re
import zipfile
from typing import Any

import numpy as np
import pyarrow as pa
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from lagwise.engine.errors import InputError
from lagwise.engine.limits import MAX_SHEET_CELLS
from lagwise.engine.series.strings import distinct
from lagwise.engine.series.tables.cells import Cells, Kind, make_cells, refuse_large_table
from lagwise.engine.series.tables.packed import refuse_large_content, unpacking
from lagwise.engine.series.words import folded, listing, option, quote

_FEWEST_NUMBERS = 8  # a sheet with fewer holds notes, not data


def read_workbook(data: bytes, sheet: str | int | None, column: str | None) -> tuple[Cells, tuple[str, ...]]:
    with unpacking("workbook"):
        if data.startswith(b"PK"):
            _inspect(zipfile.ZipFile(io.BytesIO(data)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [_named(book.sheet_names, sheet)] if sheet is not None else _visible(book)
        sheets = {name: _cells(book, name) for name in names}
    name = _with_data(sheets, column)
    return sheets[name], (f"The table was read from the sheet {quote(name)}.",) * (len(book.sheet_names) > 1)


def _inspect(archive: zipfile.ZipFile) -> None:
    """calamine holds a sheet as a full rectangle, so one stray cell far away would exhaust memory."""
    refuse_large_content(sum(member.file_size for member in archive.infolist()))
    if not {"xl/workbook.xml", "content.xml"} & set(archive.namelist()):
        raise InputError(
            f"The file is a zip archive ({listing(archive.namelist(), 4)}), not an xlsx or ods workbook. "
            "Unpack it and give the file that holds the table."
        )
    for member in archive.infolist():
        if member.filename == "content.xml":
            refuse_large_table(*_ods_extent(archive.read(member)), MAX_SHEET_CELLS)
        elif member.filename.startswith("xl/"):
            refuse_large_table(*_xlsx_extent(archive.read(member)), MAX_SHEET_CELLS)


def _xlsx_extent(xml: bytes) -> tuple[int, int]:
    rows, letters = 0, b""
    for start in range(0, len(xml), 2**22):  # in overlapping pieces, to keep the list of cells short
        found = re.findall(rb""" r=["']([A-Z]+)(\d+)["'][^<>/]*>""", xml[start : start + 2**22 + 200])
        rows = max(rows, *(int(row) for _, row in found), 0)
        letters = max({letters, *(name for name, _ in found)}, key=lambda name: (len(name), name))
    return rows, sum((letter - 64) * 26**power for power, letter in enumerate(letters[::-1]))


def _ods_extent(xml: bytes) -> tuple[int, int]:
    rows = columns = row = column = 0
    for tag in re.finditer(rb"<table:table(-row|-cell)?(?=[ />])([^<>]*)", xml):
        repeated = re.search(rb"""-repeated=["'](\d+)""", tag[2])
        step = int(repeated[1]) if repeated else 1
        if tag[1] == b"-cell":
            column += step
            if b"value-type" in tag[2]:
                rows, columns = max(rows, row), max(columns, column)
        else:
            row, column = row + step if tag[1] else 0, 0
    return rows, columns


def _visible(book: CalamineWorkbook) -> list[str]:
    shown = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
    return [sheet.name for sheet in book.sheets_metadata if (sheet.typ, sheet.visible) == shown] or book.sheet_names[:1]


def _named(names: list[str], sheet: str | int) -> str:
    for name in names:
        if folded(name) == folded(sheet):
            return name
    raise InputError(f"The workbook has no sheet named {quote(sheet)}. Its sheets are {listing(names)}.")


def _with_data(sheets: dict[str, Cells], column: str | None) -> str:
    if not sheets:
        raise InputError("The workbook has no sheets. Save it again with the table in it.")
    numbers = {name: int((cells.kinds == Kind.NUMBER).sum()) for name, cells in sheets.items()}
    names = [name for name in sheets if numbers[name] >= min(_FEWEST_NUMBERS, max(numbers.values()))]
    if column is not None:
        names = [name for name in names if folded(column) in map(folded, sheets[name][:50].words())] or names
    if len(names) > 1 and max(numbers.values()):
        raise InputError(f"Several sheets hold numbers: {listing(names)}. Choose one with {option('sheet')}.")
    return names[0]


def _cells(book: CalamineWorkbook, name: str) -> Cells:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    refuse_large_table(sheet.height, sheet.width, MAX_SHEET_CELLS)
    rows = sheet.to_python(skip_empty_area=False)
    flat = [cell for row in rows for cell in row]
    is_number = np.array([type(cell) in (float, int) for cell in flat], bool)
    texts = pa.array([_text(cell) for cell, number in zip(flat, is_number, strict=True) if not number], pa.string())
    numbers = np.array([cell for cell, number in zip(flat, is_number, strict=True) if number], float)
    texts, codes = distinct(texts)
    places = len(texts) + np.cumsum(is_number)
    places[~is_number] = codes + 1
    return make_cells(places.reshape(len(rows), len(rows[0]) if rows else 0), texts, numbers)


def _text(cell: Any) -> str:
    if isinstance(cell, datetime.datetime) and not 5000 < cell.microsecond < 995_000:
        # Times that were filled down by adding 1/24 drift by milliseconds.
        cell = (cell + datetime.timedelta(milliseconds=500)).replace(microsecond=0)
    return str(cell)
