"""Seeded nonsense, from C and from Lua, must never make ODE abort."""

import json
import unittest

from programs import SOURCE, ProgramTest


class NonsenseTest(ProgramTest):
    def test_from_c(self):
        seeds = {"EGGS_RIGID_SEEDS": "400"}
        command = ("../tests/test-rigid", "odd_values_test.c")
        self.run_program(*command, environment=seeds, timeout=900)

    def test_from_lua(self):
        flags = ("run", SOURCE / "tests/script/storm", "--headless", "--ticks", 5000, "--seed")
        for seed in range(1, 21):
            report = json.loads(self.run_program("eggs", *flags, seed).stdout)
            self.assertEqual(report["script_errors"], 0, seed)


if __name__ == "__main__":
    unittest.main()
