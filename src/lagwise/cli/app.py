"""The commands, and how the process starts and ends."""

import gc
import os
import signal
import sys
import threading
from typing import Annotated

import typer

import lagwise
from lagwise.cli import models, records, rules
from lagwise.engine.text import printable

app = typer.Typer(add_completion=False, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)
for command in (models.identify, models.review, records.verify, records.diff, records.monitor, records.render):
    app.command(no_args_is_help=True)(command)
app.add_typer(rules.app, name="rules")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"lagwise {lagwise.__version__}")
        raise typer.Exit


@app.callback()
def _about(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Identify, review and explain ARIMA and SARIMA models.

    Exit status: 0 done; 1 rejected, not reproduced, drifted or some series failed; 2 bad input or usage.
    """


def run(arguments: list[str] | None = None) -> None:
    try:
        app(arguments, prog_name="lagwise")
    except lagwise.InputError as refusal:
        print(f"lagwise: {printable(str(refusal))}", file=sys.stderr)
        sys.exit(2)


def _interrupt(*_: object) -> None:
    threading.excepthook = lambda _: None  # joblib's own thread can trip over the jobs that are cancelled
    print("lagwise: interrupted. What was written is whole; run it again to go on.", file=sys.stderr)
    raise KeyboardInterrupt


def main() -> None:
    signal.signal(signal.SIGINT, _interrupt)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are tiny, and idle threads spin
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        run()
    finally:
        gc.freeze()  # or the libraries' objects are all searched for garbage at exit
