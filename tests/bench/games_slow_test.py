"""The benchmarks of whole games run. The driver draws nothing here, which saves compiling."""

import json
import unittest

from programs import ProgramTest


class GameBenchmarksTest(ProgramTest):
    def report(self, name):
        flags = (name, "--json", "--quick")
        result = self.run_program("eggs-bench", *flags, environment={"GALLIUM_NOOP": "1"})
        return json.loads(result.stdout)

    def test_a_frame_on_low_is_given_in_plain_passes(self):
        report = self.report("low")
        for game in ("orzam", "wilds"):
            self.assertEqual(report[f"{game}_frames"], 1)
            self.assertIn(f"{game}_passes", report)

    def test_the_worst_frame_stands_beside_the_median(self):
        report = self.report("hitches")
        for game in ("orzam", "wilds"):
            self.assertGreaterEqual(report[f"{game}_worst_ms"], report[f"{game}_median_ms"])
            self.assertGreater(report[f"{game}_opening_shaders"], 0)

    def test_start_up_is_that_of_the_slower_game(self):
        report = self.report("startup")
        self.assertEqual(report["eggs_ms"], max(report["orzam_ms"], report["wilds_ms"]))


if __name__ == "__main__":
    unittest.main()
