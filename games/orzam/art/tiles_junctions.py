"""Tees (north, east and west) and crossings."""

from prop import circle, rectangle
from tile import SOUTH, Block, Tile, by_wall, put, room

TILES = [
    Tile(
        "cafeteria",
        "tee",
        "floor_checks",
        "wall_orange",
        room(-7.3, -7.3, 7.3, 7.3),
        put("table", (-4.6, -4.6), (4.6, -4.6, 6), (-4.4, 2.9, -8), (0, 2.4), (4.6, 3))
        + by_wall("counter", (-2.4, 8))
        + by_wall("sink_table", (1.4, 8))
        + by_wall("vending_machine", (4.6, 8))
        + put("plant", (6.5, 6.5), (-6.4, 6.4))
        + put("litter", (0.6, -2), (-3.4, -0.8, 120))
        + put("blood", (3, -0.8))
        + by_wall("lamp_warm", (-4.6, -8), (4.6, -8))
        + by_wall("lamp_cyan", (-8, 3.4))
        + by_wall("lamp_failing", (8, 3.4)),
        spawns=[("Health", 0.5)],
    ),
    Tile(
        "generator_hall",
        "tee",
        "floor_plates",
        "wall_steel",
        room(-7, -6.5, 7, 7, 1),
        put("generator_big", (-3.2, 5), (3.2, 5, SOUTH))
        + by_wall("generator_small", (-4, -7))
        + put("tank", (5.4, -5), (3.3, -5.2, 90))
        + put("barrel", (-6, -4.6), (0, 6))
        + put("cables", (-3, 1.5, 80), (-3.6, -3.2, 100))
        + put("text_danger", (0, 2.6))
        + by_wall("pipes", (0, 7))
        + by_wall("lamp_cyan", (-7, -3.8))
        + by_wall("alarm", (7, -3)),
        inlays=[("floor_grate", rectangle(14, 2))],
        spawns=[("ZombieLauncher", 0.25)],
    ),
    Tile(
        "chemistry",
        "tee",
        "floor_tiles",
        "wall_blue",
        room(-7, -6.5, 7, 6.5, 1),
        put("lab_table", (-1.35, 1.6), (1.35, 1.6, SOUTH))
        + by_wall("lab_table", (-4.2, -7), (3.8, 7))
        + by_wall("sink_table", (4.2, -7), (-3.8, 7))
        + by_wall("computer", (0, 7))
        + put("chair", (1, 3.6, 200), (-4, -4.2, 20))
        + put("toxic_barrel", (6, 4.4))
        + put("slime", (-4.6, 3.2))
        + put("papers", (1.6, -2))
        + by_wall("lamp_cold", (-4.2, -7))
        + by_wall("lamp_pink", (4.2, -7))
        + by_wall("lamp_violet", (2, 7)),
        spawns=[("Ammunition", 0.4)],
    ),
    Tile(
        "locker_room",
        "tee",
        "floor_panels",
        "wall_tiles",
        [
            (-3, -7),
            (3, -7),
            (3, -4),
            (4, -3),
            (7, -3),
            (7, 3),
            (5, 3),
            (5, 5.5),
            (-5, 5.5),
            (-5, 3),
            (-7, 3),
            (-7, -3),
            (-4, -3),
            (-3, -4),
        ],
        by_wall("lockers", (-3.6, 6), (-1.1, 6), (3.6, 6))
        + by_wall("toilet", (1.25, 6))
        + by_wall("pipes", (3, -5.2))
        + put("drain", (0, 0))
        + put("text_help", (0.6, 2.6, -10))
        + put("paw_prints", (-3.6, 0, 80))
        + put("traffic_cone", (2.6, -1.6))
        + by_wall("lamp_green", (-3, -5.4))
        + by_wall("lamp_warm", (5.5, -3))
        + by_wall("lamp_failing", (0, 6))
        + by_wall("lamp_violet", (-5.5, -3)),
        inlays=[("floor_mosaic", rectangle(10, 2.5, 0, 4.25))],
        spawns=[("Weapon", 0.2)],
    ),
    Tile(
        "reactor",
        "crossing",
        "floor_hexagons",
        "wall_doom",
        room(-7.5, -7.5, 7.5, 7.5, 3.5),
        put("tokamak", (0, 0))
        + put("hazard_ring", (0, 0))
        + by_wall("console", (-7, -7), (7, 7))
        + by_wall("generator_small", (7, -7), (-7, 7))
        + put("cables", (3.6, -3.6, 45), (-3.6, 3.6, 45))
        + by_wall("lamp_cyan", (-7, -7), (7, 7))
        + by_wall("lamp_amber", (7, -7), (-7, 7)),
        spawns=[("BigZombie", 0.2)],
    ),
    Tile(
        "lobby",
        "crossing",
        "floor_tiles",
        "wall_orange",
        room(-7.3, -7.3, 7.3, 7.3, 1),
        put("reception", (0, 0))
        + by_wall("sofa", (-4.6, -8), (4.6, 8))
        + by_wall("vending_machine", (5.2, -8))
        + put("plant", (-6.4, 5.6), (6.4, -3), (-2.8, 6.4))
        + put("papers", (2.6, 1.6), (-2, -3, 60))
        + put("blood", (-3.4, 1))
        + by_wall("lamp_warm", (-4.6, -8), (4.6, 8))
        + by_wall("lamp_cyan", (-8, 4.6), (8, -4.6)),
        blocks=[
            Block(room(x - 0.5, z - 0.5, x + 0.5, z + 0.5, 0.25)) for x in (-4, 4) for z in (-4, 4)
        ],
        inlays=[("floor_carpet", circle(3.6, 16))],
        spawns=[("ZombieLauncher", 0.2)],
    ),
]
