"""eggs cook, and the cache under rough treatment."""

import os
import subprocess
import time
import unittest

from models import TRIANGLE_OBJ, ModelTest, png
from programs import BIN


class CookTest(ModelTest):
    def setUp(self):
        super().setUp()
        self.write("art/a.obj", "mtllib a.mtl\nusemtl paint\n" + TRIANGLE_OBJ)
        self.write("art/a.mtl", "newmtl paint\nmap_Kd skin.png\n")
        self.write("art/skin.png", png(4, 4))
        self.write("art/deep/b.obj", TRIANGLE_OBJ)

    def cook(self, status=0):
        return self.run_program("eggs", "cook", "art", status=status).stdout.strip()

    def cached(self):
        return sorted(path for path in self.cache.rglob("*") if path.is_file())

    def start(self):
        return subprocess.Popen(
            [BIN / "eggs", "cook", self.folder / "art"],
            env=self.environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )

    def test_only_what_changed_is_cooked(self):
        before = sorted(self.folder.rglob("*"))
        self.assertEqual(self.cook(), "3 cooked, 0 up to date, 0 failed")
        self.assertEqual(sorted(self.folder.rglob("*")), before)
        self.write("art/skin.png", png(4, 4))
        self.write("art/notes.txt", "nothing to cook")
        self.assertEqual(self.cook(), "0 cooked, 3 up to date, 0 failed")
        self.write("art/skin.png", png(2, 2))
        self.assertEqual(self.cook(), "2 cooked, 1 up to date, 0 failed")
        self.write("art/deep/folder.import", '<Import Version="1" Scale="2"/>')
        self.assertEqual(self.cook(), "1 cooked, 2 up to date, 0 failed")

    def test_an_edit_that_keeps_the_size_and_the_time_is_seen(self):
        file = self.folder / "art/deep/b.obj"
        self.info(file)
        old = file.stat()
        file.write_text(TRIANGLE_OBJ.replace("2 3\nf", "7 3\nf"))
        os.utime(file, ns=(old.st_atime_ns, old.st_mtime_ns))
        self.assertEqual(self.info(file)["bounds"][1], [1, 7, 3])

    def test_identical_textures_are_stored_once(self):
        self.write("art/deep/copy.png", png(4, 4))
        self.cook()
        self.assertEqual(len(list(self.cache.glob("eggs/objects/*"))), 1)

    def test_a_bad_file_is_one_error_and_the_rest_cook(self):
        self.write("art/bad.glb", b"glTF\2\0\0\0\xff\0\0\0")
        self.assertEqual(self.cook(status=1), "3 cooked, 0 up to date, 1 failed")
        self.assertEqual(self.cook(status=1), "0 cooked, 3 up to date, 1 failed")

    def test_one_file_can_be_cooked_or_checked(self):
        result = self.run_program("eggs", "cook", "art/a.obj")
        self.assertEqual(result.stdout, "1 cooked, 0 up to date, 0 failed\n")
        self.run_program("eggs", "check", "art/a.obj")
        result = self.run_program("eggs", "check", self.write("bad.obj", "v 1 2"), status=1)
        self.assertIn("bad.obj:1: the vertex", result.stderr)

    def test_damage_to_any_cached_file_is_mended(self):
        self.cook()
        for path in self.cached():
            good = path.read_bytes()
            middle = len(good) // 2
            for bad in (good[:middle], good[:middle] + b"\xa5" + good[middle:][1:]):
                path.write_bytes(bad)
                self.cook()
                self.assertEqual(path.read_bytes(), good)

    def test_loading_mends_damage_too(self):
        self.cook()
        for path in self.cache.glob("eggs/objects/*"):
            path.write_bytes(b"")
        self.assertIn("colour map 4x4", self.run_program("eggs", "info", "art/a.obj").stdout)

    def test_cooks_at_once_and_killed_ones_leave_it_sound(self):
        for index in range(6):
            self.write(f"art/{index}.png", png(64, 64, (index, 0, 0, 255)))
        for seconds in (0.005, 0.03):
            cook = self.start()
            time.sleep(seconds)
            cook.kill()
            cook.wait()
        cooks = [self.start() for _ in range(3)]
        self.assertEqual([cook.wait() for cook in cooks], [0, 0, 0])
        self.assertEqual(self.cook(), "0 cooked, 9 up to date, 0 failed")

    def test_a_project_cooks_its_content_and_lends_its_textures(self):
        self.write("project.xml", '<Project Version="1" Content="art"/>')
        self.write("sources/unused.obj", "rubbish")
        self.write("art/x/y/c.obj", "mtllib c.mtl\nusemtl paint\n" + TRIANGLE_OBJ)
        self.write("art/x/y/c.mtl", "newmtl paint\nmap_Kd skin.png\n")
        result = self.run_program("eggs", "cook", ".")
        self.assertEqual(result.stdout, "4 cooked, 0 up to date, 0 failed\n")
        self.assertNotIn("warning", result.stderr)
        self.assertEqual(self.cook(), "0 cooked, 4 up to date, 0 failed")

    def test_what_nothing_uses_leaves_the_cache_after_a_day(self):
        self.cook()
        for name in ("a.obj", "skin.png"):
            (self.folder / "art" / name).unlink()
        self.write("art/new.obj", TRIANGLE_OBJ)
        for path in self.cached():
            os.utime(path, (0, 0))
        self.assertEqual(self.cook(), "1 cooked, 1 up to date, 0 failed")
        self.assertEqual(len(self.cached()), 2)

    def test_a_cache_that_cannot_be_made_has_a_stand_in(self):
        self.environment["XDG_CACHE_HOME"] = str(self.write("a file", ""))
        self.environment["TMPDIR"] = str(self.folder.parent)
        self.assertEqual(self.cook(), "3 cooked, 0 up to date, 0 failed")


if __name__ == "__main__":
    unittest.main()
