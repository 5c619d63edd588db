"""What a finding's script must show in the real engine. Nothing here trusts the product's own reasoning."""

import math
from dataclasses import dataclass
from itertools import pairwise

from survey import Level, notes_in, thing_types

UNIT = 65536
BULLET_RANGE = 2048
DIRECTIONS = 8
HIGHEST_STEP = 24


@dataclass(frozen=True)
class Replay:
    """One case of a finding, as the oracle ran it. The trace ends with a dump."""

    finding: dict
    case: dict
    level: Level
    trace: str
    notes: str

    def noted(self, kind: str, **wanted: int) -> list[dict[str, str]]:
        found = (note for its_kind, note in notes_in(self.notes) if its_kind == kind)
        return [note for note in found if all(int(note[key]) == value for key, value in wanted.items())]

    def rows(self, *start: object) -> list[list[str]]:
        words = [str(word) for word in start]
        return [row[len(words) :] for row in map(str.split, self.trace.splitlines()) if row[: len(words)] == words]

    def thing(self) -> int:
        """A monster that teleports may be another one on another skill."""
        teleports = (row for row in map(str.split, self.case["script"].splitlines()) if row[0] == "trigger")
        return next((int(row[2]) for row in teleports if len(row) == 3), self.finding["thing"])


def shows_blocked(replay: Replay) -> bool:
    *_, (_, _, _, floor, ceiling, state, *_) = replay.rows("thing", replay.thing())
    height = thing_types()[replay.level.things[replay.thing()].type].height
    is_stuck = state == "alive" and int(ceiling) - int(floor) < height * UNIT
    # A crusher may have killed the blocker by the time of the dump. Then the engine must have named it.
    blocks = replay.noted("blocked", sector=replay.case["sector"])
    return any(is_stuck or int(note["thing"]) == replay.thing() for note in blocks)


def shows_snap(replay: Replay) -> bool:
    return bool(replay.noted("snap", thing=replay.thing(), sector=replay.case["sector"]))


def shows_left_hanging(replay: Replay) -> bool:
    floor = int(replay.rows("sector", replay.case["sector"])[-1][0])
    z = int(replay.rows("thing", replay.thing())[-1][2])
    has_moved = len({row[0] for row in replay.rows("sector", replay.case["sector"])}) > 1
    return (has_moved or floor != replay.level.sectors[replay.case["sector"]].floor * UNIT) and abs(
        z - floor
    ) >= 4 * UNIT


def shows_flicker(replay: Replay) -> bool:
    rises = [int(note["to"]) > int(note["from"]) for note in replay.noted("snap", thing=replay.thing())]
    return rises[-2:] == [False, True] and len(replay.rows("step", "ok")) == 2


def shows_barrier(replay: Replay) -> bool:
    return bool(replay.noted("barrier", line=replay.case["line"]) or replay.rows("hit", "sky", replay.case["line"]))


def crosses(line, start: tuple[float, float], end: tuple[float, float]) -> bool:
    def side(a, b, point) -> bool:
        return (b[0] - a[0]) * (point[1] - a[1]) > (b[1] - a[1]) * (point[0] - a[0])

    first, second = (line.x1, line.y1), (line.x2, line.y2)
    return side(first, second, start) != side(first, second, end) and side(start, end, first) != side(
        start, end, second
    )


def shows_lost_wall(replay: Replay) -> bool:
    start = tuple(map(float, replay.rows(">", "place", "player")[0]))
    angle = math.radians(float(replay.rows(">", "hitscan", "player")[0][0]))
    (hit,) = replay.rows("hit")
    end = (start[0] + BULLET_RANGE * math.cos(angle), start[1] + BULLET_RANGE * math.sin(angle))
    if hit[0] in ("line", "thing"):
        end = (int(hit[2]) / UNIT, int(hit[3]) / UNIT)
    return crosses(replay.level.lines[replay.case["line"]], start, end)


def shows_fireball(replay: Replay) -> bool:
    flight = replay.rows("thing", replay.rows("new")[0][0])
    path = [(int(row[0]) / UNIT, int(row[1]) / UNIT) for row in flight]
    wall = replay.level.lines[replay.case["line"]]
    return flight[-1][5] == "flying" and any(crosses(wall, *step) for step in pairwise(path))


def shows_stuck(replay: Replay) -> bool:
    steps = replay.rows(">", "step", replay.thing())[-DIRECTIONS:]
    results = replay.rows("step")[-DIRECTIONS:]
    return len({tuple(step) for step in steps}) == DIRECTIONS and results == [["blocked"]] * DIRECTIONS


def shows_stuck_on_ledge(replay: Replay) -> bool:
    *walk, _ = replay.rows("thing", replay.thing())
    lowest = min(int(row[0]) for row in replay.rows("sector", replay.case["sector"]))
    has_walked = len(replay.rows("step", "ok")) == len(replay.rows("step")) - DIRECTIONS > 0
    return has_walked and shows_stuck(replay) and int(walk[-1][2]) - lowest > HIGHEST_STEP * UNIT


SHOWS = {
    "blocked": shows_blocked,
    "snap": shows_snap,
    "left-hanging": shows_left_hanging,
    "flicker": shows_flicker,
    "barrier": shows_barrier,
    "lost-wall": shows_lost_wall,
    "fireball": shows_fireball,
    "stuck": shows_stuck,
    "stuck-on-ledge": shows_stuck_on_ledge,
}


def uses_only_the_map(script: str, rules: str) -> bool:
    """In vanilla, `plane` may stand only for what follows a boss's death."""
    commands = {line.split()[0] for line in script.splitlines()}
    return not commands & {"spawn", "sector"} and (rules != "vanilla" or "plane" not in commands or "kill" in commands)
