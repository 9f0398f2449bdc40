"""The two starting games, from `eggs new` to a packed folder that has been moved."""

import json
import shutil
import unittest

from pictures import Picture
from projects import AWKWARD_NAME, BRIEFLY, ProjectTest, files_under, packed_content

BOT = ("--headless", "--bot", "--seed", 1)
PICTURE = (*BOT, "--players", 2, "--ticks", 90, "--size", "96x54", "--screenshot")


class TemplatesTest(ProjectTest):
    def run_game(self, *flags, **options):
        return self.eggs("run", self.game, *flags, **options)

    def play_game(self, *flags):
        return self.play("eggs", "run", self.game, *flags)

    def check_its_own_type(self):
        self.assertIn('"EggNode"', self.run_game("--describe-types").stdout)
        self.assertNotIn("warning", self.eggs("check", self.game, "--strict").stderr)
        egg = self.game / "content/props/egg.xml"
        self.assertEqual(self.eggs("fmt", egg).stdout, egg.read_text())
        bad = self.write(self.game / "bad.xml", '<Scene Version="1"><EggNode Heals="-1"/></Scene>')
        self.assertIn("Heals", self.eggs("check", bad, status=1).stderr)
        bad.unlink()

    def check_it_builds_only_once(self):
        def objects():
            return {path: path.stat().st_mtime_ns for path in self.game.rglob("*.o")}

        before = objects()
        self.run_game("--version")
        self.assertEqual(objects(), before)

    def check_outcomes(self):
        self.assertIn("won", (self.play_game(*BOT[:3], seed)["outcome"] for seed in range(1, 9)))
        idle = self.play_game("--headless", "--seed", 1, "--ticks", 9000)
        self.assertEqual(idle["outcome"], "lost")

    def check_replays(self):
        flags = (*BOT, "--players", 4, "--ticks", 300)
        recorded = self.play_game(*flags, "--record", "a.replay", "--threads", 1, "--simd", "off")
        self.assertEqual(recorded["ticks"], 300)
        self.assertEqual(self.play_game("--headless", "--replay", "a.replay"), recorded)
        self.assertEqual(self.play_game(*flags, "--threads", 3, "--simd", "on"), recorded)
        self.assertNotEqual(self.play_game(*flags, "--seed", 2), recorded | {"seed": 2})
        return recorded

    def check_other_flags(self):
        self.assertIn("--players", self.run_game("--help").stdout)
        self.assertRegex(self.run_game("--version").stdout, r"\d+\.\d+")
        self.run_game("--players", 5, status=2)
        self.run_game(*BRIEFLY, "--report", "report.json")
        self.assertEqual(json.loads((self.folder / "report.json").read_text())["ticks"], 5)
        self.play_game(*BRIEFLY, "--bot", "--scene", self.game / "content/tiles/garden/fork.xml")
        self.play_game(*PICTURE, "loose.png", "--renderer", "forward", "--quality", "low")
        self.assertGreater(len(set(Picture(self.folder / "loose.png").pixels())), 500)

    def pack_and_remove_the_project(self):
        self.write(self.game / "content/unused.xml", '<Scene Version="1"/>')
        self.eggs("pack", self.game, "-o", "out")
        sources = set(files_under(self.game / "content"))
        self.assertEqual(packed_content(self.folder / "out/content.zip"), sources - {"unused.xml"})
        shutil.rmtree(self.game)
        self.forget_the_cache()
        return (self.folder / "out").rename(self.folder / "déplacé ici") / AWKWARD_NAME

    def check_all(self, *flags):
        self.game = self.new_game(AWKWARD_NAME, *flags)
        self.check_its_own_type()
        self.check_it_builds_only_once()
        self.check_outcomes()
        recorded = self.check_replays()
        self.check_other_flags()

        program = self.pack_and_remove_the_project()
        self.assertEqual(self.play(program, "--headless", "--replay", "a.replay"), recorded)
        self.play(program, *PICTURE, "packed.png", "--renderer", "forward", "--quality", "low")
        pictures = [Picture(self.folder / name).rows for name in ("loose.png", "packed.png")]
        self.assertTrue(pictures[0] == pictures[1])

    def test_in_c(self):
        self.check_all()

    def test_in_lua(self):
        self.check_all("--lua")


if __name__ == "__main__":
    unittest.main()
