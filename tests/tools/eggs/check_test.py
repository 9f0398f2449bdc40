import json
import random
import unittest

from programs import ProgramTest

EXITS = {"end": "N", "hallway": "NS", "corner": "NE", "tee": "NEW", "crossing": "NESW"}
SIDES = {"N": "north", "E": "east", "S": "south", "W": "west"}


def scene(*nodes):
    return '<Scene Version="1">\n' + "\n".join(nodes) + "\n</Scene>\n"


def box(name, west, north, east, south):
    corners = [(west, north), (east, north), (east, south), (west, south)]
    points = "".join(f'<Point Position="{x} {z}"/>' for x, z in corners)
    return f'<PolygonWallNode Name="{name}">{points}</PolygonWallNode>'


def wall(side, start, end):
    across = (-8, -7.5) if side in "NW" else (7.5, 8)
    if side in "NS":
        return box(f"{side}{start}", start, across[0], end, across[1])
    return box(f"{side}{start}", across[0], start, across[1], end)


def tile(kind, *extra, gaps=None):
    """A walled room of 16 m, with the gaps of its type unless others are given."""
    gaps = {side: (-2, 2) for side in EXITS[kind]} if gaps is None else gaps
    walls = []
    for side in SIDES:
        spans = [(-8, gaps[side][0]), (gaps[side][1], 8)] if side in gaps else [(-8, 8)]
        walls += [wall(side, *span) for span in spans]
    return scene(f'<TileInfoNode Name="info" Type="{kind}"/>', *extra, *walls)


class CheckTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("project.xml", '<Project Version="1"/>')
        self.write("content/lab.xml", scene('<TilesetNode Name="lab"/>'))
        for kind in EXITS:
            self.write(f"content/lab/{kind}.xml", tile(kind))

    def problems(self, path, *options, status=1):
        result = self.run_program("eggs", "check", path, "--json", *options, status=status)
        problems = json.loads(result.stdout)["problems"]
        self.assertEqual(len(result.stderr.splitlines()), len(problems))
        return problems

    def one_problem(self, contents, status=1):
        problems = self.problems(self.write("content/lab/more/new.xml", contents), status=status)
        self.assertEqual(len(problems), 1, problems)
        return problems[0]

    def test_a_sound_project_has_no_problems(self):
        counts = {".": 7, "project.xml": 7, "content/lab": 6, "content/lab.xml": 6}
        for path, files in counts.items():
            result = self.run_program("eggs", "check", path, "--strict")
            self.assertEqual(result.stdout, f"{files} files: 0 errors, 0 warnings\n")

    def test_every_problem_of_a_scene_is_listed_with_its_line_and_node(self):
        self.write("content/broken.png", "not a picture")
        self.write("content/room.xml", scene(
            '<PointLightNode Name="a" Radius="wide"/>',
            '<ModelNode Name="a"/>',
            '<ModelNode Name="c" Model="gone.glb" Tnit="1 0 0"/>',
            '<PolygonWallNode Name="d"><Point/></PolygonWallNode>',
            '<SceneNode Name="e" Scene="gone.xml"/>',
            box("f", 0, 0, 2, 2).replace('"f"', '"f" TopTexture="broken.png"'),
            '<ObjectNode Name="g" Position="1 0 0"><SpawnPointNode Name="s" Position="0 0 1"/>',
            "</ObjectNode>",
        ))
        expected = [(2, "a", "wide"), (3, "ModelNode", "duplicate Name"), (4, "c", "gone.glb"),
                    (4, "c", "did you mean Tint?"), (5, "d", "point"), (6, "e", "gone.xml"),
                    (7, "f", "broken.png"), (8, "g/s", 'inside the wall "f"')]
        problems = self.problems("content/room.xml")
        self.assertEqual([(p["line"], p["node"]) for p in problems], [e[:2] for e in expected])
        for problem, (_, _, cause) in zip(problems, expected):
            self.assertIn(cause, problem["cause"])

    def test_warnings_fail_only_a_strict_check(self):
        path = self.write("room.xml", scene('<LaterNode Name="a"/>'))
        self.assertEqual(self.problems(path, status=0)[0]["level"], "warning")
        self.problems(path, "--strict")

    def test_many_warnings_do_not_hide_an_error(self):
        path = self.write("room.xml", scene(*["<LaterNode/>"] * 1100, '<ObjectNode Scale="big"/>'))
        self.assertEqual(self.problems(path)[-1]["level"], "error")

    def test_a_blocked_exit_names_what_blocks_it(self):
        for north in (-8, -7):
            problem = self.one_problem(tile("end", box("crate", -3, north, 3, north + 0.6)))
            self.assertEqual((problem["node"], problem["line"]), ("crate", 3))
            self.assertIn("north exit is blocked", problem["cause"])

    def test_exits_must_be_joined_but_not_in_a_straight_line(self):
        problem = self.one_problem(tile("hallway", box("fence", -8, 0, 8, 0.01)))
        self.assertEqual(problem["node"], "fence")
        self.assertIn("north exit to the south exit is blocked", problem["cause"])
        bends = tile("hallway", box("a", -8, -3, 6, -2), box("b", -6, 2, 8, 3))
        self.assertEqual(self.problems(self.write("content/lab/bends.xml", bends), status=0), [])

    def test_gaps_in_random_places_are_judged_by_where_they_are(self):
        chance = random.Random(1)
        expected = set()
        for index in range(40):
            kind = chance.choice(list(EXITS))
            gaps = {side: (-2, 2) for side in EXITS[kind]}
            side = chance.choice("NESW")
            shift = chance.choice([0, 0, -5, -1, 0.5, 3])
            gaps[side] = (shift - 2, shift + 2)
            self.write(f"content/lab/{index}.xml", tile(kind, gaps=gaps))
            if shift or side not in EXITS[kind]:
                expected.add((f"content/lab/{index}.xml", SIDES[side]))
        problems = self.problems("content/lab.xml")
        self.assertTrue(all("misplaced" in problem["cause"] for problem in problems), problems)
        found = {(p["file"], p["cause"].split("the ")[1].split()[0]) for p in problems}
        self.assertEqual(found, expected)

    def test_a_linked_prop_blocks_where_it_is_placed(self):
        self.write("content/crate.xml", scene(box("body", -1, -1, 1, 1)))
        link = '<SceneNode Name="big" Scene="crate.xml" Position="8 0 0" Scale="3 1 3"/>'
        problem = self.one_problem(tile("corner", link))
        self.assertEqual(problem["node"], "big")
        self.assertIn("east exit is blocked", problem["cause"])

    def test_a_spawn_point_belongs_in_its_tile(self):
        problem = self.one_problem(tile("end", '<SpawnPointNode Name="s" Position="9 0 0"/>'))
        self.assertIn("outside its tile", problem["cause"])

    def test_a_tileset_needs_an_ordinary_tile_of_each_type(self):
        self.write("content/lab/tee.xml", scene())
        self.write("content/lab/end.xml", tile("end").replace('Type="end"', 'Role="start"'))
        causes = [problem["cause"] for problem in self.problems("content/lab.xml")]
        self.assertEqual(len(causes), 3)
        self.assertIn("no end tile", causes[0])
        self.assertIn("no tee tile", causes[1])
        self.assertIn("no TileInfoNode", causes[2])

    def test_links_are_followed(self):
        self.write("content/a.xml", scene('<SceneNode Scene="b.xml"/>'))
        self.write("content/b.xml", scene('<SceneNode Scene="a.xml"/>'))
        self.assertIn("a.xml -> b.xml -> a.xml", self.problems("content/a.xml")[0]["cause"])
        self.write("content/b.xml", scene('<ModelNode Name="m" Model="gone.glb"/>'))
        problems = self.problems(".")
        self.assertEqual([(p["file"], p["line"]) for p in problems], [("content/b.xml", 2)])

    def test_staging_finds_what_tables_cannot(self):
        problem = self.one_problem(scene('<DynamicCircleNode Name="far" Position="1e9 0 0"/>'))
        self.assertEqual(problem["node"], "far")

    def test_data_files_and_the_project_are_checked(self):
        self.write("project.xml", '<Project Version="1" Script="main.lua"/>')
        self.write("content/tuning.xml", "<Tuning><Weapon></Tuning>")
        self.write("content/mine.xml", "<Mine Anything='1'/>")
        files = {problem["file"].rpartition("/")[2] for problem in self.problems(".")}
        self.assertEqual(files, {"tuning.xml", "project.xml"})
        self.write("content/main.lua", "\nreturn {")
        self.assertIn("main.lua:2:", " ".join(p["cause"] for p in self.problems(".")))
        self.write("content/main.lua", "return {}")
        self.write("project.xml", '<Project Version="2"/>')
        self.assertEqual(len(self.problems(".")), 1)

    def test_a_games_own_types_come_from_its_program(self):
        self.write("project.xml", '<Project Version="1" Program="game"/>')
        room = self.write("content/room.xml", scene('<CrateNode Name="a" Health="0"/>'))
        causes = " ".join(problem["cause"] for problem in self.problems(room, status=0))
        self.assertIn("not built", causes)
        health = {"name": "Health", "kind": "int", "default": "5", "low": 1}
        types = json.dumps({"version": 1, "types": [{"name": "CrateNode", "properties": [health]}]})
        script = f"#!/bin/sh\n[ $1 = --describe-types ] && echo '{types}'"
        self.write("build/game", script).chmod(0o755)
        self.assertIn("at least 1", self.problems(room)[0]["cause"])

    def test_a_missing_path_fails_and_a_wrong_call_exits_2(self):
        self.assertEqual(self.problems("nothing.xml")[0]["file"], "nothing.xml")
        self.run_program("eggs", "check", status=2)


if __name__ == "__main__":
    unittest.main()
