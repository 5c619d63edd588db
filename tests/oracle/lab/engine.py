"""Builds the shim and runs dsda-doom with it in a private folder."""

import os
import re
import subprocess
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from . import ROOT, EngineError, InputError
from .cache import cache_folder, digest
from .prepare import laboratory_copy
from .script import compile_script
from .wad import FREEDOOM, MAP_NAME, open_wad

ENGINE = Path("/usr/games/dsda-doom")
ENGINE_VERSION = "0.25.6"
COMPLEVELS = {"vanilla": 2, "boom": 9, "mbf": 11, "mbf21": 21}
DEFAULT_SKILL = 4
HEADLESS = ["-nodraw", "-nosound", "-nojoy", "-nomouse", "-nodeh", "-nomapinfo", "-noautoload", "-no_message_box"]
COMPILE = [
    *("cc", "-std=gnu11", "-D_GNU_SOURCE", "-O2", "-fwrapv", "-fno-strict-aliasing", "-Wall", "-Wextra"),
    *("-shared", "-fPIC", "-fvisibility=hidden", "-Wl,-z,now"),
]


@dataclass(frozen=True)
class Setup:
    wad: Path
    map: str
    rules: str
    skill: int = DEFAULT_SKILL
    fast: bool = False

    def options(self) -> list[str]:
        words = ["--wad", str(self.wad), "--map", self.map, "--rules", self.rules]
        return words + ["--skill", str(self.skill)] * (self.skill != DEFAULT_SKILL) + ["--fast"] * self.fast


@cache
def shim(name: str = "shim") -> Path:
    """The library to preload, compiled from the folder of that name."""
    if not ENGINE.exists() or ENGINE_VERSION.encode() not in ENGINE.read_bytes():
        raise EngineError(f"{ENGINE} must be Debian's dsda-doom {ENGINE_VERSION}")
    sources = sorted({*(ROOT / name).glob("*.[ch]"), *(ROOT / "shim").glob("*.h"), ROOT / "shim/patch.c"})
    version = digest(" ".join(COMPILE).encode(), *(source.read_bytes() for source in sources))
    library = cache_folder() / f"{name}-{version}.so"
    if not library.exists():
        with tempfile.TemporaryDirectory(dir=library.parent) as folder:
            draft = Path(folder) / "shim.so"
            try:
                subprocess.run([*COMPILE, "-o", draft, *(s for s in sources if s.suffix == ".c"), "-lm"], check=True)
            except (OSError, subprocess.CalledProcessError) as error:
                raise EngineError(f"cannot compile the shim; is gcc installed? ({error})") from None
            os.replace(draft, library)
    return library


def run_engine(
    command: list[str | Path], folder: Path, variables: dict[str, str], seconds: int | None = None
) -> subprocess.CompletedProcess[str]:
    """With no screen or sound, and with the folder as its home."""
    return subprocess.run(
        command,
        cwd=folder,
        env={"HOME": str(folder), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", **variables},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        errors="replace",
        timeout=seconds,
    )


def link_wads(setup: Setup, folder: Path) -> list[str]:
    """Links the WADs under neutral names, because the engine picks its game by file name."""
    wad = open_wad(setup.wad)
    if setup.rules.startswith("mbf") and "OPTIONS" in wad.names:
        raise InputError(f"{setup.wad}: its OPTIONS lump would change the mbf rules")
    freedoom = FREEDOOM / ("freedoom2.wad" if setup.map.startswith("MAP") else "freedoom1.wad")
    base = setup.wad if wad.is_whole_game else freedoom
    if not base.exists():
        raise EngineError(f"{base} is missing; install the freedoom package")
    (folder / "base.wad").symlink_to(base.resolve())
    (folder / "copy.wad").write_bytes(laboratory_copy(wad, setup.map, setup.rules))
    if wad.is_whole_game:
        return ["-iwad", "base.wad", "-file", "copy.wad"]
    (folder / "level.wad").symlink_to(setup.wad.resolve())
    return ["-iwad", "base.wad", "-file", "level.wad", "copy.wad"]


def launch(setup: Setup, mode: str, job: str) -> bytes:
    episode, mission, number = MAP_NAME.fullmatch(setup.map).groups()
    complevel = COMPLEVELS[setup.rules]
    with tempfile.TemporaryDirectory(dir=cache_folder()) as name:
        folder = Path(name)
        heading = f"{mode} {complevel} {setup.skill} {episode or 1} {int(mission or number)} {setup.map}\n"
        (folder / "job").write_text(heading + job)
        command = [ENGINE, *link_wads(setup, folder), "-complevel", str(complevel), *HEADLESS, *["-fast"] * setup.fast]
        done = run_engine(command, folder, {"LD_PRELOAD": str(shim())})
        if done.returncode or not (folder / "trace").exists():
            raise EngineError(f"the engine failed on {setup.map} (status {done.returncode}):\n{done.stderr[-2000:]}")
        return (folder / "trace").read_bytes()


def run_scripts(setup: Setup, scripts: list[tuple[str, str]], mode: str = "trace") -> list[bytes]:
    """Runs (name, text) scripts in one launch and returns the output of each."""
    level = open_wad(setup.wad).level(setup.map)
    job = "".join(compile_script(text, level, name) for name, text in scripts)
    outputs = re.split(rb"\n(?=level )", launch(setup, mode, job)[:-1])
    if len(outputs) != len(scripts):
        raise EngineError(f"{len(scripts)} scripts gave {len(outputs)} traces")
    return [output + b"\n" for output in outputs]


def thing_type_table() -> bytes:
    return launch(Setup(FREEDOOM / "freedoom2.wad", "MAP01", "vanilla"), "types", "")
