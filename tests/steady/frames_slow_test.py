"""Once its arrays have grown, a game's frames neither allocate nor compile a shader."""

import itertools
import unittest

from programs import ProgramTest

FRAMES_A_SECOND = 7.5
OPENING_FRAMES = 2


class SteadyFramesTest(ProgramTest):
    def check(self, game, *flags):
        flags += ("--headless", "--bot", "--seed", 1, "--quality", "high", "--size", "320x180")
        # The driver takes every call, and draws nothing.
        result = self.run_program(
            f"../tests/steady-{game}",
            *flags,
            "--screenshot",
            "/dev/null",
            environment={"GALLIUM_NOOP": "1"},
        )
        rows = [line.split() for line in result.stdout.splitlines() if line.startswith("frame ")]
        calls = [int(row[1]) for row in rows]
        self.assertGreater(calls[0], 0, "the allocator is not wrapped")

        # An array still grows whenever play sets a new record.
        calm = max(len(list(run)) for count, run in itertools.groupby(calls) if count == 0)
        self.assertGreater(calm, 10 * FRAMES_A_SECOND, calls)
        late = calls[len(calls) // 2:]
        self.assertGreater(late.count(0), 0.85 * len(late), calls)
        self.assertEqual(rows[-1][2], rows[OPENING_FRAMES][2], "shaders were compiled in play")

    def test_a_horde_under_fire(self):
        self.check("orzam", "--horde", 100, "--players", 2, "--ticks", 5400)

    def test_wilds(self):
        self.check("wilds", "--ticks", 3600)

    def test_a_game_in_two_dimensions(self):
        self.check("balloons", "--ticks", 1800)


if __name__ == "__main__":
    unittest.main()
