"""The rule base, as data."""
