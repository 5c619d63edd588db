"""Reads the map data that checking and generating scripts need."""

import re
import struct
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from . import InputError

FREEDOOM = Path("/usr/share/games/doom")
MAP_NAME = re.compile(r"E([1-9])M([1-9])|MAP(0[1-9]|[1-9][0-9])")
MAP_LUMPS = ["THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS", "SSECTORS", "NODES", "SECTORS", "REJECT", "BLOCKMAP"]
PLAYER_START = 1


class Thing(NamedTuple):
    id: int
    x: int
    y: int
    type: int
    options: int


class Line(NamedTuple):
    id: int
    x1: int
    y1: int
    x2: int
    y2: int
    special: int
    front: int
    back: int | None


class Sector(NamedTuple):
    floor: int
    ceiling: int


@dataclass(frozen=True)
class Level:
    name: str
    things: list[Thing]
    lines: list[Line]
    sectors: list[Sector]


class Wad:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self.data = path.read_bytes()
            self.kind, count, start = struct.unpack_from("<4sII", self.data)
            if self.kind not in (b"IWAD", b"PWAD"):
                raise InputError(f"{path}: not a WAD file")
            self.directory = [struct.unpack_from("<II8s", self.data, start + 16 * i) for i in range(count)]
        except (OSError, struct.error) as error:
            raise InputError(f"{path}: cannot read the WAD ({error})") from None
        self.names = [name.split(b"\0")[0].decode("latin-1").upper() for _, _, name in self.directory]

    @property
    def is_whole_game(self) -> bool:
        return self.kind == b"IWAD" and "PLAYPAL" in self.names

    def maps(self) -> list[str]:
        return sorted({name for name in self.names if MAP_NAME.fullmatch(name)})

    def map_lumps(self, name: str) -> dict[str, bytes]:
        if not MAP_NAME.fullmatch(name):
            raise InputError(f"{self.path}: the engine only runs maps named E1M1 to E9M9 or MAP01 to MAP99, not {name}")
        if name not in self.names:
            raise InputError(f"{self.path}: no map {name}")
        marker = max(i for i, found in enumerate(self.names) if found == name)
        following = self.names[marker + 1 : marker + 12]
        if following[:1] == ["TEXTMAP"] or following[10:] == ["BEHAVIOR"]:
            kind = "UDMF" if following[0] == "TEXTMAP" else "Hexen"
            raise InputError(f"{self.path}: {name} is in {kind} format, not Doom format")
        for wanted, found in zip_longest(MAP_LUMPS, following[:10]):
            if wanted != found:
                raise InputError(f"{self.path}: {name} lacks {wanted} in its usual place; run a node builder on it")
        places = self.directory[marker + 1 : marker + 11]
        return {lump: self.data[start : start + size] for lump, (start, size, _) in zip(MAP_LUMPS, places, strict=True)}

    def level(self, name: str) -> Level:
        lumps = self.map_lumps(name)
        points = records(lumps["VERTEXES"], "<hh")
        sectors = [Sector(*fields) for fields in records(lumps["SECTORS"], "<hh22x")]
        sides = [sector if sector < len(sectors) else 0 for (sector,) in records(lumps["SIDEDEFS"], "<28xH")]
        things = [Thing(i, *fields) for i, fields in enumerate(records(lumps["THINGS"], "<hh2xHH"))]
        lines = []
        for i, (a, b, special, front, back) in enumerate(records(lumps["LINEDEFS"], "<HH2xH2xHH")):
            if max(a, b) >= len(points) or front >= len(sides):
                raise InputError(
                    f"{self.path}: {name} linedef {i} lacks {'a front side' if front >= len(sides) else 'a vertex'}"
                )
            lines.append(
                Line(i, *points[a], *points[b], special, sides[front], sides[back] if back < len(sides) else None)
            )
        if not lines or not sectors:
            raise InputError(f"{self.path}: {name} has no {'sectors' if lines else 'linedefs'}")
        if not any(thing.type == PLAYER_START for thing in things):
            raise InputError(f"{self.path}: {name} has no player 1 start")
        return Level(name, things, lines, sectors)


def records(lump: bytes, layout: str) -> list[tuple]:
    return list(struct.iter_unpack(layout, lump[: len(lump) - len(lump) % struct.calcsize(layout)]))


@cache
def open_wad(path: Path) -> Wad:
    return Wad(path)
