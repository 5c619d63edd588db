"""Reads and writes WADs and nodes apart from the product, to build odd files and to examine what it wrote."""

import math
import struct
import zlib
from collections import defaultdict
from itertools import accumulate, takewhile
from typing import NamedTuple

Lumps = list[tuple[str, bytes]]
Point = tuple[float, float]
NO_INDEX = 0xFFFF
NO_PARTNER = 0xFFFFFFFF
MAP_LUMPS = ("THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS", "SSECTORS", "NODES", "SECTORS", "REJECT", "BLOCKMAP")


def rows(layout: str, data: bytes) -> list[tuple]:
    return list(struct.iter_unpack(layout, data[: len(data) - len(data) % struct.calcsize(layout)]))


def packed(layout: str, records: list[tuple]) -> bytes:
    return b"".join(struct.pack(layout, *record) for record in records)


def directory_of(wad: bytes) -> list[tuple[int, int, bytes]]:
    count, start = struct.unpack_from("<II", wad, 4)
    return rows("<II8s", wad[start : start + 16 * count])


def lumps_of(wad: bytes) -> Lumps:
    return [
        (name.split(b"\0")[0].upper().decode("latin-1"), wad[at : at + size]) for at, size, name in directory_of(wad)
    ]


def map_in(wad: bytes, name: str) -> dict[str, bytes]:
    lumps = lumps_of(wad)
    marker = max(i for i, (each, _) in enumerate(lumps) if each == name)
    own = takewhile(lambda lump: lump[0] in MAP_LUMPS or lump[0].startswith("GL_"), lumps[marker + 1 :])
    return dict(own)


def wad_of(lumps: Lumps) -> bytes:
    """As a packer would write it: the directory first, equal lumps stored once, and stray bytes between the rest."""
    body, places = b"", {}
    for _, data in lumps:
        if data not in places:
            places[data] = 12 + 16 * len(lumps) + len(body)
            body += data + b"gap"
    directory = packed("<II8s", [(places[data], len(data), name.encode()) for name, data in lumps])
    return struct.pack("<4sII", b"PWAD", len(lumps), 12) + directory + body


class Seg(NamedTuple):
    start: Point
    end: Point
    line: int
    side: int
    offset: int | None = None
    angle: int | None = None
    partner: int = NO_PARTNER


def extended_subsectors(lump: bytes, vertices: list[Point]) -> list[list[Seg]]:
    body = zlib.decompress(lump[4:]) if lump[:1] == b"Z" else lump[4:]
    layouts = ["<ii", "<I", "<IIIB" if lump[1:4] in (b"GL2", b"GL3") else "<IIHB"]
    at, tables = 4, []
    for layout in layouts:
        end = at + 4 + struct.unpack_from("<I", body, at)[0] * struct.calcsize(layout)
        tables.append(rows(layout, body[at + 4 : end]))
        at = end
    points = vertices[: struct.unpack_from("<I", body)[0]] + [(x / 65536, y / 65536) for x, y in tables[0]]
    starts = list(accumulate((size for (size,) in tables[1]), initial=0))
    groups = [tables[2][first:end] for first, end in zip(starts, starts[1:], strict=False)]
    if lump[1:4] == b"NOD":
        return [[Seg(points[a], points[b], line, side) for a, b, line, side in group] for group in groups]
    return [
        [
            Seg(points[a], points[group[(i + 1) % len(group)][0]], line, side, partner=partner)
            for i, (a, partner, line, side) in enumerate(group)
        ]
        for group in groups
    ]


def gl_subsectors(lumps: dict[str, bytes], vertices: list[Point]) -> list[list[Seg]]:
    index, top = ("I", 1 << 31) if lumps["GL_VERT"].startswith(b"gNd5") else ("H", 1 << 15)
    points = dict(enumerate(vertices))
    points |= {top + i: (x / 65536, y / 65536) for i, (x, y) in enumerate(rows("<ii", lumps["GL_VERT"][4:]))}
    segs = [
        Seg(points[a], points[b], line, side, partner=NO_PARTNER if partner == 2 * top - 1 else partner)
        for a, b, line, side, partner in rows(f"<{index}{index}HH{index}", lumps["GL_SEGS"])
    ]
    return [segs[first : first + count] for count, first in rows(f"<{index}{index}", lumps["GL_SSECT"])]


def with_gl_lumps(lumps: dict[str, bytes], version: int) -> dict[str, bytes]:
    """The same segs again as glBSP stores them, each starting at a GL vertex."""
    index, top = ("I", 1 << 31) if version == 5 else ("H", 1 << 15)
    segs = rows("<HHHHHh", lumps["SEGS"])
    numbers = {(a, b): i for i, (a, b, *_) in enumerate(segs)}
    records = [(top + a, b, line, side, numbers.get((b, a), 2 * top - 1)) for a, b, _, line, side, _ in segs]
    vertices = packed("<ii", [(x << 16, y << 16) for x, y in rows("<hh", lumps["VERTEXES"])])
    return lumps | {
        "GL_MAP01": b"",
        "GL_VERT": f"gNd{version}".encode() + vertices,
        "GL_SEGS": packed(f"<{index}{index}HH{index}", records),
        "GL_SSECT": packed(f"<{index}{index}", rows("<HH", lumps["SSECTORS"])),
    }


def trees_of(lumps: dict[str, bytes]) -> list[list[list[Seg]]]:
    """The subsectors of each set of nodes that the map has."""
    vertices = rows("<hh", lumps["VERTEXES"])
    stored = [lumps.get(name, b"") for name in ("NODES", "SSECTORS")]
    extended = [lump for lump in stored if lump[:1] in (b"X", b"Z") and lump[1:4] in (b"NOD", b"GLN", b"GL2", b"GL3")]
    apart = [gl_subsectors(lumps, vertices)] if lumps.get("GL_SEGS") else []
    if extended:
        return [extended_subsectors(lump, vertices) for lump in extended] + apart
    index = "I" if stored[0].startswith(b"xNd4") else "H"
    segs = [
        Seg(vertices[a], vertices[b], line, side, offset, angle)
        for a, b, angle, line, side, offset in rows(f"<{index}{index}HHHh", lumps.get("SEGS", b""))
    ]
    return [[segs[first : first + count] for count, first in rows(f"<H{index}", stored[1])], *apart]


def with_nodes(lumps: dict[str, bytes], magic: str) -> dict[str, bytes]:
    """A map with the original format of nodes, in another. Segs use copies of the vertices where the format has any."""
    segs, subsectors = rows("<HHHHHh", lumps["SEGS"]), rows("<HH", lumps["SSECTORS"])
    nodes = [
        (head, *(child & 0x7FFF | (child & 0x8000) << 16 for child in children))
        for head, *children in rows("<24sHH", lumps["NODES"])
    ]
    if magic == "xNd4":
        tree = b"xNd4\0\0\0\0" + packed("<24sII", nodes)
        return lumps | {"SEGS": packed("<IIHHHh", segs), "SSECTORS": packed("<HI", subsectors), "NODES": tree}
    vertices = rows("<hh", lumps["VERTEXES"])
    own, is_gl = len(vertices), "GL" in magic
    # In GL nodes a seg ends where the next begins, so each is followed by one that lies on no line.
    numbers = {(a, b): 2 * i for i, (a, b, *_) in enumerate(segs)}
    no_line = NO_PARTNER if magic[1:] == "GL2" else NO_INDEX
    records = []
    for a, b, _, line, side, _ in segs:
        gl = [(own + a, numbers.get((b, a), NO_PARTNER), line, side), (own + b, NO_PARTNER, no_line, 0)]
        records += gl if is_gl else [(own + a, own + b, line, side)]
    tables = [
        ("<ii", [(x << 16, y << 16) for x, y in vertices]),
        ("<I", [(count * (1 + is_gl),) for count, _ in subsectors]),
        ("<IIIB" if magic[1:] == "GL2" else "<IIHB", records),
        ("<24sII", nodes),
    ]
    body = struct.pack("<I", own) + b"".join(struct.pack("<I", len(each)) + packed(form, each) for form, each in tables)
    lump = magic.encode() + (zlib.compress(body) if magic[0] == "Z" else body)
    return lumps | {"SEGS": b"", "SSECTORS": lump if is_gl else b"", "NODES": b"" if is_gl else lump}


class Walls:
    """What a renderer would make of a map's segs."""

    def __init__(self, lumps: dict[str, bytes]) -> None:
        self.vertices, self.lines = rows("<hh", lumps["VERTEXES"]), rows("<7H", lumps["LINEDEFS"])
        self.sides = rows("<h28s", lumps["SIDEDEFS"])

    def ends(self, seg: Seg) -> list[Point]:
        return [self.vertices[self.lines[seg.line][end]] for end in (seg.side, 1 - seg.side)]

    def look(self, seg: Seg) -> tuple:
        return self.lines[seg.line][2:5], self.sides[self.lines[seg.line][5 + seg.side]][1]

    def column(self, seg: Seg) -> float:
        """Of the texture, where the seg starts."""
        offset = math.dist(self.ends(seg)[0], seg.start) if seg.offset is None else seg.offset
        return self.sides[self.lines[seg.line][5 + seg.side]][0] + offset


def angle_of(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0]) * 32768 / math.pi


def check_part(old: Walls, whole: Seg, new: Walls, part: Seg) -> None:
    assert new.look(part) == old.look(whole), "a seg has other textures, flags or sector"
    drift = new.column(part) - old.column(whole) - math.dist(whole.start, part.start)
    assert abs((drift + 32768) % 65536 - 32768) <= 2, f"the texture on line {part.line} is out by {drift}"
    a, b = new.ends(part)
    if (a, b) == tuple(old.ends(whole)):
        return
    assert all(math.dist(a, at) + math.dist(at, b) < math.dist(a, b) + 2 for at in part[:2]), "a seg is off its line"
    if part.angle is not None:
        turn = part.angle - whole.angle - (angle_of(a, b) - angle_of(*old.ends(whole)))
        assert abs((turn + 32768) % 65536 - 32768) <= 1, f"a seg of line {part.line} points another way"


def check_segs(before: dict[str, bytes], after: dict[str, bytes]) -> None:
    """Each seg must have become a chain of segs in the same subsector, which draws the same wall."""
    old, new = Walls(before), Walls(after)
    for old_tree, new_tree in zip(trees_of(before), trees_of(after), strict=True):
        for wholes, parts in zip(old_tree, map(list, new_tree), strict=True):
            for whole in wholes:
                reached = whole.start
                while True:
                    part = parts.pop(0)
                    assert part.start == reached, "a subsector has a gap"
                    if whole.line < len(old.lines):
                        check_part(old, whole, new, part)
                    if (reached := part.end) == whole.end:
                        break
            assert not parts, "a subsector has too many segs"
        segs = [seg for group in new_tree for seg in group]
        paired = [seg for seg in segs if seg.partner != NO_PARTNER]
        assert all(segs[seg.partner][:2] == (seg.end, seg.start) for seg in paired), "a seg has the wrong partner"


def block_lists(lump: bytes) -> list[tuple[int, ...]]:
    words = tuple(word for (word,) in rows("<H", lump))
    return [words[start : words.index(NO_INDEX, start)] for start in words[4 : 4 + words[2] * words[3]]]


def check_blocks(before: dict[str, bytes], after: dict[str, bytes]) -> None:
    """Each piece must be in every block that it runs through, and the other lines where they were, in order."""
    if not 8 <= len(before.get("BLOCKMAP", b"")) < 0x20000:
        assert after.get("BLOCKMAP") == before.get("BLOCKMAP")
        return
    old, new = Walls(before), Walls(after)
    pieces = {i for i, line in enumerate(new.lines) if i >= len(old.lines) or line[:2] != old.lines[i][:2]}
    left, bottom, columns = struct.unpack_from("<hhH", after["BLOCKMAP"])
    met = defaultdict(set)
    for piece in pieces:
        (x1, y1), (x2, y2) = (new.vertices[end] for end in new.lines[piece][:2])
        for step in range(1, 500):
            x, y = x1 + (x2 - x1) * step / 500 - left, y1 + (y2 - y1) * step / 500 - bottom
            if x % 128 and y % 128 or x1 == x2 or y1 == y2:
                met[int(y // 128) * columns + int(x // 128)].add(piece)
    for block, lists in enumerate(zip(block_lists(before["BLOCKMAP"]), block_lists(after["BLOCKMAP"]), strict=True)):
        others = [[line for line in each if line not in pieces] for each in lists]
        assert others[0] == others[1] and met[block] <= set(lists[1]), f"block {block} was {lists[0]}, is {lists[1]}"
