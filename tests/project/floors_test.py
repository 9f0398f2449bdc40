"""The check of the floors finds each kind of wrong include."""

import sys
import unittest

from programs import SOURCE, ProgramTest

sys.path.insert(0, str(SOURCE / "scripts"))
import floors  # noqa: E402


class FloorsTest(ProgramTest):
    def test_lower_floors_and_a_modules_own_headers_are_allowed(self):
        self.write("src/render/a.c", '#include "render/a.h"\n#include "eggs/gpu.h"\n')
        self.write("games/toy/src/a.c", '#include <eggs/eggs.h>\n#include "rules.h"\n')
        self.assertEqual(list(floors.problems(self.folder)), [])

    def test_wrong_includes_are_named_by_file_and_line(self):
        for file, include in [
            ("src/render/a.c", '"eggs/sprite.h"'),
            ("src/render/a.c", '"level/tile.h"'),
            ("src/render/a.c", '"eggs/eggs.h"'),
            ("src/render/a.c", "<epoxy/gl.h>"),
            ("src/app/a.c", "<SDL.h>"),
            ("include/eggs/core/a.h", "<cglm/cglm.h>"),
            ("games/toy/src/a.c", '"core/array.h"'),
        ]:
            with self.subTest(include):
                path = self.write(file, f"\n#include {include}\n")
                found = list(floors.problems(self.folder))
                path.unlink()
                self.assertEqual([text.split(": ")[0] for text in found], [f"{file}:2"])


if __name__ == "__main__":
    unittest.main()
