"""Short random scenes, each arranged so that one of the bugs is likely."""

import math

from .script import MISSILES
from .stage import Point, Stage, bearing, frontward, heading, length, moved, number, spot
from .thing_types import thing_types
from .wad import Line

MANCUBUS, MARKER, TALL_MONSTER = 67, 14, 16
DROPPERS = (3004, 9, 65, 84)
MONSTERS = DROPPERS + (3001, 3002, 58, 3003, 69, 3005, 3006, 66, 67, 68, 71, 2035)
PROPS = (2014, 2011, 2007, 34, 2028, 43, 15, 79, 80, 49, 59, 63, 73)
MONSTER_LINES = (1, 4, 10, 39, 46, 88, 97, 125, 126)
SPEEDS = (0.25, 0.5, 1, 1, 2, 2, 4, 8)


def missile_kind(stage: Stage) -> str:
    return "mancubus" if stage.chance(0.5) else stage.pick(list(MISSILES))


def fire_at_wall(stage: Stage) -> None:
    wall = stage.pick(stage.walls if stage.chance(0.8) else stage.openings)
    aim = stage.point_on(wall)
    origin = moved(aim, frontward(wall) + stage.between(-40, 40), stage.between(30, 180))
    shooter = stage.spawn(stage.pick((MANCUBUS, MANCUBUS, 3001, MARKER)), origin)
    for _ in range(stage.whole(2, 4)):
        direction = bearing(origin, aim) + stage.between(-30, 30)
        if stage.chance(0.25):
            direction = 45 * round(direction / 45)
        climb = [number(stage.between(-3, 3))] if stage.chance(0.15) else []
        stage.say("launch", missile_kind(stage), shooter, heading(direction), *climb)
    stage.say("volley", stage.whole(1, 3), shooter, stage.spawn(MARKER, aim))
    stage.say("tic", stage.whole(10, 24))


def fire_at_thing(stage: Stage) -> None:
    victim = stage.pick(stage.actors if stage.chance(0.8) else stage.things)
    shooter = stage.spawn(stage.pick(MONSTERS), stage.near((victim.x, victim.y), 60, 260))
    for _ in range(stage.whole(1, 4)):
        if stage.chance(0.3):
            stage.say("volley", stage.whole(1, 3), shooter, victim.id)
        else:
            stage.say("fire", missile_kind(stage), shooter, victim.id if stage.chance(0.85) else "player")
        stage.say("tic", stage.whole(1, 6))
    stage.say("tic", 24)


def shoot_by_long_line(stage: Stage) -> None:
    """Shots toward or away from line 0 or one of the longest lines."""
    longest = sorted(stage.lines, key=length)[-6:]
    line = stage.lines[0] if stage.chance(0.35) else stage.pick(longest)
    thing = stage.pick(stage.things)
    if line is stage.lines[0] and stage.chance(0.7):
        origin: Point = (thing.x, thing.y)
    else:
        origin = moved(stage.point_on(line), frontward(line), stage.pick((40, 300, 1500)) * stage.between(0.3, 1.2))
    stage.say("place player", spot(origin))
    for _ in range(12):
        direction = bearing(origin, stage.point_on(line)) + stage.pick((0, 0, 180))
        stage.say("hitscan player", heading(direction), 0, stage.pick((2048, 2048, 2048, 8192)))


def shoot_from_long_wall(stage: Stage) -> None:
    """Shots away from a long line. Once length times range passes 2**23, it seems to lie ahead."""
    line = stage.pick(sorted(stage.lines, key=length)[-3:])
    stage.say("place player", spot(moved(stage.point_on(line), frontward(line), stage.between(10, 90))))
    enough = min(8192, max(2048, stage.between(1.2, 1.9) * 2**23 / length(line)))
    for _ in range(6):
        stage.say("hitscan player", heading(frontward(line) + stage.between(-35, 35)), 0, number(enough))


def shoot_around(stage: Stage) -> None:
    victim = stage.pick(stage.actors)
    origin = stage.near((victim.x, victim.y), 40, 300)
    if stage.chance(0.2):  # whole multiples of 8 often lie on block boundaries
        origin = (8 * round(origin[0] / 8), 8 * round(origin[1] / 8))
    shooter = stage.spawn(stage.pick((3004, MARKER)), origin)
    for _ in range(4):
        direction = bearing(origin, (victim.x, victim.y)) + stage.between(-6, 6)
        stage.say(
            "hitscan", shooter, heading(direction), number(stage.between(-0.08, 0.08)), 2048, stage.pick((0, 5, 15, 60))
        )
    for _ in range(8):
        direction = 45 * stage.whole(0, 7) if stage.chance(0.2) else stage.between(0, 360)
        stage.say(
            "hitscan",
            shooter,
            heading(direction),
            number(stage.between(-0.5, 0.5)),
            stage.pick((16, 64, 1024, 2048, 2048, 8192)),
        )
    stage.say("tic", stage.whole(1, 12))


def start_plane(stage: Stage, sector: int) -> None:
    floor, ceiling = stage.level.sectors[sector]
    surface, direction = stage.pick(("floor", "ceiling")), stage.pick(("up", "down"))
    travel = stage.whole(9, 90) * (1 if direction == "up" else -1)
    if stage.chance(0.1):  # a target on the wrong side is reached in one jump
        travel = -travel
    target = (floor if surface == "floor" else ceiling) + travel
    stage.say(
        "plane", sector, surface, direction, number(stage.pick(SPEEDS)), number(target), *["crush"] * stage.chance(0.25)
    )


def sector_beside(stage: Stage, line: Line) -> int:
    """One of the line's own sectors, or one that is only close by."""
    if stage.chance(0.4):
        by_distance = sorted(stage.openings, key=lambda other: math.hypot(other.x1 - line.x1, other.y1 - line.y1))
        line = stage.pick(by_distance[:16])
    return line.front if line.back is None or stage.chance(0.5) else line.back


def walk_by_ledge(stage: Stage) -> None:
    """A corpse or prop overlaps a ledge, a sector moves, and someone walks through it."""
    ledge = stage.pick(stage.ledges)
    downhill = frontward(ledge) + (0 if stage.rise(ledge) > 0 else 180)
    resting = moved(stage.point_on(ledge), downhill, stage.between(1, 15))
    is_corpse = stage.chance(0.65)
    thing = stage.spawn(stage.pick(MONSTERS if is_corpse else PROPS), resting)
    if is_corpse:
        stage.say("kill", thing)
    for _ in range(stage.whole(1, 2)):
        start_plane(stage, sector_beside(stage, ledge))
    stage.say("tic", 2)
    if stage.chance(0.5):
        start = moved(resting, downhill + stage.between(-50, 50), stage.between(45, 70))
        stage.say("place player", spot(start))
        stage.say(
            "walk",
            stage.whole(8, 16),
            heading(bearing(start, resting)),
            stage.pick((25, 50)),
            stage.pick((0, 0, -24, 40)),
        )
        stage.say("walk", stage.whole(10, 20), heading(downhill), 50)
        return
    monster = stage.pick(DROPPERS + (3001, 3002, 3005))
    start = moved(resting, downhill, thing_types()[monster].radius + stage.between(32, 44))
    walker = stage.spawn(monster, start)
    for direction in [downhill + 180] * 4 + [downhill] * 4 + [45 * stage.whole(0, 7)] * 3:
        stage.say("step", walker, spot(moved((0, 0), direction, 8)))
        stage.say("tic", stage.whole(1, 3))


def roam(stage: Stage) -> None:
    """The player runs at a line, which may be a trigger, and on at random."""
    line = stage.pick(stage.specials if stage.specials and stage.chance(0.6) else stage.lines)
    aim = stage.point_on(line)
    start = moved(aim, frontward(line), stage.between(18, 60))
    stage.say("place player", spot(start))
    stage.say("walk", stage.whole(10, 30), heading(bearing(start, aim) + stage.between(-50, 50)), 50)
    for _ in range(3):
        stage.say(
            "walk",
            stage.whole(5, 25),
            heading(stage.between(0, 360)),
            stage.pick((-50, 0, 25, 50, 50)),
            stage.pick((-50, -40, 0, 0, 24, 40)),
        )
    stage.say("tic", stage.whole(1, 30))


def jam_sector(stage: Stage) -> None:
    """A monster is stuck in a ceiling while a sector beside it tries to move."""
    line = stage.pick(stage.openings)
    floor, ceiling = stage.level.sectors[line.front]
    monster = TALL_MONSTER if stage.chance(0.3) else stage.pick(MONSTERS)
    kind = thing_types()[monster]
    if ceiling - floor >= kind.height:
        stage.say("sector", line.front, floor, number(floor + kind.height - stage.whole(1, 20)))
    point = moved(stage.point_on(line), frontward(line), stage.between(2, kind.radius + 20))
    stuck = stage.spawn(monster, point)
    if stage.chance(0.2):
        stage.spawn(stage.pick(MONSTERS + PROPS), stage.near(point, 5, 30))
    start_plane(stage, sector_beside(stage, line))
    stage.say("tic", stage.whole(8, 40))
    stage.say(stage.pick(("kill", "kill", "remove")), stuck)
    stage.say("tic", stage.whole(4, 30))


def crush(stage: Stage) -> None:
    line = stage.pick(stage.walls)
    floor, _ = stage.level.sectors[line.front]
    stage.say("sector", line.front, floor, number(floor + 72))
    for _ in range(3):
        victim = stage.spawn(stage.pick(MONSTERS), moved(stage.point_on(line), frontward(line), stage.between(21, 50)))
        if stage.chance(0.3):
            stage.say("kill", victim)
    surface, direction, target = stage.pick((("ceiling", "down", floor + 8), ("floor", "up", floor + 64)))
    stage.say("plane", line.front, surface, direction, stage.pick((1, 2)), number(target), "crush")
    stage.say("tic", 70)


def pull_triggers(stage: Stage) -> None:
    """Triggers that overlap in time, some by monsters, some twice."""
    for _ in range(3 if stage.specials else 0):
        line = stage.pick(stage.specials)
        by_monster = line.special in MONSTER_LINES and stage.chance(0.5)
        for _ in range(stage.pick((1, 1, 2))):
            stage.say("trigger", line.id, *[stage.pick(stage.actors).id] * by_monster)
            stage.say("tic", stage.whole(1, 40))
