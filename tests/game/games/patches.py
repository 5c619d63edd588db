"""Random DEHACKED patches, typed as carelessly as real ones are."""

import random
from functools import cache

from games.tables import Row, engine_tables

FIRST_THING_STATE, DOOM_STATES, DOOM_TYPES = 90, 967, 137
SPECIAL, PICKUP, MISSILE = 1, 1 << 11, 1 << 16
STATE_KEYS = ("Initial", "First moving", "Injury", "Close attack", "Far attack", "Death", "Exploding", "Respawn")
AMOUNTS = (
    *("Initial Health", "Initial Bullets", "Max Health", "Max Armor", "Max Soulsphere", "Soulsphere Health"),
    *("Megasphere Health", "BFG Cells/Shot"),
)
Block = list[str]


@cache
def stock(kind: str) -> list[Row]:
    return engine_tables(b"#")[kind]


def thing_state(dice: random.Random) -> int:
    return dice.randrange(FIRST_THING_STATE, DOOM_STATES)


def state_with_action(dice: random.Random, for_weapon: bool) -> Row:
    """Each action is as likely as any other."""
    states = (
        stock("state")[1:41] + stock("state")[43:FIRST_THING_STATE]
        if for_weapon
        else stock("state")[FIRST_THING_STATE:DOOM_STATES]
    )
    action = dice.choice(sorted({state["action"] for state in states} - {"-", "A_BrainDie"}))
    return dice.choice([state for state in states if state["action"] == action])


def thing_block(dice: random.Random) -> Block:
    index = dice.choice((dice.randrange(43), dice.randrange(43), dice.randrange(DOOM_TYPES)))
    flags = int(stock("type")[index]["flags"], 16) & 0x3FFFFFF
    changed = dice.choice([1 << bit for bit in range(26) if 1 << bit not in (SPECIAL, PICKUP)])
    speed = dice.randint(1, 40) << 16 if flags & MISSILE else dice.randrange(25)
    settings = [
        f"Hit points = {dice.choice((1, 30, 200, 1500))}",
        f"Speed = {speed}",
        f"Width = {dice.choice((1, 8, 20, 48, 90)) << 16}",
        f"Height = {dice.choice((1, 16, 56, 120)) << 16}",
        f"Mass = {dice.choice((1, 50, 1000, -100))}",
        f"Missile damage = {dice.randrange(30)}",
        f"Reaction time = {dice.randrange(40)}",
        f"Pain chance = {dice.choice((0, 100, 256))}",
        f"{dice.choice(('Alert', 'Death', 'Action'))} sound = {dice.choice((0, 36, 39, 59, 62, 75))}",
        f"Bits = {dice.choice((str, hex))(flags ^ changed)}",
        f"Bits = {flags ^ changed}",
        f"{dice.choice(STATE_KEYS)} frame = {thing_state(dice)}",
        f"{dice.choice(STATE_KEYS[1:])} frame = {dice.choice((0, thing_state(dice)))}",
    ]
    if index and not flags & SPECIAL:
        settings.append(f"ID # = {dice.choice((3001, 9, 2035, 2028, 48, -1))}")
    safe = [line for line in settings if not (flags & SPECIAL and "frame" in line)]
    return [f"Thing {index + 1} (thing)", *dice.sample(safe, dice.randint(1, 3))]


def frame_block(dice: random.Random) -> Block:
    if dice.random() < 0.3:
        setting = dice.choice(
            (f"Duration = {dice.randint(1, 9)}", f"Unknown 1 = 1\nUnknown 2 = {dice.randrange(20, 90)}")
        )
        return [f"Frame {dice.randrange(1, FIRST_THING_STATE)}", setting]
    state = dice.randrange(FIRST_THING_STATE, 800)
    return [
        f"Frame {state}",
        dice.choice(
            (f"Duration = {dice.choice((0, 1, 2, 20, -1))}", f"Next frame = {dice.randrange(FIRST_THING_STATE, 800)}")
        ),
    ]


def pointer_block(dice: random.Random) -> Block:
    for_weapon = dice.random() < 0.25
    number = dice.choice(
        (6, 14, 15, 22, 26, 36, 52, 53, 61, 71, 77, 86) if for_weapon else range(FIRST_THING_STATE, 800)
    )
    source = state_with_action(dice, for_weapon)
    if dice.random() < 0.5:
        return ["[CODEPTR]", f"FRAME {number} = {source['action'].removeprefix('A_')}"]
    return [f"Pointer 1 (Frame {number})", f"Codep Frame = {source['id']}"]


def supplies_block(dice: random.Random) -> Block:
    other = dice.choice(stock("weapon"))
    return dice.choice(
        (
            [
                f"Ammo {dice.randrange(4)} (ammo)",
                f"{dice.choice(('Max', 'Per'))} ammo = {dice.choice((0, 1, 25, 999))}",
            ],
            [f"Weapon {dice.randrange(9)} (weapon)", f"Ammo type = {dice.choice((0, 1, 2, 3, 5))}"],
            [
                f"Weapon {dice.randrange(9)} (weapon)",
                f"Shooting frame = {other['attack']}",
                f"Firing frame = {other['flash']}",
            ],
            ["Misc 0", f"{dice.choice(AMOUNTS)} = {dice.choice((1, 60, 150, 400))}"],
            ["Misc 0", f"{dice.choice(('Green', 'Blue'))} Armor Class = {dice.randrange(4)}"],
            ["Misc 0", f"Monsters Infight = {dice.choice((202, 221))}"],
            [f"Frame {dice.randrange(802, 886)}", f"Sprite number = {dice.randrange(60, 94)}"],
            ["[PARS]", f"par {dice.randint(1, 32)} {dice.randrange(600)}"],
            ["Text 6 12", "ManualThing 1\nHi!!"],
            ["Text 4 4", "".join(dice.sample(("STIM", "MEDI", "BON1", "SOUL", "CLIP", "SHEL"), 2))],
        )
    )


def carelessly(block: Block, dice: random.Random) -> str:
    text = "\n".join(block)
    if block[0].startswith("Text") or dice.random() < 0.8:
        return text + "\n\n"
    slips = (
        str.lower,
        str.upper,
        lambda t: t.replace(" = ", "="),
        lambda t: t.replace("\n", "\n# note\n"),
        lambda t: t.replace("\n", " \n"),
    )
    return dice.choice(slips)(text) + dice.choice(("\n\n", "\n\n", "\n \n", "\n#\n\n", "\n"))


def random_patch(blocks: int, dice: random.Random) -> bytes:
    makers = (thing_block, thing_block, frame_block, pointer_block, supplies_block)
    text = "Patch File for DeHackEd v3.0\nDoom version = 19\nPatch format = 6\n\n"
    text += "".join(carelessly(dice.choice(makers)(dice), dice) for _ in range(blocks))
    return text.replace("\n", dice.choice(("\n", "\r\n"))).encode()


def mistyped(patch: bytes, dice: random.Random) -> bytes:
    """Spoils a few lines."""
    slips = (
        lambda line: b" " + line,
        lambda line: b"\t" + line,
        lambda line: line.replace(
            b" = ", dice.choice((b"= ", b" =", b"  = ", b"\t=\t", b" = 0", b" = +", b" = x", b" "))
        ),
        lambda line: line.replace(b" ", b"  ", 1),
        lambda line: line.rstrip() + b" # why\n",
        lambda line: b"#" + line,
        lambda line: line.rstrip().rstrip(b" 0123456789") + b"\n" if b"=" in line else line,
        lambda line: (
            line
            + dice.choice(
                (
                    b"\n",
                    b" \n",
                    b"#\n",
                    b"[STRINGS]\nGOTCLIP = a \\\n b\n",
                    b"Sound 3\nValue = 1\n",
                    b"Cheat 0\n",
                    b"stray\n",
                )
            )
        ),
        lambda line: line.partition(b"=")[0] + b"= SOLID+shootable | NOBLOOD,FLOAT\n" if b"Bits" in line else b"",
    )
    return b"".join(dice.choice(slips)(line) if dice.random() < 0.06 else line for line in patch.splitlines(True))
