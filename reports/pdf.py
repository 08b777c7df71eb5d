"""A document as an archival, tagged PDF, with its record attached."""

import contextlib
import io
import logging
from datetime import datetime

from lagwise.engine.errors import InputError
from lagwise.engine.record import Record, encode
from lagwise.reports.pages import Style, page
from lagwise.reports.templating import data_url

ATTACHMENT = "record.json"


def to_pdf(record: Record, style: Style) -> bytes:
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # it prints its own advice, and standard output is the result's
            import weasyprint
    except OSError:
        raise InputError(
            "PDF needs the Pango library: `apt install libpango-1.0-0 libpangoft2-1.0-0` on Debian or Ubuntu, "
            "`brew install pango` on macOS, or `conda install pango`. HTML and Word files do not need it."
        ) from None
    html = page(record, style, "pdf", lambda svg: data_url(svg.encode(), "image/svg+xml"))
    attachments = []
    if style.holds_record:
        date = datetime.fromisoformat(record.created)
        attachment = weasyprint.Attachment(
            string=encode(record), name=ATTACHMENT, created=date, modified=date, relationship="Data"
        )
        attachments.append(attachment)
    document = weasyprint.HTML(string=html, url_fetcher=weasyprint.URLFetcher(allowed_protocols={"data"}))
    return document.write_pdf(pdf_variant="pdf/a-3a", attachments=attachments, pdf_identifier=record.digest.encode())


def record_in_pdf(content: bytes, place: str) -> bytes | None:
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.ERROR)
    try:
        return next(iter(pypdf.PdfReader(io.BytesIO(content)).attachments.get(ATTACHMENT, ())), None)
    except Exception as error:  # a damaged file can raise almost anything
        raise InputError(f"{place} cannot be read as a PDF: {error}.") from None
