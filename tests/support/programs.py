"""What tests of whole programs share."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("EGGS_BIN", SOURCE / "build/bin"))
CORPUS = Path(os.environ["EGGS_CORPUS"]) if os.environ.get("EGGS_CORPUS") else None

needs_corpus = unittest.skipUnless(CORPUS, "EGGS_CORPUS is not set")


class ProgramTest(unittest.TestCase):
    """Runs programs in an empty folder, with no display and settings of their own."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="eggs-test-")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name) / "work"
        self.folder.mkdir()
        self.environment = dict(os.environ)
        for name in ("DISPLAY", "WAYLAND_DISPLAY"):
            self.environment.pop(name, None)
        for name in ("CONFIG", "DATA", "STATE"):
            self.environment[f"XDG_{name}_HOME"] = f"{scratch.name}/{name.lower()}"

    def write(self, name, contents):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path

    def run_program(self, name, *arguments, status=0, environment=None, timeout=300):
        """Runs a built program, checks its exit status, and returns its result."""
        result = subprocess.run(
            [str(BIN / name), *map(str, arguments)],
            cwd=self.folder,
            env={**self.environment, **(environment or {})},
            capture_output=True,
            text=True,
            errors="replace",
            timeout=timeout,
        )
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertNotIn("Sanitizer", result.stderr)
        return result
