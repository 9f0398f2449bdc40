"""Games in Lua alone, through `eggs run`."""

import json
import shutil
import unittest

from pictures import Picture
from programs import BIN, SOURCE, ProgramTest

ROUNDUP = SOURCE / "examples/roundup"
PROJECT = '<Project Version="1" Title="Trial" Script="main.lua"/>'
SHOW = """return {
  start = function(self)
    stage.add("ModelNode", { Model = "robot.gltf" }):play(self.clip)
    stage.add("PointLightNode", { Position = vec(0, 1, 2), Radius = 9 }).Intensity = self.light
  end,
  draw = function()
    camera.look(vec(0, 1, 4), vec(0, 1))
    draw.rect(0, 0, 100, 100, "#ff8000")
  end,
}"""
SHAPES = """return {
  start = function() stage.add("EnvironmentNode", { Ambient = { 1, 1, 1 } }) end,
  draw = function()
    camera.look(vec(0, 2, 4), vec(0, 1))
    draw.bar(0, 0, 640, 64, 0.5, "#ff0000")
    draw.model("robot.gltf", vec(), { tint = "#00ff00" })
    draw.world_circle(vec(), 1.5, "#0000ff")
    assert(math.abs(draw.measure("MM", { size = 48 }) - 4 * draw.measure("M")) < 2)
  end,
}"""


class LuaGameTest(ProgramTest):
    def report(self, project, flags):
        self.run_program("eggs", "run", project, "--headless", "--report", "r.json", *flags.split())
        return json.loads((self.folder / "r.json").read_text())

    def test_the_bot_wins_and_its_replay_holds_under_other_flags(self):
        first = self.report(ROUNDUP, "--bot --seed 3 --ticks 20000 --wave 3 --record a.replay")
        self.assertEqual((first["outcome"], first["script_errors"]), ("won", 0))
        again = self.report(
            ROUNDUP,
            "--replay a.replay --threads 2 --simd off --size 160x90 --quality low"
            " --renderer forward --screenshot a.png",
        )
        self.assertEqual(again, first)
        self.assertGreater(len(set(Picture(self.folder / "a.png").pixels())), 8)

    def test_rigid_bodies_replay(self):
        project = SOURCE / "examples/playground"
        first = self.report(project, "--bot --ticks 3000 --record a.replay")
        self.assertEqual((first["outcome"], first["script_errors"]), ("won", 0))
        self.assertEqual(self.report(project, "--replay a.replay"), first)
        self.run_program("eggs", "check", project)

    def test_no_nonsense_from_a_script_aborts_rigid_bodies_or_breaks_a_replay(self):
        project = SOURCE / "tests/script/storm"
        first = self.report(project, "--seed 1 --ticks 1500 --record a.replay")
        self.assertEqual(first["script_errors"], 0)
        self.assertGreater(min(first["taken"], first["refused"]), 5000)
        self.assertEqual(self.report(project, "--replay a.replay"), first)

    def test_a_type_declared_in_lua_is_described_and_checked(self):
        self.write_game("return {types = {'coin.lua'}}")
        self.write(
            "game/content/coin.lua",
            "return {type = 'CoinNode', properties = "
            "{{name = 'Value', kind = 'int', default = 1, low = 1, high = 9}}}",
        )
        self.write("game/content/a.xml", '<Scene Version="1">\n<CoinNode Value="x"/></Scene>')
        described = self.run_program("eggs", "run", "game", "--describe-types")
        self.assertIn("CoinNode", described.stdout)
        result = self.run_program("eggs", "check", "game", status=1)
        self.assertRegex(result.stdout + result.stderr, r"a\.xml:2: .*Value")

    def test_an_endless_loop_is_named_and_the_game_goes_on(self):
        self.write_game("return {tick = function()\nwhile true do end end}")
        result = self.run_program("eggs", "run", "game", "--headless", "--ticks", 5)
        self.assertRegex(result.stderr, r"main\.lua:2: .*endless loop")

    def write_game(self, main):
        self.write("game/project.xml", PROJECT)
        self.write("game/content/main.lua", main)

    def test_an_error_in_the_bot_leaves_play_and_its_replay_alone(self):
        self.write_game(
            "return {bot = error, tick = function() game.report{last = stage.ticks()} end}"
        )
        first = self.report("game", "--bot --ticks 9 --record a.replay")
        self.assertEqual((first["last"], first["script_errors"]), (8, 1))
        again = self.report("game", "--replay a.replay")
        self.assertEqual(again["state_hash"], first["state_hash"])
        self.run_program("eggs", "run", "game", "--headless", "--bot", status=1)

    def test_a_bot_that_nobody_wrote_is_warned_of(self):
        for members, warnings in (("", 1), ("bot = function() end", 0)):
            self.write_game("return {%s}" % members)
            result = self.run_program("eggs", "run", "game", "--headless", "--bot", "--ticks", 1300)
            self.assertEqual(result.stderr.count("has a `bot` handler"), warnings)

    def test_clips_lights_and_the_hud_reach_the_picture_of_a_second_screen(self):
        shutil.copytree(ROUNDUP / "content", self.folder / "game/content")
        self.write("game/content/show.lua", SHOW)
        pictures = []
        for fields in ("'walk', light = 1", "'wave', light = 1", "'wave', light = 0"):
            self.write_game(
                "return {start = function() game.open('show.lua', {clip = %s}) end}" % fields
            )
            report = self.report("game", "--ticks 20 --size 160x90 --screenshot a.png")
            self.assertEqual(report["script_errors"], 0)
            picture = Picture(self.folder / "a.png")
            self.assertEqual(picture.pixel(5, 5)[:3], (255, 128, 0))
            pictures.append(list(picture.pixels()))
        self.assertNotEqual(pictures[0], pictures[1])
        self.assertGreater(sum(map(sum, pictures[1])), sum(map(sum, pictures[2])))

    def test_bars_models_and_circles_are_drawn(self):
        shutil.copytree(ROUNDUP / "content", self.folder / "game/content")
        self.write_game(SHAPES)
        flags = "--headless --ticks 1 --size 160x90 --screenshot a.png".split()
        self.assertNotIn("main.lua", self.run_program("eggs", "run", "game", *flags).stderr)
        pixels = list(Picture(self.folder / "a.png").pixels())
        counts = [
            sum(pixel[channel] > 2 * (sum(pixel[:3]) - pixel[channel]) + 20 for pixel in pixels)
            for channel in range(3)
        ]
        self.assertAlmostEqual(counts[0], 39 * 6, delta=40)
        self.assertGreater(min(counts), 30)

    def test_reported_keys_add_up(self):
        self.write_game(
            "return {start = function() game.report{a = 1, b = '2'} game.report{a = 0.5, c = true}"
            " assert(not pcall(game.report, {ticks = 1}) and not pcall(game.report, {d = {}})) end}"
        )
        report = self.report("game", "--ticks 1")
        self.assertEqual([report[key] for key in ("a", "b", "script_errors")], [0.5, "2", 0])
        self.assertIs(report["c"], True)

    def test_mistakes_in_declarations_are_named(self):
        for declared, cause in (
            ("actions = {jump = {keys = 'Space'}}", "`actions` must be a list"),
            ("actions = {{name = 'jump', key = 'Space'}}", "no member `key`"),
            ("flags = {{name = 'Size', kind = 'int', max = 3}}", "no member `max`"),
            ("types = 'coin.lua'", "`types` must be a list"),
            ("types = {{}}", "names of files"),
        ):
            self.write_game("return {%s}" % declared)
            result = self.run_program("eggs", "run", "game", "--headless", "--ticks", 1, status=1)
            self.assertRegex(result.stderr, r"main\.lua: .*" + cause)

    def test_the_generated_pages_are_current(self):
        for flags, page in (((), "lua-reference.md"), (("--definitions",), "lua-definitions.lua")):
            made = self.run_program("eggs", "lua", *flags).stdout
            self.assertEqual(made, (SOURCE / "docs" / page).read_text())

    def test_a_game_without_them_links_neither_lua_nor_ode(self):
        program = (BIN / "example-first-program").read_bytes()
        self.assertNotIn(b"dWorldQuickStep", program)
        self.assertNotIn(b"lua_newstate", program)
        self.assertIn(b"dWorldQuickStep", (BIN / "eggs").read_bytes())


if __name__ == "__main__":
    unittest.main()
