"""The benchmark of Wilds runs, and draws the game."""

import json
import unittest

from pictures import Picture
from programs import ProgramTest


class OutdoorsTest(ProgramTest):
    def test_it_times_frames_that_show_grass_water_and_snow(self):
        flags = ("--quick", "--json", "--picture", "frame.png")
        report = json.loads(self.run_program("eggs-bench", "outdoors", *flags).stdout)
        self.assertGreaterEqual(report["eggs_ms"], report["median_ms"])
        self.assertGreater(report["triangles"], 10000)
        self.assertIsNone(report["ratio"])
        self.assertGreater(len(set(Picture(self.folder / "frame.png").pixels())), 5000)


if __name__ == "__main__":
    unittest.main()
