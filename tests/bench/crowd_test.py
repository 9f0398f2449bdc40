import json
import os
import subprocess
import unittest

from programs import BIN, SOURCE, ProgramTest


class CrowdBenchTest(ProgramTest):
    def report(self, *arguments):
        result = self.run_program("eggs-bench", "crowd", "--json", "--quick", *arguments)
        return json.loads(result.stdout)

    def test_a_missing_peer_gives_nulls_and_the_quality_is_in_bounds(self):
        report = self.report("--no-peer", "--part", "usual")
        self.assertGreater(report["eggs_ms"], 0)
        self.assertIsNone(report["peer_ms"])
        self.assertIsNone(report["ratio"])
        self.assertLessEqual(report["overlap_mean_mm"], 2)
        self.assertTrue(0 < report["overlap_max_mm"] <= 40)
        self.assertTrue(0 < report["jitter_mm"] <= 1.5)
        self.assertEqual(report["escaped"], 0)

    @unittest.skipUnless((BIN / "eggs-peer-box2d").exists(), "Box2D is not installed")
    def test_the_ratio_is_the_peers_time_over_ours(self):
        report = self.report("--part", "usual", "--ticks", 60)
        expected = report["peer_ms"] / report["eggs_ms"]
        self.assertAlmostEqual(report["ratio"] / expected, 1, delta=0.01)
        self.assertEqual(report["peer_escaped"], 0)

    def test_wrong_calls_exit_2(self):
        self.run_program("eggs-bench", status=2)
        self.run_program("eggs-bench", "crowed", status=2)
        self.run_program("eggs-bench", "crowd", "--bodies", "0", status=2)

    def test_the_script_leaves_a_report_and_a_chart(self):
        subprocess.run(
            [SOURCE / "bench/run.sh", "crowd", "--quick", "--part", "usual", "--ticks", "9"],
            env={**os.environ, "EGGS_BIN": str(BIN), "EGGS_BENCH_RESULTS": str(self.folder)},
            check=True,
            capture_output=True,
        )
        report = json.loads((self.folder / "crowd.json").read_text())
        chart = (self.folder / "chart.svg").read_text("utf-8")
        self.assertEqual("Box2D" in chart, report["ratio"] is not None)


if __name__ == "__main__":
    unittest.main()
