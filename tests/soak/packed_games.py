"""Each of our games, packed, plays and draws as it does from its project.

Between them they load every kind of file: models, images, atlases, fonts, themes, sounds, effects,
shaders, terrain, tilesets, behaviours, data files and scripts.
"""

import unittest

from pictures import Picture
from programs import BIN, SOURCE
from projects import ProjectTest

FLAGS = "--headless --bot --seed 1 --ticks 600 --size 160x90 --screenshot".split()


class PackedGamesTest(ProjectTest):
    def assert_same_packed(self, project, program, *flags):
        self.setUp()
        loose = self.play(program, *FLAGS, "loose.png")
        self.eggs("pack", project, "-o", "out", *flags)
        self.forget_the_cache()
        packed = self.play(self.folder / "out" / project.name, *FLAGS, "packed.png")
        self.assertEqual(packed, loose)
        pictures = [Picture(self.folder / name).rows for name in ("loose.png", "packed.png")]
        self.assertTrue(pictures[0] == pictures[1])

    def test_games(self):
        for project in sorted((SOURCE / "games").glob("*/project.xml")):
            with self.subTest(project.parent.name):
                self.assert_same_packed(project.parent, project.parent.name)

    def test_shaders(self):
        gallery = BIN / "example-gallery"
        self.assert_same_packed(SOURCE / "examples", gallery, "--program", gallery)


if __name__ == "__main__":
    unittest.main()
