"""Text from people's files, and text that is safe to show."""

import re

from lagwise.engine.errors import InputError

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252")
# Control characters would drive a terminal, and cannot stand in a Word file.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Of the same type, so that escaped markup stays so."""
    return text if text.isprintable() else type(text)(_UNPRINTABLE.sub(" ", text))


def encoding_of(content: bytes) -> str | None:
    """None for what is not text."""
    import chardet

    return chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=len(content) or 1)["encoding"]


def decoded(
    content: bytes, place: str, advice: str = "the file holds bytes that are not text. Save it as UTF-8."
) -> str:
    try:
        return content.decode(encoding_of(content) or "utf-8")
    except UnicodeError:
        raise InputError(f"{place}: {advice}") from None
