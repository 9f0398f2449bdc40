"""What a game's compiler and linker see of the engine."""

import re
import subprocess
import unittest

from programs import BIN, SOURCE


class SurfaceTest(unittest.TestCase):
    def compile(self, compiler, headers):
        flags = ["-fsyntax-only", "-Wall", "-Wextra", "-pedantic", "-Werror", f"-I{SOURCE}/include"]
        result = subprocess.run([*compiler, *flags, *headers], capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_each_header_compiles_alone_as_c(self):
        self.compile(["gcc", "-xc", "-std=c11"], (SOURCE / "include/eggs").rglob("*.h"))

    def test_the_headers_compile_as_old_and_new_cpp(self):
        """Each one alone takes much longer as C++: tests/soak/packages.py does that."""
        for standard in ("c++11", "c++20"):
            self.compile(["g++", "-xc++", f"-std={standard}"], [SOURCE / "include/eggs/eggs.h"])

    def test_eggs_h_gathers_every_module(self):
        gathered = re.findall(r'"eggs/(\w+\.h)"', (SOURCE / "include/eggs/eggs.h").read_text())
        headers = [header.name for header in (SOURCE / "include/eggs").glob("*.h")]
        self.assertCountEqual(gathered + ["eggs.h"], headers)

    def test_every_symbol_starts_with_eggs(self):
        libraries = list((BIN.parent / "lib").glob("libeggs_*.a"))
        self.assertTrue(libraries)
        listing = subprocess.check_output(["nm", "-gj", "--defined-only", *libraries], text=True)
        self.assertEqual(re.findall(r"^(?!eggs_|__)\w+$", listing, re.MULTILINE), [])


if __name__ == "__main__":
    unittest.main()
