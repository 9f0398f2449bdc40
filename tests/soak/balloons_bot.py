"""The bot of Balloons on many seeds."""

import json
import unittest

from programs import ProgramTest


class BotTest(ProgramTest):
    def test_it_wins_nearly_every_game(self):
        flags = ("balloons", "--headless", "--bot", "--seed")
        reports = [json.loads(self.run_program(*flags, seed).stdout) for seed in range(1, 101)]
        self.assertGreaterEqual([report["outcome"] for report in reports].count("won"), 95)


if __name__ == "__main__":
    unittest.main()
