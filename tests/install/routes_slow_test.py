"""`cmake --install`, and games that find the result after it has been moved."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from programs import BIN, SOURCE
from stranger import StrangerTest


class RoutesTest(StrangerTest):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory(prefix="eggs-test-")
        cls.addClassCleanup(scratch.cleanup)
        first = Path(scratch.name) / "first"
        subprocess.run(["cmake", "--install", BIN.parent, "--component", "engine",
                        "--prefix", first], check=True, stdout=subprocess.DEVNULL)
        cls.prefix = first.rename(Path(scratch.name) / "moteur déplacé")

    def test_find_package_gives_the_whole_engine(self):
        flag = f"-DCMAKE_PREFIX_PATH={self.prefix}"
        finding = "find_package(eggs 0.1 REQUIRED)"
        self.check_game(self.build_with_cmake(finding, "eggs::eggs", flag))

    def test_a_project_in_cpp_alone_finds_one_part_in_the_build_folder(self):
        finding = "find_package(eggs REQUIRED COMPONENTS app)\nfind_package(eggs REQUIRED)"
        flag = f"-DCMAKE_PREFIX_PATH={BIN.parent}"
        self.check_game(self.build_with_cmake(finding, "eggs::app", flag, language="CXX"))

    def test_a_part_that_does_not_exist_is_named(self):
        result = self.configure("find_package(eggs REQUIRED COMPONENTS network)", "eggs::eggs",
                                f"-DCMAKE_PREFIX_PATH={self.prefix}", status=1)
        self.assertIn('EGGS has no part "network"', result.stderr)

    def test_pkg_config_gives_the_whole_engine(self):
        self.check_game(self.build_with_pkg_config(self.prefix, "eggs"))

    def test_each_part_links_whole_with_only_what_its_package_names(self):
        """So a part's list of what it uses is complete, and in an order that the linker takes."""
        main = self.write("main.c", "int main(void) { return 0; }\n")
        self.command("gcc", "-c", main)
        for part in sorted(lists.parent.name for lists in SOURCE.glob("src/*/CMakeLists.txt")):
            text = (self.prefix / f"lib/pkgconfig/eggs-{part}.pc").read_text()
            own, *rest = re.search(r"^Libs: \S+ (.*)", text, re.MULTILINE)[1].split()
            with self.subTest(part):
                self.command("gcc", "main.o", f"-L{self.prefix}/lib", "-s", "-Wl,--whole-archive",
                             own, "-Wl,--no-whole-archive", *rest)

    def test_the_kit_needs_no_lua(self):
        self.assertNotIn("-llua", (self.prefix / "lib/pkgconfig/eggs-kit.pc").read_text())

    def test_the_packages_name_no_folder_of_the_build(self):
        for file in [*self.prefix.glob("lib/pkgconfig/*"), *self.prefix.glob("lib/cmake/*/*")]:
            self.assertNotIn(str(SOURCE), file.read_text(), file)
        self.assertEqual([path for path in self.prefix.rglob("*") if path.is_symlink()], [])


if __name__ == "__main__":
    unittest.main()
