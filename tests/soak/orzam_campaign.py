"""Four bots play ORZAM's campaign on 20 seeds. ORZAM_FIRST_SEED chooses another 20."""

import unittest

from orzam_runs import BotTest


class CampaignTest(BotTest):
    def test_four_finish_it_on_easy_in_levels_of_some_minutes(self):
        wins = self.wins(self.play("--bot", "--players", 4, "--difficulty", "easy"))
        self.assertGreaterEqual(len(wins), 16)
        self.assertEqual({report["level"] for report in wins}, {3})
        self.assertTrue(4 <= self.median_minutes(wins) / 3 <= 7)

    def test_four_sometimes_finish_it_on_hard(self):
        wins = self.wins(self.play("--bot", "--players", 4, "--difficulty", "hard"))
        self.assertIn(len(wins), range(1, 11))


if __name__ == "__main__":
    unittest.main()
