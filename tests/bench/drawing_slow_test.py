import json
import unittest

from programs import BIN, ProgramTest

HAS_GODOT = (BIN / "eggs-peer-godot").exists()


class DrawingBenchTest(ProgramTest):
    def report(self, name, *arguments):
        result = self.run_program("eggs-bench", name, "--json", "--quick", *arguments)
        return json.loads(result.stdout)

    def test_lights_reports_the_slower_path_and_nulls_without_a_peer(self):
        report = self.report("lights", "--no-peer")
        self.assertEqual(report["eggs_ms"], max(report["deferred_ms"], report["forward_ms"]))
        self.assertIsNone(report["peer_ms"])
        self.assertIsNone(report["ratio"])

    def test_skinned_draw_calls_do_not_grow(self):
        few = self.report("skinned", "--no-peer", "--bears", 5)
        many = self.report("skinned", "--no-peer", "--bears", 300)
        self.assertLessEqual(many["draw_calls"], few["draw_calls"] + 6)
        self.assertIsNone(many["ratio"])

    @unittest.skipUnless(HAS_GODOT, "Godot 3 is not installed")
    def test_godot_draws_every_bear(self):
        report = self.report("skinned")
        self.assertRegex(report["peer"], r"^Godot 3\.\d+\.\d+$")
        self.assertGreaterEqual(report["peer_draw_calls"], report["bears"])


if __name__ == "__main__":
    unittest.main()
