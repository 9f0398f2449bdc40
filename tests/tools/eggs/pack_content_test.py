"""What goes into a pack, and how a game takes one that is damaged."""

import os
import shutil
import unittest
import zipfile

from models import TRIANGLE_OBJ, png
from programs import SOURCE
from projects import BRIEFLY, ProjectTest, files_under, packed_content

EMPTY_SCENE = '<Scene Version="1"/>'


class PackTest(ProjectTest):
    def pack(self, status=0):
        return self.eggs("pack", "small", "--content-only", "-o", "small.zip", status=status)

    def content(self, files):
        for name, contents in files.items():
            self.write(f"small/content/{name}", contents)

    def packed(self):
        self.pack()
        return packed_content(self.folder / "small.zip")

    def from_pack(self, *flags, **options):
        return self.eggs("run", "small", "--project", "small.zip", *BRIEFLY, *flags, **options)


class ChoiceTest(PackTest):
    def test_a_name_that_no_game_would_take_for_a_pack_is_refused(self):
        self.small_game()
        result = self.eggs("pack", "small", "--content-only", "-o", "small.pak", status=2)
        self.assertIn("must end in .zip", result.stderr)
        self.assertFalse((self.folder / "small.pak").exists())

    def test_it_follows_names_and_leaves_out_the_rest(self):
        self.small_game('stage.spawn("rooms/a.xml") require("lib.paths") -- "old.xml"\n')
        used = {
            "rooms/a.xml": '<Scene Version="1"><SceneNode Scene="é b.xml"/></Scene>',
            "rooms/é b.xml": '<Scene Version="1"><ModelNode Model="Models\\Box.obj"/></Scene>',
            "models/box.obj": TRIANGLE_OBJ,
            "lib/paths.lua": 'return { "wall.png" }',
            "wall.png": png(1, 1),
            "wall_normal.png": png(1, 1),
        }
        self.content({**used, "old.xml": EMPTY_SCENE, "old.png": png(1, 1), "box.blend": "x"})
        self.assertEqual(self.packed(), {"main.lua", *used})
        self.assertIn("old.png: left out", self.pack().stderr)
        self.assertEqual(self.from_pack().stderr, "")

    def test_what_is_cooked_into_another_file_is_not_called_left_out(self):
        self.small_game('print("pictures.atlas.xml")')
        self.content({"pictures.atlas.xml": '<Atlas Version="1"/>', "pictures/a.png": png(1, 1)})
        self.assertEqual(self.pack().stderr, "")

    def test_a_name_that_is_built_takes_all_that_it_could_be(self):
        self.small_game('stage.spawn("level" .. 1 .. ".xml") print(("boss/%d.xml"):format(1))')
        used = {"level1.xml", "level2.xml", "boss/7.xml"}
        self.content({name: EMPTY_SCENE for name in (*used, "other.xml")})
        self.assertEqual(self.packed(), {"main.lua", *used})

    def test_the_project_keeps_files_folders_and_patterns(self):
        keeps = "".join(f'<Keep Files="{name}"/>' for name in ("a.xml", "words", "*.png"))
        self.small_game(children=keeps)
        kept = {
            "a.xml": '<Scene Version="1"><SceneNode Scene="b.xml"/></Scene>',
            "b.xml": EMPTY_SCENE,
            "words/fr/all.txt": "œuf",
            "c.png": png(1, 1),
        }
        self.content({**kept, "d.xml": EMPTY_SCENE})
        self.assertEqual(self.packed(), {"main.lua", *kept})

    def test_what_was_left_out_says_how_to_keep_it(self):
        self.small_game('stage.spawn(("lmx.a"):reverse())')
        self.content({"a.xml": EMPTY_SCENE})
        self.pack()
        self.assertRegex(self.from_pack().stderr, "a.xml.* is not in the pack; a <Keep>")

    def test_the_same_content_gives_the_same_bytes(self):
        self.small_game(attributes='Icon="icon.png"')
        self.content({"icon.png": png(2, 2)})
        self.pack()
        first = (self.folder / "small.zip").read_bytes()
        os.utime(self.folder / "small/content/main.lua", (0, 0))
        self.environment.update(TZ="Asia/Tokyo", XDG_CACHE_HOME=str(self.folder / "cache"))
        self.pack()
        self.assertEqual((self.folder / "small.zip").read_bytes(), first)

    def test_faults_in_the_content_stop_it(self):
        outside = self.write("outside.xml", EMPTY_SCENE)
        faults = {
            '<ModelNode Model="gone.glb"/>': "a.xml:2: cannot find 'gone.glb'",
            '<ModelNode Model="bad.glb"/>': "bad.glb",
            '<SceneNode Scene="../../outside.xml"/>': "outside the project",
            f'<SceneNode Scene="{outside}"/>': "a.xml:2: .* is a path on this machine",
            "<Unclosed>": "a.xml:2: ",
        }
        self.small_game('stage.spawn("a.xml")')
        for node, message in faults.items():
            with self.subTest(node):
                self.content({"a.xml": f'<Scene Version="1">\n{node}</Scene>', "bad.glb": "x"})
                self.assertRegex(self.pack(status=1).stderr, message)
                self.assertFalse((self.folder / "small.zip").exists())

    def test_faults_in_the_project_stop_it(self):
        self.small_game(children='<Keep Files="nothing*"/>')
        self.assertIn("matches nothing", self.pack(status=1).stderr)
        self.small_game(attributes='Icon="gone.png"')
        self.assertIn("cannot find 'gone.png'", self.pack(status=1).stderr)
        self.small_game(attributes='Content=".."')
        self.assertIn("inside the project", self.pack(status=1).stderr)

    def test_it_replaces_nothing_but_a_pack(self):
        self.small_game()
        mine = self.write("small.zip", "my own")
        self.assertIn("in the way", self.pack(status=1).stderr)
        self.assertEqual(mine.read_text(), "my own")


class DamageTest(PackTest):
    def setUp(self):
        super().setUp()
        self.small_game(attributes='Icon="icon.png"')
        self.content({"icon.png": png(4, 4)})
        self.pack()
        self.zip = self.folder / "small.zip"
        self.whole = self.zip.read_bytes()

    def rewrite(self, changes):
        """As another tool would, with no seal. None removes a file."""
        self.zip.write_bytes(self.whole)
        with zipfile.ZipFile(self.zip) as archive:
            files = {name: archive.read(name) for name in archive.namelist()} | changes
        with zipfile.ZipFile(self.zip, "w") as archive:
            for name, contents in files.items():
                if contents is not None:
                    archive.writestr(zipfile.ZipInfo(name), contents)

    def assert_damaged(self):
        self.assertRegex(self.from_pack(status=1).stderr, r"\A.*small.zip: the pack is damaged")

    def test_a_pack_that_is_cut_short(self):
        for size in (0, 1, 30, len(self.whole) // 2, len(self.whole) - 40, len(self.whole) - 1):
            with self.subTest(size):
                self.zip.write_bytes(self.whole[:size])
                self.assert_damaged()

    def test_a_changed_byte(self):
        for place in (*range(0, len(self.whole) - 26, 53), len(self.whole) - 1):
            with self.subTest(place):
                changed = bytearray(self.whole)
                changed[place] ^= 0x10
                self.zip.write_bytes(changed)
                self.assert_damaged()

    def test_another_tool_may_rewrite_it(self):
        self.rewrite({"content/main.lua": "return { start = function() game.report{ a = 7 } end }"})
        self.assertIn('"a": 7', self.from_pack().stdout)

    def test_a_pack_of_another_release(self):
        self.rewrite({".eggs/format": "EGGS pack 2\n"})
        self.assertIn("another release", self.from_pack(status=1).stderr)
        self.rewrite({".eggs/format": None})
        self.assert_damaged()

    def test_names_that_lead_out_are_refused_and_nothing_is_written(self):
        names = ["../out", "content/../../out", f"{self.folder}/out", "..\\out", "a//b", "a\nb"]
        for name in names:
            with self.subTest(name):
                self.rewrite({name: "x"})
                before = files_under(self.folder.parent)
                self.assert_damaged()
                self.assertEqual(files_under(self.folder.parent), before)


class WritingTest(PackTest):
    def test_a_save_cannot_leave_the_games_own_folder(self):
        for name in ("../../out", f"{self.folder}/out", "a/../../../out"):
            self.small_game(f'game.save("{name}", {{ 1 }})')
            before = files_under(self.folder.parent)
            self.assertRegex(self.eggs("run", "small", *BRIEFLY).stderr, "main.lua:1: .*name")
            self.assertEqual(files_under(self.folder.parent), before)

    def test_names_in_a_scene_write_only_in_the_cache(self):
        self.environment["XDG_CACHE_HOME"] = str(self.folder / "cache")
        self.small_game('stage.spawn("a.xml")')
        model = self.write("far/box.obj", TRIANGLE_OBJ)
        nodes = [f'<ModelNode Model="{name}"/>' for name in (model, "../../far/box.obj")]
        self.content({"a.xml": f'<Scene Version="1">{"".join(nodes)}</Scene>'})
        before = files_under(self.folder.parent)
        self.play("eggs", "run", "small", *BRIEFLY)
        shutil.rmtree(self.folder / "cache/eggs")
        self.assertEqual(files_under(self.folder.parent), before)


class ExampleTest(PackTest):
    def test_a_game_plays_the_same_from_its_pack(self):
        game = SOURCE / "examples/roundup"
        flags = ("--headless", "--bot", "--seed", 2, "--ticks", 120)
        self.eggs("pack", game, "--content-only", "-o", "game.zip")
        loose = self.play("eggs", "run", game, *flags)
        self.assertEqual(self.play("eggs", "run", game, "--project", "game.zip", *flags), loose)


if __name__ == "__main__":
    unittest.main()
