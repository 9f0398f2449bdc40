import json
import unittest

from programs import ProgramTest


class ScenesBenchTest(ProgramTest):
    def test_both_sizes_save_as_they_were_loaded(self):
        report = json.loads(self.run_program("eggs-bench", "scenes", "--json", "--quick").stdout)
        self.assertEqual(report["large_nodes"], 10 * report["nodes"])
        self.assertIsNotNone(report["save_ms"])
        self.assertIsNotNone(report["large_save_ms"])


if __name__ == "__main__":
    unittest.main()
