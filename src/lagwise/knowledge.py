"""The rule base in force: the built-in one, with a user's folder laid over it."""

from functools import cache, lru_cache
from os import PathLike
from pathlib import Path

from lagwise.engine.identify import STAGES
from lagwise.engine.rulebook import Rulebook, load

Rules = str | PathLike[str] | Rulebook | None


def rulebook(rules: Rules = None) -> Rulebook:
    if rules is None:
        return _builtin()
    if isinstance(rules, Rulebook):
        return rules
    folder = Path(rules).absolute()
    files = (*folder.glob("*.y*ml"), *folder.glob("*/*.y*ml"))
    return _house(
        folder, tuple((file, file.stat().st_mtime_ns, file.stat().st_size) for file in files if file.exists())
    )


@cache
def _builtin() -> Rulebook:
    return load(STAGES)


@lru_cache(maxsize=8)
def _house(folder: Path, state: tuple[object, ...]) -> Rulebook:
    """`state` is only part of the cache's key, so that an edited folder is read again."""
    return load(STAGES, folder)
