"""Every example starts, draws something, and has nothing to complain of."""

import unittest

from pictures import Picture
from programs import SOURCE, ProgramTest


class ExamplesTest(ProgramTest):
    def test_each_example_that_is_a_game_draws(self):
        sources = sorted((SOURCE / "examples").glob("*.c"))
        games = [source for source in sources if "eggs_app_main" in source.read_text()]
        self.assertTrue(games)
        for source in games:
            with self.subTest(source.name):
                name = "example-" + source.stem.replace("_", "-")
                flags = "--headless --seed 1 --ticks 20 --size 160x90 --screenshot a.png"
                result = self.run_program(name, *flags.split())
                self.assertNotIn("warning", result.stderr)
                self.assertGreater(len(set(Picture(self.folder / "a.png").pixels())), 8)


if __name__ == "__main__":
    unittest.main()
