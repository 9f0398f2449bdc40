"""eggs run: which program it starts, and how it fails."""

import unittest

from projects import BRIEFLY, ProjectTest

LISTS = """cmake_minimum_required(VERSION 3.22)
project(echo NONE)
add_custom_target(copying ALL cmake -E copy ${PROJECT_SOURCE_DIR}/echo.sh echo VERBATIM)
"""


class RunTest(ProjectTest):
    def built_game(self, script):
        """Its "compiler" copies a script, which is quick."""
        self.write("à b/project.xml", '<Project Version="1" Program="echo"/>')
        self.write("à b/CMakeLists.txt", LISTS)
        self.write("à b/echo.sh", f"#!/bin/sh\n{script}\n").chmod(0o755)

    def test_it_builds_and_hands_over_the_flags_and_the_status(self):
        self.built_game('printf "%s|" "$@"; exit 7')
        printed = self.eggs("run", "à b", "--a", "b c", "$HOME", status=7).stdout
        self.assertEqual(printed, f"--project|{self.folder}/à b|--a|b c|$HOME|")

    def test_it_builds_again_after_an_edit_and_after_a_move(self):
        self.built_game("echo 1")
        self.assertEqual(self.eggs("run", "à b").stdout, "1\n")
        self.built_game("echo 2")
        self.assertEqual(self.eggs("run", "à b").stdout, "2\n")
        self.built_game("echo 3")
        (self.folder / "à b").rename(self.folder / "moved")
        self.assertEqual(self.eggs("run", "moved").stdout, "3\n")

    def test_a_failed_build_shows_why_and_starts_no_older_program(self):
        self.built_game("echo old")
        self.eggs("run", "à b")
        (self.folder / "à b/echo.sh").unlink()
        result = self.eggs("run", "à b", status=1)
        self.assertRegex(result.stderr, r"(?s)echo\.sh.*the build failed")
        self.assertEqual(result.stdout, "")

    def test_what_cannot_run_is_named(self):
        self.eggs("run", status=2)
        self.assertIn("gone", self.eggs("run", "gone", status=1).stderr)
        self.write("a/project.xml", '<Project Version="1"/>')
        self.assertIn("names no Program", self.eggs("run", "a", status=1).stderr)
        self.write("a/project.xml", '<Project Version="1" Program="absent"/>')
        self.assertIn("'absent' is not in", self.eggs("run", "a", status=1).stderr)
        self.small_game("\n)")
        self.assertIn("main.lua:2:", self.eggs("run", "small", *BRIEFLY, status=1).stderr)


if __name__ == "__main__":
    unittest.main()
