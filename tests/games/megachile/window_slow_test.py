"""Megachile Pluto in a window, from its title to a win, with real keys."""

import json
import shutil
import unittest

from desktop import DesktopTest
from programs import SOURCE

# Nothing here depends on timing. The first aim lands on Pluto, and Chow is given a reach that
# covers a whole planet.
SYSTEM = """<Scene Version="1">
  <SystemNode Name="rules" Life="5000"><Need Item="carrot"/></SystemNode>
  <EnvironmentNode Name="mood" Ambient="1 1 1"/>
  <PostPassNode Name="heat" Tags="heat" Shader="shaders/heat.glsl"/>
  <PlanetNode Name="sun" Gravity="0">
    <ObjectNode Name="fire"><BillboardNode Name="corona"/></ObjectNode>
    <PlanetNode Name="home" Tags="planet start" Position="10 200 0" Radius="0.5" Reach="1">
      <ObjectNode Name="land"><BillboardNode Name="air" Size="0 0"/></ObjectNode>
      <PatchNode Name="patch" Tags="site"/>
      <PlotNode Name="plot" Position="0 -9 0"/>
    </PlanetNode>
    <PlanetNode Name="pluto" Tags="planet" Position="10 200 -21" Radius="15" Gravity="3">
      <ObjectNode Name="land"><BillboardNode Name="air" Size="0 0"/></ObjectNode>
      <ModelNode Name="ground" Tags="ground"/>
      <HeartNode Name="heart" Tags="site"><ObjectNode Name="bee"/></HeartNode>
    </PlanetNode>
  </PlanetNode>
</Scene>"""

# In a window a quarter of the canvas's size.
LIFE_BAR = (40, 10)


class WindowTest(DesktopTest):
    screen = "320x180x24"

    def shows_life(self):
        red, green, blue = self.color_on_screen(*LIFE_BAR)
        return red > 220 and green < 170 and blue > 150

    def shows_gold(self, x, rows):
        colors = (self.color_on_screen(x, y) for y in rows)
        return any(red > 220 and green > 180 and blue < 120 for red, green, blue in colors)

    def shows_button(self):
        return self.shows_gold(48, range(100, 175))

    def shows_offer(self):
        return self.shows_gold(7, range(148, 157))

    def shows_lock(self):
        colors = (self.color_on_screen(7, y) for y in range(148, 157))
        return any(green > 220 and red < 170 for red, green, _ in colors)

    def test_from_the_title_to_a_win_and_its_replay(self):
        project = shutil.copytree(SOURCE / "games/megachile", self.folder / "game")
        (project / "content/systems/1.xml").write_text(SYSTEM)
        tuning = project / "content/tuning.lua"
        tuning.write_text(tuning.read_text().replace("reach = 2.1", "reach = 30"))
        flags = ("--project", project, "--report", "report.json")
        picture = ("--size", "320x180", "--seed", 1, "--record", "replay")
        game = self.start_program("megachile", *picture, *flags)
        self.wait_for(self.shows_button, "the title")
        self.xdotool("key", "Return")
        self.wait_for(lambda: self.shows_life() and self.shows_offer(), "the carrot")
        self.xdotool("key", "e", "keydown", "space")
        self.wait_for(self.shows_lock, "a course to Pluto")
        self.xdotool("keyup", "space")
        self.wait_for(self.shows_offer, "the heart")
        self.xdotool("key", "e")
        self.wait_for(lambda: not self.shows_life() and self.shows_button(), "the win")
        game.terminate()
        self.finish_program(game)

        played = json.loads((self.folder / "report.json").read_text())
        counts = [played[key] for key in ("systems_won", "leaps", "script_errors")]
        self.assertEqual(counts, [1, 1, 0])
        self.assertIn("best_times", next(self.folder.parent.glob("data/*/save-*.xml")).read_text())
        self.run_program("megachile", "--headless", "--replay", "replay", *flags)
        self.assertEqual(json.loads((self.folder / "report.json").read_text()), played)


if __name__ == "__main__":
    unittest.main()
