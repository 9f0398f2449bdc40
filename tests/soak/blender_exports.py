"""Rigs exported from Blender in every format must stand and move as they do in Blender."""

import json
import os
import subprocess
import unittest
from pathlib import Path

from models import ModelTest

SYSTEM_PATH = "/usr/bin:/bin"


class BlenderExportsTest(ModelTest):
    def test_exports_match_blender(self):
        script = Path(__file__).parent / "blender/export_rigs.py"
        flags = ["-b", "--factory-startup", "--python-exit-code", "1", "--python", script]
        subprocess.run(
            ["blender", *flags, "--", self.folder],
            env={**os.environ, "PATH": SYSTEM_PATH},
            check=True,
            stdout=subprocess.DEVNULL,
        )
        for answer in json.loads((self.folder / "answers.json").read_text()):
            with self.subTest(Path(answer["file"]).name):
                info = self.info(answer["file"])
                self.assertEqual(info["triangles"], answer["triangles"])
                # The Collada exporter stores nodes where its last sample left them.
                if not answer["file"].endswith(".dae"):
                    self.assert_box(info["bounds"], answer["bounds"])
                for pose in answer["poses"]:
                    self.assert_box(self.posed(answer["file"], 0, pose["time"]), pose["bounds"])


if __name__ == "__main__":
    unittest.main()
