"""Every family of games, at every compatibility level that it suits."""

import random
from collections.abc import Iterable
from pathlib import Path

from lab.playback import Recording

from games import doom_families, port_families
from games.port_demos import as_port_demo

LEVELS = ("doom", "9", "11", "21")  # the first stands for 2, 3 and 4
FAMILIES = {family.__name__.replace("_", "-"): family for family in (*doom_families.FAMILIES, *port_families.FAMILIES)}
BUILT_IN_DEMOS = 12
Game = tuple[str, int, str]


def games_of(families: Iterable[str], count: int, levels: list[str]) -> list[Game]:
    """A family's games take the levels in turn."""
    found = []
    for family in families:
        if family == "built-in":
            found += [(family, number, "doom") for number in range(min(count, BUILT_IN_DEMOS)) if "doom" in levels]
        elif suited := [level for level in port_families.LEVELS.get(FAMILIES[family], LEVELS) if level in levels]:
            found += [(family, number, suited[number % len(suited)]) for number in range(count)]
    return found


def write_case(game: Game, seed: int, folder: Path) -> Recording:
    family, number, level = game
    dice = random.Random(f"{family} {number} {level} {seed}")
    case = FAMILIES[family](number, dice)
    if level != "doom":
        case.demo, case.complevel = as_port_demo(case.demo, int(level), dice), None
    return case.write(folder / f"{family}-{number}-{level}-{seed}")
