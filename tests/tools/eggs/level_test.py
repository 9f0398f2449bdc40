"""`eggs level`, through its command line."""

import json
import struct
import unittest

from programs import ProgramTest

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
BACK = dict(zip("NESW", "SWNE"))
UNTURNED = {"end": "N", "hallway": "NS", "corner": "NE", "tee": "NEW", "crossing": "NESW"}


class LevelTest(ProgramTest):
    def level(self, words, status=0):
        return self.run_program("eggs", "level", *words.split(), status=status)

    def test_json_describes_a_closed_level(self):
        call = "--seed 5 --tiles 300 --deviation 10 --points 7 --doors 3 --locks 1 --json"
        text = self.level(call).stdout
        self.assertEqual(text, self.level(call).stdout)
        level = json.loads(text)
        tiles = {(tile["x"], tile["y"]): tile for tile in level["tiles"]}
        self.assertTrue(290 <= len(tiles) == len(level["tiles"]) <= 310)
        self.assertEqual(sum(tile["point"] for tile in tiles.values()), 7)
        self.assertEqual([door["key_tile"] is None for door in level["doors"]], [False, True, True])
        for (x, y), tile in tiles.items():
            quarters = tile["rotation"] // 90
            turned = {"NESW"["NESW".index(side) - quarters] for side in UNTURNED[tile["type"]]}
            self.assertEqual(turned, set(tile["exits"]))
            for side in tile["exits"]:
                self.assertIn(BACK[side], tiles[x + STEPS[side][0], y + STEPS[side][1]]["exits"])

    def test_the_map_is_drawn_at_any_size(self):
        for call in ("--tiles 2 --points 2", "--tiles 30000 --points 20000 --deviation 0"):
            self.assertIn("Seed 1: ", self.level(call + " --seed 1 -o map.png").stdout)
            header = (self.folder / "map.png").read_bytes()[:24]
            self.assertEqual(header[1:4], b"PNG")
            self.assertTrue(200 <= max(struct.unpack(">II", header[16:])) <= 4097)

    def test_refusals_give_their_cause_and_no_result(self):
        for call, status, cause in (
            ("--tiles 5 --deviation 0 --points 5", 1, "need at least 7 tiles"),
            ("--tiles 2000000", 1, "limit"),
            ("-o nowhere/map.png", 1, "nowhere/map.png"),
            ("--tiles many", 2, "--tiles"),
            ("--bushiness 2", 2, "--bushiness"),
        ):
            result = self.level(call, status)
            self.assertIn(cause, result.stderr)
            self.assertEqual(result.stdout, "")


if __name__ == "__main__":
    unittest.main()
