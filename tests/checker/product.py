"""Runs `buglab check` and reads its report."""

import argparse
import json
import subprocess
from pathlib import Path

from survey import FREEDOOM_WADS


def check(buglab: Path, wad: Path, *options: str) -> list[dict]:
    """The report's maps."""
    done = subprocess.run([buglab, "check", wad, "--json", *options], capture_output=True, text=True)
    if done.returncode not in (0, 1, 2) or not done.stdout:
        raise RuntimeError(f"{buglab} failed on {wad} with status {done.returncode}: {done.stderr}")
    return json.loads(done.stdout)["maps"]


def options_parser(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("buglab", type=Path)
    parser.add_argument("wads", type=Path, nargs="*", default=FREEDOOM_WADS, help="default: Freedoom 1, 2 and FreeDM")
    return parser
