"""The line types, sector types and line flags that Boom, MBF and MBF21 added."""

import random

GUNFIRE_EXITS = (197, 198)
FORCES = (216, 217, 247, 248, 252, 253, 223, 224, 225, 226, 242)
PICTURES = (85, 213, 214, 215, 218, 245, 246, 249, 250, 251, 254, 255, 260, 261, 271, 272, 1024, 1025, 1026)
EXTENDED = [kind for kind in (78, *range(142, 270)) if kind not in (*GUNFIRE_EXITS, *FORCES, *PICTURES)]
LINE_TELEPORTS = (243, 244, 262, 263, 264, 265, 266, 267)
# Each kind's first type, and the widths of its bit fields from the lowest up. The first says how it is set off.
GENERALIZED = {
    "crusher": (0x2F80, (3, 2, 1, 1)),
    "stairs": (0x3000, (3, 2, 1, 2, 1, 1)),
    "lift": (0x3400, (3, 2, 1, 2, 2)),
    "locked door": (0x3800, (3, 2, 1, 3, 1)),
    "door": (0x3C00, (3, 2, 2, 1, 2)),
    "ceiling": (0x4000, (3, 2, 1, 1, 3, 2, 1)),
    "floor": (0x6000, (3, 2, 1, 1, 3, 2, 1)),
}
EVERY_GENERALIZED = range(0x2F80, 0x8000)
PASS_USE, RESERVED, BLOCKS_LAND_MONSTERS, BLOCKS_PLAYERS = 512, 2048, 4096, 8192
SECRET, FRICTION, PUSH, DEADLY, KILLS_MONSTERS = 0x80, 0x100, 0x200, 0x1000, 0x2000


def generalized_type(dice: random.Random, kind: str | None = None) -> int:
    first, widths = GENERALIZED[kind or dice.choice(list(GENERALIZED))]
    return first + dice.randrange(1 << sum(widths))


def fields_of(line_type: int) -> set[str]:
    """Names the value of each field of a generalized type."""
    kind = [kind for kind, (first, _) in GENERALIZED.items() if first <= line_type][-1]
    first, widths = GENERALIZED[kind]
    shifts = [sum(widths[:field]) for field in range(len(widths))]
    return {
        f"{kind} with {(line_type - first) >> shift & (1 << width) - 1} at bit {shift}"
        for shift, width in zip(shifts, widths, strict=True)
    }


def sector_type(dice: random.Random) -> int:
    bits = sum(bit for bit in (SECRET, FRICTION, PUSH) if dice.random() < 0.4)
    bits += sum(bit for bit in (DEADLY, KILLS_MONSTERS) if dice.random() < 0.04)
    return (
        dice.choice((0, 0, 0, dice.choice((1, 2, 3, 4, 5, 8, 9, 10, 12, 13, 14, 17))))
        | dice.choice((0, 0, 0, 1, 2, 3)) << 5
        | bits
    )


def line_flags(dice: random.Random) -> int:
    shares = {PASS_USE: 0.2, RESERVED: 0.03, BLOCKS_LAND_MONSTERS: 0.05, BLOCKS_PLAYERS: 0.03}
    return sum(flag for flag, share in shares.items() if dice.random() < share)
