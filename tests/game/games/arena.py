"""A small map: a grid of sectors, whose every line, sector and thing a test can choose."""

import random
import struct
from dataclasses import dataclass, field
from itertools import accumulate, product

Lumps = dict[str, bytes]
Cell = tuple[int, int]
NO_SIDE, IS_SUBSECTOR, IMPASSABLE, TWO_SIDED, EVERY_SKILL = 0xFFFF, 0x8000, 1, 4, 7


@dataclass
class Sector:
    floor: int = 0
    ceiling: int = 160
    floor_flat: str = "FLOOR0_1"
    ceiling_flat: str = "FLAT1"
    light: int = 160
    special: int = 0
    tag: int = 0


@dataclass
class Line:
    start: Cell  # corners of the grid
    end: Cell
    front: Cell
    back: Cell | None
    flags: int = 0
    special: int = 0
    tag: int = 0
    texture: str = "STARTAN3"
    upper_texture: str = "-"


@dataclass
class Arena:
    xs: list[int]
    ys: list[int]
    sectors: dict[Cell, Sector]
    lines: list[Line]
    things: list[tuple[int, int, int, int, int]] = field(default_factory=list)
    reject: bytes | None = None

    def place(self, kind: int, dice: random.Random, options: int = EVERY_SKILL) -> tuple[int, int]:
        x, y = dice.randint(self.xs[0] + 24, self.xs[-1] - 24), dice.randint(self.ys[0] + 24, self.ys[-1] - 24)
        self.things.append((x, y, 45 * dice.randrange(8), kind, options))
        return x, y


def new_arena(widths: list[int], depths: list[int], dice: random.Random) -> Arena:
    cells = {cell: Sector() for cell in product(range(len(widths)), range(len(depths)))}
    lines = []
    for column, row in product(range(len(widths) + 1), range(len(depths) + 1)):
        corner = (column, row)
        for end, right, left in (
            ((column, row + 1), corner, (column - 1, row)),
            ((column + 1, row), (column, row - 1), corner),
        ):
            ways = [Line(corner, end, right, left), Line(end, corner, left, right)]
            ways = [way for way in ways if way.front in cells]
            if ways:
                lines.append(dice.choice(ways))
                lines[-1].back = lines[-1].back if lines[-1].back in cells else None
    dice.shuffle(lines)
    west, south = dice.randint(-1500, 300), dice.randint(-1500, 300)
    return Arena(list(accumulate(widths, initial=west)), list(accumulate(depths, initial=south)), cells, lines)


def nodes_of(arena: Arena) -> bytes:
    nodes = []

    def split(columns: range, rows: range) -> int:
        if len(columns) == len(rows) == 1:
            return IS_SUBSECTOR | columns[0] * (len(arena.ys) - 1) + rows[0]
        x, y = arena.xs[columns[0]], arena.ys[rows[0]]
        if len(columns) >= len(rows):
            half = len(columns) // 2
            node = (arena.xs[columns[half]], y, 0, 8, split(columns[half:], rows), split(columns[:half], rows))
        else:
            half = len(rows) // 2
            node = (x, arena.ys[rows[half]], 8, 0, split(columns, rows[:half]), split(columns, rows[half:]))
        nodes.append(struct.pack("<4h16x2H", *node))
        return len(nodes) - 1

    split(range(len(arena.xs) - 1), range(len(arena.ys) - 1))
    return b"".join(nodes)


def blockmap_of(arena: Arena) -> bytes:
    west, south = arena.xs[0] - 8, arena.ys[0] - 8
    columns, rows = (arena.xs[-1] - west) // 128 + 1, (arena.ys[-1] - south) // 128 + 1
    lists = [[0] for _ in range(columns * rows)]
    for number, line in enumerate(arena.lines):
        low, high = sorted((line.start, line.end))
        across = range((arena.xs[low[0]] - west) // 128, (arena.xs[high[0]] - west) // 128 + 1)
        along = range((arena.ys[low[1]] - south) // 128, (arena.ys[high[1]] - south) // 128 + 1)
        for column, row in product(across, along):
            lists[row * columns + column].append(number)
    starts = list(accumulate((len(entries) + 1 for entries in lists), initial=4 + len(lists)))[:-1]
    words = [*starts, *(word for entries in lists for word in (*entries, 0xFFFF))]
    return struct.pack(f"<4h{len(words)}H", west, south, columns, rows, *words)


def lumps_of(arena: Arena) -> Lumps:
    corners = {corner: i for i, corner in enumerate(product(range(len(arena.xs)), range(len(arena.ys))))}
    numbers = {cell: i for i, cell in enumerate(arena.sectors)}
    segs: dict[Cell, list[bytes]] = {cell: [] for cell in arena.sectors}
    lines, sides = [], []
    for number, line in enumerate(arena.lines):
        ends, own = (corners[line.start], corners[line.end]), [NO_SIDE, NO_SIDE]
        for side, cell in enumerate((line.front, line.back)):
            if cell:
                own[side] = len(sides)
                sides.append(
                    struct.pack("<4x8s8s8sH", line.upper_texture.encode(), line.texture.encode(), b"-", numbers[cell])
                )
                segs[cell].append(struct.pack("<2H2x2H2x", ends[side], ends[1 - side], number, side))
        flags = line.flags ^ TWO_SIDED if line.back else line.flags | IMPASSABLE
        lines.append(struct.pack("<7H", *ends, flags, line.special, line.tag, *own))
    sectors = [
        struct.pack(
            "<2h8s8s3h", s.floor, s.ceiling, s.floor_flat.encode(), s.ceiling_flat.encode(), s.light, s.special, s.tag
        )
        for s in arena.sectors.values()
    ]
    return {
        "THINGS": b"".join(struct.pack("<3h2H", *thing) for thing in arena.things),
        "LINEDEFS": b"".join(lines),
        "SIDEDEFS": b"".join(sides),
        "VERTEXES": b"".join(struct.pack("<2h", arena.xs[column], arena.ys[row]) for column, row in corners),
        "SEGS": b"".join(seg for four in segs.values() for seg in four),
        "SSECTORS": b"".join(struct.pack("<2H", 4, 4 * i) for i in range(len(segs))),
        "NODES": nodes_of(arena),
        "SECTORS": b"".join(sectors),
        "REJECT": bytes((len(sectors) ** 2 + 7) // 8) if arena.reject is None else arena.reject,
        "BLOCKMAP": blockmap_of(arena),
    }


def wad_of(lumps: list[tuple[str, bytes]]) -> bytes:
    body = directory = b""
    for name, data in lumps:
        directory += struct.pack("<II8s", 12 + len(body), len(data), name.encode())
        body += data
    return struct.pack("<4sII", b"PWAD", len(lumps), 12 + len(body)) + body + directory


def wad_of_maps(maps: dict[str, Arena]) -> bytes:
    return wad_of([lump for name, arena in maps.items() for lump in ((name, b""), *lumps_of(arena).items())])
