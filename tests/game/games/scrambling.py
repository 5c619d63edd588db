"""Random play on one of Freedoom's maps, whose lines and sectors are given other types."""

import random
import struct
from collections.abc import Callable

from lab import bot
from lab.cache import cache_folder
from lab.wad import FREEDOOM, open_wad

from games.arena import wad_of
from games.boom_types import line_flags
from games.case import Case
from games.doom_families import GAMES
from games.furnishing import MANUAL_DOORS

LINE_SIZE, AT_LINE_FLAGS, SECTOR_SIZE, AT_SECTOR_TYPE, SECTORS_PER_TAG = 14, 4, 26, 22, 4


def lumps_in(data: bytes) -> dict[str, bytearray]:
    count, start = struct.unpack_from("<II", data, 4)
    places = struct.iter_unpack("<II8s", data[start : start + 16 * count])
    return {name.rstrip(b"\0").decode(): bytearray(data[at : at + size]) for at, size, name in places}


def scrambled_case(dice: random.Random, share: float, line_types: list[int], sector_type: Callable[[], int]) -> Case:
    """That share of the lines is changed."""
    wad = open_wad(FREEDOOM / dice.choice(GAMES))
    level, demo = bot.write_bot(wad, dice.choice(wad.maps()), 2, dice.randrange(1 << 30), 2100, cache_folder())
    lumps, recorded = lumps_in(level.read_bytes()), demo.read_bytes()
    level.unlink()
    demo.unlink()
    lines, sectors = lumps["LINEDEFS"], lumps["SECTORS"]
    tags = range(1, len(sectors) // SECTOR_SIZE // SECTORS_PER_TAG + 2)
    for at in range(AT_SECTOR_TYPE, len(sectors), SECTOR_SIZE):
        struct.pack_into("<2H", sectors, at, sector_type(), dice.choice(tags))
    for at in range(AT_LINE_FLAGS, len(lines), LINE_SIZE):
        flags, kind = struct.unpack_from("<2H", lines, at)
        if dice.random() < share and kind not in MANUAL_DOORS:
            struct.pack_into("<3H", lines, at, flags | line_flags(dice), dice.choice(line_types), dice.choice(tags))
    return Case(wad.path.name, recorded, {"map.wad": wad_of([(name, bytes(body)) for name, body in lumps.items()])})
