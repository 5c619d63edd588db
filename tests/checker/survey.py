"""What the real engine shows when every line of a map is triggered from a fresh level."""

import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "oracle"))

from lab import InputError
from lab.cache import cache_folder, digest, store
from lab.engine import Setup, run_engine, run_scripts
from lab.saved import oracle_version, wad_version
from lab.thing_types import thing_types
from lab.wad import FREEDOOM, Level, open_wad

__all__ = ["FREEDOOM", "InputError", "Level", "Setup", "open_wad", "run_engine", "run_scripts", "thing_types"]

SURVEY_TICS = 350
FREEDOOM_WADS = [FREEDOOM / name for name in ("freedoom1.wad", "freedoom2.wad", "freedm.wad")]


def survey_script(setup: Setup) -> str:
    lines = open_wad(setup.wad).level(setup.map).lines
    return "".join(f"trigger {line.id}\ntic {SURVEY_TICS}\nreset\n" for line in lines if line.special) or "tic\n"


def saved_output(setup: Setup, scripts: list[str], mode: str) -> list[str]:
    """The oracle's output for each script, kept between runs."""
    key = f"{oracle_version()} {wad_version(setup.wad)} {setup.options()[2:]} {mode}".encode()
    files = {script: cache_folder() / f"{mode}-{digest(key, script.encode())}.z" for script in scripts}
    missing = [script for script, file in files.items() if not file.exists()]
    if missing:
        outputs = run_scripts(setup, [("script", script) for script in missing], mode)
        for script, output in zip(missing, outputs, strict=True):
            store(files[script], zlib.compress(output, 1))
    return [zlib.decompress(files[script].read_bytes()).decode() for script in scripts]


def notes_in(output: str) -> Iterator[tuple[str, dict[str, str]]]:
    for kind, *words in (line.split() for line in output.splitlines()):
        if kind in ("snap", "blocked", "barrier", "clip"):
            yield kind, dict(zip(words[::2], words[1::2], strict=True))


def survey(setup: Setup) -> set[tuple[str, int]]:
    """("snap", thing) and ("blocked", sector) for each bug."""
    bugs = set()
    for kind, note in notes_in(saved_output(setup, [survey_script(setup)], "notes")[0]):
        if kind == "snap":
            bugs.add((kind, int(note["thing"])))
        elif kind == "blocked" and (note["way"] == "opening" or note["contact"] == "remote"):
            bugs.add((kind, int(note["sector"])))
    return bugs
