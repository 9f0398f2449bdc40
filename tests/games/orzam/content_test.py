"""ORZAM's generated scenes are sound, and are written as the editor would save them."""

import unittest
from xml.etree import ElementTree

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

    def test_each_weapon_and_each_kind_of_bear_has_its_own_model_and_sound(self):
        tuning = ElementTree.parse(GAME / "content/tuning.xml").getroot()
        bears = [tuning.find(kind) for kind in ("Bear", "SmallBear", "BigBear")]
        for things, count, traits in (
            (tuning.findall("Weapon"), 6, ("Model", "Picture", "Sound")),
            (bears, 3, ("Model", "Moan", "Death")),
        ):
            for trait in traits:
                self.assertEqual(len({thing.attrib[trait] for thing in things}), count, trait)

    def test_no_two_tiles_have_the_same_props_and_every_prop_is_used(self):
        def props_in(path):
            links = ElementTree.parse(path).iter("SceneNode")
            return frozenset(link.attrib["Scene"] for link in links)

        tiles = [props_in(path) for path in (GAME / "content/tilesets/Laboratory").glob("*.xml")]
        self.assertEqual(len(set(tiles)), len(tiles))
        props = {f"props/{path.name}" for path in (GAME / "content/props").glob("*.xml")}
        self.assertEqual(set().union(*tiles), props)


if __name__ == "__main__":
    unittest.main()
