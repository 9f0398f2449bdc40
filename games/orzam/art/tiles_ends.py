"""Tiles with one exit, to the north: the start, the lifts, small rooms and the doomsday rooms."""

from prop import circle, rectangle
from tile import EAST, SOUTH, WEST, Block, Tile, by_wall, put, room

TREASURE = (("Weapon", 0.8), ("Health", 1), ("Ammunition", 1), ("ZombieLauncher", 0.5))
STALLS = [Block(rectangle(0.16, 2.2, x, 4.9), low=True) for x in (-4.2, -2.1, 0, 2.1, 4.2)]

TILES = [
    Tile(
        "start",
        "end",
        "floor_tiles",
        "wall_blue",
        room(-7, -6.5, 7, 6.5, 1.5),
        put("start_pad", (-1.2, 1), (1.2, 1), (-3.6, 1.8), (3.6, 1.8))
        + by_wall("cage", (0, 7))
        + by_wall("console", (-3.6, 7))
        + by_wall("computer", (3.4, 7))
        + by_wall("lab_table", (-7, -1), (7, -1))
        + by_wall("lockers", (-3.8, -7))
        + by_wall("vending_machine", (3.4, -7))
        + put("banana_tree", (5.4, -4.6))
        + put("vat", (-5.6, -3.8, -120))
        + put("chair", (4.6, 4.4, 140))
        + put("papers", (-4.2, -0.8), (2, 3.6, 70))
        + put("litter", (3.4, -2.6))
        + put("hazard_line", (0, -6.9))
        + put("text_do_not_feed", (0, -2.6))
        + by_wall("lamp_cyan", (-7, 2.5))
        + by_wall("lamp_pink", (7, 2.5))
        + by_wall("lamp_warm", (-3.5, -7), (0, 7)),
        inlays=[("floor_panels", room(-5, -0.6, 5, 3.4, 1))],
        role="start",
    ),
    Tile(
        "exit",
        "end",
        "floor_panels",
        "wall_green",
        room(-6.5, -6, 6.5, 6.5, 2.5),
        put("lift", (0, 4))
        + put("plant", (-3, 5.5), (3, 5.5))
        + by_wall("sofa", (-7, 0.5))
        + by_wall("vending_machine", (7, 1.5))
        + by_wall("console", (6, -5.5))
        + put("paw_prints", (-2.5, -2, 200))
        + put("papers", (3, -1))
        + put("traffic_cone", (-3.8, 2.6), (4.2, -2))
        + by_wall("lamp_warm", (-7, -2))
        + by_wall("lamp_cyan", (7, -2)),
        inlays=[("floor_carpet", rectangle(3, 8, 0, -2))],
        role="exit",
    ),
    Tile(
        "false_exit",
        "end",
        "floor_panels",
        "wall_green",
        room(-6.5, -6, 6.5, 6.5, 2.5),
        put("broken_lift", (0, 4))
        + put("traffic_cone", (-1.4, 1.4), (0.2, 1.1), (1.6, 1.5))
        + by_wall("sofa", (7, 0.5))
        + by_wall("generator_small", (-7, 2))
        + put("cables", (-3.8, 2.6, -15))
        + by_wall("crate_stack", (-6, -5.5))
        + put("blood", (2.5, -2))
        + put("barrel", (3.2, 5.2))
        + by_wall("lamp_failing", (-7, -2))
        + by_wall("lamp_amber", (7, -2)),
        inlays=[("floor_carpet", rectangle(3, 8, 0, -2))],
        spawns=TREASURE,
        role="false_exit",
    ),
    Tile(
        "toilets",
        "end",
        "floor_mosaic",
        "wall_tiles",
        room(-6.3, -5, 6.3, 6),
        by_wall("toilet", *((x, 6) for x in (-5.25, -3.15, -1.05, 1.05, 3.15, 5.25)))
        + by_wall("sink_table", (-4.4, -5), (4.4, -5), (-6.3, -0.5))
        + put("drain", (0, 0))
        + put("slime", (3, 2.6))
        + put("papers", (-2.6, 2))
        + put("traffic_cone", (1.4, 1.2))
        + put("text_help", (-1.6, -2.2, 12))
        + by_wall("lockers", (6.3, -0.5))
        + by_wall("lamp_failing", (-6.3, 2))
        + by_wall("lamp_cyan", (4.4, -5), (0, 6))
        + by_wall("lamp_pink", (-4.4, -5)),
        blocks=STALLS,
        spawns=[("Health", 0.7)],
    ),
    Tile(
        "trash_room",
        "end",
        "floor_concrete",
        "wall_blocks",
        room(-6.5, -5.5, 6.5, 6.5),
        by_wall("incinerator", (0, 7))
        + by_wall("dumpster", (-7, -2), (-7, 1.5), (7, 0))
        + put("trash_bags", (-5.4, 5.4), (-3.4, 5.6, 70), (5.4, 5.3, 30), (5.4, -4.4, 100))
        + put("litter", (-2, 0), (2.4, 2.6, 80), (1, -3, 200), (-3.4, 3, 140))
        + put("toxic_barrel", (3, 5.4))
        + put("barrel", (-5.4, -4.4), (-4.4, -4.7))
        + put("slime", (3.4, -1.6, 60))
        + put("drain", (0, 0.5))
        + put("hazard_line", (0, 3.8))
        + by_wall("lamp_green", (-7, 0))
        + by_wall("lamp_failing", (4, -6)),
        spawns=[("Ammunition", 0.8)],
    ),
    Tile(
        "control_room",
        "end",
        "floor_carpet",
        "wall_orange",
        room(-6.5, -5.5, 6.5, 6.5, 3),
        put("brain_jar", (0, 1))
        + by_wall("console", (-1.3, 7), (1.3, 7), (-6, 6), (6, 6))
        + by_wall("server", (-7, 0.5), (7, 0.5))
        + put("chair", (-1.4, 4.4, 160), (3.4, 3.6, 250))
        + put("papers", (-3, -1.6), (2.6, -2.4, 40))
        + put("cables", (-3.2, 1), (3.2, 1))
        + by_wall("lamp_amber", (-6, -5))
        + by_wall("alarm", (6, -5))
        + by_wall("lamp_violet", (0, 7)),
        inlays=[("floor_grate", room(-2, -1, 2, 3, 1.2))],
        spawns=[("Weapon", 0.5)],
    ),
    Tile(
        "doomsday_device",
        "end",
        "floor_hexagons",
        "wall_doom",
        room(-7.5, -7, 7.5, 7.5, 3.5),
        put("doomsday_device", (0, 1))
        + put("hazard_ring", (0, 1))
        + put("text_danger", (0, -4.2))
        + by_wall("console", (-7, -6.5), (7, -6.5))
        + put("toxic_barrel", (5.4, 5.2), (-5.2, 5.4))
        + put("cables", (-5, 1), (5, 1))
        + by_wall("lamp_violet", (-8, -1), (8, -1))
        + by_wall("alarm", (0, 8)),
        spawns=TREASURE,
        role="point",
    ),
    Tile(
        "fat_boy",
        "end",
        "floor_concrete",
        "wall_steel",
        room(-7, -6.5, 7, 7.5, 1),
        put("fat_boy", (0, 1.5, 65))
        + put("text_danger", (0, -3.6))
        + put("hazard_ring", (0, 1.5))
        + by_wall("shelf", (-4.2, -7))
        + by_wall("crate_stack", (4.2, -7), (-4, 8))
        + put("barrel", (5.8, 6.2), (5, 6.6), (6.2, 5.3))
        + put("traffic_cone", (-3, -1.6), (3, -1.6))
        + by_wall("lamp_amber", (-7, -2), (7, -2))
        + by_wall("lamp_cyan", (0, 8)),
        spawns=TREASURE,
        role="point",
    ),
    Tile(
        "star_tracer",
        "end",
        "floor_hexagons",
        "wall_blue",
        room(-7.5, -7, 7.5, 7.5, 4.5),
        put("star_tracer", (0, 0.8, 50))
        + by_wall("console", (-7, 7), (7, 7))
        + by_wall("server", (7, -6.5))
        + by_wall("computer", (-7, -6.5))
        + put("chair", (-3.6, -3.6, 70))
        + put("papers", (1, -4))
        + put("cables", (0, 5.2, WEST))
        + by_wall("lamp_violet", (-8, 0), (8, 0))
        + by_wall("lamp_cold", (0, 8)),
        inlays=[("floor_grate", [(x, z + 0.8) for x, z in circle(3.6, 12)])],
        spawns=TREASURE,
        role="point",
    ),
    Tile(
        "cold_store",
        "end",
        "floor_mosaic",
        "wall_blue",
        room(-6, -6, 6, 7, 1),
        put(
            "freezer",
            (-4.4, -2.6, EAST),
            (-4.4, 0.4, EAST),
            (-4.4, 3.4, EAST),
            (4.4, -2.6, WEST),
            (4.4, 0.4, WEST),
            (4.4, 3.4, WEST),
        )
        + put("tank", (-1.2, 5.8), (1.2, 5.8, SOUTH))
        + put("paw_prints", (0.6, -2.6, 10))
        + put("drain", (0, 2))
        + by_wall("lamp_violet", (0, 7))
        + by_wall("lamp_failing", (3.5, -6)),
        inlays=[("floor_grate", rectangle(3, 10, 0, -0.6))],
        spawns=[("Health", 0.7)],
    ),
]
