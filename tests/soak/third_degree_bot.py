"""Third Degree's bot on many seeds, with every ability and with one withheld."""

import json
import unittest

from programs import ProgramTest


class BotTest(ProgramTest):
    def play(self, *flags):
        return json.loads(self.run_program("third-degree", "--headless", "--bot", *flags).stdout)

    def test_it_wins_both_levels_in_two_minutes_or_more(self):
        for seed in range(1, 21):
            report = self.play("--seed", seed)
            self.assertEqual((report["outcome"], report["levels_won"]), ("won", 2), report)
            self.assertGreater(report["ticks"], 2 * 60 * 60, report)

    def test_with_no_bot_each_level_is_lost(self):
        for level in (1, 2):
            idle = self.run_program("third-degree", "--headless", "--level", level)
            self.assertEqual(json.loads(idle.stdout)["outcome"], "lost")

    def test_it_cannot_win_the_second_level_without_any_one_ability(self):
        for ability in ("jump", "gun", "fire-legs", "focus"):
            report = self.play("--seed", 1, "--level", 2, "--without", ability)
            self.assertNotEqual(report["outcome"], "won", ability)


if __name__ == "__main__":
    unittest.main()
