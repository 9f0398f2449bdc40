"""Carries out docs/tutorial.md: its files, its edits and its commands, in C and in Lua."""

import re
import shlex
import unittest

from programs import SOURCE
from projects import ProjectTest, packed_content

PARTS = re.compile(
    r"^In (?P<language>C|Lua|both):$|^`(?P<file>\S+)`$|^```(?P<kind>\w+)\n(?P<text>.*?)^```$",
    re.MULTILINE | re.DOTALL,
)


def side_of(diff, signs):
    return "".join(line[1:] for line in diff.splitlines(keepends=True) if line[0] in signs)


class TutorialTest(ProjectTest):
    def edit(self, name, diff):
        text = (self.folder / name).read_text()
        self.assertEqual(text.count(side_of(diff, " -")), 1, f"{name}:\n{diff}")
        self.write(name, text.replace(side_of(diff, " -"), side_of(diff, " +")))

    def carry_out(self, line):
        program, *arguments = shlex.split(line)
        if program == "cd":
            self.folder /= arguments[0]
        elif program != "eggs":
            self.play(self.folder / program, *arguments, "--headless", "--seed", 1, "--ticks", 60)
        elif arguments[0] != "run":
            self.eggs(*arguments)
        elif "--record" in arguments or "--replay" in arguments:
            self.reports.append(self.play("eggs", *arguments, "--headless"))
        else:
            self.play("eggs", *arguments, "--headless", "--seed", 1, "--ticks", 60)

    def follow(self, language):
        self.reports = []
        wanted, file = True, None
        for part in PARTS.finditer((SOURCE / "docs/tutorial.md").read_text()):
            if part["language"]:
                wanted = part["language"] in (language, "both")
            elif part["file"]:
                file = part["file"]
            elif wanted and part["kind"] == "sh":
                for line in part["text"].splitlines():
                    self.carry_out(line)
            elif wanted:
                (self.edit if part["kind"] == "diff" else self.write)(file, part["text"])

    def assert_what_it_promises(self):
        recorded, replayed = self.reports
        self.assertEqual(recorded, replayed)
        content = packed_content(self.folder / "dist/content.zip")
        self.assertIn("props/zapper.xml", content)
        self.assertNotIn("test_bed.xml", content)
        self.assertIn("Night in the Henhouse", (self.folder / "dist/README.txt").read_text())

        standing = "eggs run . --scene test_bed.xml --headless --seed 1 --ticks 900".split()
        self.assertEqual(self.play(*standing)["outcome"], "unfinished")
        self.write("content/props/zapper.xml", '<Scene Version="1"/>')
        self.assertEqual(self.play(*standing)["outcome"], "lost")

    def test_in_c(self):
        self.follow("C")
        self.assert_what_it_promises()

    def test_in_lua(self):
        self.follow("Lua")
        self.assert_what_it_promises()


if __name__ == "__main__":
    unittest.main()
