"""Makes a terrain in BACON's window, sculpts, paints, saves, reopens and undoes."""

import unittest

from desktop import DesktopTest
from terrains import GRASS, PASSAGE, Terrain

BLOCKED = 2


class TerrainWindowTest(DesktopTest):
    def keys(self, *keys):
        self.xdotool("key", "--delay", 60, *keys)

    def wait_for_title(self, start):
        self.wait_for(lambda: self.xdotool("getwindowname", self.window).startswith(start), start)

    def stroke(self, x, y):
        """Drags east from a place in a window of 1280 by 800."""
        self.xdotool("mousemove", "--window", self.window, x, y, "sleep", 0.3, "mousedown", 1)
        for step in range(1, 4):
            self.xdotool("sleep", 0.2, "mousemove", "--window", self.window, x + 25 * step, y)
        self.xdotool("sleep", 0.3, "mouseup", 1)

    def save(self):
        self.wait_for_title("● ")
        self.keys("ctrl+s")
        self.wait_for_title("vale.xml")
        return Terrain(self.folder / "content/vale.terrain")

    def quit(self, process):
        self.keys("ctrl+q")
        self.finish_program(process)
        self.assertNotIn("CRITICAL", self.errors.read_text())

    def test_sculpt_paint_save_reopen_and_undo(self):
        self.environment.update(GTK_A11Y="none")
        self.write("project.xml", '<Project Version="1" Title="Test"/>')
        (self.folder / "content").mkdir()
        process = self.start_program("bacon", ".")
        self.keys("ctrl+shift+n")
        self.xdotool("sleep", 1, "type", "vale")
        self.keys("Return")
        self.wait_for_title("vale.xml")
        self.keys("b")
        self.stroke(560, 380)
        self.keys("c")
        self.stroke(560, 420)
        self.keys("x")
        self.stroke(560, 460)
        self.keys("x", "x")
        self.stroke(560, 500)
        first = self.save()
        self.assertGreater(max(first.heights), 0.2)
        self.assertGreater(first.heights.count(0), 0.9 * len(first.heights))
        self.assertGreater(max(paint[1] for paint in first.paints), 200)
        self.assertGreater(max(paint[GRASS] for paint in first.paints), 200)
        self.assertIn(BLOCKED, [paint[PASSAGE] for paint in first.paints])
        self.quit(process)

        process = self.start_program("bacon", "content/vale.xml")
        self.wait_for_title("vale.xml")
        self.keys("b", "x")
        self.stroke(560, 460)
        second = self.save()
        self.assertLess(min(second.heights), -0.2)
        self.assertEqual(second.paints, first.paints)
        self.keys("ctrl+z")
        self.assertEqual(self.save().heights, first.heights)
        self.quit(process)


if __name__ == "__main__":
    unittest.main()
