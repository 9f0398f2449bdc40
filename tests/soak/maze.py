"""At least 99% of the maze example's 10,000 bodies get through within its limit of ticks."""

import json
import unittest

from programs import ProgramTest

TICK_LIMIT = 30000


class MazeTest(ProgramTest):
    def test_the_crowd_crosses_three_mazes(self):
        for seed in (1, 2, 3):
            self.run_program("example-maze", "--headless", "--seed", seed, "--report", "r.json")
            report = json.loads((self.folder / "r.json").read_text())
            print(f"seed {seed}: {report['outcome']} after {report['ticks']} ticks", flush=True)
            self.assertEqual(report["outcome"], "won")
            self.assertLessEqual(report["ticks"], TICK_LIMIT)


if __name__ == "__main__":
    unittest.main()
