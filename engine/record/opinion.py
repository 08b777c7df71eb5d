"""The parts of a record that only a review has."""

from typing import Any

from lagwise.engine.record.part import Number, Part


class ClaimRecord(Part, frozen=True):
    """One submitted figure, against the refit's figure in the same convention."""

    name: str
    claimed: float
    found: Number
    tolerance: Number
    outcome: str  # replicated, explained or unexplained
    convention: str


class Challenger(Part, frozen=True):
    """lagwise's own model, chosen on the data before the first origin."""

    model: str
    coefficients: int
    rmse_ratio: Number  # its RMSE over the submitted model's
    p_value: Number  # Diebold-Mariano, two-sided


class OpinionRecord(Part, frozen=True):
    """The verdict, and what it is about."""

    verdict: str
    rules: tuple[str, ...]
    because: str
    plainly: str
    submission: dict[str, Any]
    claims: tuple[ClaimRecord, ...]
    conventions: tuple[str, ...]
    challenger: Challenger | None
