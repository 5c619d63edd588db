"""Fills arenas with things, line types and sector types."""

import random

from lab.bot import GUNS_AND_AMMO, KEYS, MONSTERS, POWERS, SUPER_SHOTGUN

from games.arena import EVERY_SKILL, Arena, new_arena
from games.patches import stock

EXITS, SECRET_EXITS, TELEPORT_EXIT, DEATHMATCH_START, INVULNERABILITY = (11, 52), (51, 124), 14, 11, 2022
MANUAL_DOORS = (1, 26, 27, 28, 31, 32, 33, 34, 117, 118)
LINE_TYPES = [kind for kind in range(1, 142) if kind not in (*EXITS, *SECRET_EXITS, 78, 85)]
STOPS, STOPPABLE = (54, 57, 74, 89, 163, 168, 182, 188), (73, 87)
SECTOR_TYPES = (1, 2, 3, 4, 5, 7, 8, 9, 9, 10, 12, 13, 14, 16, 17)


def rough_arena(cells: int, sizes: tuple[int, ...], dice: random.Random) -> Arena:
    """Uneven ground, with starts for every player and supplies at the first."""
    arena = new_arena(dice.choices(sizes, k=cells), dice.choices(sizes, k=cells), dice)
    for sector in arena.sectors.values():
        sector.floor, sector.ceiling = (
            dice.choice((0, 0, 0, 0, 8, 16, -8, 24, -40, 48)),
            dice.choice((128, 160, 256, 96)),
        )
        sector.floor_flat = dice.choice(("FLOOR0_1", "FLOOR0_1", "FLOOR0_1", "NUKAGE1", "NOSUCH1", "NOSUCH2"))
        sector.ceiling_flat = dice.choice(("FLAT1", "F_SKY1"))
        sector.light = 16 * dice.randrange(16)
    for kind in (2, 3, 4, *[DEATHMATCH_START] * dice.randint(4, 12)):
        arena.place(kind, dice)
    x, y = arena.place(1, dice)
    supplies = (*GUNS_AND_AMMO, SUPER_SHOTGUN, *dice.sample(KEYS, 4), *dice.sample(POWERS, 3))
    arena.things += [(x, y, 0, kind, EVERY_SKILL) for kind in supplies]
    return arena


def scatter(arena: Arena, kinds: list[int], count: int, dice: random.Random) -> None:
    for kind in dice.choices(kinds, k=count):
        arena.place(kind, dice, dice.choice((7, 7, 7, 15, 23, dice.randrange(32))))


def wire(arena: Arena, kinds: list[int], share: float, dice: random.Random) -> None:
    """A line that stops movers gets some to stop, under the same tag."""
    kinds = [*kinds, *STOPPABLE] if set(kinds) & set(STOPS) else kinds
    for sector in arena.sectors.values():
        sector.tag = dice.randrange(12)
        sector.special = dice.choice(SECTOR_TYPES) if dice.random() < 0.25 else 0
    for line in arena.lines:
        line.flags = dice.choice((0,) * 20 + (1, 2, 32, 64, 64, 64))
        line.texture = dice.choice(("STARTAN3", "STEP1", "DOOR1", "-"))
        kind = dice.choice(kinds)
        if dice.random() < share and (line.back or kind not in MANUAL_DOORS):
            line.special, line.tag = kind, 1 if kind in STOPS + STOPPABLE else dice.randint(1, 11)
    scatter(arena, [TELEPORT_EXIT], 12, dice)


def placed_kinds() -> list[int]:
    return [
        int(kind["editor_number"])
        for kind in stock("type")[:137]
        if int(kind["editor_number"]) > 0 and kind["editor_number"] not in ("88", "89")
    ]


def busy_arena(dice: random.Random) -> Arena:
    arena = rough_arena(7, (96, 160, 256), dice)
    wire(arena, LINE_TYPES, 0.15, dice)
    scatter(arena, placed_kinds(), 90, dice)
    scatter(arena, sorted(MONSTERS), 25, dice)
    scatter(arena, [INVULNERABILITY], 10, dice)
    dolls = dice.choice((0, 0, 1, 4))
    scatter(arena, [1, 1, 2], dolls, dice)
    arena.things = arena.things[len(arena.things) - dolls :] + arena.things[: len(arena.things) - dolls]
    return arena
