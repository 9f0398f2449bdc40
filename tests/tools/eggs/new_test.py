"""eggs new: what it writes, and what it refuses to touch."""

import os
import shlex
import unittest
from xml.etree import ElementTree

from projects import AWKWARD_NAME, BRIEFLY, ProjectTest, files_under


class NewTest(ProjectTest):
    def test_the_folders_name_is_the_title_and_a_tame_form_of_it_is_the_programs(self):
        programs = {
            "My Game!": "my-game",
            AWKWARD_NAME: "jeu-d-été-co",
            '<"%s" $(x) @NAME@>': "s-x-name",
            "all": "all-game",
            "?!": "game",
        }
        for title, program in programs.items():
            with self.subTest(title):
                game = self.new_game(title)
                project = ElementTree.parse(game / "project.xml").getroot()
                self.assertEqual((project.get("Title"), project.get("Program")), (title, program))
                self.assertIn(f'OUTPUT_NAME "{program}"', (game / "CMakeLists.txt").read_text())
                self.assertTrue((game / "CREDITS.txt").read_text().startswith(title + "\n"))

    def test_no_placeholder_is_left(self):
        for name, flags in {"c": [], "lua": ["--lua"]}.items():
            for file, contents in files_under(self.new_game(name, *flags)).items():
                self.assertNotRegex(contents, rb"@(NAME|TITLE)@", file)

    def test_the_commands_that_it_suggests_can_be_pasted(self):
        for name in (AWKWARD_NAME, "deep/down/game", "-dash"):
            lines = self.eggs("new", "--lua", "--", name).stdout.splitlines()
            run, edit = (shlex.split(line) for line in lines[1:])
            self.assertEqual(self.play(*run, *BRIEFLY)["ticks"], 5)
            self.assertTrue((self.folder / edit[1]).samefile(self.folder / name))

    def test_it_writes_nothing_if_anything_is_in_the_way(self):
        obstacles = ["project.xml", "src/main.c", "content/icon.png", "content", "src/bot.c/x"]
        for number, obstacle in enumerate(obstacles):
            with self.subTest(obstacle):
                self.write(f"{number}/{obstacle}", "mine")
                self.assertIn("is there already", self.eggs("new", number, status=1).stderr)
                self.assertEqual(files_under(self.folder / str(number)), {obstacle: b"mine"})

    def test_a_second_call_changes_nothing(self):
        game = self.new_game("game")
        before = files_under(game)
        self.eggs("new", "game", status=1)
        self.eggs("new", "game", "--lua", status=1)
        self.assertEqual(files_under(game), before)

    def test_it_writes_through_no_link(self):
        (self.folder / "game").mkdir()
        os.symlink(self.folder / "elsewhere", self.folder / "game/project.xml")
        self.eggs("new", "game", status=1)
        self.assertFalse((self.folder / "elsewhere").exists())

    def test_a_fresh_repository_keeps_its_own_files(self):
        own = {"README.md": b"mine", ".gitignore": b"*.o", "notes.txt": b"ideas"}
        for name, contents in own.items():
            self.write(name, contents)
        self.eggs("new", ".", "--lua")
        self.assertLess(own.items(), files_under(self.folder).items())
        self.assertIn('Title="work"', (self.folder / "project.xml").read_text())

    def test_wrong_calls(self):
        for arguments in ([], ["a", "b"], [""], ["a", "--python"]):
            self.eggs("new", *arguments, status=2)
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
