"""The largest input that lagwise accepts. Past these, it refuses at once."""

MAX_OBSERVATIONS = 1_000_000
MAX_REGRESSORS = 50
MAX_HORIZON = 100_000
MAX_ORDER = 24  # p and q
MAX_SEASONAL_ORDER = 4  # P and Q
MAX_DIFFERENCES = 3
MAX_SEASONAL_DIFFERENCES = 2
MAX_LAG = 800  # the longest lag of the AR or MA polynomial, seasonal factors and differences included
