"""Writes what stands on each planet, and the three solar systems."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from mesh import Floats, unit
from scene_text import Lines, Value, node, write_scene
from terrains import SEA_LEVEL, SECOND_SITE, SITE, VOLCANOES, angle_from
from worlds import WORLDS, World

CONTENT = Path(__file__).resolve().parent.parent / "content"
STARLIT = "shaders/starlit.glsl"
INNER_RING, OUTER_RING = 26, 46


def _standing(world: World, up: Floats, heading: float = 0, sunk: float = 0.03) -> dict[str, Value]:
    """The position and the rotation of something that stands on the ground."""
    x, _, z, w = unit(np.array([up[2], 0, -up[0], 1 + up[1]]))
    sine, cosine = math.sin(heading / 2), math.cos(heading / 2)
    turn = (x * cosine - z * sine, w * sine, z * cosine + x * sine, w * cosine)
    position = up * (world.shape(up[None])[0] - sunk)
    return {"Position": position.tolist(), "Rotation": " ".join(f"{part:.4f}" for part in turn)}


def _model(name: str, model: str, children: Lines | None = None, **properties: Value) -> Lines:
    looks = {"Model": f"models/{model}.glb", "Shader": STARLIT}
    return node("ModelNode", children or [], Name=name, **properties, **looks)


def _emptiest(
    world: World, taken: list[Floats], sites: list[Floats], rng: np.random.Generator
) -> Floats:
    ways = unit(rng.normal(size=(40, 3)))
    usable = world.hills(ways) > SEA_LEVEL + 0.08
    for site in sites:
        usable &= angle_from(ways, site) > 0.58
    room = np.min([angle_from(ways, way) for way in taken], axis=0)
    return np.asarray(ways[np.argmax(room * usable)])


def _props(name: str, world: World, sites: list[Floats]) -> Lines:
    rng = np.random.default_rng(len(name))
    taken = list(sites)
    lines: Lines = []
    for scatter in world.props:
        for _ in range(scatter.count):
            taken.append(_emptiest(world, taken, sites, rng))
            extra: dict[str, Value] = {"Tint": scatter.tint} if min(scatter.tint) < 1 else {}
            if scatter.solid or scatter.hidden:
                extra["Tags"] = "bloom" if scatter.hidden else "solid"
            if scatter.model == "cottage":
                extra["Tags"] = "solid wide"
            crown = _model("crown", "blossom", Tags="bloom", Position=(0, 1.4, 0))
            lines += _model(
                f"{scatter.model}_{len(taken)}",
                scatter.model,
                crown if scatter.model == "bare_tree" else None,
                **_standing(world, taken[-1], rng.uniform(0, math.tau)),
                Scale=(scatter.scale * rng.uniform(0.85, 1.15),) * 3,
                **extra,
            )
    return lines


def _particles(name: str, effect: str, **properties: Value) -> Lines:
    return node("ParticleNode", Name=name, **properties, Effect=f"effects/{effect}.effect.xml")


def _heart(world: World) -> Lines:
    crown = _model("crown", "blossom", Tags="bloom", Position=(0, 1.45, 0), Scale=(1.2,) * 3)
    parts = _model("tree", "bare_tree", crown, Tags="solid", Scale=(1.3,) * 3)
    parts += _model("bee", "bee", Position=(2, 1.6, 0))
    return node("HeartNode", parts, Name="heart", Tags="site", **_standing(world, SITE))


def _features(name: str, world: World) -> Lines:
    if not world.item:
        return _heart(world)
    lines = node(
        "PatchNode",
        _model("bed", "bed"),
        Name="patch",
        Tags="site",
        **_standing(world, SITE),
        Item=world.item,
    )
    if name == "garden":
        parts = _model("soil", "plot") + _particles("stars", "stars")
        lines = (
            node("PlotNode", parts, Name="plot", Tags="site", **_standing(world, SECOND_SITE))
            + lines
        )
    if name == "volcano":
        for index, peak in enumerate(VOLCANOES):
            lines += _particles(f"smoke_{index}", "volcano", **_standing(world, peak))
    if name == "dunes":
        lines += _model("rings", "rings", Rotation=(20, 0, 8))
    return lines


def _planet_scene(name: str, world: World) -> Lines:
    rim = tuple(0.62 * part for part in world.air)
    ground = node(
        "ModelNode",
        Name="ground",
        Tags="ground",
        Model=f"{name}.glb",
        Rim=rim,
        RimPower=3.5,
        Shader=STARLIT,
        **({"Glow": 2.4} if name == "volcano" else {}),
    )
    air = node(
        "BillboardNode",
        Name="air",
        Texture="images/halo.png",
        Blend="add",
        Color=world.air,
        Brightness=0.45,
        Size=(world.radius * 3.4,) * 2,
        Softness=2,
    )
    sites = [SITE, *{"garden": [SECOND_SITE], "volcano": list(VOLCANOES)}.get(name, [])]
    return ground + air + _features(name, world) + _props(name, world, sites)


@dataclass(frozen=True)
class System:
    title: str
    life: float
    needs: tuple[str, ...]
    recipes: tuple[str, ...]
    sun: tuple[float, float]  # its radius and gravity
    periods: tuple[float, float]  # of the inner and the outer ring
    spin: float
    planets: dict[str, tuple[float, float, float]]  # the ring, and degrees round and up


RECIPES = {
    "melon": ("mushroom", "flower"),
    "pumpkin": ("carrot", "pepper"),
    "starfruit": ("melon", "crystal"),
}

SYSTEMS = (
    System(
        "Clover Cluster",
        240,
        ("carrot", "melon"),
        ("melon",),
        (6, 0.5),
        (420, 420),
        1.5,
        {
            "garden": (OUTER_RING, 0, 0),
            "pluto": (OUTER_RING, 35, -3),
            "volcano": (OUTER_RING, -37, 5),
            "meadow": (INNER_RING, 40, -14),
            "grove": (INNER_RING, -42, -10),
        },
    ),
    System(
        "Frost and Fire",
        330,
        ("crystal", "melon", "pumpkin"),
        ("melon", "pumpkin"),
        (7, 1),
        (230, 380),
        2.5,
        {
            "garden": (OUTER_RING, 0, 0),
            "ice": (OUTER_RING, 37, -6),
            "meadow": (OUTER_RING, -38, 6),
            "pluto": (OUTER_RING, 76, 5),
            "volcano": (INNER_RING, -42, -12),
            "grove": (INNER_RING, 42, -8),
        },
    ),
    System(
        "The Furnace",
        450,
        ("cactus", "pepper", "pumpkin", "starfruit"),
        tuple(RECIPES),
        (9, 1.6),
        (-170, 300),
        4,
        {
            "garden": (OUTER_RING, 0, 0),
            "dunes": (OUTER_RING, 40, -7),
            "ice": (OUTER_RING, -40, 8),
            "meadow": (OUTER_RING, 85, 9),
            "volcano": (INNER_RING, -44, -12),
            "grove": (INNER_RING, 48, -14),
            "pluto": (INNER_RING, 170, 12),
        },
    ),
)


def _planet(name: str, system: System) -> Lines:
    ring, around, up = system.planets[name]
    level = ring * math.cos(math.radians(up))
    turn = math.radians(around)
    return node(
        "PlanetNode",
        node("SceneNode", Name="land", Scene=f"planets/{name}.xml"),
        Name=name,
        Tags="planet start" if name == "garden" else "planet",
        Position=(
            level * math.cos(turn),
            ring * math.sin(math.radians(up)),
            -level * math.sin(turn),
        ),
        Radius=WORLDS[name].radius,
        Ground=f"planets/{name}.glb",
        Gravity=17,
        Falloff=1.5,
        Reach=11,
        Spin=system.spin,
        Motion="circle",
        Period=system.periods[ring == OUTER_RING],
    )


def _system_scene(system: System) -> Lines:
    rules = [line for item in system.needs for line in node("Need", Item=item)]
    for item in system.recipes:
        rules += node("Recipe", Makes=item, First=RECIPES[item][0], Second=RECIPES[item][1])
    advice = {"Advises": "true"} if system is SYSTEMS[0] else {}
    radius, gravity = system.sun
    bodies = node("SceneNode", Name="fire", Scale=(radius / 6,) * 3, Scene="sun.xml")
    bodies += [line for name in system.planets for line in _planet(name, system)]
    return (
        node("SystemNode", rules, Name="rules", Title=system.title, Life=system.life, **advice)
        + node("SceneNode", Name="space", Scene="space.xml")
        + node("PlanetNode", bodies, Name="sun", Radius=radius, Gravity=gravity, Falloff=0)
    )


def main() -> None:
    for name, world in WORLDS.items():
        write_scene(CONTENT / "planets" / f"{name}.xml", _planet_scene(name, world))
    for number, system in enumerate(SYSTEMS, 1):
        write_scene(CONTENT / "systems" / f"{number}.xml", _system_scene(system))


if __name__ == "__main__":
    main()
