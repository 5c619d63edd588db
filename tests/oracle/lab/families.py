"""The families of generated scripts."""

from collections.abc import Callable

from . import scenes
from .stage import Stage
from .wad import Level

Scene = Callable[[Stage], None]
SCROLLING_WALLS = (48, 85)
MONSTER_TELEPORTS = (39, 97, 125, 126)
MOVER_TICS = 240  # long enough for a door or a lift to come back


def play(stage: Stage, repertoire: list[Scene], levels: int, scenes_per_level: int, ending: str = "") -> None:
    for _ in range(levels):
        for _ in range(scenes_per_level):
            stage.pick(repertoire)(stage)
        if ending:
            stage.say(ending)
        stage.reset()


def missiles(stage: Stage) -> None:
    play(stage, [scenes.fire_at_wall] * 3 + [scenes.fire_at_thing], 20, 2)


def hitscan(stage: Stage) -> None:
    play(stage, [scenes.shoot_by_long_line, scenes.shoot_from_long_wall, scenes.shoot_around], 10, 6)


def movers(stage: Stage) -> None:
    for line in stage.specials:
        stage.say("trigger", line.id)
        if line.special in MONSTER_TELEPORTS:
            stage.say("trigger", line.id, stage.pick(stage.actors).id)
        stage.say("tic", 1 if line.special in SCROLLING_WALLS else MOVER_TICS)
        stage.reset()


def walk(stage: Stage) -> None:
    play(stage, [scenes.walk_by_ledge] * 3 + [scenes.roam, scenes.jam_sector], 40, 1)


def mixed(stage: Stage) -> None:
    everything = [
        scenes.fire_at_wall,
        scenes.fire_at_thing,
        scenes.shoot_by_long_line,
        scenes.shoot_from_long_wall,
        scenes.shoot_around,
        scenes.walk_by_ledge,
        scenes.roam,
        scenes.jam_sector,
        scenes.crush,
        scenes.pull_triggers,
    ]
    play(stage, everything, 4, 10, "dump")


FAMILIES: dict[str, Scene] = {family.__name__: family for family in (missiles, hitscan, movers, walk, mixed)}


def generate(level: Level, family: str, seed: int) -> str:
    title = f"{level.name} {family} seed {seed}"
    stage = Stage(level, title)
    FAMILIES[family](stage)
    return "\n".join([f"# {title}", *stage.commands, ""])
