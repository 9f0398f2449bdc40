"""Every model of the corpus, against its reference answers."""

import json
import unittest

from programs import CORPUS, ProgramTest, needs_corpus


@needs_corpus
class CorpusTest(ProgramTest):
    def info(self, file, *flags):
        return json.loads(self.run_program("eggs", "info", CORPUS / file, "--json", *flags).stdout)

    def assert_same_box(self, actual, expected):
        side = max(high - low for low, high in zip(*expected))
        for actual_corner, expected_corner in zip(actual, expected):
            for a, b in zip(actual_corner, expected_corner):
                self.assertAlmostEqual(a, b, delta=side * 0.001, msg=f"{actual} != {expected}")

    def check_model(self, model):
        info = self.info(model["file"])
        self.assertEqual(info["triangles"], model["triangles"])
        if "bounds" in model:
            self.assert_same_box(info["bounds"], model["bounds"])
        names = [clip["name"] for clip in model["clips"]]
        self.assertEqual([clip["name"] for clip in info["clips"]], names)
        for actual, expected in zip(info["clips"], model["clips"]):
            self.assertAlmostEqual(actual["seconds"], expected["seconds"], delta=1e-4)
        for pose in model.get("poses", []):
            posed = self.info(model["file"], "--clip", pose["clip"], "--time", pose["time"])
            self.assert_same_box(posed["bounds"], pose["bounds"])

    def test_every_model_matches(self):
        for model in json.loads((CORPUS / "expected.json").read_text())["models"]:
            with self.subTest(model["file"]):
                self.check_model(model)

    def test_every_texture_is_found_and_read(self):
        self.environment["XDG_CACHE_HOME"] = str(self.folder)
        result = self.run_program("eggs", "cook", CORPUS / "models")
        self.assertNotIn("cannot", result.stderr)


if __name__ == "__main__":
    unittest.main()
