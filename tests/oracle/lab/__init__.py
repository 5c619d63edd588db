"""Library behind the oracle, generate, compare, census and bench commands."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


class InputError(Exception):
    """The user's options, WAD or script are wrong (exit status 2)."""


class EngineError(Exception):
    """The reference engine could not do the job (exit status 3)."""
