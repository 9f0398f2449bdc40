"""The bot of Megachile Pluto on many seeds, from 1 or from MEGACHILE_FIRST_SEED; and no player."""

import json
import os
import unittest

from desktop import DesktopTest
from programs import ProgramTest

FIRST_SEED = int(os.environ.get("MEGACHILE_FIRST_SEED", 1))


class BotTest(ProgramTest):
    def play(self, *flags):
        report = json.loads(self.run_program("megachile", "--headless", *flags).stdout)
        self.assertEqual(report["script_errors"], 0, report)
        return report

    def test_it_wins_every_game_in_two_minutes_or_more(self):
        for seed in range(FIRST_SEED, FIRST_SEED + 20):
            report = self.play("--bot", "--seed", seed)
            self.assertEqual((report["outcome"], report["systems_won"]), ("won", 3), report)
            self.assertGreater(report["ticks"], 2 * 60 * 60, report)

    def test_a_whole_game_replays_exactly(self):
        played = self.play("--bot", "--seed", FIRST_SEED, "--record", "game.replay")
        self.assertEqual(self.play("--replay", "game.replay"), played)

    def test_doing_nothing_loses_every_system(self):
        for system in (1, 2, 3):
            report = self.play("--seed", FIRST_SEED, "--system", system)
            self.assertEqual((report["outcome"], report["delivered"]), ("lost", 0), report)


class WatchedTest(DesktopTest):
    screen = "160x90x24"

    def test_a_system_is_drawn_from_start_to_end_with_no_error(self):
        flags = ("--bot", "--seed", FIRST_SEED, "--system", 1, "--size", "160x90")
        report = json.loads(self.run_program("megachile", *flags).stdout)
        self.assertEqual((report["outcome"], report["script_errors"]), ("won", 0))


if __name__ == "__main__":
    unittest.main()
