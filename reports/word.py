"""A document as an editable Word file, converted from the same templates."""

import base64
import io
import re
from datetime import datetime
from typing import Any

import docx
import resvg_py
from docx.shared import Cm, Pt
from html4docx import HtmlToDocx

from lagwise.engine.record import Record
from lagwise.reports.pages import Style, page
from lagwise.reports.templating import data_url

_LINE_BREAKS = re.compile(r"(<pre\b.*?</pre>)|\s*\n\s*", re.DOTALL)
_AROUND_BLOCKS = re.compile(r" ?(</?(?:body|header|main|section|footer|div|h\d|p|ul|ol|li|t[a-z]+|br)\b[^>]*>) ?")


class _Converter(HtmlToDocx):
    def get_cell_html(self, soup: Any) -> str:
        """The library's own version unescapes a cell's text and parses it again, which would make it markup."""
        return soup.decode_contents()


def _spaced(html: str) -> str:
    """As a browser reads white space. The converter would join words across a line break, and keep other blanks."""
    return _AROUND_BLOCKS.sub(r"\1", _LINE_BREAKS.sub(lambda found: found[1] or " ", html))


def to_docx(record: Record, style: Style) -> bytes:
    document, converter = _blank(record), _Converter()
    converter.table_style = "Light List Accent 1"
    converter.add_html_to_document(_spaced(page(record, style, "docx", _png)), document)
    for table in document.tables:
        _fit_columns(table)
    document.save(buffer := io.BytesIO())
    return buffer.getvalue()


def _png(image: str) -> str:
    """From a chart's SVG, or the logo's address."""
    head, _, content = image.partition(";base64,")
    if content and "svg" not in head:
        return image
    svg = base64.b64decode(content).decode() if content else str(image)
    return data_url(bytes(resvg_py.svg_to_bytes(svg_string=svg, zoom=2, background="white")), "image/png")


def _blank(record: Record) -> Any:
    document = docx.Document()
    section, properties, normal = document.sections[0], document.core_properties, document.styles["Normal"]
    section.page_width, section.page_height = Cm(21), Cm(29.7)
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Cm(2)
    normal.font.name, normal.font.size, normal.paragraph_format.space_after = "Calibri", Pt(10), Pt(5)
    properties.author, properties.comments = "lagwise", ""
    properties.created = properties.modified = datetime.fromisoformat(record.created)
    return document


def _fit_columns(table: Any) -> None:
    """Widths that follow the text, where the converter makes them all equal."""
    rows = [row.cells for row in table.rows]
    sizes = [max(len(cell.text) for cell in column) ** 0.6 + 1 for column in zip(*rows, strict=True)]
    for column, cells, size in zip(table.columns, zip(*rows, strict=True), sizes, strict=True):
        for part in (column, *cells):
            part.width = Cm(17 * size / sum(sizes))
