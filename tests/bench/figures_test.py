"""Reports become the manual's tables."""

import json
import subprocess
import sys
import unittest

from programs import SOURCE, ProgramTest

PAGE = "Before\n<!-- figures: gpu -->\nold\n<!-- end -->\nAfter\n"
FRAMES = {"frames": 3600, "median_ms": 11.11, "eggs_ms": 12.34, "worst_ms": 20}
HORDE = {**FRAMES, "least_bears_in_view": 2500, "least_lights_in_view": 1001, "peak_megabytes": 99}


class FiguresTest(ProgramTest):
    def publish(self, device, **reports):
        self.write("README.md", "")
        page = self.write("docs/performance.md", PAGE)
        for name, report in reports.items():
            self.write(f"{name}.json", json.dumps({**report, "device": device}))
        command = [sys.executable, SOURCE / "bench/figures.py", self.folder, self.folder]
        subprocess.run(command, check=True, capture_output=True)
        return page.read_text()

    def test_a_table_is_rewritten_in_its_place(self):
        text = self.publish("A card", horde=HORDE, outdoors=FRAMES)
        self.assertIn("| `horde` | 3,600 | 11.1 | 12.3 | 20.0 | 16.7 |", text)
        self.assertNotIn("old", text)
        self.assertTrue(text.startswith("Before\n<!--") and text.endswith("-->\nAfter\n"))

    def test_a_missing_report_keeps_the_table(self):
        self.assertEqual(self.publish("A card", horde=HORDE), PAGE)

    def test_a_software_renderer_keeps_the_figures_of_a_gpu(self):
        self.assertEqual(self.publish("llvmpipe (LLVM 15)", horde=HORDE, outdoors=FRAMES), PAGE)


if __name__ == "__main__":
    unittest.main()
