"""The folder that eggs pack makes, and what its player sees."""

import re
import subprocess
import unittest

from desktop import DesktopTest, stop
from models import png
from projects import BRIEFLY, ProjectTest, files_under

NEVER_PACKED = r"ld-linux|lib(c|m|dl|rt|pthread)\.so|libstdc\+\+|libgcc_s|linux-vdso"


class FolderTest(ProjectTest):
    def test_it_holds_the_libraries_the_licences_and_what_it_needs(self):
        self.small_game(attributes='Title="Œufs" Credits="thanks.txt"')
        self.write("small/thanks.txt", "To the hens")
        self.write("small/COPYING", "Mine")
        result = self.eggs("pack", "small", "-o", "out")
        self.assertEqual(result.stderr, "")
        out = self.folder / "out"
        files = files_under(out)
        self.assertEqual(files["CREDITS.txt"], b"To the hens")
        self.assertEqual(files["licenses/game.txt"], b"Mine")
        self.assertIn(b"MIT", files["licenses/eggs.txt"])
        self.assertIn(b"Bitstream", files["licenses/fonts.txt"])

        libraries = list(out.rglob("*.so*"))
        packages = [line.split()[1] for line in files["licenses/libraries.txt"].splitlines()[3:]]
        self.assertEqual(len(packages), len(libraries))
        for package in packages:
            self.assertIn(f"licenses/{package.decode()}.txt", files)

        for line in subprocess.check_output(["ldd", out / "small"], text=True).splitlines():
            name = line.split()[0]
            shipped = any(library.name == name for library in libraries)
            self.assertEqual(shipped, not re.search(NEVER_PACKED, name), name)
            self.assertEqual(f"{out}/lib/{name}" in line, f"lib/{name}" in files, line)

        versions = subprocess.check_output(["readelf", "-VW", out / "small", *libraries], text=True)
        glibc = f"glibc 2.{max(map(int, re.findall(r'GLIBC_2[.]([0-9]+)', versions)))} or later"
        self.assertIn(glibc, result.stdout)
        self.assertRegex(files["README.txt"].decode(), f"(?s)^Œufs\n.*{glibc}")

    def test_packing_again_replaces_only_its_own_files(self):
        self.small_game()
        self.write("out/notes.txt", "mine")
        self.eggs("pack", "small", "-o", "out")
        self.small_game("game.report({ edition = 2 })")
        self.eggs("pack", "small", "-o", "out")
        self.assertEqual(self.play(self.folder / "out/small", *BRIEFLY)["edition"], 2)
        self.assertEqual((self.folder / "out/notes.txt").read_text(), "mine")

        self.write("out/README.txt", "edited")
        before = files_under(self.folder / "out")
        self.assertIn("in the way", self.eggs("pack", "small", "-o", "out", status=1).stderr)
        self.assertTrue(files_under(self.folder / "out") == before)

    def test_a_receipt_cannot_remove_what_is_outside(self):
        self.small_game()
        outside = self.write("keep/me", "mine")
        self.write("out/.eggs-packed", f"{0:016} ../keep/me\n{0:016} {outside}\n{0:016} link/me\n")
        (self.folder / "out/link").symlink_to("../keep")
        self.eggs("pack", "small", "-o", "out")
        self.assertEqual(outside.read_text(), "mine")

    def test_a_game_that_does_not_start_is_not_packed(self):
        for start in (")", "error('broken')"):
            self.small_game(start)
            printed = self.eggs("pack", "small", "-o", "out", status=1).stderr
            self.assertRegex(printed, r"(?s)main.lua:1:.*not packed")
            self.assertFalse((self.folder / "out").exists())

    def test_wrong_places(self):
        self.small_game()
        self.eggs("pack", "small", status=2)
        self.eggs("pack", "small", "-o", "small/content/out", status=1)
        self.eggs("pack", "small", "-o", self.write("file", "mine"), status=1)
        self.assertEqual(len(files_under(self.folder)), 3)


class WindowTest(DesktopTest, ProjectTest):
    def setUp(self):
        super().setUp()
        self.small_game(attributes='Title="Œufs brouillés" Icon="icon.png"')
        self.write("small/content/icon.png", png(2, 2, (0x12, 0x34, 0x56, 255)))
        self.eggs("pack", "small", "-o", "out")
        self.program = self.folder / "out/small"
        self.log = self.folder.parent / "state/small/error.log"

    def test_its_window_has_the_title_and_the_icon(self):
        self.start_program(self.program, "--size", "320x180")
        self.assertEqual(self.xdotool("getwindowname", self.window), "Œufs brouillés\n")
        command = ["xprop", "-id", self.window, "-f", "_NET_WM_ICON", "32x", "_NET_WM_ICON"]
        icon = subprocess.check_output(command, env=self.environment, text=True)
        self.assertIn("0x2, 0x2, 0xff123456", icon)

    def find_dialog(self):
        """xdotool cannot read the name of SDL's dialog."""
        command = ["xwininfo", "-root", "-children"]
        listing = subprocess.run(command, env=self.environment, capture_output=True).stdout
        return re.search(r'(0x\w+) "small": \(\)', listing.decode(errors="replace"))

    def assert_tells(self, cause):
        game = subprocess.Popen([self.program], env=self.environment, stderr=subprocess.DEVNULL)
        self.addCleanup(stop, game)
        dialog = self.wait_for(self.find_dialog, "the dialog")[1]
        self.assertIn(cause, self.log.read_text())

        def dismissed():
            self.xdotool("windowfocus", dialog, "key", "Return")
            return game.poll() is not None

        self.wait_for(dismissed, "the dialog to close")
        self.assertEqual(game.returncode, 1)

    def test_a_game_that_cannot_start_shows_a_dialog_and_writes_a_log(self):
        self.environment["MESA_GL_VERSION_OVERRIDE"] = "2.1"
        self.assert_tells("no OpenGL 3.3")
        pack = self.folder / "out/content.zip"
        pack.write_bytes(pack.read_bytes()[:200])
        self.assert_tells("the pack is damaged")

        pack.unlink()
        del self.environment["DISPLAY"]
        self.assertIn("content.zip", self.run_program(self.program, status=1).stderr)
        self.assertIn("content.zip", self.log.read_text())


if __name__ == "__main__":
    unittest.main()
