"""The .deb and the archive of `./dev package`, from outside the checkout and with it hidden."""

import os
import re
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from programs import SOURCE
from stranger import StrangerTest, without_checkout

GAMES = [project.parent.name for project in SOURCE.glob("games/*/project.xml")]

# Types a line and a tab into a real zsh, and prints what the line has become.
ZSH = r"""zmodload zsh/zpty
zpty shell zsh -f
zpty -w shell "fpath=(${(q)1} \$fpath); autoload compinit; compinit -u -D"
zpty -w shell $2$'\t\x01print -r BEGIN$((1)) \x05 END$((1))'
zpty -r shell text '*END1*'
print -r -- ${${text##*BEGIN1 }%% END1*}"""


class PackagesTest(StrangerTest):
    @classmethod
    def setUpClass(cls):
        made = subprocess.check_output([SOURCE / "dev", "package"], text=True).splitlines()
        cls.deb, archive = made
        scratch = tempfile.TemporaryDirectory(prefix="eggs-test-")
        cls.addClassCleanup(scratch.cleanup)
        subprocess.run(["tar", "-xf", archive, "-C", scratch.name], check=True)
        top, = Path(scratch.name).iterdir()
        cls.prefix = top.rename(top.with_name("moteur déplacé"))
        cls.wrapper = without_checkout()

    def test_the_archive_has_four_folders_and_names_none_of_this_machine(self):
        self.assertEqual(sorted(os.listdir(self.prefix)), ["bin", "include", "lib", "share"])
        for file in self.prefix.rglob("*"):
            self.assertTrue(file.resolve(strict=True).is_relative_to(self.prefix.resolve()), file)
            if file.is_file() and file.suffix != ".zip":
                self.assertFalse(bytes(SOURCE) in file.read_bytes(), file)
        for pack in self.prefix.glob("share/eggs/*.zip"):
            with zipfile.ZipFile(pack) as files:
                for name in files.namelist():
                    self.assertFalse(bytes(SOURCE) in files.read(name), f"{pack.name}: {name}")

    def test_each_game_plays_and_draws_without_cooking(self):
        for game in GAMES:
            with self.subTest(game):
                result = self.command(self.prefix / "bin" / game, "--headless", "--bot", "--seed",
                                      1, "--ticks", 300, "--size", "320x180", "--screenshot=a.png")
                self.assertEqual(result.stderr, f"{game}: wrote a.png\n")
                self.assertEqual(list(self.home.glob("cache/eggs/entries/*")), [])

    def test_each_games_project_is_whole(self):
        for game in GAMES:
            with self.subTest(game):
                self.command(self.prefix / "bin/eggs", "check", self.prefix / "share/eggs" / game)

    def test_find_package(self):
        flag = f"-DCMAKE_PREFIX_PATH={self.prefix}"
        self.check_game(self.build_with_cmake("find_package(eggs REQUIRED)", "eggs::eggs", flag))

    def test_pkg_config(self):
        self.check_game(self.build_with_pkg_config(self.prefix, "eggs-app"))

    def test_each_header_compiles_alone_as_cpp(self):
        self.command("g++", "-xc++", "-std=c++11", "-fsyntax-only", "-Wall", "-Wextra", "-pedantic",
                     "-Werror", "-I", self.prefix / "include", *self.prefix.glob("include/**/*.h"))

    def test_zsh_and_fish_complete(self):
        share = self.prefix / "share"
        lines = {"eggs rend": "render", "eggs render --qual": "--quality",
                 "eggs view a --renderer f": "forward", "orzam --difficulty h": "hard"}
        for line, word in lines.items():
            with self.subTest(line):
                typed = self.command("timeout", 60, "zsh", "-fc", ZSH, "-",
                                     share / "zsh/site-functions", line).stdout
                self.assertEqual(typed.split()[-1].rstrip("="), word)
                script = share / f"fish/vendor_completions.d/{line.split()[0]}.fish"
                offered = self.command("fish", "--no-config", "-c",
                                       "source $argv[1]; complete -C $argv[2]", script, line).stdout
                self.assertEqual(re.findall(r"^[^\t\n]+", offered, re.MULTILINE), [word])

    def test_the_links_between_the_pages_of_the_manual_lead_somewhere(self):
        dead = []
        for page in self.prefix.glob("share/doc/eggs/**/*.md"):
            text = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
            targets = re.findall(r"\]\((?!\w+:|#)([^)#]+)", text)
            dead += [f"{page.name}: {to}" for to in targets if not (page.parent / to).exists()]
        self.assertEqual(dead, [])

    def test_the_desktop_entries_are_valid(self):
        entries = list(self.prefix.glob("share/applications/*"))
        self.assertEqual(len(entries), len(GAMES) + 1)
        self.assertEqual(self.command("desktop-file-validate", *entries).stdout, "")

    def test_lintian_finds_nothing(self):
        result = subprocess.run(["lintian", "--fail-on", "error,warning", self.deb],
                                capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout)


if __name__ == "__main__":
    unittest.main()
