"""One game to compare: a demo, and the files that it is played with."""

import random
from dataclasses import dataclass, field
from pathlib import Path

from lab.playback import Recording
from lab.wad import FREEDOOM

from games.arena import Arena, wad_of_maps
from games.recordings import Session, random_demo


@dataclass
class Case:
    iwad: str
    demo: bytes
    files: dict[str, bytes] = field(default_factory=dict)
    complevel: int | None = None

    def write(self, folder: Path) -> Recording:
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in {**self.files, "demo.lmp": self.demo}.items():
            (folder / name).write_bytes(data)
        return Recording(
            folder / "demo.lmp", FREEDOOM / self.iwad, tuple(folder / name for name in self.files), self.complevel
        )


def case_of(session: Session, maps: dict[str, Arena], tics: int, dice: random.Random, pressing: float = 0.6) -> Case:
    iwad = "freedoom2.wad" if session.map_name.startswith("MAP") else "freedoom1.wad"
    return Case(
        iwad, random_demo(session, tics, dice, pressing), {"maps.wad": wad_of_maps(maps)}, dice.choice((None, 2, 3, 4))
    )
