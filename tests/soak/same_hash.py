"""Each game's replay holds with either compiler, optimised or not, on any threads, with or without
vector instructions."""

import json
import subprocess
import unittest

from programs import SOURCE, ProgramTest

GAMES = sorted(project.parent.name for project in SOURCE.glob("games/*/project.xml"))
EXTRA_FLAGS = {"orzam": ["--players", 4]}
TICKS = 3000
OTHER_RUNS = [
    ("clang", ["--threads", 5]),
    ("clang", ["--threads", 1, "--simd", "off"]),
    ("debug", ["--threads", 2]),
]


class SameHashTest(ProgramTest):
    @classmethod
    def setUpClass(cls):
        for preset in sorted({preset for preset, _ in OTHER_RUNS}):
            targets = [f"{game}-program" for game in GAMES]
            subprocess.check_output(["cmake", "--preset", preset], cwd=SOURCE)
            build = ["cmake", "--build", "--preset", preset, "--target", *targets]
            subprocess.check_output(build, cwd=SOURCE)

    def test_every_build_replays_every_game(self):
        for game in GAMES:
            flags = ["--bot", "--seed", 3, "--ticks", TICKS, *EXTRA_FLAGS.get(game, [])]
            recorded = self.run_program(game, "--headless", *flags, "--record", "a.replay")
            for preset, machine in OTHER_RUNS:
                with self.subTest(game=game, preset=preset, machine=machine):
                    program = SOURCE / "build" / preset / "bin" / game
                    for way in (["--replay", "a.replay"], flags):
                        other = self.run_program(program, "--headless", *machine, *way)
                        self.assertEqual(json.loads(other.stdout), json.loads(recorded.stdout))


if __name__ == "__main__":
    unittest.main()
