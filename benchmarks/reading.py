"""Time and memory of reading one long series and of splitting a portfolio: python benchmarks/reading.py"""

import multiprocessing
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd

from lagwise.engine.series import as_series, read, split

SERIES, LENGTH = 30_000, 100


def write_hours(path: Path, rows: int) -> None:
    values = np.random.default_rng(0).normal(size=rows).cumsum().round(4)
    pd.Series(values, pd.date_range("1990", periods=rows, freq="h", name="time"), name="load").to_csv(path)


def write_portfolio(path: Path) -> None:
    months = pd.period_range("2010-01", periods=LENGTH, freq="M").strftime("%Y-%m-01")
    index = pd.MultiIndex.from_product([[f"item {n}" for n in range(SERIES)], months], names=["unique_id", "ds"])
    pd.Series(np.random.default_rng(0).normal(500, 90, len(index)).round(4), index, name="y").to_csv(path)


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def measure_read(small: Path, path: Path) -> str:
    read(small)  # so that imports are not counted
    memory, start = peak_megabytes(), time.process_time()
    rows = len(as_series(read(path)).values)
    return f"read {rows:,} rows: {time.process_time() - start:.2f} s, {peak_megabytes() - memory:.0f} MB more"


def measure_split(path: Path) -> str:
    start = time.process_time()
    loads = [load for _, load in split(path)]
    middle = time.process_time()
    for load in loads[:2000]:
        as_series(load()[0])
    each = (time.process_time() - middle) / 2000
    return (
        f"split {len(loads):,} series: {middle - start:.1f} s, peak {peak_megabytes():.0f} MB; load {each * 1e3:.2f} ms"
    )


def main() -> None:
    fresh = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1)
    with tempfile.TemporaryDirectory() as folder, fresh:
        small, path = Path(folder, "small.csv"), Path(folder, "large.csv")
        write_hours(small, 50)
        for rows in (20_000, 200_000):
            fresh.submit(write_hours, path, rows).result()
            print(fresh.submit(measure_read, small, path).result())
        fresh.submit(write_portfolio, path).result()
        print(fresh.submit(measure_split, path).result())


if __name__ == "__main__":
    main()
