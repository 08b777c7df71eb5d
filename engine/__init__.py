"""From a series to a record: reading, diagnostics, rules, models and search."""
