"""Writes the two levels and the title's street."""

from lane import Lane
from palette import CONTENT
from scene_text import node, write_scene


def _begin(lane: Lane) -> None:
    lane.add("play", "ObjectNode", "start", Tags="start", Position=lane.at(12))


def wapping() -> Lane:
    """Teaches one thing at a time."""
    lane = Lane(5)
    _begin(lane)
    lane.prompt(8, 19, "[{left}] and [{right}] run. The bar rises all the time: do not linger.")
    lane.prompt(21, 35, "[{jump}] jumps. Hold it to jump higher.")
    lane.timber(26.5)
    lane.street(36, "hhwhhb")
    lane.water(2.6)

    lane.part("checkpoint", 2)
    lane.prompt(0.5, 5, "A brazier is a checkpoint. [{retry}] takes you back to it.")
    lane.prompt(6.5, 14, "Too high? Push the crate to the wall.")
    lane.part("crate", 9)
    lane.obstacle((15, 19), 2.2, "brick")
    lane.prompt(16, 29, "Aim with the mouse. [{shoot}] shoots. Wounds raise the bar.")
    lane.guard(31, 2)
    lane.prompt(35, 42, "Shoot the bell to raise the gate.")
    lane.gate(43)
    lane.part("checkpoint", 47)
    lane.prompt(
        49,
        56,
        "A shard raises the bar. Past the mark, [{fire_legs}] arms Fire Legs: aim high, and"
        " [{shoot}] launches you. The higher the bar, the farther.",
    )
    lane.street(56, "hhwhbhhwh")
    lane.flight(7.5, 0, 0.58)

    lane.part("checkpoint", 3)
    lane.guard(14, 2.5)
    lane.prompt(
        19, 28, "Hold [{focus}] to drain the bar into Focus. Let go, and it throws the crates."
    )
    lane.barricade(27)
    lane.street(42, "hwhhhwh")
    lane.water(2.8)

    lane.part("checkpoint", 6)
    lane.prompt(1, 7, "A full bar is death, and you have three lives. Focus lowers it anywhere.")
    lane.prompt(9, 14, "Wait for the deck to swing to you.")
    lane.street(14, "hb")
    lane.swings(1)

    lane.part("checkpoint", 3)
    lane.prompt(5, 10, "Let the spikes swing past, then run.")
    lane.spikes(11)
    lane.guard(25, 3)
    lane.part("exit", 42)
    lane.street(54, "hwhhbhwhh")
    lane.surround()
    return lane


def _churchyard(lane: Lane) -> None:
    """Too long to fly across, so the tombs and the seesaw have to be jumped."""
    lane.trigger("zone", (0, 48), (-2, 30), limit=0.15, rate=-0.8)
    lane.prompt(1, 12, "Holy ground quiets the mind. There is no Fire Legs here.")
    lane.guard(17, 3)
    lane.part("checkpoint", 26)
    lane.obstacle((29, 32), 1.35, "ashlar")
    lane.obstacle((32, 39.6), 2.7, "ashlar")
    lane.part("counterweight", 38, 2.7)
    lane.prompt(33, 47, "The seesaw needs a weight at this end. [{retry}] starts again.")
    lane.part("seesaw", 43.8, 1.3)
    lane.churchyard(48)
    lane.y += 3.7


def rookery() -> Lane:
    """Needs the gun for its gates, Focus for its barricades, Fire Legs for its widest gaps, and the
    jump in the churchyard."""
    lane = Lane(2)
    lane.rain(0.3)
    _begin(lane)
    lane.guard(27, 3)
    lane.gate(38)
    lane.street(44, "hhbhwhh")
    lane.water(2.8)

    lane.part("checkpoint", 2)
    lane.spikes(9)
    lane.spikes(15, -36)
    lane.guard(26, 2)
    lane.barricade(37)
    lane.street(50, "hwwhbhhw")
    lane.water(2.8)
    lane.part("checkpoint", 6)
    lane.street(13, "hh")
    lane.swings(2)
    lane.part("checkpoint", 3)
    lane.street(7, "w")
    _churchyard(lane)

    lane.part("checkpoint", 3)
    lane.guard(14, 2)
    lane.roofs(24)
    lane.flight(6, 3.3, 0.7)
    lane.part("checkpoint", 3)
    lane.guard(15, 2)
    lane.roofs(20, billboard=True)
    lane.water(2.8, -1)
    lane.guard(11, 2)
    lane.roofs(16)
    lane.water(2.4, 0.6)
    lane.part("checkpoint", 2)
    lane.spikes(8)
    lane.roofs(20)
    lane.flight(11.5, -1, 0.76)

    lane.part("checkpoint", 3)
    lane.guard(13, 1.5)
    lane.barricade(23)
    lane.roofs(36, billboard=True)
    lane.water(2.8, -2.8)
    lane.part("checkpoint", 7)
    lane.roofs(12)
    lane.swings(1)
    lane.part("checkpoint", 3)
    lane.roofs(8)
    lane.y = 0
    lane.guard(14, 2)
    lane.guard(20, 2)
    lane.gate(30)
    lane.part("exit", 39)
    lane.street(50, "hhwhhbwh")
    lane.surround()
    return lane


def title() -> Lane:
    lane = Lane(0)
    lane.add(
        "play", "CameraNode", "eye", Position=(21.5, 1.5, 7.5), Rotation=(7, 0, 0), FieldOfView=44
    )
    hero: dict[str, str] = {"Model": "models/convict.glb", "Clip": "focus", "Rim": "0.3 0.4 0.5"}
    light = node(
        "PointLightNode", Name="light", Position=(0, 1.8, -1), Color=(0.4, 0.85, 1), Radius=3
    )
    lane.add(
        "play", "ModelNode", "convict", light, Position=(22.6, 0, 1), Rotation=(0, 125, 0), **hero
    )
    lane.street(44, "hhhwbhh")
    lane.x = 0
    lane.distance(30)
    return lane


def main() -> None:
    write_scene(CONTENT / "levels" / "wapping.xml", wapping().nodes())
    write_scene(CONTENT / "levels" / "rookery.xml", rookery().nodes())
    write_scene(CONTENT / "title.xml", title().nodes())


if __name__ == "__main__":
    main()
