"""Wilds in a window, from its title to a win, with real keys and a real mouse."""

import json
import shutil
import unittest

from desktop import DesktopTest
from programs import SOURCE

# The hero must run north to the fence, and cast east: the shrine is too far off to draw her aim.
MAP = """<Scene Version="1">
  <EnvironmentNode Name="mood" Ambient="1 1 1"/>
  <TerrainNode Name="ground" Terrain="flat.terrain"><Layer Color="0 0 1"/></TerrainNode>
  <ObjectNode Name="start" Tags="start" Position="0 0 0"/>
  <ObjectNode Name="only" Tags="shrine" Position="12 0 -8"/>
  <PhysicsPolygonNode Name="fence"><Point Position="-9 -9"/><Point Position="9 -9"/>
    <Point Position="0 -10"/></PhysicsPolygonNode>
</Scene>"""

# She starts facing south. Deep water stops her a spell's flight south of the shrine.
MOAT = """<Scene Version="1">
  <TerrainNode Name="ground" Terrain="flat.terrain"><Layer Color="0 0 1"/></TerrainNode>
  <ObjectNode Name="start" Tags="start" Position="0 0 0"/>
  <ObjectNode Name="only" Tags="shrine" Position="0 0 -16"/>
  <WaterNode Name="moat" Position="0 0.5 -6" Size="50 2"/>
</Scene>"""

HEALTH_BAR = (20, 8)


class WindowTest(DesktopTest):
    screen = "320x180x24"

    def shows_health(self):
        red, green, blue = self.color_on_screen(*HEALTH_BAR)
        return red > 150 and max(green, blue) < 80

    def shows_title(self):
        colors = (self.color_on_screen(x, 30) for x in range(18, 110))
        return any(min(color) > 190 for color in colors)

    def start_game(self, scene):
        project = shutil.copytree(SOURCE / "games/wilds", self.folder / "game")
        self.run_program("eggs", "terrain", "-o", "game/content/flat.terrain", "--size", "41x41")
        (project / "content/map.xml").write_text(scene)
        tuning = project / "content/tuning.xml"
        tuning.write_text(
            tuning.read_text()
            .replace('"7.5" Seconds="40"', '"30" Seconds="1"')
            .replace('"0.09"', '"1"')
        )
        self.flags = ("--project", project, "--report", "report.json")
        game = self.start_program("wilds", "--size", "320x180", "--record", "replay", *self.flags)
        self.wait_for(self.shows_title, "the title")
        self.xdotool("key", "Return")
        self.wait_for(self.shows_health, "the game")
        return game

    def test_with_nothing_to_aim_at_a_held_attack_goes_the_way_she_runs(self):
        game = self.start_game(MOAT)
        self.xdotool("keydown", "f", "keydown", "w")
        self.wait_for(lambda: not self.shows_health(), "the result")
        game.terminate()
        self.finish_program(game)
        self.assertEqual(json.loads((self.folder / "report.json").read_text())["outcome"], "won")

    def test_from_the_title_to_a_win_and_its_replay(self):
        game = self.start_game(MAP)
        self.xdotool("keydown", "w")

        def casts_until_the_result():
            self.xdotool("mousemove", 300, 90, "sleep", 0.05, "mousemove", 310, 90, "click", 3)
            return not self.shows_health()

        self.wait_for(casts_until_the_result, "the result")
        self.xdotool("keyup", "w")
        game.terminate()
        self.finish_program(game)
        played = json.loads((self.folder / "report.json").read_text())
        self.assertEqual(played["outcome"], "won")
        self.run_program("wilds", "--headless", "--replay", "replay", *self.flags)
        self.assertEqual(json.loads((self.folder / "report.json").read_text()), played)


if __name__ == "__main__":
    unittest.main()
