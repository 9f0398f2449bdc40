"""Balloons in a window and in full screen, played with a real mouse and real keys."""

import itertools
import json
import shutil
import unittest

from desktop import DesktopTest
from programs import SOURCE

SHORT_RULES = """<Rules Version="1" RestSeconds="0.5" ReloadSeconds="0.1">
  <Wave Bunches="2" Most="3" Seconds="1" Speed="120" Size="1.5"/>
</Rules>"""

# Points of the canvas: on buttons, clear of their words, and on the edges of panels.
PLAY, QUIT, RESUME, BACK = (470, 383), (470, 557), (490, 305), (675, 548)
CONTINUE, TITLE_PANEL = (470, 440), (413, 550)


def is_cream(color):
    return min(color) > 205 and color[0] >= color[2]


def is_red(color):
    return color[0] > 180 and max(color[1:]) < 80


class MouseTest(DesktopTest):
    screen = "640x480x24"

    def pixel(self, point):
        """Where a point of the letterboxed canvas is on the desktop."""
        left, top, width, height = self.area
        scale = min(width / 1280, height / 720)
        x, y = (point[0] - 640) * scale, (point[1] - 360) * scale
        return int(left + width / 2 + x), int(top + height / 2 + y)

    def shows(self, point, test):
        return test(self.color_on_screen(*self.pixel(point)))

    def point_until(self, point, test, what):
        nudges = itertools.cycle((0, 1))

        def responds():
            x, y = self.pixel(point)
            self.xdotool("mousemove", x + next(nudges), y)
            return self.shows(point, test)

        self.wait_for(responds, what)

    def press(self, point, what):
        """Points at a button until it lights up, and then clicks it."""
        self.point_until(point, is_red, what)
        self.xdotool("click", 1)

    def start_game(self):
        project = shutil.copytree(SOURCE / "games/balloons", self.folder / "game")
        (project / "content/rules.xml").write_text(SHORT_RULES)
        self.flags = ("--project", project, "--report", "report.json")
        self.start_window_manager()
        picture = ("--size", "480x200", "--record", "game.replay")
        game = self.start_program("balloons", *picture, *self.flags)
        self.xdotool("mousemove", "--window", self.window, 0, 0)
        corner = dict(part.split(":") for part in self.xdotool("getmouselocation").split())
        self.area = (int(corner["x"]), int(corner["y"]), 480, 200)
        return game

    def throw_until_the_result_shows(self):
        aims = itertools.cycle((x, 350) for x in range(150, 1150, 45))

        def sweep():
            self.xdotool("mousemove", *self.pixel(next(aims)))
            return all(self.shows((413, y), is_cream) for y in (280, 360, 440))

        self.xdotool("mousedown", 1)
        self.wait_for(sweep, "the result")
        self.xdotool("mouseup", 1)

    def test_from_the_title_to_a_high_score_and_its_replay(self):
        game = self.start_game()
        self.press(PLAY, "Play")
        self.wait_for(lambda: not self.shows(TITLE_PANEL, is_cream), "the game")
        self.xdotool("key", "Escape")
        self.press(RESUME, "Resume")
        self.wait_for(lambda: not self.shows(RESUME, is_red), "the game again")
        self.throw_until_the_result_shows()

        # The result ignores input for a moment. Then the mouse tints the button that it is over.
        self.point_until(CONTINUE, lambda color: color[2] < 230, "the result to listen")
        self.xdotool("type", "Wes")
        self.xdotool("key", "Return", "F11")
        self.area = (0, 0, 640, 480)
        self.press(BACK, "Back, in full screen")
        self.press(QUIT, "Quit, in full screen")
        self.finish_program(game)

        played = json.loads((self.folder / "report.json").read_text())
        self.assertEqual(played["outcome"], "won")
        self.assertNotEqual(played["score"] % 500, 0, "only lives scored: nothing was popped")
        scores = (self.folder.parent / "data/balloons/scores.xml").read_text()
        self.assertIn(f'Name="Wes" Points="{played["score"]}"', scores)

        self.run_program("balloons", "--headless", "--replay", "game.replay", *self.flags)
        self.assertEqual(json.loads((self.folder / "report.json").read_text()), played)


if __name__ == "__main__":
    unittest.main()
