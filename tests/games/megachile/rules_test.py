"""Runs rules.lua inside a copy of Megachile Pluto."""

import shutil
import unittest
from pathlib import Path

from programs import SOURCE, ProgramTest

HERE = Path(__file__).parent


class RulesTest(ProgramTest):
    def test_every_rule_holds(self):
        content = shutil.copytree(SOURCE / "games/megachile", self.folder / "game") / "content"
        (content / "screens/play.lua").rename(content / "screens/real_play.lua")
        shutil.copy(HERE / "trial.lua", content / "screens/play.lua")
        shutil.copy(HERE / "rules.lua", content)
        flags = ("--project", "game", "--headless", "--bot", "--seed", 1)
        self.assertIn("all passed", self.run_program("megachile", *flags).stderr)


if __name__ == "__main__":
    unittest.main()
