"""What a game's compiler and linker see of the engine."""

import re
import subprocess
import unittest

from programs import BIN, SOURCE


class SurfaceTest(unittest.TestCase):
    def test_each_modules_header_compiles_alone_as_c_and_as_cpp(self):
        headers = sorted(map(str, (SOURCE / "include/eggs").glob("*.h")))
        flags = ["-fsyntax-only", "-Wall", "-Wextra", "-pedantic", "-Werror", f"-I{SOURCE}/include"]
        for compiler in (["gcc", "-xc", "-std=c11"], ["g++", "-xc++", "-std=c++11"]):
            result = subprocess.run(compiler + flags + headers, capture_output=True, text=True)
            self.assertEqual(result.returncode, 0, result.stderr)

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
