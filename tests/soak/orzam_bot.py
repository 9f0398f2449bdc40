"""ORZAM's bot on many seeds, and a player who does nothing."""

import json
import statistics
import unittest

from programs import ProgramTest

SEEDS = range(1, 21)


class BotTest(ProgramTest):
    def play(self, *flags):
        runs = [self.run_program("orzam", "--headless", "--seed", seed, *flags) for seed in SEEDS]
        return [json.loads(run.stdout) for run in runs]

    def test_it_wins_the_first_level_on_easy(self):
        reports = self.play("--bot", "--level", 1, "--difficulty", "easy")
        wins = [report for report in reports if report["outcome"] == "won"]
        self.assertGreaterEqual(len(wins), 18)
        self.assertGreaterEqual(min(report["tiles"] for report in reports), 30)
        self.assertGreaterEqual(statistics.mean(report["kills"] for report in wins), 20)

    def test_an_idle_player_on_hard_loses(self):
        reports = self.play("--difficulty", "hard")
        self.assertEqual({report["outcome"] for report in reports}, {"lost"})


if __name__ == "__main__":
    unittest.main()
