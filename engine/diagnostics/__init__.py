"""Facts about a series or a fitted model. Diagnostics measure; only rules judge."""
