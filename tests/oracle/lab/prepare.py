"""Makes the copy of a map that the engine loads, and refuses one that it would misread."""

import struct

from . import InputError
from .wad import Wad, records

LAST_DOOM_LINE_TYPE = 141
BOOM_LINE_TYPES = (78, 85)  # the two gaps in Doom's numbering, which Boom filled
LINE_SIZE, LINE_TYPE_OFFSET = 14, 6
END_OF_LIST = 0xFFFF
BLOCKMAP_HEADER, REBUILT_BLOCKMAP = 4, 0x10000  # in words
SUBSECTOR = 0x8000
EXTENDED_NODES = (b"XNOD", b"ZNOD", b"xNd4")


def doom_types_only(linedefs: bytes) -> bytes:
    """Rule 7. Done before loading, because types 242 and 260 make a missing texture fatal."""
    lump = bytearray(linedefs)
    for at in range(LINE_TYPE_OFFSET, len(lump) - 1, LINE_SIZE):
        (special,) = struct.unpack_from("<H", lump, at)
        if special > LAST_DOOM_LINE_TYPE or special in BOOM_LINE_TYPES:
            struct.pack_into("<H", lump, at, 0)
    return bytes(lump)


def blockmap_fault(blockmap: bytes, line_count: int, skips_first: bool) -> str | None:
    """Why the engine would read past the lump or the lines, if it would."""
    words = [word for (word,) in records(blockmap, "<H")]
    if not BLOCKMAP_HEADER <= len(words) < REBUILT_BLOCKMAP:
        return None
    table_end = BLOCKMAP_HEADER + words[2] * words[3]
    if table_end > len(words):
        return "is too short for its grid"
    for offset in sorted(set(words[BLOCKMAP_HEADER:table_end])):
        at = offset + skips_first
        while at < len(words) and words[at] < line_count:
            at += 1
        if offset < BLOCKMAP_HEADER or at >= len(words) or words[at] != END_OF_LIST:
            return f"has a list at word {offset} that names a missing linedef or never ends"
    return None


def nodes_are_a_tree(nodes: bytes) -> bool:
    """A loop would hang the engine. Extended formats are taken on trust."""
    children = [] if nodes.startswith(EXTENDED_NODES) else records(nodes, "<24xHH")
    unseen = set(range(len(children)))
    waiting = [len(children) - 1] if children else []
    while waiting:
        node = waiting.pop()
        if node not in unseen:
            return False
        unseen.remove(node)
        waiting += [child for child in children[node] if not child & SUBSECTOR]
    return True


def laboratory_copy(wad: Wad, name: str, rules: str) -> bytes:
    """A PWAD that holds only this map."""
    lumps = wad.map_lumps(name)
    fault = blockmap_fault(lumps["BLOCKMAP"], len(lumps["LINEDEFS"]) // LINE_SIZE, rules != "vanilla")
    if fault:
        raise InputError(f"{wad.path}: under {rules} rules the BLOCKMAP of {name} {fault}")
    if not nodes_are_a_tree(lumps["NODES"]):
        raise InputError(f"{wad.path}: the NODES of {name} do not form a tree")
    lumps["LINEDEFS"] = doom_types_only(lumps["LINEDEFS"])
    return one_map_wad(name, lumps)


def one_map_wad(name: str, lumps: dict[str, bytes]) -> bytes:
    body = directory = b""
    for lump, data in {name: b"", **lumps}.items():
        directory += struct.pack("<II8s", 12 + len(body), len(data), lump.encode())
        body += data + bytes(-len(data) % 4)
    return struct.pack("<4sII", b"PWAD", 1 + len(lumps), 12 + len(body)) + body + directory
