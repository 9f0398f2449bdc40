"""Lays a level out from left to right: ground, scenery and puzzles, around content/parts."""

import random
from collections import Counter

from mesh import Vec2
from scene_text import DEFAULTS, Lines, Value, node, points

RIVER = -2.2
RIVER_BED = -6.0
HOUSE_LINE = -5.0
STREET_FRONT = 2.6
ROOF_FRONT = 1.6
ARCH_CLEARANCE = 3.2
HOUSES = ("chandler", "terrace", "tavern", "cottage", "pawnshop", "warehouse")
WARM = (1, 0.72, 0.42)
HERO_LAYER = 4

DEFAULTS["PropNode"] = {"Size": "small", "FutureLight": "", "CastsShadows": "true"}
DEFAULTS["GuardNode"] = {"Range": "2"}
DEFAULTS["HintNode"] = {"Move": "fly", "Target": "0 0"}
DEFAULTS["ModelNode"]["Rotation"] = "0 0 0"


class Lane:
    """`x` and `y` are where the lane has got to. Offsets are from there."""

    def __init__(self, seed: int) -> None:
        self.x, self.y = 0.0, 0.0
        self.rng = random.Random(seed)
        self.groups: dict[str, Lines] = {}
        self.counts: Counter[str] = Counter()
        self.houses = seed

    def add(
        self, group: str, element: str, name: str, children: Lines | None = None, /, **more: Value
    ) -> None:
        self.counts[name] += 1
        lines = node(element, children or [], Name=f"{name}_{self.counts[name]}", **more)
        self.groups.setdefault(group, []).extend(lines)

    def nodes(self) -> Lines:
        groups = (node("ObjectNode", lines, Name=name) for name, lines in self.groups.items())
        return sum(groups, node("SceneNode", Name="mood", Scene="parts/mood.xml"))

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> tuple[float, float, float]:
        return (self.x + x, self.y + y, z)

    def part(self, name: str, x: float, y: float = 0, z: float = 0, first: float = 0) -> None:
        """`first` replaces the first field of the part's script."""
        script = {"rift": "trigger", "swing": "arm/pivot", "spikes": "wall/pivot"}.get(name)
        override = node("Override", Node=f"{script}/script", Property="Field[0].Value", Value=first)
        self.add(
            "scenery" if name in ("lamp", "hoarding") else "play",
            "SceneNode",
            name,
            override if first else [],
            Tags=name if name == "checkpoint" else "",
            Position=self.at(x, y, z),
            Scene=f"parts/{name}.xml",
        )

    def prop(self, name: str, size: str, x: float, z: float, y: float = 0, **more: Value) -> None:
        lit = name in ("chandler", "tavern", "pawnshop", "terrace") and z == HOUSE_LINE
        light = node(
            "PointLightNode", Name="light", Position=(0, 1.5, 1.4), Color=WARM, Intensity=1.4
        )
        self.add(
            "scenery",
            "PropNode",
            name,
            light if lit else [],
            Position=self.at(x, y, z),
            **more,
            Model=f"models/{name}.glb",
            Future=f"models/{name}_future.glb",
            Size=size,
            FutureLight="1 0.35 0.8" if name in ("tavern", "terrace", "barrel") else "",
            CastsShadows="false" if z < -12 else "true",
        )

    def model(self, name: str, x: float, z: float, y: float = 0, **more: Value) -> None:
        place = self.at(x, y, z)
        self.add("scenery", "ModelNode", name, Position=place, **more, Model=f"models/{name}.glb")

    def block(
        self, across: Vec2, up: Vec2, deep: Vec2, sides: str, top: str, trim: bool = False
    ) -> None:
        """It is solid if it crosses the lane, unless it is only trim."""
        width, height = across[1] - across[0], up[1] - up[0]
        half = width / 2
        look = node(
            "PolygonWallNode",
            points([(-half, deep[0]), (half, deep[0]), (half, deep[1]), (-half, deep[1])]),
            Name="look",
            Position=(0, -height / 2, 0),
            Height=height,
            SideTexture=f"textures/{sides}.png",
            TopTexture=f"textures/{top}.png",
            TextureSize=3,
            BlocksLight="false",
            Layer=0,
        )
        place = self.at(across[0] + half, up[0] + height / 2)
        if deep[0] < 0 < deep[1] and not trim:
            solid: dict[str, Value] = {"Motion": "static", "Size": (width, height, 4)}
            self.add("ground", "RigidBodyNode", "block", look, Position=place, **solid)
        else:
            self.add("scenery", "ObjectNode", "wall", look, Position=place)

    def obstacle(self, across: Vec2, height: float, sides: str) -> None:
        """A wall or a tomb, with a plinth, a coping, and light on its front."""
        self.block(across, (0, height), (-1.7, 1.5), sides, sides)
        wider = (across[0] - 0.08, across[1] + 0.08)
        for up in ((0, 0.3), (height - 0.2, height + 0.01)):
            self.block(wider, up, (-1.8, 1.6), "ashlar", "ashlar", trim=True)
        place = self.at(across[0] + 1, height, 3.6)
        self.add(
            "scenery", "PointLightNode", "glow", Position=place, Color=WARM, Radius=6, Intensity=1.3
        )

    def timber(self, x: float) -> None:
        look = node("ModelNode", Name="look", Position=(0, -0.45, 0), Model="models/timber.glb")
        solid: dict[str, Value] = {"Motion": "static", "Size": (3, 0.9, 4)}
        self.add("ground", "RigidBodyNode", "timber", look, Position=self.at(x, 0.45), **solid)
        self.add(
            "scenery",
            "PointLightNode",
            "glow",
            Position=self.at(x - 1, 1.4, 3),
            Color=WARM,
            Intensity=1.3,
        )

    def rain(self, amount: float) -> None:
        self.add("distance", "WeatherNode", "rain", Rain=amount)

    def trigger(self, script: str, across: Vec2, up: Vec2, **fields: Value) -> None:
        items = [node("Field", Name=name, Value=value)[0] for name, value in fields.items()]
        self.add(
            "play",
            "RigidTriggerNode",
            script,
            node("ScriptNode", items, Name="script", Script=f"scripts/{script}.lua"),
            Position=self.at(sum(across) / 2, sum(up) / 2),
            Size=(across[1] - across[0], up[1] - up[0], 2),
            Mask=HERO_LAYER,
        )

    def prompt(self, start: float, end: float, text: str) -> None:
        self.trigger("prompt", (start, end), (-2, 6), text=text)

    def hint(self, move: str, x: float, target: Vec2 = (0, 0)) -> None:
        self.add("hints", "HintNode", move, Position=self.at(x), Move=move, Target=target)

    def guard(self, x: float, beat: float, y: float = 0) -> None:
        self.add("play", "GuardNode", "guard", Position=self.at(x, y), Range=beat)

    def mist(self, x: float, y: float, z: float) -> None:
        self.add(
            "distance",
            "BillboardNode",
            "mist",
            Position=(x, y, z),
            Stamp="smoke",
            Color=(0.36, 0.45, 0.54, 0.3),
            Size=(16, 3.2),
            Softness=2,
        )

    def _ground(self, length: float, deep: Vec2, sides: str, top: str) -> None:
        self.block((0, length), (RIVER_BED - self.y, 0), deep, sides, top)

    def _quay(self, length: int) -> None:
        self._ground(length, (-11, STREET_FRONT), "ashlar", "cobbles")
        self.block(
            (-0.06, length + 0.06),
            (-0.3, 0.02),
            (STREET_FRONT - 0.5, STREET_FRONT + 0.1),
            "ashlar",
            "ashlar",
        )
        for x in range(1, length - 6, 6):
            self.model("fender", x, STREET_FRONT + 0.05)

    def _clutter(self, x: float, z: float, y: float) -> None:
        name = self.rng.choice(("barrel", "crate"))
        self.prop(name, "small", x, z, y, Rotation=(0, self.rng.randint(5, 40), 0))
        self.prop("barrel", "small", x + 1.05, z + 0.3, y)

    def street(self, length: int, plan: str) -> None:
        """One letter of `plan` for each 6 m: a house, a low wall, or a wall with a billboard."""
        self._quay(length)
        self.block((0, length), (0, 0.14), (-10.9, -2), "ashlar", "ashlar")
        for index, lot in enumerate(plan):
            x = (length - 6 * len(plan)) / 2 + 6 * index + 3
            if lot == "h":
                self.houses += 1
                self.prop(HOUSES[self.houses % len(HOUSES)], "large", x, HOUSE_LINE, 0.14)
                self._clutter(x + self.rng.uniform(-2.5, 1.5), -3.9, 0.14)
                continue
            self.block((x - 3, x + 3), (0, 1.1), (-5.6, -5.1), "brick", "ashlar")
            self.prop("railing", "small", x, -5.3, 1.1, Scale=(2, 1, 1))
            if lot == "b":
                self.part("hoarding", x, 0.14, -4.8)
                self.prop("pillar_box", "medium", x - 2.6, -3, 0.14)
            else:
                self.prop("cab", "medium", x - 0.6, -3.6, 0.14)
        for x in range(3, length, 11):
            self.part("lamp", x, 0.14, -2.3)
        for x in range(1, length - 3, 13):
            self.prop("bollard", "small", x - 0.4, STREET_FRONT - 0.3)
            self.prop("railing", "small", x + 1.5, STREET_FRONT - 0.2, Scale=(1, 0.8, 1))
        self.x += length

    def churchyard(self, length: int) -> None:
        self._quay(length)
        for x in range(3, length - 2, 6):
            if x % 24 != 15:
                self.model("chapel", x, HOUSE_LINE - 1)
            self.model("headstone", x - 1, -3.6, Rotation=(0, 0, self.rng.randint(-9, 9)))
            self.model("headstone", x + 1.6, -2.7, Scale=(0.7, 0.7, 0.7))
        for x in range(5, length, 12):
            self.part("lamp", x, 0, -2.3)
            self.mist(self.x + x + 5, self.y + 0.5, -3)
        self.x += length

    def roofs(self, length: int, billboard: bool = False) -> None:
        """The leads along the front of a tenement, with its pitched roofs behind."""
        self._ground(length, (-5.2, ROOF_FRONT), self.rng.choice(("brick", "stock_brick")), "slate")
        self.block(
            (0, length), (-0.25, 0.1), (ROOF_FRONT - 0.2, ROOF_FRONT + 0.15), "ashlar", "ashlar"
        )
        for x in range(2, length - 1, 4):
            self.model("roof", x, -3.2)
            for y in range(3, int(self.y) + 2, 3):
                name = self.rng.choice(("window", "window_dim", "window_dim"))
                self.model(name, x, ROOF_FRONT, 0.7 - y)
        for x in range(4, length - 1, 8):
            self.model("chimney", x, -3, 0.9)
            smoke = "effects/chimney.effect.xml"
            self.add("scenery", "ParticleNode", "smoke", Position=self.at(x, 3, -3), Effect=smoke)
        for x in range(2, length, 12):
            self.part("lamp", x, -1, -1.3)
        if billboard:
            self.part("hoarding", length / 2, 0, -4.6)
        elif length > 16:
            self.model("washing", 10, -2.6, 3, Scale=(0.98, 0.8, 1))
        self.x += length

    def water(self, width: float, rise: float = 0) -> None:
        self.mist(self.x + width / 2, RIVER + 0.8, -3)
        place = (self.x + width / 2, min(self.y, self.y + rise) - 0.6, 1)
        glow: dict[str, Value] = {
            "Color": (0.4, 0.62, 0.7),
            "Radius": width / 2 + 4,
            "Intensity": 1.2,
        }
        self.add("distance", "PointLightNode", "river_glow", Position=place, **glow)
        if width > 6:
            lantern = node(
                "PointLightNode",
                Name="lantern",
                Position=(-1, 3, 4),
                Color=WARM,
                Radius=11,
                Intensity=2.6,
            )
            berth = (self.x + width / 2, RIVER, -14.5)
            self.add(
                "scenery", "ModelNode", "ship", lantern, Position=berth, Model="models/ship.glb"
            )
        self.x += width
        self.y += rise

    def archway(self, x: float) -> None:
        """A gatehouse too tall to fly over, around `x`."""
        across = (x - 1.5, x + 1.5)
        self.block(across, (ARCH_CLEARANCE, 18), (-2, 1.5), "brick", "slate")
        self.block(across, (0, 18), (-6, -2), "brick", "slate")
        self.model("archway", x, 1.5)
        self.model("window", x, 1.5, 4.4)
        self.add(
            "scenery",
            "PointLightNode",
            "glow",
            Position=self.at(x - 0.8, 2.6, 2.6),
            Color=WARM,
            Radius=7,
            Intensity=2,
        )

    def gate(self, x: float) -> None:
        self.archway(x)
        self.part("gate", x)
        self.hint("shoot", x - 5.5, (3.1, 4.8))

    def barricade(self, x: float) -> None:
        """With a rift before it, so that there is enough in the bar to drain."""
        self.archway(x)
        for level in range(3):
            self.part("heavy_crate", x + 1.2, level)
        self.part("rift", x - 2.2, first=0.55)
        self.hint("focus", x - 0.6)

    def flight(self, width: float, rise: float, bar: float) -> None:
        self.part("rift", -2.4, first=bar)
        self.hint("fly", -1.2, (width + 2.7, rise))
        self.water(width, rise)

    def swings(self, count: int) -> None:
        width = 1.2 + 9.4 * count
        self.hint("ride", -0.5, (width + 0.5, 0))
        for index in range(count):
            self.part("swing", 5.3 + 9.4 * index, 5.15, first=-28 if index % 2 else 28)
        self.water(width)

    def spikes(self, x: float, degrees: float = 36) -> None:
        self.part("spikes", x, 6.4, first=degrees)

    def surround(self) -> None:
        """The river, the walls that end the lane, and the city beyond."""
        length, self.x, self.y = self.x, 0, 0
        for x in (8, length - 8):
            wall: dict[str, Value] = {"Motion": "static", "Size": (1, 80, 4)}
            self.add("ground", "RigidBodyNode", "end", Position=(x, 20, 0), **wall)
        self.block((0, length), (RIVER_BED - 1, RIVER_BED), (-1, 1), "ashlar", "ashlar")
        self.trigger("river", (0, length), (RIVER_BED, RIVER - 0.6))
        self.distance(length)

    def distance(self, length: float) -> None:
        water: dict[str, Value] = {
            "Size": (length + 200, 200),
            "Color": (0.03, 0.06, 0.08),
            "ShallowColor": (0.1, 0.15, 0.16),
            "Clarity": 0.3,
            "Reflection": 0.45,
            "RippleSize": 5,
            "FoamDepth": 0.08,
        }
        self.add("distance", "WaterNode", "river", Position=(length / 2, RIVER, 0), **water)
        self.block((-40, length + 40), (RIVER_BED, -0.6), (-32, -22), "ashlar", "cobbles")
        for x in range(-24, int(length) + 30, 6):
            if self.rng.random() < 0.62:
                self.prop(self.rng.choice(HOUSES), "large", x, -24 - self.rng.randint(0, 2), -0.6)
        for x in range(-48, int(length) + 90, 48):
            self.prop("skyline", "large", x, -62, RIVER - 1)
        for index, x in enumerate(range(22, int(length) + 40, 62)):
            self.prop(
                "cathedral" if index % 2 else "clock_tower",
                "large",
                x,
                -76,
                RIVER - 1,
                Scale=(0.9, 0.9, 0.9),
            )
