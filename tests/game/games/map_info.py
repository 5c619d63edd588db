"""Random UMAPINFO lumps."""

import random

from games.boom_types import generalized_type

BOSSES = {"ZombieMan": 3004, "DoomImp": 3001, "fatso": 67, "BaronOfHell": 3003, "Arachnotron": 68}
OTHER_SETTINGS = (
    *('levelname = "A \\"name\\" // not a comment"', 'music = "D_RUNNIN"', "label = clear", 'author = "x", 1.5, -3'),
    *("// next = 5", "/* a comment\n of two lines */", 'skytexture = "SKY1"'),
)


def text(dice: random.Random) -> str:
    lines = ['"' + "word\\x41\\n " * dice.randrange(6) + '"' for _ in range(dice.randint(1, 3))]
    return dice.choice(("clear", '"-"', *[",\n".join(lines)] * 4))


def order_settings(names: list[str], dice: random.Random) -> list[str]:
    choices = [
        *[f'next = "{dice.choice(names)}"'] * 4,
        *[f'NextSecret = "{dice.choice(names).lower()}"'] * 2,
        *[f"intertext = {text(dice)}", f"intertextsecret = {text(dice)}"] * 2,
        f"partime = {dice.choice((0, 7, 0x40, 900))}",
        f"nointermission = {dice.choice(('true', 'false'))}",
        dice.choice(
            (
                "endgame = false",
                "endcast = FALSE",
                "endbunny = false",
                'endpic = "-"',
                "endcast = true",
                "endgame = true",
                'endpic = "CREDIT"',
            )
        ),
    ]
    return dice.sample(choices, dice.randrange(5))


def boss_settings(dice: random.Random) -> list[str]:
    def action() -> str:
        kind = dice.choice(
            (dice.choice((23, 18, 29, 62, 38, 30, 11, 52, 51, 97, 195)), dice.randrange(270), generalized_type(dice))
        )
        return f"bossaction = {dice.choice(list(BOSSES))}, {kind}, {dice.randrange(12)}"

    return [action() if dice.random() < 0.95 else "bossaction = clear" for _ in range(dice.choice((0, 3, 12)))]


def lump_of(entries: list[tuple[str, list[str]]], dice: random.Random) -> bytes:
    blocks = [
        [f"{dice.choice(('map', 'MAP'))} {name}", "{", *dice.sample(OTHER_SETTINGS, 2), *settings, "}"]
        for name, settings in entries
    ]
    return dice.choice(("\n", "\r\n")).join(line for block in blocks for line in [*block, ""]).encode()
