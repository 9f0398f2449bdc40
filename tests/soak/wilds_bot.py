"""The bot of Wilds, and an idle player, on many seeds."""

import json
import unittest

from programs import ProgramTest


class BotTest(ProgramTest):
    def play(self, *flags):
        return json.loads(self.run_program("wilds", "--headless", *flags).stdout)

    def test_it_wins_every_game_in_two_minutes_or_more(self):
        for seed in range(1, 101):
            report = self.play("--bot", "--seed", seed)
            self.assertEqual(report["outcome"], "won", report)
            self.assertGreater(report["ticks"], 2 * 60 * 60, report)

    def test_doing_nothing_lights_no_shrine(self):
        for seed in range(1, 11):
            self.assertEqual(self.play("--seed", seed)["shrines"], 0)


if __name__ == "__main__":
    unittest.main()
