"""Options and error handling shared by the commands."""

import argparse
import random
import signal
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NoReturn

from . import EngineError, InputError
from .engine import COMPLEVELS, DEFAULT_SKILL
from .wad import FREEDOOM, open_wad


def run(main: Callable[[], int]) -> NoReturn:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        sys.exit(main())
    except (InputError, EngineError, OSError) as error:
        print(f"{Path(sys.argv[0]).name}: {error}", file=sys.stderr)
        sys.exit(3 if isinstance(error, EngineError) else 2)


def add_game_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--skill", type=int, choices=range(1, 6), default=DEFAULT_SKILL, help="default: %(default)s")
    parser.add_argument("--fast", action="store_true", help="fast projectiles, as with -fast")


def list_of(allowed: Iterable[str]) -> Callable[[str], list[str]]:
    def comma_list(text: str) -> list[str]:
        if not set(text.split(",")) <= set(allowed):
            raise argparse.ArgumentTypeError(f"choose from {','.join(allowed)}")
        return text.split(",")

    return comma_list


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def add_survey_options(parser: argparse.ArgumentParser, families: Iterable[str]) -> None:
    """Options of the commands that go through maps x families x rules."""
    add_game_options(parser)
    parser.add_argument("--wad", type=Path, action="append", help="may be repeated; default: Freedoom 1, 2 and FreeDM")
    parser.add_argument(
        "--maps", type=lambda text: text.upper().split(","), help="for example E1M1,MAP29; default: all"
    )
    parser.add_argument("--sample", type=positive, metavar="N", help="only N of those maps, chosen by the seed")
    parser.add_argument("--families", type=list_of(families), default=list(families), help=",".join(families))
    parser.add_argument("--rules", type=list_of(COMPLEVELS), default=list(COMPLEVELS), help=",".join(COMPLEVELS))
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--jobs", type=int, choices=range(1, 65), default=2, metavar="N", help="default: %(default)s")


def chosen_maps(options: argparse.Namespace) -> list[tuple[Path, str]]:
    wads = options.wad or [FREEDOOM / name for name in ("freedoom1.wad", "freedoom2.wad", "freedm.wad")]
    found = [(wad, name) for wad in wads for name in open_wad(wad).maps() if name in (options.maps or [name])]
    missing = set(options.maps or []) - {name for _, name in found}
    if missing or not found:
        raise InputError(f"no such map: {','.join(sorted(missing)) or 'the WADs hold none'}")
    if options.sample and options.sample < len(found):
        return random.Random(options.seed).sample(found, options.sample)
    return found
