"""Plays a recorded demo in the unchanged engine."""

import gzip
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from . import EngineError
from .cache import cache_folder, digest, store
from .engine import ENGINE, run_engine, shim

HEADLESS = ["-nodraw", "-nosound", "-nojoy", "-nomouse", "-noautoload", "-no_message_box"]


@dataclass(frozen=True)
class Recording:
    demo: Path
    iwad: Path
    files: tuple[Path, ...] = ()  # WADs and DEHACKED patches, in load order
    complevel: int | None = None  # only Doom 1.9 demos leave it open

    def options(self) -> list[str]:
        words = ["--iwad", str(self.iwad), *(word for file in self.files for word in ("--file", str(file)))]
        return [*words, *(["--complevel", str(self.complevel)] if self.complevel else []), str(self.demo)]


def link_files(recording: Recording, folder: Path) -> list[str]:
    """Links the files under neutral names, because the engine picks its game by file name."""
    (folder / "base.wad").symlink_to(recording.iwad.resolve(strict=True))
    (folder / "demo.lmp").symlink_to(recording.demo.resolve(strict=True))
    by_flag: dict[str, list[str]] = {}
    for number, file in enumerate(recording.files):
        flag, suffix = ("-deh", "deh") if file.suffix.lower() in (".deh", ".bex") else ("-file", "wad")
        (folder / f"{number}.{suffix}").symlink_to(file.resolve(strict=True))
        by_flag.setdefault(flag, []).append(f"{number}.{suffix}")
    return ["-iwad", "base.wad", *(word for flag, names in by_flag.items() for word in (flag, *names))]


def play(recording: Recording, wanted: str = "trace", seconds: int = 3600) -> bytes:
    """wanted is trace, bugs, all-bugs, time, tables or a tic. An engine that hangs is stopped after the seconds."""
    with tempfile.TemporaryDirectory(dir=cache_folder()) as name:
        folder = Path(name)
        complevel = ["-complevel", str(recording.complevel)] if recording.complevel else []
        command = [ENGINE, *link_files(recording, folder), *complevel, *HEADLESS, "-fastdemo", "demo.lmp"]
        try:
            done = run_engine(command, folder, {"LD_PRELOAD": str(shim("playback")), "PLAYBACK": wanted}, seconds)
        except subprocess.TimeoutExpired:
            raise EngineError(f"the engine did not finish {recording.demo} in {seconds} s") from None
        if done.returncode:
            raise EngineError(
                f"the engine failed on {recording.demo} (status {done.returncode}):\n{done.stderr[-600:]}"
            )
        return (folder / "trace").read_bytes()


def saved_trace(recording: Recording) -> bytes:
    inputs = (shim("playback"), recording.demo, recording.iwad, *recording.files)
    path = cache_folder() / f"demo-{digest(str(recording.complevel).encode(), *map(Path.read_bytes, inputs))}.gz"
    if not path.exists():
        store(path, gzip.compress(play(recording), 1))
    return gzip.decompress(path.read_bytes())
