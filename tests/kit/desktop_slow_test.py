"""The kit's screens in a real window, under Openbox."""

import json
import shlex
import subprocess
import unittest
from pathlib import Path

from desktop import DesktopTest, stop

# Places on the canvas, in the built-in theme.
START = (460, 583)
PAUSE_SETTINGS = (640, 363)
PAUSE_QUIT = (640, 479)
FIRST_SETTING = (930, 141)
DONE = (640, 643)


class KitDesktopTest(DesktopTest):
    screen = "800x600x24"
    desktop_size = (800, 600)

    def setUp(self):
        super().setUp()
        ready = self.folder / "openbox-ready"
        openbox = subprocess.Popen(
            ["openbox", "--sm-disable", "--startup", shlex.join(["touch", str(ready)])],
            env=self.environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(stop, openbox)
        self.wait_for(ready.exists, "Openbox")

    def start(self, *arguments):
        self.program = self.start_program("example-kit", *arguments)

    def keys(self, *names):
        self.xdotool("key", "--delay", 40, *names)

    def window_size(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        values = dict(line.split("=") for line in lines)
        return int(values["WIDTH"]), int(values["HEIGHT"])

    def click_canvas(self, x, y):
        width, height = self.window_size()
        scale = min(width / 1280, height / 720)
        self.click(round(width / 2 + (x - 640) * scale), round(height / 2 + (y - 360) * scale))

    def stored(self, name):
        path = Path(self.environment["XDG_CONFIG_HOME"]) / "example-kit" / f"{name}.xml"
        return path.read_text() if path.exists() else ""

    def wait_for_size(self, size):
        self.wait_for(lambda: self.window_size() == size, f"a window of {size}")

    def quit_from_pause(self):
        self.click_canvas(*PAUSE_QUIT)
        self.keys("Left", "Return")
        self.finish_program(self.program)

    def test_rebinding_with_real_keys_is_saved_and_replays(self):
        self.start("--size", "320x180", "--record", "run", "--report", "a.json")
        self.keys("space", "Return")
        self.click_canvas(*START)
        self.keys("Escape", "Down", "Down", "Return", "Down", "Return", "j", "Escape", "Return")
        self.quit_from_pause()
        self.assertIn('Action="left" Controls="J"', self.stored("bindings"))
        self.run_program("example-kit", "--headless", "--replay", "run", "--report", "b.json")
        first, second = (json.loads((self.folder / f"{n}.json").read_text()) for n in "ab")
        self.assertEqual(first, second)

    def test_clicks_land_in_full_screen_which_is_remembered(self):
        self.start("--size", "320x180")
        self.keys("F11")
        self.wait_for_size(self.desktop_size)
        self.click_canvas(*START)
        self.keys("Escape")
        for place in (PAUSE_SETTINGS, FIRST_SETTING, DONE):
            self.click_canvas(*place)
        self.quit_from_pause()
        self.assertIn('HighHops="true"', self.stored("options"))

        self.start()
        self.wait_for_size(self.desktop_size)
        self.keys("F11", "Escape")
        self.finish_program(self.program)
        self.assertNotIn("FullScreen", self.stored("settings"))

    def test_a_size_chosen_in_full_screen_waits_for_the_window(self):
        self.start("--size", "320x180")
        self.keys("F11")
        self.wait_for_size(self.desktop_size)
        self.click_canvas(*START)
        self.keys("Escape", "Down", "Return", "Down", "Left", "Escape", "F11")
        self.wait_for_size((640, 360))
        self.quit_from_pause()
        self.start()
        self.assertEqual(self.window_size(), (640, 360))

    def test_a_french_keyboard_is_bound_by_position(self):
        subprocess.run(["setxkbmap", "fr"], env=self.environment, check=True)
        self.start("--size", "320x180")
        self.click_canvas(*START)
        key_right_of_tab = 24
        self.keys("Escape", "Down", "Down", "Return", "Down", "Return", key_right_of_tab)
        self.keys("Escape", "Return")
        self.quit_from_pause()
        self.assertIn('Controls="Q"', self.stored("bindings"))

    def test_a_driver_without_opengl_3_3_is_named(self):
        old = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
        result = self.run_program("example-kit", status=1, environment=old)
        self.assertIn("no OpenGL 3.3", result.stderr)


if __name__ == "__main__":
    unittest.main()
