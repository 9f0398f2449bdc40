"""ORZAM in a real window, with real keys."""

import json
import unittest

from desktop import DesktopTest


class WindowTest(DesktopTest):
    def report(self, name):
        return json.loads((self.folder / name).read_text())

    def test_keys_drive_pause_and_quit_and_the_run_replays(self):
        flags = "--seed 4 --size 320x180 --record a.replay --report played.json".split()
        game = self.start_program("orzam", *flags)
        recording = self.folder / "a.replay"
        self.wait_for(lambda: recording.exists() and recording.stat().st_size > 0, "the first tick")
        self.hold("w", 0.6)
        self.hold("space", 0.6)
        self.xdotool("key", "--delay", 300, "Escape", "Up", "Return", "Left", "Return")
        self.finish_program(game)

        played = self.report("played.json")
        self.assertGreater(played["shots"], 0)
        self.run_program("orzam", "--headless", "--replay", recording, "--report", "again.json")
        self.assertEqual(self.report("again.json"), played)


if __name__ == "__main__":
    unittest.main()
