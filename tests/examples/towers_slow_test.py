"""The tower defence, in Lua and in C."""

import json
import unittest

from programs import ProgramTest

GAMES = ("towers", "example-towers")


class TowersTest(ProgramTest):
    def report(self, game, flags):
        return json.loads(self.run_program(game, "--headless", *flags.split()).stdout)

    def test_the_bot_wins_and_replays_and_nobody_loses(self):
        for game in GAMES:
            with self.subTest(game):
                won = self.report(game, "--bot --seed 1 --ticks 20000 --record a.replay")
                self.assertEqual((won["outcome"], won.get("script_errors", 0)), ("won", 0))
                self.assertEqual(self.report(game, "--replay a.replay"), won)
                self.assertEqual(self.report(game, "--ticks 20000")["outcome"], "lost")


if __name__ == "__main__":
    unittest.main()
