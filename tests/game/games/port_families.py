"""Families of games that reach what Boom, MBF, MBF21 and UMAPINFO added."""

import random

from lab.bot import KEYS, MONSTERS

from games import boom_types, map_info
from games.arena import EVERY_SKILL, Arena, wad_of
from games.case import Case, case_of
from games.doom_families import MAP_NAMES, journeys, with_company
from games.furnishing import INVULNERABILITY, LINE_TYPES, busy_arena, rough_arena, scatter, wire
from games.port_patches import NEW_EDITOR_NUMBERS, random_port_patch
from games.recordings import random_session
from games.scrambling import scrambled_case

DOG, PUSHER, PULLER, FRIEND, BARREL = 888, 5001, 5002, 128, 2035
SMALL_MONSTERS = [3001, 3004, 3002, 3005, 3006]


def with_boom_types(arena: Arena, share: float, dice: random.Random) -> Arena:
    """On that share of its sectors, and flags on some lines."""
    for sector in arena.sectors.values():
        sector.special = boom_types.sector_type(dice) if dice.random() < share else sector.special
    for line in arena.lines:
        line.flags |= boom_types.line_flags(dice)
        line.upper_texture = dice.choice(("STARTAN3", "STEP1", "DOOR1", "-"))
    return arena


def wired_case(kinds: list[int], dice: random.Random) -> Case:
    arena = rough_arena(6, (64, 96, 128), dice)
    wire(arena, kinds, 0.7, dice)
    for line in dice.sample(arena.lines, 3):
        line.tag = 0
    scatter(arena, [*SMALL_MONSTERS, BARREL, 2014, 10, *KEYS], 16, dice)
    return case_of(random_session("MAP01", dice), {"MAP01": with_boom_types(arena, 0.2, dice)}, 2100, dice)


def extended(number: int, dice: random.Random) -> Case:
    """A few of Boom's line types at a time, on most lines."""
    kinds = boom_types.EXTENDED
    return wired_case(
        [kinds[(5 * number + i) % len(kinds)] for i in range(5)] + dice.sample(kinds + LINE_TYPES, 4), dice
    )


def generalized(number: int, dice: random.Random) -> Case:
    kind = list(boom_types.GENERALIZED)[number % len(boom_types.GENERALIZED)]
    kinds = [boom_types.generalized_type(dice, dice.choice((kind, kind, None))) for _ in range(40)]
    return wired_case(kinds + dice.sample(boom_types.EXTENDED + LINE_TYPES, 6), dice)


def add_forces(arena: Arena, count: int, dice: random.Random) -> None:
    for line in dice.sample(arena.lines, count):
        line.special, line.tag = (
            dice.choice((*boom_types.FORCES * 4, 223, 223, *boom_types.PICTURES)),
            dice.randrange(12),
        )
    scatter(arena, [PUSHER, PULLER], count, dice)


def forces(_: int, dice: random.Random) -> Case:
    """Conveyors, ice, mud, wind and water, with voodoo dolls and teleporters to be carried over."""
    arena = rough_arena(6, (24, 64, 96, 128, 200), dice)
    wire(arena, [*dice.sample(boom_types.LINE_TELEPORTS, 2), 208, 97, 88, 91, 82, 73, 228, 232], 0.2, dice)
    add_forces(arena, dice.choice((4, 12, 30)), dice)
    scatter(arena, [*SMALL_MONSTERS, BARREL, 2014, 10, 2028, 49], 24, dice)
    scatter(arena, [1], 2, dice)
    arena.things = arena.things[-2:] + arena.things[:-2]
    session = random_session("MAP01", dice)
    session = with_company(session, dice) if dice.random() < 0.2 else session
    return case_of(session, {"MAP01": with_boom_types(arena, 0.7, dice)}, 1400, dice)


def arena_with_sides(dice: random.Random) -> Arena:
    arena = busy_arena(dice)
    for kind in dice.choices([*sorted(MONSTERS), DOG, DOG, 64, 71], k=dice.choice((2, 8, 20))):
        arena.place(kind, dice, EVERY_SKILL | dice.choice((FRIEND, FRIEND, FRIEND, FRIEND | 8, dice.randrange(512))))
    add_forces(arena, dice.choice((0, 0, 8)), dice)
    return with_boom_types(arena, 0.2, dice)


def options_lump(dice: random.Random) -> bytes:
    names = ("comp_pursuit", "comp_staylift", "comp_stairs", "comp_zerotags", "comp_respawn", "comp_soul", "monkeys")
    return "".join(
        f"{name} {dice.randrange(2)}\n" for name in (*names, "comp_ledgeblock", "comp_friendlyspawn")
    ).encode()


def sides(_: int, dice: random.Random) -> Case:
    """Friends, dogs and their enemies. The OPTIONS lump counts only where a header leaves an option out."""
    session = random_session("MAP01", dice)
    session = with_company(session, dice) if dice.random() < 0.2 else session
    case = case_of(session, {"MAP01": arena_with_sides(dice)}, 2100, dice)
    case.files["options.wad"] = wad_of([("OPTIONS", options_lump(dice))])
    return case


def port_patches(_: int, dice: random.Random) -> Case:
    arena = arena_with_sides(dice)
    scatter(arena, list(NEW_EDITOR_NUMBERS), 8, dice)
    name = dice.choice(("MAP01", "MAP01", "MAP07", "E1M8"))
    case = case_of(random_session(name, dice), {name: arena}, 1400, dice)
    case.files["patch.deh"] = random_port_patch(dice)
    return case


def scrambled(_: int, dice: random.Random) -> Case:
    """One of Freedoom's maps, with Boom's types on its lines and sectors."""
    return scrambled_case(
        dice,
        0.15,
        [*boom_types.EXTENDED, *boom_types.FORCES, *(boom_types.generalized_type(dice) for _ in range(120))],
        lambda: boom_types.sector_type(dice) * (dice.random() < 0.3),
    )


def slippery(_: int, dice: random.Random) -> Case:
    """Ice, mud, wind and conveyors all over one of Freedoom's maps, where walls are slanted."""
    return scrambled_case(dice, 0.08, [*boom_types.FORCES, *[223] * 20], lambda: boom_types.FRICTION | boom_types.PUSH)


def map_order(number: int, dice: random.Random) -> Case:
    """Journeys in the order of two UMAPINFO lumps, with texts of a patch's length."""
    case = journeys(number, dice)
    names = MAP_NAMES[case.iwad]
    for file in ("first.wad", "second.wad"):
        entries = [(name, map_info.order_settings(names, dice)) for name in dice.sample(names, 18)]
        case.files[file] = wad_of([("UMAPINFO", map_info.lump_of(entries, dice))])
    texts = [
        f"{key}TEXT = {'word ' * dice.randrange(60)}" for key in dice.sample(("C1", "C2", "C3", "C5", "E1", "E2"), 3)
    ]
    case.files["texts.bex"] = "\n".join(["[STRINGS]", *texts, ""]).encode()
    return case


def boss_actions(_: int, dice: random.Random) -> Case:
    name = dice.choice(("MAP06", "MAP07", "E1M8"))
    arena = rough_arena(4, (128, 192), dice)
    wire(arena, list(boom_types.GUNFIRE_EXITS), 0.01, dice)
    dice.choice(list(arena.sectors.values())).tag = 666
    scatter(arena, [*map_info.BOSSES.values(), INVULNERABILITY], 8, dice)
    case = case_of(random_session(name, dice), {name: arena}, 1400, dice)
    case.files["info.wad"] = wad_of([("UMAPINFO", map_info.lump_of([(name, map_info.boss_settings(dice))], dice))])
    weak = b"".join(b"Thing %d\nHit points = 10\n\n" % kind for kind in (2, 9, 12, 16, 21))
    case.files["weak.deh"] = weak + b"[CODEPTR]\nFRAME 191 = BossDeath\nFRAME 460 = BossDeath\n"
    return case


FAMILIES = (extended, generalized, forces, sides, port_patches, scrambled, slippery, map_order, boss_actions)
LEVELS = {
    **dict.fromkeys((extended, generalized, forces, scrambled, slippery), ("9", "11", "21")),
    sides: ("11", "21", "11", "21", "9"),
    port_patches: ("21", "11", "21", "9", "21", "doom"),
}
