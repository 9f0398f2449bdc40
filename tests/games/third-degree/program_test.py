"""Third Degree as a whole program, with no window."""

import json
import shutil
import unittest

from programs import BIN, SOURCE, ProgramTest

PROJECT = SOURCE / "games/third-degree"
TWO_MINUTES = 2 * 60 * 60


class ThirdDegreeTest(ProgramTest):
    def play(self, *flags):
        return json.loads(self.run_program("third-degree", "--headless", *flags).stdout)

    def test_the_bot_wins_both_levels_in_two_minutes_or_more_and_replays_exactly(self):
        played = self.play("--bot", "--seed", 7, "--record", "game.replay")
        self.assertEqual((played["outcome"], played["levels_won"]), ("won", 2))
        self.assertGreater(played["ticks"], TWO_MINUTES)
        self.assertEqual(self.play("--replay", "game.replay", "--threads", 1), played)

    def test_doing_nothing_costs_all_three_lives(self):
        report = self.play("--seed", 1)
        self.assertEqual((report["outcome"], report["deaths"]), ("lost", 3))

    def test_a_level_or_a_checkpoint_that_is_not_there_is_refused(self):
        for flag, cause in (("--level", "the last is 2"), ("--checkpoint", "this level has 5")):
            result = self.run_program("third-degree", "--headless", flag, 50, status=1)
            self.assertIn(cause, result.stderr)

    def test_a_level_with_no_start_is_named(self):
        project = shutil.copytree(PROJECT, self.folder / "game")
        (project / "content/levels/wapping.xml").write_text('<Scene Version="1"/>')
        result = self.run_program("third-degree", "--headless", "--project", project, status=1)
        self.assertRegex(result.stderr, "wapping.xml.* no node has the tag 'start'")

    def test_props_describe_their_future_to_the_editor(self):
        types = json.loads(self.run_program("third-degree", "--describe-types").stdout)["types"]
        (prop,) = (entry for entry in types if entry["name"] == "PropNode")
        self.assertEqual(prop["model_property"], "Model")
        self.assertEqual(prop["previews"], [{"name": "future", "property": "Model", "with": "Future"}])

    def test_every_scene_is_sound_and_saves_unchanged(self):
        program = ("--program", BIN / "third-degree")
        self.assertNotIn("warning", self.run_program("eggs", "check", PROJECT, *program).stderr)
        content = PROJECT / "content"
        for scene in (content / "title.xml", *content.glob("levels/*"), *content.glob("parts/*")):
            with self.subTest(scene.name):
                saved = self.run_program("eggs", "fmt", scene, *program).stdout
                self.assertEqual(saved, scene.read_text())


if __name__ == "__main__":
    unittest.main()
