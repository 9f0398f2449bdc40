"""Exports every rigid model. A prop NAME has a second model, NAME_future."""

from typing import Callable

import buildings
import machines
import props
from glb import write_glb
from mesh import Mesh
from palette import BRICK, CONTENT, CYAN, DIM_WINDOW, MAGENTA, STOCK_BRICK, VIOLET


def _props() -> dict[str, tuple[Mesh, Mesh]]:
    house, tower = buildings.house, buildings.tower
    return {
        "crate": (props.crate(), props.future_crate()),
        "barrel": (props.barrel(), props.future_barrel()),
        "bollard": (props.bollard(), props.future_bollard()),
        "railing": (props.railing(), props.future_railing()),
        "lamp": (props.lamp(), props.future_lamp()),
        "pillar_box": (props.pillar_box(), props.terminal()),
        "cab": (props.cab(), props.skimmer()),
        "chandler": (house(1, BRICK, 2, "chandler"), tower(7, CYAN, "SPARES")),
        "tavern": (house(5, STOCK_BRICK, 2, "tavern", 0x602420), tower(8, MAGENTA, "OXYGEN")),
        "pawnshop": (house(3, BRICK, 3, "pawn", 0x2C3860), tower(10, VIOLET, "CREDIT")),
        "terrace": (house(7, STOCK_BRICK, 2), tower(6.5, MAGENTA, "SLEEP")),
        "cottage": (house(9, BRICK, 1, trim=0x602420), tower(4.5, CYAN, "OBEY")),
        "warehouse": (buildings.warehouse(), tower(9, CYAN, "CELL 19")),
        "skyline": (buildings.skyline(1), buildings.future_skyline(2)),
        "clock_tower": (buildings.clock_tower(), buildings.spire()),
        "cathedral": (buildings.cathedral(), buildings.spire().stretched(1.6, 0.9, 1.6)),
    }


def _fixtures() -> dict[str, Mesh]:
    builders: list[Callable[[], Mesh]] = [
        *(buildings.chapel, buildings.chimney, props.ship, props.fender, props.timber),
        *(machines.deck, machines.arm, machines.gantry, machines.spiked_wall, machines.plank),
        *(machines.trestle, machines.gate, machines.bell, machines.archway, machines.shard),
        *(machines.brazier, machines.portal, machines.headstone, machines.washing),
        machines.hoarding,
    ]
    return {build.__name__: build() for build in builders} | {
        "window": buildings.window(),
        "window_dim": buildings.window(DIM_WINDOW),
        "roof": buildings.roof(4, 4, 1.6, BRICK),
    }


def main() -> None:
    models = _fixtures()
    for name, (then, now) in _props().items():
        models |= {name: then, f"{name}_future": now}
    for name, mesh in models.items():
        write_glb(CONTENT / "models" / f"{name}.glb", mesh)


if __name__ == "__main__":
    main()
