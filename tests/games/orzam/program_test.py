"""ORZAM as a program: the standard flags, its results and its refusals."""

import json
import shutil
import unittest

from pictures import Picture
from programs import BIN, SOURCE, ProgramTest

SHORT = ("--headless", "--bot", "--seed", 5, "--ticks", 400, "--players", 2)


class OrzamTest(ProgramTest):
    def play(self, *flags, **options):
        self.run_program("orzam", *flags, "--report", "report.json", **options)
        return json.loads((self.folder / "report.json").read_text())

    def test_the_bot_wins_a_level(self):
        report = self.play("--headless", "--bot", "--level", 1, "--difficulty", "easy", "--seed", 9)
        self.assertEqual(report["outcome"], "won")
        self.assertGreaterEqual(report["kills"], 20)
        self.assertGreaterEqual(report["tiles"], 30)

    def test_an_idle_player_on_hard_loses(self):
        report = self.play("--headless", "--difficulty", "hard", "--seed", 1)
        self.assertEqual((report["outcome"], report["kills"]), ("lost", 0))

    def test_threads_simd_pictures_and_replays_change_nothing(self):
        plain = self.play(*SHORT, "--threads", 1, "--record", "a.replay")
        self.assertEqual(self.play(*SHORT, "--threads", 2, "--simd", "off"), plain)
        drawn = self.play(*SHORT, "--threads", 5, "--size", "320x180", "--screenshot", "a.png")
        self.assertEqual(drawn, plain)
        self.assertEqual(self.play("--headless", "--replay", "a.replay"), plain)
        self.assertNotEqual(self.play(*SHORT, "--seed", 6)["state_hash"], plain["state_hash"])
        picture = Picture(self.folder / "a.png")
        self.assertEqual((picture.width, picture.height), (320, 180))
        self.assertGreater(len(set(picture.pixels())), 1000)

    def test_a_horde_is_all_there_at_once_and_alike_on_any_threads(self):
        flags = ("--headless", "--bot", "--seed", 1, "--horde", 1500, "--players", 3)
        self.assertEqual(self.play(*flags, "--ticks", 1)["peak_enemies"], 1500)
        plain = self.play(*flags, "--ticks", 90, "--threads", 1)
        self.assertGreater(plain["kills"], 0)
        self.assertEqual(self.play(*flags, "--ticks", 90, "--threads", 3, "--simd", "off"), plain)

    def test_a_tileset_a_tile_or_a_prop_can_be_tried_out(self):
        content = SOURCE / "games/orzam/content"
        flags = ("--headless", "--seed", 1, "--bot", "--level", 1, "--ticks", 400, "--scene")
        lift = self.play(*flags, content / "tilesets/Laboratory/exit.xml")
        self.assertEqual(lift["outcome"], "won")
        plain = self.play(*flags[:-1])
        self.assertEqual(self.play(*flags, content / "tilesets/Laboratory.xml"), plain)
        self.assertNotEqual(self.play(*flags, content / "props/barrel.xml"), plain)
        self.assertIn("none.xml", self.run_program("orzam", *flags, "none.xml", status=1).stderr)

    def test_without_a_seed_it_logs_a_fresh_one(self):
        runs = [self.run_program("orzam", "--headless", "--ticks", 1) for _ in range(2)]
        seeds = [json.loads(run.stdout)["seed"] for run in runs]
        self.assertNotEqual(*seeds)
        self.assertIn(f"seed {seeds[0]}", runs[0].stderr)

    def test_wrong_calls_exit_2_and_name_the_mistake(self):
        for flags in (
            ["--players", "5"],
            ["--difficulty", "medium"],
            ["--size", "0x5"],
            ["--seed", "-1"],
            ["--ticks"],
            ["--hedless"],
            ["--record", "a", "--replay", "./a"],
        ):
            with self.subTest(flags):
                result = self.run_program("orzam", *flags, status=2)
                self.assertTrue(flags[0] in result.stderr or "two purposes" in result.stderr)

    def test_what_is_missing_is_named(self):
        def refusal(*flags, **options):
            return self.run_program("orzam", "--seed", 1, *flags, status=1, **options).stderr

        self.assertIn("no display", refusal())
        self.assertIn("none/a.json", refusal("--headless", "--report", "none/a.json"))
        old = {"MESA_GL_VERSION_OVERRIDE": "2.1", "LIBGL_ALWAYS_SOFTWARE": "1"}
        self.assertIn("OpenGL 3.3", refusal("--headless", "--screenshot", "a.png", environment=old))
        shutil.copy(BIN / "orzam", self.folder)
        alone = self.run_program(self.folder / "orzam", "--headless", status=1)
        self.assertIn("no content", alone.stderr)

    def test_a_run_with_no_picture_needs_no_opengl(self):
        no_drivers = {"__EGL_VENDOR_LIBRARY_FILENAMES": "/none"}
        report = self.play("--headless", "--ticks", 5, environment=no_drivers)
        self.assertEqual((report["outcome"], report["ticks"]), ("unfinished", 5))

    def test_eggs_run_starts_the_projects_program(self):
        direct = self.run_program("orzam", *SHORT, "--ticks", 20).stdout
        through = self.run_program("eggs", "run", SOURCE / "games/orzam", *SHORT, "--ticks", 20)
        self.assertEqual(through.stdout, direct)
        self.assertIn("project.xml", self.run_program("eggs", "run", ".", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
