"""Text with commas, semicolons, tabs, bars or spaces between its cells."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

import numpy as np
import pyarrow as pa

from lagwise.engine.errors import InputError
from lagwise.engine.series.strings import matches
from lagwise.engine.series.tables.cells import Cells, Kind, classify, make_cells, refuse_large_table

ONE_COLUMN = "\x1f"  # a separator that does not occur
_SEPARATORS = ("\t", ";", "|", ",", ONE_COLUMN, " ")  # the first wins a tie
_END = "\x1e"  # a last line, which an unclosed quote swallows
_SAMPLE_LINES = 400


def read_delimited(data: bytes, encoding: str, decimal: str | None) -> tuple[Cells, str]:
    """The cells and their separator."""
    data = data.replace(b"\r\r\n", b"\n")

    def lines() -> Iterator[str]:
        return io.TextIOWrapper(io.BytesIO(data), encoding, errors="replace")

    separator = _separator([line[:4000] for line in islice(lines(), _SAMPLE_LINES)], decimal)
    rows = max(data.count(b"\n"), data.count(b"\r"), 1)
    refuse_large_table(rows, 1 if separator == " " else data.count(separator.encode()) // rows + 1)
    return _cells(_rows(chain(lines(), [_END]), separator)), separator


def _rows(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    if separator == " ":
        lines = (re.sub(r"^# +", "#", line.replace("\t", " ").strip(" \n")) for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _separator(lines: list[str], decimal: str | None) -> str:
    """The one that leaves the most of the text in cells that are numbers or dates."""
    if lines and (stated := re.fullmatch(r'"?sep=([^"\n])"?\n', lines[0], re.IGNORECASE)):
        return stated[1]
    lines = [line for line in lines if line.strip() and not line.startswith("#")]
    sample = [line for line in lines if re.search(r"\d", line)]
    sample = sample[len(sample) // 4 :][-60:]  # past the titles
    splits = {mark: [next(_rows([line], mark), []) for line in sample] for mark in _SEPARATORS}
    texts = [cell.strip() for rows in splits.values() for row in rows for cell in row]
    valued = iter(np.isin(classify(pa.array(texts, pa.string())), (Kind.NUMBER, Kind.DATE)))
    scores = {
        mark: sum((len(cell.strip()) + 1) * next(valued) for row in rows for cell in row) / (1.5 if mark == " " else 1)
        for mark, rows in splits.items()
    }
    used = [mark for mark in _SEPARATORS if mark == ONE_COLUMN or any(mark in line for line in sample)]
    best = max(used, key=lambda mark: (scores[mark], mark == "," or any(len(row) > 1 for row in splits[mark])))
    return ONE_COLUMN if best == "," and _commas_are_in_numbers(lines, splits[","], decimal) else best


def _commas_are_in_numbers(lines: list[str], rows: list[list[str]], decimal: str | None) -> bool:
    """Whether lines such as 12,5 are one number each, not two."""
    is_number = matches(pa.array([line.strip() for line in lines]), r"[-+−]?\d[\d. \xa0]*(?:,\d+|(?:,\d{3})+\.\d+)*")
    if not is_number[len(lines) // 4 :].mean() > 0.8:
        return False
    header = lines[: int(is_number.argmax())][-1:]
    if header and "," in header[0]:
        return False
    firsts = [int(row[0]) for row in rows if row[0].isdecimal() and len(row[0]) < 10]
    counted = len(firsts) > 2 and np.median(np.abs(np.diff(firsts))) == 1 and len(set(firsts)) == len(firsts)
    return decimal == "," or (not counted and (bool(header) or len({len(row) for row in rows}) > 1))


def _cells(rows: Iterator[list[str]]) -> Cells:
    chunks, widths, last = [], [], [_END]
    try:
        while batch := list(islice(rows, 500)):  # small batches keep the garbage collector idle
            widths.append(np.fromiter(map(len, batch), np.int32, len(batch)))
            chunks.append(pa.array(list(chain.from_iterable(batch)), pa.string()))
            last = batch[-1]
    except csv.Error:
        last = []
    if last != [_END]:
        raise InputError(
            f"A quotation mark near row {sum(map(len, widths)) or 1:,} is never closed, or a cell is very long. "
            "Close the quotation or remove the mark."
        )
    width = np.concatenate(widths)[:-1]
    refuse_large_table(len(width), int(width.max(initial=0)))
    filled = np.arange(width.max(initial=0)) < width[:, None]
    places = np.zeros(filled.shape, np.int32)
    places[filled] = np.arange(1, width.sum() + 1, dtype=np.int32)
    texts = pa.concat_arrays(chunks)[:-1]
    chunks.clear()
    return make_cells(places, texts)
