"""The oracle's traces, kept between runs under a key made of everything they depend on."""

import zlib
from functools import cache
from pathlib import Path

from . import ROOT
from .cache import cache_folder, digest, store
from .engine import ENGINE, Setup, run_scripts, shim
from .wad import open_wad


@cache
def oracle_version() -> str:
    sources = [ROOT / "lab" / name for name in ("script.py", "engine.py", "prepare.py")]
    return digest(*(path.read_bytes() for path in (ENGINE, shim(), *sources)))


@cache
def wad_version(wad: Path) -> str:
    return digest(open_wad(wad).data)


def traces(setup: Setup, scripts: list[Path]) -> list[bytes]:
    key = f"{oracle_version()} {wad_version(setup.wad)} {setup.map} {setup.rules} {setup.skill} {setup.fast}"
    files = {script: cache_folder() / f"trace-{digest(key.encode(), script.read_bytes())}.z" for script in scripts}
    missing = [script for script in scripts if not files[script].exists()]
    if missing:
        for script, trace in zip(missing, run_scripts(setup, [(str(s), s.read_text()) for s in missing]), strict=True):
            store(files[script], zlib.compress(trace, 1))
    return [zlib.decompress(files[script].read_bytes()) for script in scripts]


def script_file(text: str, label: str) -> Path:
    path = cache_folder() / f"{label}-{digest(text.encode())[:8]}.lab"
    if not path.exists():
        store(path, text.encode())
    return path
