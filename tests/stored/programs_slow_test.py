"""The samples that whole programs open, and the table of all formats in docs/formats.md."""

import json
import re
import shutil
import unittest

from desktop import DesktopTest
from models import ModelTest, one_triangle
from programs import SOURCE

SAMPLES = SOURCE / "tests/stored/samples"
READ_SAVE = """return { start = function()
  local save = game.load("slot")
  game.report({ same = tostring(save.name == "Zoë & co" and save.level == 9007199254740993
    and save.speed == 0.1 and save.won == true and #save.bag == 2
    and save.bag[1].at == vec(1, -2.5, 3) and save.bag[2] == "key") })
end }
"""


class SamplesTest(ModelTest):
    def test_import_settings_of_version_1_apply_whole(self):
        shutil.copytree(SAMPLES / "walker-1", self.folder, dirs_exist_ok=True)
        gltf = one_triangle()
        gltf.add("nodes", name="hull", mesh=gltf.mesh(), scale=[9, 9, 9])
        gltf.clip(0, "translation", [0, 2], [(0, 0, 0), (10, 0, 0)], name="all")
        model = self.write("walker.gltf", gltf.text())
        info = self.info(model)
        self.assertEqual(info["clips"],
                         [{"name": "walk", "seconds": 1}, {"name": "bite", "seconds": 0.5}])
        self.assert_box(info["bounds"], [[-1, 0, 0], [0, 3, 2]])
        self.assert_box(self.posed(model, 0, 1), info["bounds"])
        summary = self.run_program("eggs", "info", model)
        self.assertIn("'hit' at 0.2", summary.stdout)
        self.assertIn("Collision triangles: 1", summary.stdout)
        self.assertEqual(summary.stderr, "")


class SaveTest(DesktopTest):
    """A headless run reads no saves, so this needs a window."""

    def test_a_lua_save_of_version_1_loads_whole(self):
        self.write("toy/project.xml", '<Project Version="1" Script="main.lua"/>')
        self.write("toy/content/main.lua", READ_SAVE)
        self.write("../data/toy/save-slot.xml", (SAMPLES / "save-1.xml").read_bytes())
        self.run_program("eggs", "run", "toy", "--ticks=2", "--size=64x64", "--report=r.json")
        self.assertEqual(json.loads((self.folder / "r.json").read_text())["same"], "true")


class TableTest(unittest.TestCase):
    # Tables that are parts of other files, and never a file of their own.
    parts = {"Door", "Health", "Minimap", "Override", "Pacing", "Pickup", "Point", "Transform",
             "Weapon"}

    def test_every_format_is_listed_with_a_sample_that_a_test_opens(self):
        page = (SOURCE / "docs/formats.md").read_text()
        listing = (SOURCE / "tests/api/data.txt").read_text()
        roots = set(re.findall(r"^<(\w+)>$", listing, re.MULTILINE))
        self.assertEqual({root for root in roots - self.parts if f"`<{root}>`" not in page}, set())
        tests = [file for file in (SOURCE / "tests").rglob("*_test.*")]
        code = "".join(file.read_text() for file in tests)
        samples = re.findall(r"`(tests/[^`]+)` \|$", page, re.MULTILINE)
        self.assertGreater(len(samples), 15)
        for sample in (SOURCE / name for name in samples):
            self.assertTrue(sample.exists(), sample)
            # A sample may be opened through another, as a font is through its theme.
            beside = [file.read_bytes() for file in sample.parent.glob("*.xml")]
            named = sample.name in code or sample.name.encode() in b"".join(beside)
            named = named or f"{sample.parent.relative_to(SOURCE)}/%s" in code
            self.assertTrue(sample in tests or named, f"no test opens {sample}")


if __name__ == "__main__":
    unittest.main()
