"""Makes a demo of random play, and a copy of the map that starts the player, well armed, somewhere that matters."""

import math
import random
import struct
from pathlib import Path

from .prepare import one_map_wad
from .wad import MAP_NAME, PLAYER_START, Level, Line, Wad, records

COMPLEVELS = (2, 3, 4, 9, 11, 21)
THING, SIDE = "<hhhHH", "<I24sH"
NO_PICTURES = b"-".ljust(8, b"\0") * 3
EVERY_SKILL = 7
GUNS_AND_AMMO = (8, 2001, 2002, 2003, 2004, 2005, 2006, 17, 2046, 2048, 2049)
SUPER_SHOTGUN = 82
KEYS = (5, 6, 13, 38, 39, 40)
POWERS = (2013, 2019, 2022, 2023, 2024, 2025)
MONSTERS = {7, 9, 16, 58, 64, 65, 66, 67, 68, 69, 71, 84, 3001, 3002, 3003, 3004, 3005, 3006}
FIRE, USE, CHANGE_WEAPON, END = 1, 2, 4, b"\x80"
MBF_MONSTER_OPTIONS = bytes([0, 1, 1, 0, 1, 0])
MBF_COMP = bytes(i == 15 for i in range(32))
MBF21_COMP = bytes(i in (12, 15, 21, 22, 24) for i in range(25))


def before_line(line: Line) -> tuple[int, int, int]:
    """A place in front of the line, and the angle that faces it."""
    facing = math.atan2(line.x2 - line.x1, line.y1 - line.y2)
    x, y = (line.x1 + line.x2) / 2 - 32 * math.cos(facing), (line.y1 + line.y2) / 2 - 32 * math.sin(facing)
    return round(x), round(y), round(math.degrees(facing) / 45) * 45 % 360


def starting_place(level: Level, dice: random.Random) -> tuple[int, int, int]:
    """Each line type is as likely as any other, so rare ones get tried."""
    monsters = [thing for thing in level.things if thing.type in MONSTERS]
    types = sorted({line.special for line in level.lines if line.special})
    if types and (dice.random() < 0.6 or not monsters):
        wanted = dice.choice(types)
        return before_line(dice.choice([line for line in level.lines if line.special == wanted]))
    near = dice.choice(monsters or level.things)
    return before_line(
        min(level.lines, key=lambda it: math.dist(((it.x1 + it.x2) / 2, (it.y1 + it.y2) / 2), (near.x, near.y)))
    )


def without_colour_maps(lumps: dict[str, bytes]) -> bytes:
    """SIDEDEFS with no pictures on lines of types 242 and 260, where one that the game lacks is fatal."""
    sides = records(lumps["SIDEDEFS"], SIDE)
    bare = {front for special, front in records(lumps["LINEDEFS"], "<6xH2xH2x") if special in (242, 260)}
    return b"".join(
        struct.pack(SIDE, offsets, NO_PICTURES if i in bare else pictures, sector)
        for i, (offsets, pictures, sector) in enumerate(sides)
    )


def armed_start(wad: Wad, name: str, dice: random.Random) -> bytes:
    lumps = wad.map_lumps(name)
    things = records(lumps["THINGS"], THING)
    x, y, angle = starting_place(wad.level(name), dice)
    last_start = max(i for i, thing in enumerate(things) if thing[3] == PLAYER_START)
    things[last_start] = (x, y, angle, PLAYER_START, EVERY_SKILL)
    supplies = [
        *GUNS_AND_AMMO,
        *[SUPER_SHOTGUN] * name.startswith("MAP"),
        *dice.sample(KEYS, 5),
        *dice.sample(POWERS, 4),
    ]
    things += [(x, y, 0, kind, EVERY_SKILL) for kind in supplies]
    packed = b"".join(struct.pack(THING, *thing) for thing in things)
    return one_map_wad(name, {**lumps, "THINGS": packed, "SIDEDEFS": without_colour_maps(lumps)})


def header(name: str, complevel: int, dice: random.Random) -> bytes:
    episode, mission, number = MAP_NAME.fullmatch(name).groups()
    game = bytes([dice.choice((0, 2, 3, 3, 3, 4)), int(episode or 1), int(mission or number), 0])
    respawn_fast_nomonsters = bytes([dice.random() < 0.1, dice.random() < 0.2, 0])
    if complevel < 9:
        return b"\x6d" + game + respawn_fast_nomonsters + bytes([0, 1, 0, 0, 0])
    seed, players = dice.randbytes(4), b"\1".ljust(32, b"\0")
    if complevel == 21:
        options = bytes([1, 0, 1]) + respawn_fast_nomonsters + seed + bytes([1, 0, 0, 128]) + MBF_MONSTER_OPTIONS
        return b"\xdd\x1dMBF\xe6\0" + game + b"\0" + options + bytes([len(MBF21_COMP)]) + MBF21_COMP + players
    options = bytes([1, 1, 0, 1, 0, 1]) + respawn_fast_nomonsters + b"\0" + seed
    if complevel == 11:
        options += bytes([1, 0, 0, 0, 0, 128]) + MBF_MONSTER_OPTIONS + MBF_COMP
    signature = b"\xcb\x1dMBF\xe6\0" if complevel == 11 else b"\xca\x1dBoom\xe6"
    return signature + b"\0" + game + b"\0" + options.ljust(64, b"\0") + players


def random_play(tics: int, long_turns: bool, dice: random.Random) -> bytes:
    """Begins by walking into the line ahead, using it and shooting at it."""
    moves = [(25 * (tic < 12), 0, 0, {6: USE, 30: FIRE}.get(tic, 0)) for tic in range(40)]
    while len(moves) < tics:
        forward, side = dice.choice((50, 50, 50, 25, 0, -50)), dice.choice((0, 0, 0, 40, -40))
        turn, fire = dice.choice((0, 0, 0, 2, -2, 5, -5)) * 256, dice.random() < 0.4
        first = dice.choice((USE, USE, CHANGE_WEAPON | dice.randrange(8) << 3))
        moves += [(forward, side, turn, FIRE * fire | first * (tic == 0)) for tic in range(dice.randint(5, 40))]
    if long_turns:
        return b"".join(struct.pack("<bbhB", *move) for move in moves[:tics])
    return b"".join(
        struct.pack("<bbbB", forward, side, turn // 256, buttons) for forward, side, turn, buttons in moves[:tics]
    )


def write_bot(wad: Wad, name: str, complevel: int, seed: int, tics: int, folder: Path) -> tuple[Path, Path]:
    """Returns the map, to be loaded last, and the demo."""
    dice = random.Random(f"{name} {complevel} {seed}")
    stem = folder / f"bot-{wad.path.stem}-{name}-{complevel}-{seed}"
    level, demo = Path(f"{stem}.wad"), Path(f"{stem}.lmp")
    level.write_bytes(armed_start(wad, name, dice))
    demo.write_bytes(header(name, complevel, dice) + random_play(tics, complevel == 21, dice) + END)
    return level, demo
