"""Random patches that use what MBF and MBF21 added: flags, groups, actions and numbers past the old tables."""

import random
from collections.abc import Callable

from games.patches import FIRST_THING_STATE, MISSILE, Block, stock

UNIT = 1 << 16
MONSTER_TYPES = (1, 2, 3, 5, 8, 10, 11, 12, 14, 15, 17, 18, 19, 20, 21, 22, 23, 139)
SHOT_TYPES = (6, 9, 16, 31, 32, 33, 34, 35, 36)
# DEHEXTRA's numbers, then DSDHacked's.
NEW_TYPES, NEW_STATES = (150, 249, 251, 3000), (1100, 3900, 4100, 20000)
NEW_EDITOR_NUMBERS = (7001, 7002, 7003, 7004)
TOUCHY, BOUNCES, FRIEND, TRANSLUCENT = 1 << 28, 1 << 29, 1 << 30, 1 << 31
THING_FLAGS = (
    *("LOGRAV", "SHORTMRANGE", "DMGIGNORED", "NORADIUSDMG", "FORCERADIUSDMG", "HIGHERMPROB", "RANGEHALF"),
    *("NOTHRESHOLD", "LONGMELEE", "BOSS", "MAP07BOSS1", "MAP07BOSS2", "E1M8BOSS", "E2M8BOSS", "E3M8BOSS"),
    *("E4M6BOSS", "E4M8BOSS", "RIP", "FULLVOLSOUNDS"),
)
WEAPON_FLAGS = ("NOTHRUST", "SILENT", "NOAUTOFIRE", "FLEEMELEE", "AUTOSWITCHFROM", "NOAUTOSWITCHTO")
Choice = Callable[[random.Random], int]


def among(*values: float, scale: int = 1) -> Choice:
    return lambda dice: int(dice.choice(values) * scale)


def state(dice: random.Random) -> int:
    kind = stock("type")[dice.choice(MONSTER_TYPES)]
    return int(kind[dice.choice(("see_state", "see_state", "pain_state", "missile_state", "spawn_state"))])


def weapon_state(dice: random.Random) -> int:
    return int(dice.choice(stock("weapon"))[dice.choice(("ready", "ready", "down"))])


def flags(dice: random.Random) -> int:
    bits = [1 << bit for bit in (1, 2, 3, 4, 5, 9, 10, 12, 14, 18, 19, 22, 26, 27, 28, 29, 30)]
    return sum(dice.sample(bits, dice.randrange(3)))


def mbf21_flags(dice: random.Random) -> int:
    return sum(1 << bit for bit in dice.sample(range(len(THING_FLAGS)), dice.randrange(3)))


ANGLE = among(0, 0, 5.5, -30, 90, 200, scale=UNIT)
PITCH = among(0, 0, 4, -20, 60, scale=UNIT)
SPREAD = among(0, 3.5, 20, -5, scale=UNIT)
VIEW = among(0, 45, 180, 300, scale=UNIT)
OFFSET = among(0, 0, 12.25, -20, 40, scale=UNIT)
DISTANCE = among(0, 40, 100, 400, scale=UNIT)
SHOT = among(*(kind + 1 for kind in SHOT_TYPES), NEW_TYPES[0] + 1, NEW_TYPES[2] + 1, 0)
SPAWNED = among(*(kind + 1 for kind in (*SHOT_TYPES, *NEW_TYPES, 1, 11, 18, 30, 37, 45, 139)), 0)
FEW, SOUND, TRUTH = among(1, 2, 5, 9), among(0, 1, 20), among(0, 1)
# MBF's take the two `Unknown` fields, and MBF21's take `Args`.
MBF_ACTIONS: dict[str, tuple[Choice, ...]] = {
    **dict.fromkeys(("Detonate", "Die", "BetaSkullAttack", "Stop"), ()),
    "Mushroom": (among(0, 2, scale=UNIT), among(0, 0.25, scale=UNIT)),
    "Spawn": (SPAWNED, among(0, 20, -8)),
    "Turn": (among(45, -100, 400),),
    "Face": (among(0, 90, -33),),
    "Scratch": (FEW, SOUND),
    "PlaySound": (SOUND, TRUTH),
    "RandomJump": (state, among(0, 60, 200, 256)),
    "LineEffect": (
        among(42, 60, 61, 62, 88, 97, 138, 195, 210, 230, 0x6049, 0x604B, 0x3401, 0x3103),
        among(1, 2, 3, 4),
    ),
}
MBF21_ACTIONS: dict[str, tuple[Choice, ...]] = {
    **dict.fromkeys(("NoiseAlert", "ClearTracer"), ()),
    "SpawnObject": (SPAWNED, ANGLE, OFFSET, OFFSET, OFFSET, OFFSET, OFFSET, OFFSET),
    "MonsterProjectile": (SHOT, ANGLE, PITCH, OFFSET, OFFSET),
    "MonsterBulletAttack": (SPREAD, SPREAD, FEW, FEW, FEW),
    "MonsterMeleeAttack": (FEW, FEW, SOUND, DISTANCE),
    "RadiusDamage": (among(0, 20, 128), among(0, 60, 128, 300)),
    "HealChase": (state, SOUND),
    "SeekTracer": (SPREAD, VIEW),
    "FindTracer": (VIEW, FEW),
    "JumpIfHealthBelow": (state, among(15, 100, 2000)),
    **dict.fromkeys(("JumpIfTargetInSight", "JumpIfTracerInSight"), (state, VIEW)),
    **dict.fromkeys(("JumpIfTargetCloser", "JumpIfTracerCloser"), (state, DISTANCE)),
    "JumpIfFlagsSet": (state, flags, mbf21_flags),
    **dict.fromkeys(("AddFlags", "RemoveFlags"), (flags, mbf21_flags)),
}
WEAPON_ACTIONS: dict[str, tuple[Choice, ...]] = {
    **dict.fromkeys(("FireOldBFG", "WeaponAlert"), ()),
    "WeaponProjectile": (SHOT, ANGLE, PITCH, OFFSET, OFFSET),
    "WeaponBulletAttack": (SPREAD, SPREAD, FEW, FEW, FEW),
    "WeaponMeleeAttack": (FEW, FEW, among(1, 2.5, scale=UNIT), SOUND, DISTANCE),
    "WeaponSound": (SOUND, TRUTH),
    "WeaponJump": (weapon_state, among(0, 100, 256)),
    "ConsumeAmmo": (among(0, 1, 30, -2),),
    "CheckAmmo": (weapon_state, among(0, 5, 100)),
    "RefireTo": (weapon_state, TRUTH),
    "GunFlashTo": (among(17, 30, 47, 55), TRUTH),
}
SHOT_ACTIONS = ("SeekTracer", "FindTracer", "ClearTracer", "RadiusDamage", "Turn", "Stop", "AddFlags", "RemoveFlags")


def action_blocks(number: int, action: str, dice: random.Random) -> list[Block]:
    choices = {**MBF_ACTIONS, **MBF21_ACTIONS, **WEAPON_ACTIONS}[action]
    key = "Unknown " if action in MBF_ACTIONS else "Args"
    given = [f"{key}{i + 1} = {choose(dice)}" for i, choose in enumerate(choices) if not i or dice.random() < 0.85]
    return [["[CODEPTR]", f"FRAME {number} = {action}"], [f"Frame {number}", *given]]


def states_from(first: int, most: int) -> list[int]:
    found: list[int] = []
    while first and first not in found and len(found) < most:
        found.append(first)
        first = int(stock("state")[first]["next"])
    return found


def flag_words(names: tuple[str, ...], most: int, dice: random.Random) -> str:
    chosen = dice.sample(range(len(names)), dice.randint(1, most))
    return dice.choice((str(sum(1 << bit for bit in chosen)), "+".join(names[bit] for bit in chosen)))


def thing_block(dice: random.Random) -> Block:
    index = dice.choice((*MONSTER_TYPES, *SHOT_TYPES * 2, 0, 30, 30, 45, 63, 81))
    bits = int(stock("type")[index]["flags"], 16) & 0x3FFFFFF
    added = sum(dice.sample((TOUCHY, BOUNCES, BOUNCES << 2, FRIEND), dice.randint(1, 2)))
    changed = dice.choice((0, 0, 1 << 9, 1 << 10, 1 << 14, 1 << 1, MISSILE * (index in SHOT_TYPES)))
    settings = [
        *[f"Bits = {(bits ^ changed) | added}"] * (3 if index else 0),
        *[f"MBF21 Bits = {flag_words(THING_FLAGS, 5, dice)}"] * 3,
        f"Infighting group = {dice.randrange(2)}",
        f"Projectile group = {dice.randrange(-1, 2)}",
        f"Splash group = {dice.randrange(2)}",
        f"Fast speed = {dice.randint(2, 30) * (UNIT if bits & MISSILE else 1)}",
        f"Melee range = {dice.choice((20, 100, 200)) * UNIT}",
        f"Dropped item = {dice.choice((0, 64, 46, 31, NEW_TYPES[3] + 1))}",
    ]
    return [f"Thing {index + 1}", *dice.sample(settings, 3)]


def new_thing_blocks(index: int, actions: list[str], dice: random.Random) -> list[Block]:
    """A shot or a monster that loops through four new frames."""
    first, is_shot = NEW_STATES[index], index % 2 == 0
    model = stock("type")[dice.choice(SHOT_TYPES if is_shot else MONSTER_TYPES)]
    bits = int(model["flags"], 16) & 0x3FFFFFF | dice.choice((0, 0, BOUNCES, TOUCHY, FRIEND))
    thing = [f"Thing {NEW_TYPES[index] + 1}", f"ID # = {NEW_EDITOR_NUMBERS[index]}", f"Bits = {bits}"]
    keys = {"Hit points": "health", "Speed": "speed", "Width": "radius", "Height": "height", "Mass": "mass"}
    keys |= {"Missile damage": "damage", "Death frame": "death_state", "Far attack frame": "missile_state"}
    thing += [f"{key} = {model[column]}" for key, column in keys.items()]
    thing += [f"Initial frame = {first if is_shot else model['spawn_state']}", f"MBF21 Bits = {mbf21_flags(dice)}"]
    blocks = [thing + [f"First moving frame = {first}"] * (not is_shot)]
    for step in range(4):
        blocks += [
            [f"Frame {first + step}", f"Duration = {dice.randint(2, 6)}", f"Next frame = {first + (step + 1) % 4}"]
        ]
        if is_shot or step % 2:
            blocks += action_blocks(first + step, dice.choice(SHOT_ACTIONS if is_shot else actions), dice)
        else:
            blocks += [["[CODEPTR]", f"FRAME {first + step} = Chase"]]
    return blocks


def weapon_block(dice: random.Random) -> Block:
    settings = (f"MBF21 Bits = {flag_words(WEAPON_FLAGS, 3, dice)}", f"Ammo per shot = {dice.choice((0, 1, 3, 60))}")
    return [f"Weapon {dice.randrange(9)}", *dice.sample(settings, dice.randint(1, 2))]


def random_port_patch(dice: random.Random) -> bytes:
    actions = dice.sample([*MBF_ACTIONS, *MBF21_ACTIONS], 8)
    blocks = [thing_block(dice) for _ in range(dice.choice((0, 6, 20)))]
    blocks += [weapon_block(dice) for _ in range(dice.choice((0, 6)))]
    blocks += [block for index in range(len(NEW_TYPES)) for block in new_thing_blocks(index, actions, dice)]
    keys = ("see_state", "pain_state", "melee_state", "missile_state", "death_state")
    frames = {n for kind in MONSTER_TYPES for key in keys for n in states_from(int(stock("type")[kind][key]), 3)[1:]}
    for number in dice.sample(sorted(frames), dice.choice((0, 10, 30))):
        blocks += action_blocks(number, dice.choice(actions), dice)
    frames = {n for weapon in stock("weapon") for n in states_from(int(weapon["attack"]), 2)}
    for number in dice.sample(sorted(frames), dice.choice((0, 4, 10))):
        blocks += action_blocks(number, dice.choice(list(WEAPON_ACTIONS)), dice)
    blocks += [[f"Frame {n}", "MBF21 Bits = SKILL5FAST"] for n in dice.sample(range(FIRST_THING_STATE, 800), 30)]
    blocks += [["[HELPER]", f"Type = {dice.choice(MONSTER_TYPES) + 1}"]] * (dice.random() < 0.2)
    return (
        "Doom version = 2021\nPatch format = 6\n\n" + "".join("\n".join(block) + "\n\n" for block in blocks)
    ).encode()
