import json
import unittest

from programs import ProgramTest


class LevelsBenchTest(ProgramTest):
    def test_both_sizes_are_generated(self):
        report = json.loads(self.run_program("eggs-bench", "levels", "--json", "--quick").stdout)
        self.assertEqual(report["large_tiles"], 10 * report["tiles"])
        self.assertIsNotNone(report["large_growth"])


if __name__ == "__main__":
    unittest.main()
