"""ORZAM's bots on many seeds, a player who does nothing, and an hour of play."""

import json
import os
import statistics
import unittest
from concurrent.futures import ThreadPoolExecutor

from programs import BIN, ProgramTest

SEEDS = range(1, 21)


class BotTest(ProgramTest):
    def play(self, *flags):
        def play_seed(seed):
            run = self.run_program("orzam", "--headless", "--threads", 1, "--seed", seed, *flags)
            return json.loads(run.stdout)

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            reports = list(pool.map(play_seed, SEEDS))
        self.assertNotIn("unfinished", [report["outcome"] for report in reports])
        return reports

    def wins(self, reports):
        return [report for report in reports if report["outcome"] == "won"]

    def test_it_wins_the_first_level_on_easy(self):
        reports = self.play("--bot", "--level", 1, "--difficulty", "easy")
        wins = self.wins(reports)
        self.assertGreaterEqual(len(wins), 18)
        self.assertGreaterEqual(min(report["tiles"] for report in reports), 30)
        self.assertGreaterEqual(statistics.mean(report["kills"] for report in wins), 20)

    def test_four_finish_the_campaign_on_easy(self):
        wins = self.wins(self.play("--bot", "--players", 4, "--difficulty", "easy"))
        self.assertGreaterEqual(len(wins), 16)
        self.assertEqual({report["level"] for report in wins}, {3})

    def test_four_sometimes_finish_it_on_hard(self):
        wins = self.wins(self.play("--bot", "--players", 4, "--difficulty", "hard"))
        self.assertIn(len(wins), range(1, 11))

    def test_an_idle_player_on_hard_loses(self):
        reports = self.play("--difficulty", "hard")
        self.assertEqual({report["outcome"] for report in reports}, {"lost"})

    def test_an_hour_of_play_takes_no_more_memory_than_its_first_part(self):
        environment = {"ORZAM_SOAK_MINUTES": "60"}
        program = BIN.parent / "tests/test-games-orzam"
        self.run_program(program, "memory_slow_test.c", environment=environment)


if __name__ == "__main__":
    unittest.main()
