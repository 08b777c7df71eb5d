"""From an identification or a review to its record. What only documents need is computed here."""

from lagwise.engine.recording.assembly import Request, record_identification, record_review

__all__ = ["Request", "record_identification", "record_review"]
