"""ORZAM's generated scenes are sound, and are written as the editor would save them."""

import unittest

from programs import SOURCE, ProgramTest

GAME = SOURCE / "games/orzam"


class ContentTest(ProgramTest):
    def test_the_project_has_no_problem(self):
        self.run_program("eggs", "check", GAME, "--strict")

    def test_saving_changes_no_scene(self):
        for folder in ("props", "tilesets"):
            scenes = sorted((GAME / "content" / folder).rglob("*.xml"))
            self.assertGreaterEqual(len(scenes), 18)
            for scene in scenes:
                with self.subTest(scene=scene.name):
                    saved = self.run_program("eggs", "fmt", scene).stdout
                    self.assertEqual(saved, scene.read_text(encoding="utf-8"))


if __name__ == "__main__":
    unittest.main()
