"""Third Degree in a window, from its title to a win, with real keys and a real mouse."""

import json
import shutil
import unittest

from desktop import DesktopTest
from programs import SOURCE

# The exit is on a cliff that only Fire Legs reaches.
LEVEL = """<Scene Version="1">
  <ObjectNode Name="start" Tags="start"/>
  <RigidBodyNode Name="floor" Position="0 -1 0" Motion="static" Size="80 2 4"/>
  <RigidBodyNode Name="cliff" Position="14 0 0" Motion="static" Size="20 8 4"/>
  <RigidTriggerNode Name="exit" Position="14 15 0" Size="20 22 2" Mask="4">
    <ScriptNode Name="script" Script="scripts/exit.lua"/>
  </RigidTriggerNode>
</Scene>"""

BAR = (100, 13)
CURSOR = (170, 40)


class WindowTest(DesktopTest):
    screen = "320x180x24"

    def shows_bar(self):
        return self.color_on_screen(*BAR)[2] > 170

    def shows_title(self):
        return any(min(self.color_on_screen(x, 28)) > 150 for x in range(16, 90))

    def around_cursor(self):
        return [self.color_on_screen(CURSOR[0] + x, CURSOR[1]) for x in range(-6, 7)]

    def shows_crosshair(self):
        return any(min(color) > 80 for color in self.around_cursor())

    def crosshair_is_red(self):
        return any(red > 120 and green < 50 for red, green, _ in self.around_cursor())

    def start_game(self):
        project = shutil.copytree(SOURCE / "games/third-degree", self.folder / "game")
        content = project / "content"
        (content / "levels/wapping.xml").write_text(LEVEL)
        (content / "title.xml").write_text('<Scene Version="1"/>')
        lines = (content / "tuning.xml").read_text().splitlines()
        tuning = "\n".join(line for line in lines if "rookery.xml" not in line)
        tuning = tuning.replace('Start="0.08" Rise="0.011"', 'Start="0.8" Rise="0"')
        (content / "tuning.xml").write_text(tuning.replace('Drain="0.3"', 'Drain="0.002"'))
        self.flags = ("--project", project)
        results = ("--record", "replay", "--report", "report.json")
        return self.start_program("third-degree", "--size", "320x180", *results, *self.flags)

    def test_from_the_title_to_a_win_and_its_replay(self):
        game = self.start_game()
        self.wait_for(self.shows_title, "the title")
        self.xdotool("key", "Return")
        self.wait_for(lambda: not self.shows_title(), "the story")
        self.xdotool("key", "Return")
        self.wait_for(self.shows_bar, "the level")
        self.xdotool("key", "f", "w", "d", "mousemove", *CURSOR)
        self.wait_for(self.shows_crosshair, "the crosshair to follow the mouse")

        def arms():
            self.xdotool("key", "space", "sleep", 1)
            return self.crosshair_is_red()

        def flies_to_exit():
            self.xdotool("click", 1, "sleep", 0.5, "key", "space", "sleep", 0.5)
            return not self.shows_bar()

        self.wait_for(arms, "Fire Legs to be armed")
        self.wait_for(flies_to_exit, "the result")
        game.terminate()
        self.finish_program(game)
        played = json.loads((self.folder / "report.json").read_text())
        self.assertEqual((played["outcome"], played["blasts"]), ("won", 1))
        self.assertGreater(played["flights"], 0)
        again = self.run_program("third-degree", "--headless", "--replay", "replay", *self.flags)
        self.assertEqual(json.loads(again.stdout), played)


if __name__ == "__main__":
    unittest.main()
