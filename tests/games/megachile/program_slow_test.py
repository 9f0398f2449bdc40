"""Whole games of Megachile Pluto, with no window."""

import json
import shutil
import unittest

from pictures import Picture
from programs import SOURCE, ProgramTest

PROJECT = SOURCE / "games/megachile"


class GameTest(ProgramTest):
    def play(self, *flags, program=("megachile",)):
        report = json.loads(self.run_program(*program, "--headless", *flags).stdout)
        self.assertEqual(report["script_errors"], 0)
        return report

    def test_the_bot_wins_all_three_systems_in_two_minutes_or_more(self):
        report = self.play("--bot", "--seed", 11)
        self.assertEqual((report["outcome"], report["systems_won"]), ("won", 3))
        self.assertEqual(report["delivered"], 2 + 3 + 4)
        self.assertGreater(report["ticks"], 2 * 60 * 60)

    def test_eggs_run_replays_the_program_exactly_whatever_is_drawn(self):
        played = self.play("--bot", "--seed", 5, "--system", 2, "--ticks", 700, "--record", "a")
        self.assertGreater(played["leaps"], 0)
        picture = ("--screenshot", "end.png", "--size", "160x90", "--threads", 1, "--simd", "off")
        again = self.play("--replay", "a", *picture, program=("eggs", "run", PROJECT))
        self.assertEqual(again, played)
        self.assertGreater(len(set(Picture(self.folder / "end.png").pixels())), 2000)

    def test_doing_nothing_loses_when_the_life_runs_out(self):
        scene = shutil.copytree(PROJECT, self.folder / "game") / "content/systems/1.xml"
        scene.write_text(scene.read_text().replace('Life="240"', 'Life="20"'))
        report = self.play("--seed", 1, "--project", "game")
        self.assertEqual((report["outcome"], report["delivered"]), ("lost", 0))
        self.assertAlmostEqual(report["ticks"] / 60, 20 + 3, delta=0.1)

    def test_its_scenes_pass_the_check_with_its_own_node_types(self):
        self.assertEqual(self.run_program("eggs", "check", PROJECT).stderr.count("warning"), 0)


if __name__ == "__main__":
    unittest.main()
