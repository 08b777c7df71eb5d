"""Identify, review and explain ARIMA and SARIMA models."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from lagwise.engine.errors import InputError

if TYPE_CHECKING:
    from lagwise.engine.series import read
    from lagwise.result import Result, identify

__all__ = ["InputError", "Result", "identify", "read"]
__version__ = "0.1.0"

# Imported on first use, so that `lagwise --help` loads no numeric library.
_HOMES = {
    "Result": "lagwise.result",
    "identify": "lagwise.result",
    "read": "lagwise.engine.series",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'lagwise' has no attribute {name!r}")
    globals()[name] = getattr(import_module(_HOMES[name]), name)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES})
