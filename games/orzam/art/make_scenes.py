"""Writes a scene for each prop, and the Laboratory's tiles and the arena, which link to those."""

from collections import Counter
from functools import cache
from pathlib import Path

import arena
import tiles_ends
import tiles_junctions
import tiles_passages
from catalogue import PROPS
from floor_plan import FloorPlan
from prop import Prop
from scene_text import Lines, Value, node, points, write_scene
from tile import HALF_EXIT, HALF_TILE, WALL_HEIGHT, Place, Tile, against_wall, placed, walls

CONTENT = Path(__file__).resolve().parent.parent / "content"
FLOOR_REPEAT_METRES = 4
PARTITION_HEIGHT = 1.4
INLAY_HEIGHT = 0.01
FADING_HEIGHT = 1.85  # a taller prop could hide the monkey
ZOMBIE_POINTS = 6
RANDOM_POINTS = 3
TAGS = {
    "blood": "gore",
    "paw_prints": "gore",
    "text_help": "gore lettering",
    "text_danger": "lettering",
    "text_do_not_feed": "lettering",
}
# What stops light lies well inside a prop, or it would shade the prop's own sides.
SHADOW_SCALE = 0.72
MOOD: dict[str, Value] = {
    "Ambient": (0.36, 0.37, 0.46),
    "Background": (0.07, 0.075, 0.11),
    "ToneMapping": "soft",
    "Bloom": 0.6,
    "BloomThreshold": 0.9,
    "Occlusion": 0.8,
}
# These rooms are seen whole, from a camera of their own.
SHOWPIECES = ("doomsday_device", "fat_boy", "star_tracer", "exit", "false_exit")
SHOWPIECE_CAMERA: dict[str, Value] = {
    "Camera": "true",
    "CameraPosition": (0, 12.5, 9),
    "CameraRotation": (-55, 0, 0),
}


class Scene:
    """Gathers nodes, and numbers the names that repeat."""

    def __init__(self) -> None:
        self.lines: Lines = []
        self.names: Counter[str] = Counter()

    def add(
        self, element: str, name: str, children: Lines | None = None, /, **properties: Value
    ) -> None:
        self.names[name] += 1
        unique = name if self.names[name] == 1 else f"{name}_{self.names[name]}"
        self.lines += node(element, children or [], Name=unique, **properties)


@cache
def _prop(name: str) -> Prop:
    return PROPS[name]()


def prop_scene(name: str) -> Lines:
    prop = _prop(name)
    tall = max(piece.positions[:, 1].max() for piece in prop.mesh.pieces) > FADING_HEIGHT
    scene = Scene()
    scene.add("ModelNode", "model", Model=f"models/{name}.glb", Fades="true" if tall else "false")
    for light in prop.lights:
        scene.add(
            "PointLightNode",
            "light",
            Position=light.position,
            Color=light.color,
            Radius=light.radius,
            Intensity=light.intensity,
            Flicker=light.flicker,
            Pulse=light.pulse,
        )
    for effect in prop.effects:
        scene.add(
            "ParticleNode",
            effect.name,
            Position=effect.position,
            Effect=f"effects/{effect.name}.effect.xml",
            Color=effect.color or "",
        )
    if prop.outline:
        scene.add("PhysicsPolygonNode", "outline", points(prop.outline))
    if prop.shadow:
        core = [(x * SHADOW_SCALE, z * SHADOW_SCALE) for x, z in prop.outline]
        scene.add("PhysicsPolygonNode", "shadow", points(core), ShadowHeight=prop.shadow)
    if prop.loose:
        radius, mass = prop.loose
        return node("DynamicCircleNode", scene.lines, Name="body", Radius=radius, Mass=mass)
    return scene.lines


def _settled(tile: Tile, place: Place) -> Place:
    if place.facing is not None:
        return place
    return against_wall(tile, place, max((z for _, z in _prop(place.prop).outline), default=0))


def _add_building(scene: Scene, tile: Tile) -> None:
    scene.add(
        "TileInfoNode",
        "info",
        Type=tile.type,
        Role=tile.role,
        Weight=tile.weight,
        FloorTexture=f"textures/{tile.floor}.png",
        FloorTextureSize=FLOOR_REPEAT_METRES,
        **(SHOWPIECE_CAMERA if tile.name in SHOWPIECES else {}),
    )
    for outline in walls(tile) + [list(block.outline) for block in tile.blocks if not block.low]:
        scene.add(
            "PolygonWallNode",
            "wall",
            points(outline),
            SideTexture=f"textures/{tile.wall}.png",
            TopTexture="textures/wall_top.png",
            TextureSize=WALL_HEIGHT,
        )
    for block in tile.blocks:
        if block.low:
            scene.add(
                "PolygonWallNode",
                "partition",
                points(block.outline),
                Height=PARTITION_HEIGHT,
                SideTexture="textures/wall_partition.png",
                TopTexture="textures/floor_tiles.png",
                TextureSize=WALL_HEIGHT,
            )
    for floor, inlay in tile.inlays:
        scene.add(
            "PolygonNode",
            "inlay",
            points(inlay),
            Position=(0, INLAY_HEIGHT, 0),
            Texture=f"textures/{floor}.png",
            TextureSize=FLOOR_REPEAT_METRES,
        )


def _add_spawns(scene: Scene, tile: Tile, places: list[Place]) -> None:
    solids = walls(tile) + [list(block.outline) for block in tile.blocks]
    solids += [
        placed(_prop(place.prop).outline, place) for place in places if _prop(place.prop).outline
    ]
    plan = FloorPlan(tile, solids)
    goals = [place for place in places if place.prop in ("start_pad", "lift", "broken_lift")]
    plan.require_ways([(goal.x, goal.z) for goal in goals])
    plan.taken += [
        (place.x, place.z) for place in places if place in goals or _prop(place.prop).loose
    ]
    for goal in goals:
        if goal.prop == "start_pad":
            scene.add("SpawnPointNode", "player", Position=(goal.x, 0, goal.z), Kind="Player")
        else:
            scene.add("ObjectNode", "exit", Tags="exit", Position=(goal.x, 0, goal.z))
    spawns = [*tile.spawns, *[("Zombie", 0.8)] * ZOMBIE_POINTS, *[("Random", 1)] * RANDOM_POINTS]
    if tile.role == "start":
        spawns = [("Ammunition", 1)]
    for kind, likelihood in spawns:
        x, z = plan.take_spot()
        scene.add(
            "SpawnPointNode", kind.lower(), Position=(x, 0, z), Kind=kind, Likelihood=likelihood
        )


def _add_props(scene: Scene, places: list[Place]) -> None:
    for place in places:
        scene.add(
            "SceneNode",
            place.prop,
            Tags=TAGS.get(place.prop, ""),
            Position=(place.x, 0, place.z),
            Rotation=(0, place.facing or 0, 0),
            Scene=f"props/{place.prop}.xml",
        )


def tile_scene(tile: Tile) -> Lines:
    scene = Scene()
    places = [_settled(tile, place) for place in tile.props]
    _add_building(scene, tile)
    _add_props(scene, places)
    _add_spawns(scene, tile, places)
    return scene.lines


def write_arena() -> None:
    mood = node("EnvironmentNode", Name="mood", **MOOD)
    dimmer: dict[str, Value] = {**MOOD, "Ambient": arena.AMBIENT}
    arena_mood = node("EnvironmentNode", Name="mood", **dimmer)
    write_scene(CONTENT / "arena" / "shell.xml", arena_mood + arena.shell())
    write_scene(CONTENT / "arena" / "title.xml", mood + arena.title())
    for name, places in arena.BAYS.items():
        scene = Scene()
        _add_props(scene, places)
        write_scene(CONTENT / "arena" / f"{name}.xml", arena.bay_fittings(name) + scene.lines)


def main() -> None:
    for name in PROPS:
        write_scene(CONTENT / "props" / f"{name}.xml", prop_scene(name))
    write_scene(
        CONTENT / "tilesets" / "Laboratory.xml",
        node(
            "TilesetNode",
            Name="Laboratory",
            TileSize=2 * HALF_TILE,
            ExitWidth=2 * HALF_EXIT,
            WallHeight=WALL_HEIGHT,
        )
        + node("EnvironmentNode", Name="mood", **MOOD),
    )
    for tile in tiles_ends.TILES + tiles_passages.TILES + tiles_junctions.TILES:
        write_scene(CONTENT / "tilesets" / "Laboratory" / f"{tile.name}.xml", tile_scene(tile))
    write_arena()


if __name__ == "__main__":
    main()
