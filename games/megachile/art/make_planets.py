"""Writes each planet's mesh and textures; arguments choose some."""

import sys
from pathlib import Path

from globe import Globe
from worlds import WORLDS

PLANETS = Path(__file__).resolve().parent.parent / "content" / "planets"


def main() -> None:
    for name in sys.argv[1:] or WORLDS:
        world = WORLDS[name]
        globe = Globe(world.radius, world.shape)
        world.paint(globe)
        globe.save(PLANETS, name)


if __name__ == "__main__":
    main()
