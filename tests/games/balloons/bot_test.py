"""Whole games of Balloons, with no window."""

import json
import shutil
import subprocess
import unittest

from programs import BIN, SOURCE, ProgramTest


class BotTest(ProgramTest):
    def play(self, *flags):
        self.run_program("balloons", "--headless", "--report", "report.json", *flags)
        return json.loads((self.folder / "report.json").read_text())

    def test_the_bot_wins_and_each_seed_is_another_game(self):
        reports = [self.play("--bot", "--seed", seed) for seed in range(1, 5)]
        self.assertEqual([report["outcome"] for report in reports], ["won"] * 4)
        self.assertEqual(len({report["state_hash"] for report in reports}), 4)

    def test_an_idle_player_loses_with_nothing(self):
        report = self.play("--seed", 1)
        self.assertEqual((report["outcome"], report["score"]), ("lost", 0))

    def test_a_game_replays_exactly_whatever_is_drawn(self):
        played = self.play("--bot", "--seed", 5, "--record", "game.replay")
        picture = ("--screenshot", "end.png", "--size", "320x180")
        self.assertEqual(self.play("--replay", "game.replay", "--threads", 1, *picture), played)

    def test_a_result_that_cannot_be_printed_is_a_failure(self):
        for flags in (["--headless", "--ticks", "1"], ["--describe-types"], ["--help"]):
            with open("/dev/full", "w") as full:
                command = [BIN / "balloons", *flags]
                result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
            self.assertEqual(result.returncode, 1)
            self.assertIn("cannot write the result", result.stderr)

    def test_a_bad_rule_is_refused_with_its_line(self):
        project = shutil.copytree(SOURCE / "games/balloons", self.folder / "game")
        (project / "content/rules.xml").write_text('<Rules Version="1">\n<Wave Most="0"/></Rules>')
        result = self.run_program("balloons", "--headless", "--project", project, status=1)
        self.assertIn("rules.xml:2:", result.stderr)


if __name__ == "__main__":
    unittest.main()
