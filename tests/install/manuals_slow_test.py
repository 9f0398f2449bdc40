"""The manual pages, bash's completion and the desktop entries that are installed."""

import configparser
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from programs import BIN, SOURCE

GAMES = [project.parent.name for project in SOURCE.glob("games/*/project.xml")]
COMPLETE = """source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
"_${1//-/_}"; echo "${COMPREPLY[@]}" """


def flags_in_help(*command):
    text = subprocess.check_output([BIN / command[0], *command[1:], "--help"], text=True)
    return re.findall(r"^  (?:-\w, )?(--[\w-]+)", text, re.MULTILINE)


class ManualsTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory(prefix="eggs-test-")
        cls.addClassCleanup(scratch.cleanup)
        cls.share = Path(scratch.name) / "un préfixe/share"
        subprocess.run(["cmake", "--install", BIN.parent, "--component", "manual",
                        "--prefix", cls.share.parent], check=True, stdout=subprocess.DEVNULL)

    def complete(self, *words):
        script = self.share / "bash-completion/completions" / words[0]
        command = ["bash", "-c", COMPLETE, "-", script, *words]
        return subprocess.check_output(command, text=True).split()

    def test_every_flag_is_in_its_manual_page_and_is_completed(self):
        commands = re.findall(r"^COMMAND\((\w+)", (SOURCE / "tools/eggs/commands.def").read_text(),
                              re.MULTILINE)
        self.assertEqual(self.complete("eggs", ""), commands)
        for command in [["bacon"], *([game] for game in GAMES), *(["eggs", c] for c in commands)]:
            with self.subTest(command):
                flags = flags_in_help(*command)
                page, = self.share.glob(f"man/*/{'-'.join(command)}.[16]")
                listed = re.findall(r"\\fB(--[\w-]+)", page.read_text().replace("\\-", "-"))
                self.assertEqual(listed, flags)
                self.assertLessEqual(set(flags), set(self.complete(*command, "--")))

    def test_bash_completes_choices_and_leaves_files_to_itself(self):
        self.assertEqual(self.complete("orzam", "--difficulty", ""), ["easy", "normal", "hard"])
        self.assertEqual(self.complete("orzam", "--quality", "=", "h"), ["high"])
        self.assertEqual(self.complete("eggs", "render", "a", "--renderer", "f"), ["forward"])
        self.assertEqual(self.complete("eggs", "run", ".", "--headl"), ["--headless"])
        self.assertEqual(self.complete("eggs", "re"), ["render"])
        self.assertEqual(self.complete("eggs", "render", "-o", ""), [])
        self.assertEqual(self.complete("eggs", "render", ""), [])

    def test_the_editor_and_each_game_have_an_entry_with_an_icon(self):
        for name in ["bacon", *GAMES]:
            file = configparser.ConfigParser(interpolation=None)
            file.read(self.share / f"applications/{name}.desktop", encoding="utf-8")
            entry = file["Desktop Entry"]
            self.assertEqual(entry["Exec"].split()[0], name)
            self.assertTrue(entry["Name"] and entry["Comment"], name)
            icons = [*self.share.glob("icons/hicolor/*/apps/*"), *self.share.glob("pixmaps/*")]
            self.assertIn(entry["Icon"] + ".png", [icon.name for icon in icons])


if __name__ == "__main__":
    unittest.main()
