"""Third Degree as a whole program, with no window."""

import json
import shutil
import unittest

from pictures import Picture
from programs import BIN, SOURCE, ProgramTest

PROJECT = SOURCE / "games/third-degree"
BARE_LEVEL = """<Scene Version="1">
  <ObjectNode Name="start" Tags="start"/>
  <RigidBodyNode Name="floor" Position="0 -1 0" Motion="static" Size="80 2 4"/>
</Scene>"""
EXIT = '<SceneNode Name="exit" Position="9 0 0" Scene="parts/exit.xml"/>'
TWO_MINUTES = 2 * 60 * 60


class ThirdDegreeTest(ProgramTest):
    def play(self, *flags):
        return json.loads(self.run_program("third-degree", "--headless", *flags).stdout)

    def copy_project(self):
        return shutil.copytree(PROJECT, self.folder / "game")

    def test_the_bot_wins_both_levels_in_two_minutes_or_more_and_replays_exactly(self):
        played = self.play("--bot", "--seed", 7, "--record", "game.replay")
        self.assertEqual((played["outcome"], played["levels_won"]), ("won", 2))
        self.assertGreater(played["ticks"], TWO_MINUTES)
        self.assertEqual(self.play("--replay", "game.replay", "--threads", 1), played)

    def test_doing_nothing_costs_all_three_lives(self):
        tuning = self.copy_project() / "content/tuning.xml"
        tuning.write_text(tuning.read_text().replace('Rise="0.011"', 'Rise="0.2"'))
        report = self.play("--seed", 1, "--project", "game")
        self.assertEqual((report["outcome"], report["deaths"]), ("lost", 3))

    def test_a_level_or_a_checkpoint_that_is_not_there_is_refused(self):
        for flag, cause in (("--level", "the last is 2"), ("--checkpoint", "this level has 5")):
            result = self.run_program("third-degree", "--headless", flag, 50, status=1)
            self.assertIn(cause, result.stderr)

    def test_a_scene_is_played_alone_as_a_level(self):
        scene = self.write("try.xml", BARE_LEVEL.replace("</Scene>", EXIT + "</Scene>"))
        report = self.play("--bot", "--seed", 1, "--scene", scene)
        self.assertEqual((report["outcome"], report["levels_won"]), ("won", 1))

    def test_a_level_with_no_start_is_named(self):
        scene = self.write("empty.xml", '<Scene Version="1"/>')
        result = self.run_program("third-degree", "--headless", "--scene", scene, status=1)
        self.assertRegex(result.stderr, "empty.xml.* no node has the tag 'start'")

    def test_near_full_the_bar_and_the_hero_flash_red(self):
        project = self.copy_project()
        (project / "content/levels/wapping.xml").write_text(BARE_LEVEL)
        tuning = project / "content/tuning.xml"
        text = tuning.read_text()

        def red_places(bar, ticks):
            tuning.write_text(text.replace('Start="0.08"', f'Start="{bar}"'))
            flags = ("--project", project, "--size", "320x180", "--screenshot", "a.png")
            self.play("--seed", 1, "--ticks", ticks, *flags)
            picture = Picture(self.folder / "a.png")
            colors = {"bar": picture.pixel(100, 13), "hero": picture.pixel(115, 114)}
            return [name for name, (red, *rest) in colors.items() if red > 2 * max(rest)]

        self.assertEqual(red_places(0.9, 60), ["bar", "hero"])
        self.assertEqual(red_places(0.9, 75), [])
        self.assertEqual(red_places(0.8, 60), [])

    def test_props_describe_their_future_to_the_editor(self):
        types = json.loads(self.run_program("third-degree", "--describe-types").stdout)["types"]
        (prop,) = (entry for entry in types if entry["name"] == "PropNode")
        self.assertEqual(prop["model_property"], "Model")
        self.assertEqual(
            prop["previews"], [{"name": "future", "property": "Model", "with": "Future"}]
        )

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
