"""The regression terms of a model. Each is plain data that gives its column for any span of time."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from lagwise.engine.model import calendar_effects

Kind = Literal[
    "polynomial", "regressor", "additive", "shift", "temporary", "sine", "cosine", "trading_day", "leap_year", "easter"
]
OUTLIER_KINDS: tuple[Kind, ...] = ("additive", "shift", "temporary")
CALENDAR_EFFECTS: dict[Kind, str] = {"trading_day": "trading-day", "leap_year": "leap-year", "easter": "Easter"}
DECAY = 0.7  # of a temporary change, each period: Chen and Liu's (1993) convention


@dataclass(frozen=True)
class Term:
    kind: Kind
    name: str
    at: int = 0  # an outlier's position; for a calendar effect, the first value's month, from January 1970
    degree: int = 0  # the power of time, the harmonic, or the regressor's lag
    period: float = 0.0  # of a Fourier term
    source: str = ""  # the regressor's column

    @property
    def is_outlier(self) -> bool:
        return self.kind in OUTLIER_KINDS

    def counted_from(self, start: int) -> "Term":
        """For data that begin `start` values later. Other terms only change their coefficients."""
        if self.is_outlier:
            return replace(self, at=self.at - start)
        return replace(self, at=self.at + start) if self.kind in CALENDAR_EFFECTS else self


def polynomial(degree: int) -> Term:
    """A power of t = 1, 2, ... The constant of a model with d + D differences is the one of that degree."""
    return Term("polynomial", ("mean", "drift")[degree] if degree < 2 else f"trend{degree}", degree=degree)


def regressor(source: str, lag: int = 0) -> Term:
    return Term("regressor", f"{source}.L{lag}" if lag else source, degree=lag, source=source)


def is_reserved(name: str) -> bool:
    """Whether a regressor of this name would be taken for one of the model's own coefficients."""
    return bool(re.fullmatch(r"mean|drift|trend[2-5]|sigma2|(ar|ma)(\.S)?\.L\d+", name))


def outlier(kind: Kind, at: int, label: str) -> Term:
    return Term(kind, f"{ {'additive': 'AO', 'shift': 'LS', 'temporary': 'TC'}[kind] } {label}", at=at)


def fourier(period: float, harmonic: int) -> tuple[Term, ...]:
    """At half the period the sine is zero everywhere, so it is left out."""
    kinds: tuple[Kind, ...] = ("cosine",) if 2 * harmonic == period else ("sine", "cosine")
    return tuple(Term(kind, f"{kind[:3]}{harmonic}.{period:g}", degree=harmonic, period=period) for kind in kinds)


def column(term: Term, length: int, regressors: Mapping[str, np.ndarray]) -> np.ndarray:
    """A regressor is NaN where it is not known."""
    t = np.arange(length)
    match term.kind:
        case "polynomial":
            return (t + 1.0) ** term.degree
        case "regressor":
            return np.concatenate((np.full(term.degree, np.nan), regressors[term.source], t * np.nan))[:length]
        case "additive":
            return (t == term.at) * 1.0
        case "shift":
            return (t >= term.at) * 1.0
        case "temporary":
            age = t - term.at
            return np.where((age >= 0) & (age < 200), DECAY ** np.minimum(np.abs(age), 200), 0.0)
        case "sine" | "cosine":
            angle = 2 * np.pi / term.period * (term.degree * (t + 1) % term.period)
            return np.sin(angle) if term.kind == "sine" else np.cos(angle)
        case _:
            return getattr(calendar_effects, term.kind)((term.at + t).astype("datetime64[M]"))


def design(terms: Sequence[Term], length: int, regressors: Mapping[str, np.ndarray]) -> np.ndarray:
    """One row a term."""
    rows = np.empty((len(terms), length))
    for row, term in zip(rows, terms, strict=True):
        row[:] = column(term, length, regressors)
    return rows
