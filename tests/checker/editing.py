"""Edits a map's records as a map editor would."""

import struct
from pathlib import Path

from survey import open_wad

THING, LINE, SIDE, VERTEX, SECTOR = "<hhhHH", "<7H", "<28sH", "<hh", "<hh16shhh"
LAYOUTS = {"THINGS": THING, "LINEDEFS": LINE, "SIDEDEFS": SIDE, "VERTEXES": VERTEX, "SECTORS": SECTOR}
FLAGS = {"impassable": 1, "blocks-monsters": 2}
NO_SIDE = 0xFFFF


class Draft:
    def __init__(self, wad: Path, name: str) -> None:
        self.name = name
        self.lumps = open_wad(wad).map_lumps(name)
        self.records = {lump: list(map(list, struct.iter_unpack(LAYOUTS[lump], self.lumps[lump]))) for lump in LAYOUTS}

    def apply(self, fix: dict) -> None:
        things, lines = self.records["THINGS"], self.records["LINEDEFS"]
        match fix["kind"]:
            case "nudge":
                things[fix["thing"]][:2] = fix["x"], fix["y"]
            case "retype":
                things[fix["thing"]][3] = fix["type"]
            case "delete":
                things[fix["thing"]][4] = 0  # on no skill, so that the others keep their numbers
            case "ceiling":
                self.records["SECTORS"][fix["sector"]][1] = fix["height"]
            case "flag":
                for line in fix["lines"]:
                    lines[line][2] |= FLAGS[fix["flag"]]
            case "split":
                for line in fix["lines"]:
                    self.split(lines[line], fix["pieces"])
                self.rebuild_blockmap(0, 0)
            case "origin":
                self.rebuild_blockmap(*fix["shift"])

    def split(self, whole: list[int], pieces: int) -> None:
        vertices = self.records["VERTEXES"]
        ends = list(zip(vertices[whole[0]], vertices[whole[1]], strict=True))
        for piece in range(pieces - 1, 0, -1):
            vertices.append([round(a + (b - a) * piece / pieces) for a, b in ends])
            self.records["LINEDEFS"].append([len(vertices) - 1, *whole[1:]])
            whole[1] = len(vertices) - 1

    def rebuild_blockmap(self, shift_x: int, shift_y: int) -> None:
        """Lists each line in the blocks under its bounding box, in the direction that the old lists ran."""
        old = struct.unpack(f"<{len(self.lumps['BLOCKMAP']) // 2}h", self.lumps["BLOCKMAP"])
        left, bottom, columns, rows = old[0] - shift_x, old[1] - shift_y, old[2] + 1, old[3] + 1
        lists = [[] for _ in range(columns * rows)]
        for number, line in enumerate(self.records["LINEDEFS"]):
            (x1, y1), (x2, y2) = (self.records["VERTEXES"][end] for end in line[:2])
            for row in range((min(y1, y2) - bottom) // 128, (max(y1, y2) - bottom) // 128 + 1):
                for column in range((min(x1, x2) - left) // 128, (max(x1, x2) - left) // 128 + 1):
                    x, y = left + 128 * column, bottom + 128 * row
                    sides = [(x2 - x1) * (y + v - y1) - (y2 - y1) * (x + u - x1) for u in (0, 128) for v in (0, 128)]
                    if min(sides) <= 0 <= max(sides):
                        lists[row * columns + column].append(number)
        words, places = [], {}
        for block in map(tuple, lists):
            if block not in places:
                places[block] = 4 + len(lists) + len(words)
                words += [0, *block, NO_SIDE]
        body = [places[tuple(block)] for block in lists] + words
        self.lumps["BLOCKMAP"] = struct.pack(f"<hhHH{len(body)}H", left, bottom, columns, rows, *body)

    def tile(self, copies: int) -> None:
        """Repeats the map side by side, each copy with tags of its own. Nodes and blockmap are left to be built."""
        one = {lump: list(records) for lump, records in self.records.items()}
        width, height = (max(axis) - min(axis) + 256 for axis in zip(*one["VERTEXES"], strict=True))
        tags = 1 + max(sector[5] for sector in one["SECTORS"])
        for copy in range(1, copies):
            east, north = copy % 4 * width, copy // 4 * height
            vertex, side, sector = (copy * len(one[lump]) for lump in ("VERTEXES", "SIDEDEFS", "SECTORS"))
            self.records["THINGS"] += [[x + east, y + north, *rest] for x, y, *rest in one["THINGS"] if rest[1] != 1]
            self.records["VERTEXES"] += [[x + east, y + north] for x, y in one["VERTEXES"]]
            self.records["SIDEDEFS"] += [[looks, number + sector] for looks, number in one["SIDEDEFS"]]
            self.records["SECTORS"] += [[*rest, tag and tag + copy * tags] for *rest, tag in one["SECTORS"]]
            self.records["LINEDEFS"] += [
                [a + vertex, b + vertex, flags, special, tag and tag + copy * tags]
                + [NO_SIDE if number == NO_SIDE else number + side for number in sides]
                for a, b, flags, special, tag, *sides in one["LINEDEFS"]
            ]
        self.lumps |= dict.fromkeys(("SEGS", "SSECTORS", "NODES", "REJECT", "BLOCKMAP"), b"")

    def save(self, path: Path) -> Path:
        packed = {lump: b"".join(struct.pack(LAYOUTS[lump], *row) for row in self.records[lump]) for lump in LAYOUTS}
        body = directory = b""
        for lump, data in ({self.name: b""} | self.lumps | packed).items():
            directory += struct.pack("<II8s", 12 + len(body), len(data), lump.encode())
            body += data
        path.write_bytes(struct.pack("<4sII", b"PWAD", 1 + len(self.lumps), 12 + len(body)) + body + directory)
        return path
