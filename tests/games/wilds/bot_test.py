"""Games of Wilds with no window, on the real map and on small ones."""

import json
import re
import shutil
import unittest

from programs import SOURCE, ProgramTest

TWO_MINUTES = 2 * 60 * 60

FIELD = """<Scene Version="1">
  <TerrainNode Name="ground" Terrain="flat.terrain"/>
  <ObjectNode Name="start" Tags="start" Position="0 0 12"/>
  <SceneNode Name="only" Tags="shrine" Position="0 0 -12" Scene="shrine.xml"/>
  {}
</Scene>"""


def wall(*points):
    corners = "".join(f'<Point Position="{x} {z}"/>' for x, z in points)
    return f'<PhysicsPolygonNode Name="wall">{corners}</PhysicsPolygonNode>'


def area(place, signal="", kind="wolf", count=1):
    return (
        f'<SpawnAreaNode Name="den{signal}" Position="{place}" Radius="0.5" Kind="{kind}"'
        f' Count="{count}" Signal="{signal}"/>'
    )


class WildsTest(ProgramTest):
    def play(self, *flags):
        return json.loads(self.run_program("wilds", "--headless", *flags).stdout)

    def field(self, nodes="", **tuning):
        """Flags for a flat map with one shrine, and these attributes of the tuning replaced."""
        project = shutil.copytree(SOURCE / "games/wilds", self.folder / "game", dirs_exist_ok=True)
        self.run_program("eggs", "terrain", "-o", "game/content/flat.terrain", "--size", "41x41")
        (project / "content/map.xml").write_text(FIELD.format(nodes))
        text = (project / "content/tuning.xml").read_text()
        for name, value in tuning.items():
            text = re.sub(f' {name}="[^"]*"', f' {name}="{value}"', text)
        (project / "content/tuning.xml").write_text(text.replace('Seconds="40"', 'Seconds="4"'))
        return ("--project", project, "--seed", 1)


class MapTest(WildsTest):
    def test_the_bot_wins_in_two_minutes_or_more_and_replays_exactly(self):
        played = self.play("--bot", "--seed", 7, "--record", "game.replay")
        self.assertEqual((played["outcome"], played["shrines"]), ("won", 3))
        self.assertGreater(played["ticks"], TWO_MINUTES)
        self.assertEqual(played["ambushes"], 3)
        self.assertGreater(min(played["kills"], played["flights"]), 20)
        self.assertEqual(self.play("--replay", "game.replay", "--simd", "off"), played)

    def test_seeds_differ(self):
        hashes = {self.play("--seed", seed, "--ticks", 5)["state_hash"] for seed in (1, 2)}
        self.assertEqual(len(hashes), 2)

    def test_the_content_has_no_mistakes_and_stays_small(self):
        self.assertIn(
            "0 warnings", self.run_program("eggs", "check", SOURCE / "games/wilds").stdout
        )
        files = (SOURCE / "games/wilds/content").rglob("*")
        self.assertLess(sum(file.stat().st_size for file in files), 6 << 20)


class RulesTest(WildsTest):
    def test_doing_nothing_ends_by_itself_and_does_not_win(self):
        report = self.play(*self.field())
        self.assertEqual((report["outcome"], report["ticks"]), ("unfinished", 10 * 60 * 60))

    def test_a_shrine_takes_its_time_after_the_walk(self):
        report = self.play("--bot", *self.field())
        walk = (24 - 3.5) / 5.5
        self.assertEqual(report["outcome"], "won")
        self.assertAlmostEqual(report["ticks"] / 60, walk + 4, delta=0.6)

    def test_a_creature_comes_round_a_wall_for_an_idle_hero(self):
        pen = wall((-6, 8), (6, 8), (6, 9), (-6, 9))
        trigger = '<TriggerNode Name="trap" Position="0 0 12" Signal="go"/>'
        report = self.play(*self.field(pen + trigger + area("0 0 5", "go")))
        self.assertEqual((report["outcome"], report["damage_taken"]), ("lost", 100))

    def test_an_ambush_springs_only_if_its_trigger_is_entered(self):
        for place, ambushes in (("0 0 4", 1), ("15 0 4", 0)):
            trigger = f'<TriggerNode Name="trap" Position="{place}" Signal="go"/>'
            report = self.play("--bot", *self.field(trigger + area("0 0 -2", "go")))
            self.assertEqual(report["ambushes"], ambushes)
            self.assertEqual(report["flights"] > 0, ambushes > 0)

    def test_deep_water_stops_the_hero(self):
        moat = '<WaterNode Name="moat" Position="0 {} 0" Size="100 6"/>'
        for depth, outcome in ((0.3, "won"), (2, "unfinished")):
            report = self.play("--bot", "--ticks", 900, *self.field(moat.format(depth)))
            self.assertEqual(report["outcome"], outcome)

    def test_mistakes_name_their_file_and_line(self):
        for nodes, tuning, message in (
            (area("0 0 0", kind="dragon"), {}, "map.xml:5: its Kind"),
            ('<WaterNode Name="flood" Position="0 2 0"/>', {}, "map.xml:3: the hero could not"),
            ("", {"Refill": "-1"}, "tuning.xml:5:"),
            ("", {"Model": "models/rock.glb"}, "rock.glb: a creature needs the clip 'idle'"),
        ):
            result = self.run_program("wilds", "--headless", *self.field(nodes, **tuning), status=1)
            self.assertIn(message, result.stderr)


if __name__ == "__main__":
    unittest.main()
