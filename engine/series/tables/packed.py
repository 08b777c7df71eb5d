"""Guards for the formats that a library unpacks."""

from collections.abc import Iterator
from contextlib import contextmanager

from lagwise.engine.errors import InputError
from lagwise.engine.limits import MAX_UNPACKED_BYTES
from lagwise.engine.series.words import quote


@contextmanager
def unpacking(what: str) -> Iterator[None]:
    """A damaged file fails in many ways, among them a panic in Rust, which is no Exception."""
    try:
        yield
    except (InputError, KeyboardInterrupt, SystemExit, ImportError):
        raise
    except BaseException as error:
        raise InputError(
            f"The {what} cannot be opened ({quote(error)}). It may be damaged or protected by a password: "
            "save it again, or export the table as CSV."
        ) from None


def refuse_large_content(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise InputError(
            f"The file unpacks to {size >> 20:,} MB, more than the limit of {MAX_UNPACKED_BYTES >> 20} MB. "
            "Save only the rows and columns that are needed."
        )
