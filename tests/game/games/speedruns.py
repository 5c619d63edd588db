"""Two runs through whole games, from Chocolate Doom's quickcheck. They are not ours to ship."""

import zipfile
from pathlib import Path

from lab import InputError
from lab.cache import cache_folder
from lab.playback import Recording

RUNS = {"memento-mori": ("MM.WAD", "30mm8356.lmp"), "hell-revealed-2": ("hr2final.wad", "h2alls2-22944.lmp")}


def speedruns(folder: Path) -> dict[str, Recording]:
    """The folder holds miniwad.wad and, somewhere below it, each demo beside the archive of its WAD."""
    found = {}
    for title, (wad, name) in RUNS.items():
        demo = next(folder.rglob(name), None)
        if not demo:
            raise InputError(f"{name} is not in {folder}")
        with zipfile.ZipFile(next(demo.parent.glob("*.zip"))) as archive:
            found[title] = Recording(demo, folder / "miniwad.wad", (Path(archive.extract(wad, cache_folder())),), 2)
    return found
