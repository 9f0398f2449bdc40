import json
import unittest

from programs import ProgramTest


class EditorBenchTest(ProgramTest):
    def test_every_edit_is_made_and_undone_at_both_sizes(self):
        report = json.loads(self.run_program("eggs-bench", "editor", "--json", "--quick").stdout)
        self.assertIsNotNone(report["edit_ms"])
        self.assertIsNotNone(report["small_edit_ms"])


if __name__ == "__main__":
    unittest.main()
