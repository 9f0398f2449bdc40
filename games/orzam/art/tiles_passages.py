"""Tiles with two exits: hallways (north and south) and corners (north and east)."""

from prop import rectangle
from tile import EAST, SOUTH, WEST, Block, Tile, by_wall, put, room

CUBICLE_WALLS = [
    Block(rectangle(3.4, 0.2, x, z), low=True) for x in (-5.3, 5.3) for z in (-3.5, 0, 3.5)
]

HALLWAYS = [
    Tile(
        "corridor",
        "hallway",
        "floor_panels",
        "wall_blue",
        [
            (-3, -7),
            (3, -7),
            (3, -3.5),
            (4.5, -2),
            (4.5, 2),
            (3, 3.5),
            (3, 7),
            (-3, 7),
            (-3, 3.5),
            (-4.5, 2),
            (-4.5, -2),
            (-3, -3.5),
        ],
        by_wall("vending_machine", (-5, -1))
        + by_wall("sofa", (5, 0))
        + put("plant", (-3.8, 1.2))
        + by_wall("pipes", (3, -5.2), (-3, 5.2))
        + put("paw_prints", (0.6, 3.6, 8))
        + put("vent", (0, -5))
        + put("papers", (-0.6, -1))
        + by_wall("lamp_cyan", (-3, -5.2), (3, 5.2))
        + by_wall("lamp_failing", (5, 0)),
        inlays=[("floor_tiles", rectangle(2, 16))],
    ),
    Tile(
        "cubicles",
        "hallway",
        "floor_carpet",
        "wall_orange",
        room(-7, -7, 7, 7),
        by_wall("computer", (-7, -5.2), (-7, -1.75), (-7, 5.2), (7, -1.75), (7, 1.75), (7, 5.2))
        + by_wall("server", (7, -5.3))
        + by_wall("lockers", (-7, 1.75))
        + put("chair", (-5, -5, 70), (-4.4, -1.4, 200), (5, 1.9, -80), (2.4, 4.8, 30))
        + put("plant", (-2.9, 0), (2.9, -3.5))
        + put("papers", (0.6, -2), (-1.4, 3, 50), (4.6, -1.6))
        + put("blood", (-4.4, 5))
        + by_wall("lamp_warm", (-3.6, -7), (3.6, 7))
        + by_wall("lamp_amber", (3.6, -7), (-3.6, 7)),
        blocks=CUBICLE_WALLS,
        inlays=[("floor_tiles", rectangle(4, 16))],
    ),
    Tile(
        "turbine_hall",
        "hallway",
        "floor_plates",
        "wall_steel",
        room(-7, -7, 7, 7, 1),
        put("turbine", (-4.9, -3.4, SOUTH), (-4.9, 3.4), (4.9, -3.4, SOUTH), (4.9, 3.4))
        + put("hazard_line", (0, -6.6), (0, 6.6))
        + put("vent", (-4.9, 0), (4.9, 0))
        + put("barrel", (2.8, -6), (-2.8, 5.8))
        + put("cables", (0, 1.6, 10))
        + by_wall("alarm", (-7, 0))
        + by_wall("lamp_violet", (7, 0)),
        inlays=[("floor_grate", rectangle(3, 12))],
        spawns=[("BigZombie", 0.1)],
    ),
    Tile(
        "vats",
        "hallway",
        "floor_tiles",
        "wall_green",
        room(-6, -7, 6, 7, 2),
        put(
            "vat",
            (-4.6, -3.2, EAST),
            (-4.6, 0, EAST),
            (-4.6, 3.2, EAST),
            (4.6, -3.2, WEST),
            (4.6, 3.2, WEST),
        )
        + by_wall("console", (6, 0))
        + put("slime", (1.4, 1.2))
        + put("drain", (0, -3), (0, 4))
        + put("paw_prints", (-0.6, -3.6, 15))
        + by_wall("lamp_violet", (5.5, -6.5), (-5.5, 6.5)),
        inlays=[("floor_grate", rectangle(3, 10, x)) for x in (-4.5, 4.5)],
    ),
    Tile(
        "kennels",
        "hallway",
        "floor_concrete",
        "wall_blocks",
        room(-6.5, -6.5, 6.5, 6.5),
        by_wall("cage", (-7, -4.6), (-7, -1.55), (-7, 1.55), (-7, 4.6), (7, -4.6), (7, 4.6))
        + by_wall("sink_table", (7, 0))
        + put("text_do_not_feed", (0, 0, WEST))
        + put("paw_prints", (-2, -3.4, -30), (2.2, 3.6, 150))
        + put("blood", (2.8, -1.6))
        + put("litter", (-2.4, 2.6))
        + put("barrel", (5.6, 2.3))
        + by_wall("lamp_cyan", (7, 0))
        + by_wall("lamp_warm", (-3, -7))
        + by_wall("alarm", (-7, 0))
        + by_wall("lamp_amber", (-3, 7)),
        spawns=[("BigZombie", 0.15)],
    ),
    Tile(
        "server_room",
        "hallway",
        "floor_hexagons",
        "wall_blue",
        room(-6.5, -7, 6.5, 7, 1),
        put("server", (0, -1.5, WEST), (0, 1.5, WEST))
        + by_wall("server", (-7, -3.2), (-7, 3.2), (7, -3.2), (7, 3.2))
        + by_wall("computer", (-7, 0), (7, 0))
        + put("chair", (4.4, 0.4, -70))
        + put("cables", (-2.8, -2.6), (2.8, 2.2), (2.8, -3.2, 20))
        + put("vent", (0, -5.2), (0, 5.2))
        + by_wall("lamp_cyan", (-3.8, -7), (3.8, 7))
        + by_wall("lamp_pink", (3.8, -7), (-3.8, 7)),
        spawns=[("Ammunition", 0.4)],
    ),
]

CORNERS = [
    Tile(
        "bend",
        "corner",
        "floor_plates",
        "wall_steel",
        [(-3, -7), (3, -7), (3, -4.5), (4.5, -3), (7, -3), (7, 3.5), (0, 3.5), (-3, 0.5)],
        by_wall("pipes", (-3, -4.6), (4.4, 4), (-2, 2.5))
        + put("vent", (0.6, -0.4))
        + put("toxic_barrel", (-1.7, 0.6))
        + put("barrel", (-0.6, 1.9), (6, 2.7))
        + put("hazard_line", (0, -6.6), (6.6, 0, WEST))
        + put("blood", (3.4, 0.8))
        + by_wall("lamp_amber", (-3, -3))
        + by_wall("lamp_cyan", (3, 4))
        + by_wall("alarm", (4, -4)),
    ),
    Tile(
        "storage",
        "corner",
        "floor_concrete",
        "wall_blocks",
        room(-7, -7, 7, 7),
        by_wall("shelf", (-7, -4.6), (-7, -1.2), (-7, 2.2), (-1.4, 7), (2, 7), (5.3, 7))
        + put("crate_stack", (5.2, -6, 5), (-5.4, 5.9, -8))
        + put("crate", (6, -4.4, 20), (2.6, 2.6, 10), (-3.4, -2.6, 35))
        + put("forklift", (-1.4, 1.4, -50))
        + put("barrel", (-3.6, -6), (-4.5, -6.2), (5.8, 3.4))
        + put("hazard_line", (0, -6.6), (6.6, 0, WEST))
        + put("litter", (2.6, -2))
        + by_wall("lamp_warm", (-7, -3), (3.6, 7))
        + by_wall("lamp_cold", (7, -4.4))
        + by_wall("lamp_green", (-4, 7)),
        spawns=[("Ammunition", 0.8), ("Weapon", 0.25)],
    ),
    Tile(
        "surgery",
        "corner",
        "floor_mosaic",
        "wall_tiles",
        room(-6.5, -6.5, 6.5, 6.5, 2),
        put("operating_table", (-1, 1, -45))
        + by_wall("sink_table", (-7, -2.6))
        + by_wall("lab_table", (-7, 1.6), (2.6, 7))
        + by_wall("computer", (-1.6, 7))
        + put("vat", (4.6, -4.6, 135))
        + put("blood", (1.2, -0.4), (-3.4, 3.6, 100))
        + put("paw_prints", (3.6, 0.4, -80))
        + put("drain", (1.6, 2.6))
        + put("chair", (-3.6, -4, 30))
        + by_wall("lamp_pink", (-6, 6))
        + by_wall("lamp_failing", (-6, -6))
        + by_wall("lamp_cyan", (6, 6)),
        spawns=[("Health", 0.8)],
    ),
    Tile(
        "tesla_room",
        "corner",
        "floor_hexagons",
        "wall_doom",
        room(-7, -6.5, 6.5, 7, 3),
        put("tesla_coil", (-1, 1))
        + put("hazard_ring", (-1, 1))
        + by_wall("generator_small", (-7, 0), (0, 7))
        + by_wall("console", (6, -6))
        + put("cables", (-4.2, 0.4), (-0.4, 4.2, WEST))
        + put("papers", (3, -2))
        + by_wall("lamp_cyan", (-6.5, -6), (6, 6.5))
        + by_wall("alarm", (-6.5, 6.5)),
        spawns=[("ZombieLauncher", 0.3)],
    ),
    Tile(
        "greenhouse",
        "corner",
        "floor_tiles",
        "wall_green",
        room(-7, -6.5, 6.5, 7, 1.5),
        put(
            "banana_tree",
            (-5.2, -3.6),
            (-5.2, 0.6, 70),
            (-4.8, 4.8, 140),
            (-0.6, 5.2, 200),
            (3.6, 5.2, 20),
            (4.4, -4.4, 90),
            (-0.6, 0.6, 45),
        )
        + put("plant", (-3, -5.4), (5.6, 3), (-5.8, -1.5))
        + put("litter", (2, -1.4), (-2.6, 2.8, 90))
        + by_wall("pipes", (-7, 2.6), (-2.6, 7))
        + put("drain", (2.4, 2))
        + by_wall("lamp_pink", (-7, -1.5), (1.5, 7))
        + by_wall("lamp_warm", (6.5, -6.5), (-7, 7)),
        inlays=[("floor_grate", rectangle(3, 10, -5.3, 0.5))],
        spawns=[("Health", 0.6)],
    ),
]

TILES = HALLWAYS + CORNERS
