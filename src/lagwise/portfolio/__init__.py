"""Many series, or many submissions, in one call."""

from lagwise.portfolio.portfolio import Portfolio, identify_many, review_many

__all__ = ["Portfolio", "identify_many", "review_many"]
