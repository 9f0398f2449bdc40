import json
import unittest

from programs import ProgramTest


class HordeBenchTest(ProgramTest):
    def test_it_times_whole_frames_of_a_horde_under_fire(self):
        report = json.loads(self.run_program("eggs-bench", "horde", "--json", "--quick").stdout)
        self.assertGreaterEqual(report["eggs_ms"], report["median_ms"])
        self.assertIsNone(report["peer_ms"])
        self.assertGreater(report["least_bears_in_view"], 100)
        self.assertGreater(report["least_lights_in_view"], 25)
        self.assertGreater(report["kills"], 0)


if __name__ == "__main__":
    unittest.main()
