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
# From where the engine keeps a flag to where we do: touchy, friend and bounces; then three that change only looks.
MBF_FLAGS = {32: 29, 34: 30, 33: 31}
LOOKS = {26: 19, 27: 20, 30: 21}


def moved_bits(number: int, places: dict[int, int]) -> int:
    return sum((number >> theirs & 1) << ours for theirs, ours in places.items())


def flags_of(kind: Row) -> int:
    return int(kind["flags"], 16) & 0x3FFFFFF | moved_bits(int(kind["flags"], 16), MBF_FLAGS)


def traits_of(kind: Row) -> int:
    mbf21 = moved_bits(int(kind["flags2"], 16), {bit: number for number, bit in enumerate(ENGINE_BITS)})
    return mbf21 | moved_bits(int(kind["flags"], 16), LOOKS)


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
