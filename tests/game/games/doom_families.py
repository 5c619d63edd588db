"""Families of games, each aimed at what random play on Freedoom's maps seldom reaches."""

import random

from lab.bot import MONSTERS
from lab.wad import FREEDOOM, open_wad

from games.arena import EVERY_SKILL, TWO_SIDED, wad_of
from games.case import Case, case_of
from games.furnishing import EXITS, INVULNERABILITY, LINE_TYPES, SECRET_EXITS, busy_arena, rough_arena, scatter, wire
from games.patches import random_patch
from games.recordings import Session, random_demo, random_session

GAMES = ("freedoom1.wad", "freedoom2.wad", "freedm.wad")
BOSS_MAPS = {
    "E1M8": (3003,),
    "E2M8": (16,),
    "E3M8": (7,),
    "E4M6": (16,),
    "E4M8": (7,),
    "MAP07": (67, 68),
    "MAP30": (88, 89, 87, 87),
    "MAP32": (72,),
}
MAP_NAMES = {
    "freedoom1.wad": [f"E{episode}M{number}" for episode in range(1, 5) for number in range(1, 10)],
    "freedoom2.wad": [f"MAP{number:02}" for number in range(1, 33)],
}


def built_in(number: int, _: random.Random) -> Case:
    """The twelve demos inside Freedoom and FreeDM."""
    wad = open_wad(FREEDOOM / GAMES[number // 4 % 3])
    start, size, _name = wad.directory[wad.names.index(f"DEMO{number % 4 + 1}")]
    return Case(wad.path.name, wad.data[start : start + size])


def lines(number: int, dice: random.Random) -> Case:
    """A few line types at a time, on most lines."""
    arena = rough_arena(6, (64, 96, 128), dice)
    wire(
        arena,
        [LINE_TYPES[(5 * number + i) % len(LINE_TYPES)] for i in range(5)] + dice.sample(LINE_TYPES, 3),
        0.7,
        dice,
    )
    scatter(arena, [3001, 3004, 3002, 3005, 2035, 2014, 10], 10, dice)
    return case_of(random_session("MAP01", dice), {"MAP01": arena}, 2100, dice)


def oddities(_: int, dice: random.Random) -> Case:
    """Mappers' mistakes: Boom's and unknown types, missing tags, doors on walls, and wrong flags."""
    arena = rough_arena(6, (64, 96, 128), dice)
    wire(arena, dice.sample(LINE_TYPES, 12), 0.4, dice)
    for line in dice.sample(arena.lines, 25):
        line.special = dice.choice((dice.randint(142, 272), dice.randrange(0x2F80, 0x8000), 78, 85, 1, 0xFFFF))
        line.special, line.tag = 0 if line.special in (242, 260) else line.special, dice.randrange(12)
    for line in dice.sample(arena.lines, 3):
        line.tag = 0
    for line in dice.sample(arena.lines, 6):
        line.flags ^= dice.choice((TWO_SIDED, 512, 1 << dice.randrange(16)))
    for sector in dice.sample(list(arena.sectors.values()), 8):
        sector.special = dice.choice((6, 15, 18, dice.randrange(32), dice.randrange(4096)))
    scatter(arena, [*sorted(MONSTERS), 0, 5001, 4001, 888, 14101, 9999], 14, dice)
    return case_of(random_session("MAP01", dice), {"MAP01": arena}, 1400, dice)


def monsters(_: int, dice: random.Random) -> Case:
    name = dice.choice(("MAP01", "MAP01", "MAP30", "E1M1"))
    return case_of(random_session(name, dice), {name: busy_arena(dice)}, 2100, dice)


def deaths(_: int, dice: random.Random) -> Case:
    """A player who stays dead, and turns after a killer that may itself be gone."""
    arena = rough_arena(3, (160, 256), dice)
    arena.things = [thing for thing in arena.things if thing[3] != INVULNERABILITY]
    scatter(arena, [3004, 3004, 3004, 3001, 9, 66, 2035], 24, dice)
    arena.things += [(*arena.things[0][:3], kind, EVERY_SKILL) for kind in (87, 89)]
    case = case_of(random_session("MAP01", dice), {"MAP01": arena}, 700, dice, 0)
    case.files["vanish.deh"] = b"Misc 0\nInitial Health = 5\n\nFrame 186\nNext frame = 0\n"
    return case


def bosses(number: int, dice: random.Random) -> Case:
    """Bosses made weak, on their own maps and each other's."""
    name = list(BOSS_MAPS)[(number + number // len(BOSS_MAPS)) % len(BOSS_MAPS)]
    arena = rough_arena(4, (128, 192), dice)
    for sector in arena.sectors.values():
        sector.tag = dice.choice((0, 666, 667))
    for kind in BOSS_MAPS[dice.choice((name, name, dice.choice(list(BOSS_MAPS))))] * dice.randint(1, 2):
        arena.place(kind, dice)
    if any(thing[3] == 89 for thing in arena.things):
        arena.place(87, dice)
    scatter(arena, [INVULNERABILITY, 2035], 12, dice)
    case = case_of(random_session(name, dice), dict.fromkeys((name, "E4M7", "MAP08"), arena), 2100, dice)
    case.files["weak.deh"] = b"".join(b"Thing %d\nHit points = 30\n\n" % kind for kind in (9, 16, 20, 21, 22, 26))
    return case


def with_company(session: Session, dice: random.Random) -> Session:
    session.players = dice.choice(((1, 1, 0, 0), (1, 1, 1, 1), (1, 1, 0, 1), (0, 1, 1, 0), (1, 0, 1, 0), (1, 0, 0, 0)))
    if session.players == tuple(sorted(session.players, reverse=True)):  # a gap crashes the engine's deathmatch
        session.deathmatch = dice.choice((0, 1, 1, 2, 2, 3))
    session.no_monsters = dice.random() < 0.3
    session.command_line = dice.choice(("", "", "", '-iwad "x.wad" -solo-net ', "-coop_spawns -complevel 4 "))
    return session


def network(_: int, dice: random.Random) -> Case:
    """Co-operative games and deathmatches, on an arena or one of Freedoom's maps."""
    if dice.random() < 0.6:
        return case_of(with_company(random_session("MAP01", dice), dice), {"MAP01": busy_arena(dice)}, 2800, dice)
    iwad = dice.choice(GAMES)
    session = with_company(random_session(dice.choice(open_wad(FREEDOOM / iwad).maps()), dice), dice)
    return Case(iwad, random_demo(session, 2800, dice))


def journeys(_: int, dice: random.Random) -> Case:
    """Maps that are soon left, so most of the time goes on intermissions and finales."""
    names = MAP_NAMES[dice.choice(list(MAP_NAMES))]
    maps = {name: rough_arena(3, (96, 128), dice) for name in names}
    for arena in maps.values():
        wire(arena, [*EXITS * 4, *SECRET_EXITS], 0.3, dice)
        scatter(arena, [3004, 2014, 2015], dice.randrange(8), dice)
        if dice.random() < 0.1:
            dice.choice(list(arena.sectors.values())).special = 11
    session = random_session(dice.choice(names), dice)
    return case_of(
        with_company(session, dice) if dice.random() < 0.5 else session, maps, 9000, dice, dice.choice((0.6, 0.1, 0.03))
    )


def overruns(_: int, dice: random.Random) -> Case:
    """Dense special lines, long shots through crowds, and a short REJECT."""
    arena = rough_arena(dice.choice((14, 24)), dice.choice(((8, 12, 16, 64), (24, 32, 96))), dice)
    wire(arena, [48, 48, 48, 2, 88, 97, 73, 1], dice.choice((0.2, 0.9)), dice)
    for sector in arena.sectors.values():
        sector.floor, sector.special = sector.floor // 8, 0
    scatter(arena, [3004, 9, 3001, 3006, 68], 8, dice)
    scatter(arena, [10, 15, 2014], dice.choice((0, 300, 700)), dice)
    arena.reject = dice.choice(
        (None, b"", dice.randbytes(3), bytes((len(arena.sectors) ** 2 + 7) // 8 - dice.randint(1, 20)))
    )
    session = random_session("MAP01", dice)
    session.command_line = dice.choice(
        (
            "",
            "",
            "",
            "-spechit 2230937832 ",
            "-spechit 12345678 ",
            "-set overrun_spechit_emulate=0 ",
            "-set overrun_intercept_emulate=0 ",
        )
    )
    return case_of(session, {"MAP01": arena}, 1050, dice)


def patches(number: int, dice: random.Random) -> Case:
    case = monsters(number, dice)
    case.files["loose.deh"] = random_patch(dice.choice((5, 20, 40)), dice)
    case.files["lump.wad"] = wad_of([("DEHACKED", random_patch(10, dice))])
    return case


FAMILIES = (built_in, lines, oddities, monsters, deaths, bosses, network, journeys, overruns, patches)
