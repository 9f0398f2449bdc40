"""Every model of the corpus, against its reference answers."""

import json
import unittest

from models import ModelTest
from programs import CORPUS, needs_corpus


@needs_corpus
class CorpusTest(ModelTest):
    def check_model(self, model):
        info = self.info(CORPUS / model["file"])
        self.assertEqual(info["triangles"], model["triangles"])
        if "bounds" in model:
            self.assert_box(info["bounds"], model["bounds"])
        names = [clip["name"] for clip in model["clips"]]
        self.assertEqual([clip["name"] for clip in info["clips"]], names)
        for actual, expected in zip(info["clips"], model["clips"]):
            self.assertAlmostEqual(actual["seconds"], expected["seconds"], delta=1e-4)
        for pose in model.get("poses", []):
            posed = self.posed(CORPUS / model["file"], pose["clip"], pose["time"])
            self.assert_box(posed, pose["bounds"])

    def test_every_model_matches(self):
        for model in json.loads((CORPUS / "expected.json").read_text())["models"]:
            with self.subTest(model["file"]):
                self.check_model(model)

    def test_every_texture_is_found_and_read(self):
        result = self.run_program("eggs", "cook", CORPUS / "models")
        self.assertNotIn("cannot", result.stderr)


if __name__ == "__main__":
    unittest.main()
