"""Load, validate and evaluate rules. This package knows no statistics."""

from lagwise.engine.rulebook.book import Departure, Policy, Rulebook, check_examples
from lagwise.engine.rulebook.clauses import Clause, Margin
from lagwise.engine.rulebook.folders import load
from lagwise.engine.rulebook.messages import format_value
from lagwise.engine.rulebook.outcomes import Outcome, Ruling
from lagwise.engine.rulebook.rule import SEVERITIES, Evidence, Rule, Stage

__all__ = [
    "SEVERITIES",
    "Clause",
    "Departure",
    "Evidence",
    "Margin",
    "Outcome",
    "Policy",
    "Rule",
    "Rulebook",
    "Ruling",
    "Stage",
    "check_examples",
    "format_value",
    "load",
]
