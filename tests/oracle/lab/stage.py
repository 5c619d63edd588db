"""A script being written for one level: random choices and a little geometry."""

import math
import random
from collections.abc import Sequence
from typing import TypeVar

from .thing_types import thing_types
from .wad import Level, Line, Thing

Point = tuple[float, float]
T = TypeVar("T")
HARD_SKILL, MULTIPLAYER_ONLY = 4, 16
STEP_HEIGHT = 24


def length(line: Line) -> float:
    return math.hypot(line.x2 - line.x1, line.y2 - line.y1)


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def moved(point: Point, degrees: float, distance: float) -> Point:
    turn = math.radians(degrees)
    return point[0] + distance * math.cos(turn), point[1] + distance * math.sin(turn)


def frontward(line: Line) -> float:
    """The direction that leads from a line into its front sector."""
    return bearing((line.x1, line.y1), (line.x2, line.y2)) - 90


def number(value: float) -> str:
    return f"{max(-32767, min(32767, round(value, 3))) + 0.0:.3f}".rstrip("0").rstrip(".")


def heading(degrees: float) -> str:
    return number(round(degrees * 1000) % 360_000 / 1000)


def spot(point: Point) -> str:
    return f"{number(point[0])} {number(point[1])}"


class Stage:
    def __init__(self, level: Level, seed: str) -> None:
        self.level = level
        self.dice = random.Random(seed)
        self.commands: list[str] = []
        self.name_count = 0
        self.lines = [line for line in level.lines if length(line) > 0]
        self.walls = [line for line in self.lines if line.back is None and length(line) >= 48] or self.lines
        self.specials = [line for line in level.lines if line.special]
        self.openings = [line for line in self.lines if line.back is not None] or self.lines
        self.ledges = [line for line in self.openings if abs(self.rise(line)) > STEP_HEIGHT] or self.openings
        self.things = [
            thing
            for thing in level.things
            if thing.type in thing_types() and thing.options & (HARD_SKILL | MULTIPLAYER_ONLY) == HARD_SKILL
        ] or level.things
        self.actors = [thing for thing in self.things if self.is_actor(thing)] or self.things

    @staticmethod
    def is_actor(thing: Thing) -> bool:
        return thing.type in thing_types() and "shootable" in thing_types()[thing.type].flags

    def rise(self, line: Line) -> int:
        """How much higher the floor is behind a line than in front of it."""
        return 0 if line.back is None else self.level.sectors[line.back].floor - self.level.sectors[line.front].floor

    # Every choice is built on random(), the one method whose sequence Python keeps stable.
    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.dice.random()

    def whole(self, low: int, high: int) -> int:
        return math.floor(self.between(low, high + 1))

    def pick(self, options: Sequence[T]) -> T:
        return options[self.whole(0, len(options) - 1)]

    def chance(self, probability: float) -> bool:
        return self.dice.random() < probability

    def point_on(self, line: Line) -> Point:
        part = self.between(0.1, 0.9)
        return line.x1 + part * (line.x2 - line.x1), line.y1 + part * (line.y2 - line.y1)

    def near(self, point: Point, low: float, high: float) -> Point:
        return moved(point, self.between(0, 360), self.between(low, high))

    def say(self, *words: object) -> None:
        self.commands.append(" ".join(map(str, words)))

    def spawn(self, editor_number: int, point: Point) -> str:
        self.name_count += 1
        name = f"t{self.name_count}"
        self.say("spawn", editor_number, spot(point), "as", name)
        return name

    def reset(self) -> None:
        self.say("reset")
        self.name_count = 0
