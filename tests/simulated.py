"""Series with a known truth."""

from pathlib import Path

import numpy as np
import pandas as pd
from scipy.signal import lfilter

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"


def arma(n, ar=(), ma=(), seed=0):
    shocks = np.random.default_rng(seed).normal(size=n + 300)
    return lfilter([1, *ma], [1, *(-value for value in ar)], shocks)[300:]


def wave(n, period, amplitude=1.0):
    return amplitude * np.sin(2 * np.pi * np.arange(n) / period)


def dated(values, freq="MS", start="2010-01-01"):
    return pd.Series(values, pd.date_range(start, periods=len(values), freq=freq))


def cubic_example(seed=0):
    x = np.arange(1000.0)
    return arma(1000, [0.5], [0.2], seed) + (15 * x**3 - 1440 * x**2 + 34200 * x - 216000) / 30000
