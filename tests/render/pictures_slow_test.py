"""The gallery's scenes, which use every effect, against reference pictures and across paths.

The references only show that nothing has changed by accident. After a change that is meant, look at
the new pictures and then run this file with EGGS_REMAKE_REFERENCES=1.
"""

import os
import shutil
import unittest

from pictures import Picture
from programs import SOURCE, ProgramTest

GALLERY = SOURCE / "examples/content/gallery"
REFERENCES = SOURCE / "tests/render/references"


class PicturesTest(ProgramTest):
    def render(self, scene, quality, path):
        picture = self.folder / f"{scene}-{quality}-{path}.png"
        flags = f"--size 320x180 --time 0.3 --quality {quality} --renderer {path}".split()
        result = self.run_program("eggs", "render", GALLERY / f"{scene}.xml", "-o", picture, *flags)
        self.assertNotIn("warning", result.stderr)
        return picture

    def assert_alike(self, first, second, most_mean, least_close):
        pairs = list(zip(Picture(first).pixels(), Picture(second).pixels(), strict=True))
        steps = [[abs(a - b) for a, b in zip(*pair)] for pair in pairs]
        self.assertLess(sum(map(sum, steps)) / (3 * len(steps)), most_mean)
        self.assertGreaterEqual(sum(max(step) <= 8 for step in steps) / len(steps), least_close)

    def test_the_two_paths_give_the_same_picture(self):
        for scene, quality in (("day", "low"), ("night", "medium"), ("day", "high")):
            with self.subTest(scene=scene, quality=quality):
                deferred = self.render(scene, quality, "deferred")
                pixels = Picture(deferred).pixels()
                self.assertGreater(sum(map(sum, pixels)) / (3 * len(pixels)), 64)
                self.assert_alike(deferred, self.render(scene, quality, "forward"), 2, 0.99)

    def test_each_scene_matches_its_reference(self):
        for scene in ("day", "night"):
            with self.subTest(scene):
                picture = self.render(scene, "high", "deferred")
                if os.environ.get("EGGS_REMAKE_REFERENCES"):
                    shutil.copy(picture, REFERENCES / f"{scene}.png")
                self.assert_alike(picture, REFERENCES / f"{scene}.png", 1.5, 0.98)


if __name__ == "__main__":
    unittest.main()
