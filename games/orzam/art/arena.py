"""The horde's arena, whose shell the game sizes and fills with bays, and the main menu's scene."""

from scene_text import Lines, Value, node, points
from tile import WALL_HEIGHT, Place, put, room

WALL_TEXTURES: dict[str, Value] = {
    "SideTexture": "textures/wall_doom.png",
    "TopTexture": "textures/wall_top.png",
    "TextureSize": WALL_HEIGHT,
}
AMBIENT = (0.26, 0.28, 0.4)
SHELL_WALLS = {
    "north": room(-12, -12, 12, -10),
    "south": room(-12, 10, 12, 12),
    "west": room(-12, -10, -10, 10),
    "east": room(10, -10, 12, 10),
}

# A bay may be as little as 10 m across, so what stops bodies stays within 2.5 m of its middle.
BAYS: dict[str, list[Place]] = {
    "coil": put("tesla_coil", (0, 0)) + put("hazard_ring", (0, 0)),
    "pillar": put("lamp_amber", (0, -1.5, 0), (0, 1.5, 180))
    + put("alarm", (-1.5, 0, 90), (1.5, 0, -90))
    + put("drain", (4, 3)),
    "stores": put("crate_stack", (0, -0.7))
    + put("generator_small", (0.2, 0.8))
    + put("papers", (-2.5, 2.5)),
    "vat": put("vat", (0, 0)) + put("slime", (1.2, 1.8)),
}
BAY_LIGHTS = {"stores": (1, 0.8, 0.55), "vat": (0.4, 0.85, 1), "coil": (0.6, 0.45, 1)}


def shell() -> Lines:
    lines = node(
        "PolygonNode",
        points(room(-10, -10, 10, 10)),
        Name="floor",
        Texture="textures/floor_plates.png",
    )
    # Under even light alone, a packed crowd has no shapes. Low, to light it and not the floor.
    lines += node(
        "DirectionalLightNode",
        Name="floodlight",
        Rotation=(-20, -40, 0),
        Color=(1, 0.9, 0.76),
        Intensity=0.8,
    )
    for name, outline in SHELL_WALLS.items():
        lines += node("PolygonWallNode", points(outline), Name=name, Height=3, **WALL_TEXTURES)
    return lines


def bay_fittings(name: str) -> Lines:
    """A pillar has lamps on it, and any other bay a light overhead."""
    if name in BAY_LIGHTS:
        return node(
            "PointLightNode",
            Name="overhead",
            Position=(0, 5, 0),
            Color=BAY_LIGHTS[name],
            Radius=13,
            Intensity=1.6,
        )
    outline = points(room(-1.5, -1.5, 1.5, 1.5, cut=0.5))
    return node("PolygonWallNode", outline, Name="pillar", Height=WALL_HEIGHT, **WALL_TEXTURES)


def title() -> Lines:
    """The reactor, with the rooms around it."""
    rooms = [
        ("reactor", 0, 0, 0),
        ("vats", 0, -16, 0),
        ("server_room", 0, 16, 0),
        ("turbine_hall", -16, 0, 90),
        ("kennels", 16, 0, 90),
        ("control_room", -16, -16, 180),
        ("cold_store", 16, -16, 180),
        ("toilets", -16, 16, 0),
        ("trash_room", 16, 16, 0),
    ]
    lines: Lines = []
    for name, x, z, turn in rooms:
        lines += node(
            "SceneNode",
            Name=name,
            Position=(x, 0, z),
            Rotation=(0, turn, 0),
            Scene=f"tilesets/Laboratory/{name}.xml",
        )
    return lines
