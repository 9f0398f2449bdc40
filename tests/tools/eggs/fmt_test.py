import unittest
from pathlib import Path

from programs import SOURCE, ProgramTest

SAMPLE = Path(__file__).parent / "data/scene-1.xml"
CLEAN = SAMPLE.read_text("utf-8")


class FmtTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("prop-1.xml", (SAMPLE.parent / "prop-1.xml").read_bytes())

    def test_a_scene_of_version_1_opens_whole(self):
        result = self.run_program("eggs", "fmt", SAMPLE)
        self.assertEqual((result.stdout, result.stderr), (CLEAN, ""))
        self.run_program("eggs", "check", "--strict", SAMPLE)

    def test_files_as_people_save_them_print_like_clean_ones(self):
        variants = {
            "mark": CLEAN.encode("utf-8-sig"),
            "crlf": CLEAN.replace("\n", "\r\n").encode(),
            "utf-16": CLEAN.encode("utf-16"),
            "windows-1252": CLEAN.encode("cp1252"),
            "blank lines": b"\n \n" + CLEAN.encode(),
            "web spaces": CLEAN.replace("  ", "\xa0\xa0").encode(),
            "quotes": CLEAN.replace('"', "'").encode(),
            "case": CLEAN.replace("Node ", "NODE ").replace("Position", "position").encode(),
            "commas": CLEAN.replace("1.5 0 2", "15e-1,0 ,  2").encode(),
            "decimal commas": CLEAN.replace("0.2", "0,2").replace("0.02", "0,02")
            .replace("0.03", "0,03").encode(),
        }
        for name, contents in variants.items():
            with self.subTest(name):
                path = self.write("scene.xml", contents)
                self.assertEqual(self.run_program("eggs", "fmt", path).stdout, CLEAN)

    def test_rewriting_touches_only_a_file_that_needs_it(self):
        path = self.write("scene.xml", CLEAN.replace("  ", "\t"))
        self.assertEqual(self.run_program("eggs", "fmt", path, "-w").stdout, "")
        self.assertEqual(path.read_text("utf-8"), CLEAN)
        before = path.stat().st_ino
        self.run_program("eggs", "fmt", "-w", path)
        self.assertEqual(path.stat().st_ino, before)

    def test_a_broken_file_is_named_and_left_alone(self):
        broken = CLEAN.replace('Radius="6"', 'Radius="NaN"')
        path = self.write("scene.xml", broken)
        result = self.run_program("eggs", "fmt", "scene.xml", "-w", status=1)
        self.assertRegex(result.stderr, r"scene\.xml:7: .*Radius=\"NaN\"")
        self.assertEqual(path.read_text("utf-8"), broken)

    def test_a_missing_file_is_kept_with_a_near_name(self):
        slip = CLEAN.replace("prop-1.xml", "porp-1.xml")
        result = self.run_program("eggs", "fmt", self.write("scene.xml", slip))
        self.assertEqual(result.stdout, slip)
        self.assertIn("did you mean 'prop-1.xml'", result.stderr)

    def test_wrong_calls_exit_2(self):
        self.run_program("eggs", "fmt", status=2)
        self.run_program("eggs", "fmt", "a.xml", "b.xml", status=2)

    def test_the_reference_of_nodes_is_current(self):
        self.assertEqual(
            self.run_program("eggs", "nodes").stdout,
            (SOURCE / "docs/nodes.md").read_text("utf-8"),
            "run: ./dev api",
        )


if __name__ == "__main__":
    unittest.main()
