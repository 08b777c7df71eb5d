"""The command line. No numeric library is imported until a command runs, which keeps `--help` quick."""

from lagwise.cli.app import main

__all__ = ["main"]
