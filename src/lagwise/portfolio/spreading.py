"""Spread jobs over this machine's cores or a Dask cluster, and show the progress."""

import gc
import math
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import joblib

from lagwise.engine.errors import InputError
from lagwise.portfolio.work import attempt
from lagwise.result import identify

BATCH_SECONDS = 0.15
START_SECONDS = 1.5  # what it costs to start a worker process
CONNECT_SECONDS = 10
LARGE_TABLE, BYTES_A_CELL = 200_000, 8


@dataclass(frozen=True)
class Workers:
    jobs: int | None = None
    scheduler: str | None = None

    def __post_init__(self) -> None:
        if self.jobs is not None and not (isinstance(self.jobs, int) and (self.jobs > 0 or self.jobs == -1)):
            raise InputError(f"jobs must be a number of processes from 1, or -1 for all cores; not {self.jobs!r}.")

    @contextmanager
    def starting_for(self, source: Any) -> Iterator[None]:
        """Start the worker processes while a large table is being read."""
        is_file = isinstance(source, str | Path) and Path(source).is_file()
        large = (Path(source).stat().st_size // BYTES_A_CELL if is_file else getattr(source, "size", 0)) > LARGE_TABLE
        with ThreadPoolExecutor(1) as background:
            if large and not self.scheduler and (jobs := joblib.effective_n_jobs(self.jobs or -1)) > 1:
                background.submit(lambda: list(_parallel(jobs)(joblib.delayed(int)() for _ in range(jobs))))
            yield

    def map(
        self, job: Callable[[Any], Any], items: Sequence[Any], seconds: float, label: str
    ) -> Iterator[tuple[Any, str]]:
        """Each item's result and error, in order. `seconds` is a rough cost of one item."""
        size = max(int(BATCH_SECONDS / seconds), 1)
        # In a tuple, which Dask sends with the task. It would place a bare object on one worker, and lose it with that.
        batches = (joblib.delayed(_run)((job, items[at : at + size])) for at in range(0, len(items), size))
        worthwhile = min(math.ceil(len(items) * seconds / (2 * START_SECONDS)), joblib.cpu_count())
        with ExitStack() as stack:
            if self.scheduler:
                stack.enter_context(_client(self.scheduler))
                stack.enter_context(joblib.parallel_config(backend="dask"))
            jobs = -1 if self.scheduler else self.jobs or max(worthwhile, 1)
            results = (result for batch in _parallel(jobs, bool(self.scheduler))(batches) for result in batch)
            yield from _with_progress(results, len(items), label) if sys.stderr.isatty() else results


def _parallel(jobs: int, on_cluster: bool = False) -> joblib.Parallel:
    """With the same settings each time, joblib keeps its processes."""
    local = {} if on_cluster else {"max_nbytes": None, "initializer": _settle}
    return joblib.Parallel(jobs, return_as="generator", batch_size=1, pre_dispatch="4 * n_jobs", **local)


def _settle() -> None:
    """Load the rules and kernels in a new process, and spare them the garbage collection that joblib runs often."""
    identify([3, 1, 4, 1, 5, 9, 2, 6])
    gc.freeze()


def _run(batch: tuple[Callable[[Any], Any], Sequence[Any]]) -> list[tuple[Any, str]]:
    job, items = batch
    return [attempt(job, item) for item in items]


def _with_progress(results: Iterator[Any], total: int, label: str) -> Any:
    from rich.console import Console
    from rich.progress import track

    return track(results, label, total, console=Console(stderr=True), transient=True)


def _client(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise InputError('A scheduler needs Dask. Install lagwise with its extra: pip install ".[dask]".') from None
    try:
        return Client(address, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise InputError(f"The Dask scheduler at {address} cannot be reached: {error}") from None
