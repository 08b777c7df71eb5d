"""What was submitted: a specification, and the claims made about its fit."""

from dataclasses import dataclass, field
from typing import Any

from lagwise.engine.model.orders import Orders


@dataclass(frozen=True)
class Origin:
    kind: str  # mapping, YAML, JSON, printed summary, fitted model or lagwise record
    file: str | None = None  # the base name
    sha256: str | None = None  # of the file's bytes


@dataclass(frozen=True)
class Precision:
    """Half a unit of the last printed digit of each claim, under the claim's own name."""

    coefficients: dict[str, float]
    standard_errors: dict[str, float]
    forecasts: tuple[float, ...]
    loglik: float | None
    aic: float | None
    aicc: float | None
    bic: float | None


@dataclass(frozen=True)
class Submission:
    order: tuple[int, int, int]
    seasonal_order: tuple[int, int, int, int]  # (0, 0, 0, 1) when none is given
    constant: bool  # a mean when d + D = 0, and a drift when d + D = 1
    trend: bool  # a linear trend in a model with no differences; its slope is claimed as `drift`
    transform: str  # log or none
    regressors: tuple[str, ...]
    software: str | None
    coefficients: dict[str, float]
    standard_errors: dict[str, float]
    expected_signs: dict[str, int]  # 1 or -1
    forecasts: tuple[float, ...]
    loglik: float | None
    aic: float | None
    aicc: float | None
    bic: float | None
    observations: int | None  # before differencing
    precision: Precision
    source: Origin
    terms: tuple[dict[str, Any], ...] = ()  # a lagwise record's outliers, Fourier terms and the like
    notes: tuple[str, ...] = ()  # a sentence for each thing inferred in reading

    @property
    def orders(self) -> Orders:
        return Orders(*self.order, *self.seasonal_order)


@dataclass(frozen=True)
class Draft:
    """A submission as a reader found it, not yet checked. Numbers may be text, which keeps their printed digits."""

    fields: dict[str, Any]
    terms: tuple[dict[str, Any], ...] = ()
    notes: tuple[str, ...] = field(default=(), compare=False)
