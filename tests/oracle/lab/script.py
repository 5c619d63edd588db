"""Checks a script and turns it into the numeric job lines that the shim runs."""

import re
from collections.abc import Callable

from . import InputError
from .thing_types import thing_types
from .wad import Level

MISSILES = {"mancubus": 9, "baron": 16, "imp": 31, "cacodemon": 32, "arachnotron": 36}
PLAYER = -1
MAX_NAMES = 4096
MAX_TICS = 1_000_000
MILLION = 1_000_000
DECIMAL = re.compile(r"(-?)([0-9]{1,5})(?:\.([0-9]{1,6}))?")
INTEGER = re.compile(r"-?[0-9]{1,9}")
NAME = re.compile(r"[a-z][a-z0-9_]*")

# A name in brackets may be left out; it then takes the value after the equals sign.
GRAMMAR = {
    "spawn": "type units units",
    "remove": "thing",
    "kill": "thing",
    "place": "thing units units",
    "step": "thing units units",
    "fire": "missile thing thing",
    "launch": "missile thing angle [units=0]",
    "volley": "volley thing thing",
    "hitscan": "thing angle [units=0] [range=2048] [damage=0]",
    "trigger": "line [thing=player]",
    "sector": "sector units units",
    "plane": "sector surface direction speed units [crush=nocrush]",
    "tic": "[tics=1]",
    "walk": "tics angle input [input=0]",
    "dump": "",
    "reset": "",
}


def scaled(word: str, numerator: int, denominator: int, low: int, high: int) -> int:
    """A decimal in [low, high) times a fraction, exactly, with the remainder dropped."""
    match = DECIMAL.fullmatch(word)
    if not match:
        raise ValueError(f"'{word}' is not a number with at most six decimals")
    sign = -1 if match[1] else 1
    millionths = int(match[2]) * MILLION + int((match[3] or "").ljust(6, "0"))
    if not low * MILLION <= sign * millionths < high * MILLION:
        raise ValueError(f"{word} must be at least {low} and below {high}")
    return sign * (millionths * numerator // (denominator * MILLION))


def units(word: str, low: int = -32768, high: int = 32768) -> int:
    return scaled(word, 1 << 16, 1, low, high)


def angle(word: str) -> int:
    turn = scaled(word, 1 << 32, 360, 0, 360)
    return turn - (turn >> 31 << 32)  # the job file holds signed 32-bit numbers


def integer(word: str, low: int, high: int) -> int:
    if not INTEGER.fullmatch(word) or not low <= int(word) <= high:
        raise ValueError(f"'{word}' is not a whole number from {low} to {high}")
    return int(word)


def choice(word: str, options: dict[str, int]) -> int:
    if word not in options:
        raise ValueError(f"'{word}' is not one of: {', '.join(options)}")
    return options[word]


def editor_number(word: str) -> int:
    if not INTEGER.fullmatch(word) or int(word) not in thing_types():
        raise ValueError(f"'{word}' is not an editor number in thing-types.tsv")
    return int(word)


class Compiler:
    def __init__(self, level: Level) -> None:
        self.names: dict[str, int] = {}
        self.readers: dict[str, Callable[[str], int]] = {
            "type": editor_number,
            "thing": self.thing,
            "units": units,
            "angle": angle,
            "range": lambda word: units(word, 1, 8193),
            "speed": lambda word: units(word, 0),
            "damage": lambda word: integer(word, 0, 1000),
            "tics": lambda word: integer(word, 1, MAX_TICS),
            "input": lambda word: integer(word, -127, 127),
            "volley": lambda word: integer(word, 1, 3),
            "line": lambda word: integer(word, 0, len(level.lines) - 1),
            "sector": lambda word: integer(word, 0, len(level.sectors) - 1),
            "missile": lambda word: choice(word, MISSILES),
            "surface": lambda word: choice(word, {"floor": 0, "ceiling": 1}),
            "direction": lambda word: choice(word, {"up": 1, "down": -1}),
            "crush": lambda word: choice(word, {"nocrush": 0, "crush": 1}),
        }

    def thing(self, word: str) -> int:
        if word == "player":
            return PLAYER
        if not NAME.fullmatch(word):
            return integer(word, 0, 999_999_999)
        if word not in self.names:
            raise ValueError(f"nothing has been spawned as '{word}'")
        return self.names[word]

    def define(self, name: str) -> int:
        if name == "player" or not NAME.fullmatch(name):
            raise ValueError(f"'{name}' cannot be a name")
        if name not in self.names and len(self.names) == MAX_NAMES:
            raise ValueError(f"more than {MAX_NAMES} names")
        return self.names.setdefault(name, PLAYER - 1 - len(self.names))

    def arguments(self, command: str, words: list[str]) -> list[int]:
        if command not in GRAMMAR:
            raise ValueError(f"unknown command '{command}'")
        if command == "spawn" and len(words) == 5 and words[3] == "as":
            return self.arguments(command, words[:3]) + [self.define(words[4])]
        if command == "reset":
            self.names.clear()
        slots = [slot.strip("[]").partition("=") for slot in GRAMMAR[command].split()]
        words = words + [default for _, _, default in slots[len(words) :]]
        if len(words) > len(slots) or "" in words:
            raise ValueError(f"expected: {command} {GRAMMAR[command]}")
        return [self.readers[kind](word) for (kind, _, _), word in zip(slots, words, strict=True)]


def compile_script(text: str, level: Level, origin: str) -> str:
    compiler = Compiler(level)
    job = []
    for number, line in enumerate(text.split("\n"), 1):
        words = re.findall(r"[^ \t\r]+", line.partition("#")[0])
        if not words:
            continue
        try:
            values = compiler.arguments(words[0], words[1:])
        except ValueError as error:
            raise InputError(f"{origin}:{number}: {error}") from None
        padded = " ".join(map(str, (values + [0] * 6)[:6]))
        job.append(f"{words[0]} {padded} |{' '.join(words)}\n")
    return "".join(job) + "end 0 0 0 0 0 0 |\n"
