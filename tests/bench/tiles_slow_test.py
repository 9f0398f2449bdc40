import json
import unittest

from programs import ProgramTest


class TilesBenchTest(ProgramTest):
    def test_both_levels_are_walked_with_at_most_25_tiles_awake(self):
        report = json.loads(self.run_program("eggs-bench", "tiles", "--json", "--quick").stdout)
        self.assertGreater(report["eggs_ms"], 0)
        for key in ("awake_tiles", "large_awake_tiles"):
            self.assertTrue(2 < report[key] <= 25)


if __name__ == "__main__":
    unittest.main()
