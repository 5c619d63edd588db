"""Turns a Doom 1.9 demo into one of Boom, MBF or MBF21, with random options."""

import random

from lab.bot import MBF21_COMP, MBF_COMP

from games.recordings import CHANGE_WEAPON

DOOM_HEADER, LONG_TICS, END, OPTIONS_SIZE, PLAYER_PLACES = 13, 111, 0x80, 64, 32
SHOTGUN, SUPER_SHOTGUN = CHANGE_WEAPON | 2 << 3, CHANGE_WEAPON | 8 << 3
UMAPINFO_PREFIX = b"\xffPR+UM\0\1\1\0\x08UMAPINFO" + bytes(8)


def header(doom: bytes, complevel: int, has_footer: bool, dice: random.Random) -> bytes:
    """A footer can change the engine's defaults, so only a demo without one leaves options to them."""
    share = dice.choice((0, 0.1, 0.3, 0.5))

    def varied(*usual: int) -> bytes:
        return bytes(value ^ (dice.random() < share) for value in usual)

    game, switches, players = doom[1:5] + doom[8:9], doom[5:8], doom[9:DOOM_HEADER].ljust(PLAYER_PLACES, b"\0")
    seed, dogs = dice.randbytes(4), bytes([dice.choice((0, 0, 1, 3))])
    monsters = dice.choice((128, 128, 0, 40, 600)).to_bytes(2, "big") + varied(0, 1, 1, 0, 1, 0)
    if complevel == 21:
        comp = varied(*MBF21_COMP)[: dice.choice((25, 25, 25, 24, 23, 25 if has_footer else 12))]
        options = varied(1, 0, 1) + switches + seed + varied(1) + dogs + monsters + bytes([len(comp)]) + comp
        return b"\xdd\x1dMBF\xe6\0" + game + options + players
    options = varied(1, 1, 0, 1, 0, 1) + switches + varied(0) + seed
    options += varied(1) + dogs + bytes(2) + monsters + varied(*MBF_COMP)
    signature = b"\xcb\x1dMBF\xe6\0\0" if complevel == 11 else b"\xca\x1dBoom\xe6\0"
    return signature + game + options.ljust(OPTIONS_SIZE, b"\0") + players


def as_port_demo(doom: bytes, complevel: int, dice: random.Random) -> bytes:
    size, at, inputs = 5 if doom[0] == LONG_TICS else 4, DOOM_HEADER, bytearray()
    while doom[at] != END:
        forward, side, *turn, buttons = doom[at : at + size]
        if buttons & ~3 == SHOTGUN and dice.random() < 0.5:
            buttons ^= SHOTGUN ^ SUPER_SHOTGUN
        inputs += bytes([forward, side, *([0, *turn][-2:] if complevel == 21 else turn[-1:]), buttons])
        at += size
    return (
        UMAPINFO_PREFIX * (dice.random() < 0.1) + header(doom, complevel, at + 1 < len(doom), dice) + inputs + doom[at:]
    )
