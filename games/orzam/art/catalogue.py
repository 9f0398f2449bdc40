"""Every prop, by the name of its model and of its scene."""

from functools import partial
from typing import Callable

import palette
import prop
import props_fittings as fittings
import props_machines as machines
import props_office as office
import props_science as science
import props_storage as storage
from prop import Prop

PROPS: dict[str, Callable[[], Prop]] = {
    make.__name__: make
    for make in (
        office.table,
        office.sink_table,
        office.computer,
        office.chair,
        office.toilet,
        office.vending_machine,
        office.counter,
        office.lockers,
        office.sofa,
        office.plant,
        office.server,
        office.reception,
        storage.crate,
        storage.crate_stack,
        storage.shelf,
        storage.barrel,
        storage.toxic_barrel,
        storage.traffic_cone,
        storage.trash_bags,
        storage.dumpster,
        storage.incinerator,
        storage.forklift,
        science.lab_table,
        science.vat,
        science.operating_table,
        science.cage,
        science.banana_tree,
        science.freezer,
        science.console,
        science.brain_jar,
        machines.turbine,
        machines.generator_small,
        machines.generator_big,
        machines.tank,
        machines.tokamak,
        machines.tesla_coil,
        machines.star_tracer,
        machines.fat_boy,
        machines.doomsday_device,
        fittings.alarm,
        fittings.pipes,
        fittings.slime,
        fittings.blood,
        fittings.paw_prints,
        fittings.papers,
        fittings.litter,
        fittings.cables,
        fittings.vent,
        fittings.drain,
        fittings.hazard_line,
        fittings.hazard_ring,
        fittings.start_pad,
        fittings.lift,
        fittings.broken_lift,
    )
}

PROPS.update(
    {
        "lamp_warm": partial(fittings.wall_lamp, palette.GLOW_WHITE, prop.WARM),
        "lamp_cold": partial(fittings.wall_lamp, palette.GLOW_WHITE, prop.COLD),
        "lamp_failing": partial(fittings.wall_lamp, palette.GLOW_WHITE, prop.COLD, 0.8),
        "lamp_amber": partial(fittings.wall_lamp, palette.GLOW_AMBER, prop.AMBER_LIGHT),
        "lamp_green": partial(fittings.wall_lamp, palette.GLOW_GREEN, prop.GREEN_LIGHT),
        "lamp_cyan": partial(fittings.wall_lamp, palette.GLOW_CYAN, prop.CYAN_LIGHT),
        "lamp_pink": partial(fittings.wall_lamp, palette.GLOW_PINK, prop.PINK_LIGHT),
        "lamp_violet": partial(fittings.wall_lamp, palette.GLOW_VIOLET, prop.VIOLET_LIGHT),
        "text_danger": partial(fittings.floor_text, "DANGER", palette.YELLOW),
        "text_do_not_feed": partial(fittings.floor_text, "DO NOT FEED", palette.WHITE),
        "text_help": partial(fittings.floor_text, "HELP!", palette.BLOOD),
    }
)
