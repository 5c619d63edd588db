"""The engine's definitions, after a patch."""

import tempfile
from pathlib import Path

from lab.cache import cache_folder
from lab.playback import Recording, play
from lab.wad import FREEDOOM

Row = dict[str, str]
ONE_TIC = bytes([109, 2, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0]) + bytes(4) + b"\x80"
# Where the engine keeps each of MBF21's thing flags, in the order of their public numbers.
ENGINE_BITS = (0, 21, 22, 23, 24, 25, 26, 27, 35, 15, 28, 29, 30, 31, 32, 33, 34, 8, 36)


def traits_of(kind: Row) -> int:
    return sum((int(kind["flags2"], 16) >> bit & 1) << number for number, bit in enumerate(ENGINE_BITS))


def parse_tables(text: str) -> dict[str, list[Row]]:
    tables: dict[str, list[Row]] = {}
    for kind, *cells in (line.split("\t") for line in text.splitlines()):
        if kind.startswith("#"):
            heading = cells
        else:
            tables.setdefault(kind, []).append(dict(zip(heading, cells, strict=True)))
    return tables


def engine_tables(patch: bytes) -> dict[str, list[Row]]:
    with tempfile.TemporaryDirectory(dir=cache_folder()) as name:
        demo, file = Path(name, "demo.lmp"), Path(name, "patch.deh")
        demo.write_bytes(ONE_TIC)
        file.write_bytes(patch)
        return parse_tables(play(Recording(demo, FREEDOOM / "freedoom2.wad", (file,), 2), "tables").decode())
