"""ORZAM in a real window, with real keys."""

import json
import unittest

from desktop import DesktopTest
from programs import SOURCE


class WindowTest(DesktopTest):
    def start(self, *flags):
        usual = "--seed 4 --size 320x180 --record a.replay --report played.json".split()
        game = self.start_program("orzam", *usual, *flags)
        self.await_ticks()
        return game

    def await_ticks(self):
        """The recording is flushed once in each second of play, however slow the machine is."""
        recording = self.folder / "a.replay"
        for _ in range(2):
            size = recording.stat().st_size if recording.exists() else 0
            self.wait_for(lambda: recording.exists() and recording.stat().st_size > size, "ticks")

    def press(self, *keys):
        self.xdotool("key", "--delay", 250, *keys)

    def finish(self, game):
        self.finish_program(game)
        played = json.loads((self.folder / "played.json").read_text())
        again = self.run_program("orzam", "--headless", "--replay", "a.replay", "--report", "b")
        self.assertEqual(json.loads((self.folder / "b").read_text()), played, again.stderr)
        return played

    def test_from_the_title_through_the_lobby_to_play_pause_and_quit(self):
        self.run_program("eggs", "cook", SOURCE / "games/orzam")
        game = self.start()
        self.press("Return", "Return")  # Start, Easy
        self.press("space", "Control_R")  # two join
        self.await_ticks()
        self.press("space")
        self.await_ticks()
        self.press("Return")  # the briefing
        self.hold("w", 0.4)
        self.hold("Control_R", 0.6)
        self.press("Escape", "Up", "Return", "Left", "Return")  # pause, Quit, yes
        self.await_ticks()
        self.press("Up", "Return", "Left", "Return")  # the title again: Quit, yes
        played = self.finish(game)
        self.assertEqual(played["players"], 2)
        self.assertGreater(played["shots"], 0)

    def test_a_flag_of_its_own_goes_straight_to_play(self):
        game = self.start("--players", 1)
        self.hold("space", 0.6)
        self.press("Escape", "Up", "Return", "Left", "Return")
        self.assertGreater(self.finish(game)["shots"], 0)


if __name__ == "__main__":
    unittest.main()
