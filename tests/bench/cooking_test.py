import json
import unittest

from programs import ProgramTest


class CookingBenchTest(ProgramTest):
    def test_both_projects_are_cooked_and_removed(self):
        flags = ("cooking", "--json", "--quick")
        result = self.run_program("eggs-bench", *flags, environment={"TMPDIR": str(self.folder)})
        report = json.loads(result.stdout)
        self.assertEqual(report["large_files"], 10 * report["files"])
        self.assertIsNotNone(report["large_growth"])
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
