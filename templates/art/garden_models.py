"""The models of the starting game. Runs inside Blender."""

from pathlib import Path

import bpy

from blender_model import add_shaded, clear, colors_of, export, export_rigid
from mesh import Mesh, Paint, join
from shapes import ball, cone, cylinder, egg, lathe, torus

MODELS = Path(__file__).resolve().parent.parent / "common" / "content" / "models"

WHITE, BLACK, BEAK = Paint(0xFFFFFF), Paint(0x15151C), Paint(0xFFB030)
WOOD, STRAW, IRON = Paint(0x7A5535), Paint(0xD9B25F), Paint(0x30343F)
LEAF, DARK_LEAF = Paint(0x5FB85A), Paint(0x3C9150)

# A clip is its frames, at 24 a second, each with a height and a stretch.
Clip = list[tuple[int, float, float]]
HOP: Clip = [(0, 0, 0.8), (3, 0.2, 1.15), (6, 0.32, 1), (9, 0.15, 1.1), (12, 0, 0.8)]
TROT: Clip = [(0, 0, 0.9), (3, 0.16, 1.08), (6, 0, 0.9)]
BREATHE: Clip = [(0, 0, 1), (14, 0, 1.06), (28, 0, 1)]


def chick() -> Mesh:
    """White, so that a tint gives it a player's colour."""
    body = egg(0.46, 0.42, 0.52, WHITE, 14).at(y=0.5) + ball(0.33, WHITE, 14).at(y=1, z=-0.2)
    wings = egg(0.1, 0.22, 0.32, Paint(0xD8D8D8)).turned(z=20).at(0.47, 0.55, 0.05).paired()
    eyes = ball(0.065, BLACK, 8).at(0.16, 1.14, -0.44).paired()
    beak = cone(0.12, 0.3, BEAK).forward().at(y=1, z=-0.46)
    comb = ball(0.09, BEAK, 6).at(y=1.34, z=-0.3).row(3, z=0.13)
    tail = cone(0.18, 0.4, WHITE).turned(x=50).at(y=0.62, z=0.38)
    feet = egg(0.11, 0.05, 0.2, BEAK, 6).at(0.18, 0.05, -0.15).paired()
    return body + wings + eyes + beak + comb + tail + feet


def slime() -> Mesh:
    profile = [(0.0, 0.0), (0.42, 0.02), (0.48, 0.18), (0.4, 0.45), (0.2, 0.66), (0.0, 0.74)]
    eyes = ball(0.09, Paint(0xFFF27A, glows=True), 6).at(0.16, 0.48, -0.3).paired()
    return lathe(profile, Paint(0xB05CE8)) + eyes


def shell() -> Mesh:
    side = [(0, 0), (0.2, 0.05), (0.33, 0.22), (0.35, 0.42), (0.27, 0.68), (0.14, 0.86), (0, 0.9)]
    return lathe(side, Paint(0xFFF8E8), 16)


def nest() -> Mesh:
    return torus(0.6, 0.17, STRAW).at(y=0.15) + cylinder(0.55, 0.08, WOOD)


def lantern() -> Mesh:
    post = cylinder(0.22, 0.2, IRON, 8) + cylinder(0.07, 1.7, IRON, 6)
    flame = ball(0.25, Paint(0xFFD08A, glows=True)).at(y=1.9)
    return post + flame + cone(0.18, 0.2, IRON).at(y=2.1)


def tree() -> Mesh:
    boughs = ball(0.6, DARK_LEAF).at(0.45, 1.4).ring(5) + ball(0.72, LEAF).at(y=1.9)
    apples = ball(0.11, Paint(0xF0524A), 6).at(0.75, 1.9, 0.2).ring(5)
    return cylinder(0.28, 1.2, WOOD, 8) + boughs + apples


def flowers() -> Mesh:
    def flower(petal: int) -> Mesh:
        head = egg(0.09, 0.03, 0.09, Paint(petal), 5).at(0.12).ring(5) + ball(0.06, BEAK, 5)
        return cylinder(0.02, 0.25, DARK_LEAF, 3) + head.at(y=0.25)

    spots = [(0xFFFFFF, 0.0, 0.0), (0xFF9CC8, 0.55, 0.25), (0x9CC4FF, 0.1, 0.6)]
    return join(flower(petal).at(x, 0, z) for petal, x, z in spots)


def export_bouncing(name: str, mesh: Mesh, clips: dict[str, Clip]) -> None:
    clear()
    thing = add_shaded(name, mesh, colors_of(mesh), mesh)
    animation = thing.animation_data_create()
    for clip, keys in clips.items():
        animation.action = bpy.data.actions.new(clip)
        for frame, height, stretch in keys:
            thing.location = (0, 0, height)
            thing.scale = (stretch**-0.5, stretch**-0.5, stretch)
            thing.keyframe_insert("location", frame=frame)
            thing.keyframe_insert("scale", frame=frame)
        track = animation.nla_tracks.new()
        track.name = clip
        track.strips.new(clip, 0, animation.action)
    animation.action = None
    export(MODELS / f"{name}.glb")


export_bouncing("chick", chick(), {"idle": BREATHE, "walk": TROT})
export_bouncing("slime", slime(), {"hop": HOP})
export_bouncing("egg", shell(), {"idle": BREATHE})
for still in (nest, lantern, tree, flowers):
    export_rigid(MODELS / f"{still.__name__}.glb", still())
