"""ORZAM's bot alone on many seeds, a player who does nothing, and an hour of play."""

import statistics
import unittest

from orzam_runs import BotTest
from programs import BIN


class LevelTest(BotTest):
    def test_it_wins_the_first_level_on_easy(self):
        reports = self.play("--bot", "--level", 1, "--difficulty", "easy")
        wins = self.wins(reports)
        self.assertGreaterEqual(len(wins), 18)
        self.assertGreaterEqual(min(report["tiles"] for report in reports), 30)
        self.assertGreaterEqual(statistics.mean(report["kills"] for report in wins), 20)

    def test_a_level_on_normal_takes_some_minutes(self):
        """The bot never misses and never loses its way, so a person takes longer."""
        wins = self.wins(self.play("--bot", "--level", 2))
        self.assertTrue(4.5 <= self.median_minutes(wins) <= 7)

    def test_an_idle_player_on_hard_loses(self):
        reports = self.play("--difficulty", "hard")
        self.assertEqual({report["outcome"] for report in reports}, {"lost"})

    def test_an_hour_of_play_takes_no_more_memory_than_its_first_part(self):
        environment = {"ORZAM_SOAK_MINUTES": "60"}
        program = BIN.parent / "tests/test-games-orzam"
        self.run_program(program, "memory_slow_test.c", environment=environment)


if __name__ == "__main__":
    unittest.main()
