import json
import unittest

from programs import BIN, ProgramTest


class SpritesBenchTest(ProgramTest):
    def report(self, *arguments):
        result = self.run_program("eggs-bench", "sprites", "--json", "--quick", *arguments)
        return json.loads(result.stdout)

    def test_all_the_sprites_are_one_draw_call(self):
        report = self.report("--no-peer")
        self.assertEqual(report["draw_calls"], 1)
        self.assertGreater(report["eggs_ms"], 0)
        self.assertIsNone(report["ratio"])

    @unittest.skipUnless((BIN / "eggs-peer-sdl-sprites").exists(), "the peer is not built")
    def test_the_picture_agrees_with_sdls_and_the_ratio_is_its_time_over_ours(self):
        report = self.report()
        expected = report["peer_ms"] / report["eggs_ms"]
        self.assertAlmostEqual(report["ratio"] / expected, 1, delta=0.02)


if __name__ == "__main__":
    unittest.main()
