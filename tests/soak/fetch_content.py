"""A game that fetches HEAD from a git URL, with the checkout hidden."""

import os
import shutil
import subprocess
import unittest

from programs import SOURCE
from stranger import StrangerTest, without_checkout

FETCH = """include(FetchContent)
FetchContent_Declare(eggs GIT_REPOSITORY "file://{url}" GIT_TAG {commit})
FetchContent_MakeAvailable(eggs)"""


class FetchTest(StrangerTest):
    def hide_packages(self, *names):
        """Gives pkg-config a folder with all its files but these."""
        folder = self.folder / "pkgconfig"
        folder.mkdir()
        places = self.command("pkg-config", "--variable=pc_path", "pkg-config").stdout
        for place in filter(os.path.isdir, reversed(places.strip().split(":"))):
            shutil.copytree(place, folder, dirs_exist_ok=True, symlinks=True,
                            ignore=shutil.ignore_patterns(*names))
        self.environment["PKG_CONFIG_LIBDIR"] = str(folder)

    def test_it_builds_only_what_the_game_needs(self):
        url = self.home / "dépôt nu.git"
        self.command("git", "clone", "--bare", "--no-hardlinks", SOURCE, url)
        commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=SOURCE, text=True)
        self.hide_packages("lua*", "gtk4*", "cmocka.pc")
        self.wrapper = without_checkout()
        self.environment["CCACHE_DISABLE"] = "1"
        self.configure(FETCH.format(url=url, commit=commit.strip()), "eggs::app")
        engine = self.game / "build/_deps/eggs-build"
        self.assertIn("-O2", (engine / "src/core/CMakeFiles/eggs_core.dir/flags.make").read_text())

        # A kind of build with no flags at all takes the least time.
        self.command("cmake", self.game / "build", "-DCMAKE_BUILD_TYPE=Plain")
        program = self.build()
        shutil.rmtree(url)
        self.check_game(program)
        self.assertEqual(os.listdir(engine / "bin"), ["eggs-import"])
        self.assertFalse((engine / "lib/libeggs_script.a").exists())
        result = self.command("cmake", "--build", self.game / "build", "--target",
                              "eggs-needs-lua5.4", status=2)
        self.assertIn("eggs_script needs lua5.4", result.stdout)
        self.command("cmake", "--install", self.game / "build", "--prefix", self.home / "installed")
        self.assertFalse((self.home / "installed").exists())


if __name__ == "__main__":
    unittest.main()
