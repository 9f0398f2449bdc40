"""`eggs-bench paths`, through its command line."""

import json
import unittest

from programs import CORPUS, ProgramTest, needs_corpus

MAP = "type octile\nheight 3\nwidth 5\nmap\n...@.\n.T.@.\n..G@.\n"


class PathsTest(ProgramTest):
    def lengths(self, grid, scenario, status=0):
        arguments = ("paths", "--map", grid, "--scen", scenario, "--lengths")
        return self.run_program("eggs-bench", *arguments, status=status)

    @needs_corpus
    def test_every_row_of_the_corpus_has_its_published_length(self):
        scenarios = sorted((CORPUS / "grids").glob("*.scen"))
        self.assertTrue(scenarios)
        for scenario in scenarios:
            rows = scenario.read_text().strip().splitlines()[1:]
            found = self.lengths(scenario.with_suffix(""), scenario).stdout.split()
            self.assertEqual(len(found), len(rows))
            for row, length in zip(rows, found):
                self.assertAlmostEqual(float(length), float(row.split()[-1]), delta=0.01, msg=row)

    def test_each_row_gets_a_line_even_without_a_path(self):
        ends = ("0 0 2 2", "1 0 1 0", "0 0 4 0", "1 1 0 0", "0 0 99999999999 0")
        rows = "".join(f"0\tmy map.map\t5 3 {row} 0\r\n" for row in ends)
        grid = self.write("a.map", "\ufeff" + MAP.replace("\n", "\r\n"))
        result = self.lengths(grid, self.write("a.scen", f"version 1\r\n{rows}\r\n"))
        self.assertEqual([float(line) for line in result.stdout.split()], [4, 0, -1, -1, -1])
        for line, cause in ((4, "cannot be reached"), (5, "is blocked"), (6, "is off the grid")):
            self.assertRegex(result.stderr, f"a.scen:{line}: .*{cause}")

    def test_bad_files_name_their_line(self):
        for grid, scenario, message in (
            (MAP[:-6], "", "a.map:6: the map ends after 2"),
            (MAP.replace(".T.", ".T"), "", "a.map:6: this row has 4 cells"),
            (MAP.replace("T", "?"), "", "a.map:6: cell 2"),
            (MAP.replace("3", "99999999"), "", "a.map:2: "),
            ("", "", "a.map: a map starts with"),
            (MAP, "version 1\n0 a 5 3 0 0 1\n", "a.scen:2: a row is"),
            (MAP, "version 1\n0 a 5 3 0 0 1 x 2\n", "a.scen:2: a row ends"),
        ):
            result = self.lengths(self.write("a.map", grid), self.write("a.scen", scenario), 1)
            self.assertIn(message, result.stderr)
        self.run_program("eggs-bench", "paths", "--lengths", status=2)

    def test_it_runs_beside_its_peer_and_checks_its_lengths(self):
        report = json.loads(self.run_program("eggs-bench", "paths", "--quick", "--json").stdout)
        self.assertEqual((report["peer"], report["maps"]), ("plain A*", 3))
        self.assertLessEqual({"ratio", "prepare_ms", "change_cell_ms"}, set(report))
        self.write("a.map", MAP)
        self.write("a.map.scen", "version 1\n0 a 5 3 0 0 2 2 3.41\n")
        result = self.run_program("eggs-bench", "paths", "--maps", ".", status=1)
        self.assertIn("differ", result.stderr)


if __name__ == "__main__":
    unittest.main()
