"""A virtual display, on which tests drive real windows with real keys and clicks."""

import os
import shlex
import struct
import subprocess
import time

from programs import BIN, ProgramTest

PATIENCE_SECONDS = 60


def stop(process):
    if process.poll() is None:
        process.terminate()
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


class DesktopTest(ProgramTest):
    """Each test has an Xvfb of its own, with no window manager and no sound device."""

    screen = "1280x800x24"

    def setUp(self):
        super().setUp()
        reading, writing = os.pipe()
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writing), "-screen", "0", self.screen, "-noreset"]
            + ["-nocursor", "-fbdir", str(self.folder.parent)],
            pass_fds=[writing],
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(stop, server)
        os.close(writing)
        with os.fdopen(reading) as number:
            self.environment["DISPLAY"] = ":" + number.readline().strip()
        self.environment["ALSOFT_DRIVERS"] = "null"

    def start_window_manager(self):
        ready = self.folder.parent / "openbox-ready"
        command = ["openbox", "--startup", shlex.join(["touch", str(ready)])]
        manager = subprocess.Popen(command, env=self.environment, stderr=subprocess.DEVNULL)
        self.addCleanup(stop, manager)
        self.wait_for(ready.exists, "Openbox")

    def color_on_screen(self, x, y):
        """Red, green and blue, from the XWD file in which the server keeps its picture."""
        with open(self.folder.parent / "Xvfb_screen0", "rb") as file:
            header = struct.unpack(">25I", file.read(100))
            header_bytes, row_bytes, colors = header[0], header[12], header[19]
            file.seek(header_bytes + colors * 12 + y * row_bytes + x * 4)
            return tuple(file.read(3)[::-1])

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def wait_for(self, condition, what):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (result := condition()):
            self.assertLess(time.monotonic(), deadline, f"gave up waiting for {what}")
            time.sleep(0.05)
        return result

    def start_program(self, name, *arguments):
        """Starts a built program and gives its window, `self.window`, the keyboard."""
        self.errors = self.folder.parent / f"{os.path.basename(name)}.log"
        with self.errors.open("w") as errors:
            command = [str(BIN / name), *map(str, arguments)]
            process = subprocess.Popen(
                command, cwd=self.folder, env=self.environment, stdout=errors, stderr=errors
            )
        self.addCleanup(stop, process)

        def find_window():
            self.assertIsNone(process.poll(), self.errors.read_text())
            for window in self.xdotool("search", "--onlyvisible", "--pid", process.pid).split():
                self.xdotool("windowfocus", window)
                if self.xdotool("getwindowfocus").strip() == window:
                    return window
            return None

        self.window = self.wait_for(find_window, f"the window of {name}")
        return process

    def hold(self, key, seconds):
        self.xdotool("keydown", key, "sleep", seconds, "keyup", key)

    def click(self, x, y, button=1):
        self.xdotool("mousemove", "--window", self.window, x, y, "sleep", 0.1, "click", button)

    def finish_program(self, process, status=0):
        self.assertEqual(process.wait(PATIENCE_SECONDS), status, self.errors.read_text())
