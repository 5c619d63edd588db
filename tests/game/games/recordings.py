"""Demos of random play, for up to four players."""

import random
import struct
from dataclasses import dataclass

from lab.wad import MAP_NAME

from games.arena import wad_of

FIRE, USE, CHANGE_WEAPON, PAUSE, SAVE = 1, 2, 4, 0x81, 0x82
Move = tuple[int, int, int, int]


@dataclass
class Session:
    """A demo's header and footer."""

    map_name: str
    skill: int = 3  # from 0
    players: tuple[int, ...] = (1, 0, 0, 0)
    deathmatch: int = 0
    respawn: bool = False
    fast: bool = False
    no_monsters: bool = False
    long_tics: bool = False
    command_line: str = ""


def random_session(map_name: str, dice: random.Random) -> Session:
    return Session(
        map_name,
        skill=dice.choice((0, 1, 2, 3, 3, 4)),
        respawn=dice.random() < 0.1,
        fast=dice.random() < 0.15,
        long_tics=dice.random() < 0.3,
    )


def random_moves(tics: int, dice: random.Random, pressing: float = 0.6, pausing: float = 0.005) -> list[Move]:
    moves: list[Move] = []
    while len(moves) < tics:
        forward, side = dice.choice((50, 50, 25, 0, -50, 127)), dice.choice((0, 0, 0, 40, -50))
        turn = dice.choice((0, 0, 1, -1, 1)) * dice.randrange(1500)
        presses = dice.random() < pressing
        held = FIRE * (presses and dice.random() < 0.6)
        first = presses * dice.choice((USE, USE, USE, CHANGE_WEAPON | dice.randrange(8) << 3))
        moves += [(forward, side, turn, held | first * (tic == 0)) for tic in range(dice.randint(2, 30))]
        if dice.random() < pausing:
            moves += [(0, 0, 0, PAUSE), *[(50, 0, 0, FIRE)] * dice.randrange(20), (0, 0, 0, PAUSE), (25, 0, 0, SAVE)]
    return moves[:tics]


def demo_of(session: Session, moves_by_player: list[list[Move]]) -> bytes:
    name = MAP_NAME.fullmatch(session.map_name)
    assert name
    episode, mission, number = name.groups()
    viewer = session.players.index(1)
    header = bytes(
        [
            111 if session.long_tics else 109,
            session.skill,
            int(episode or 1),
            int(mission or number),
            session.deathmatch,
        ]
    ) + bytes([session.respawn, session.fast, session.no_monsters, viewer, *session.players])
    inputs = b"".join(
        struct.pack("<bbhB", *move)
        if session.long_tics
        else struct.pack("<4b", *move[:2], move[2] >> 8, 0)[:3] + bytes([move[3]])
        for tic in zip(*moves_by_player, strict=True)
        for move in tic
    )
    footer = (
        wad_of([("PORTNAME", b"test"), ("CMDLINE", session.command_line.encode())]) if session.command_line else b""
    )
    return header + inputs + b"\x80" + footer


def random_demo(session: Session, tics: int, dice: random.Random, pressing: float = 0.6) -> bytes:
    return demo_of(session, [random_moves(tics, dice, pressing) for _ in range(sum(session.players))])
