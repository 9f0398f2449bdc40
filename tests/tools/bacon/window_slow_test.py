"""BACON under Xvfb with no window manager, driven by real keys and clicks."""

import resource
import unittest
import xml.etree.ElementTree as ElementTree

from desktop import DesktopTest
from programs import SOURCE, ProgramTest

SCENE = """<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <!-- A comment. -->
  <ObjectNode Name="group" Position="1.5 0 2" Mystery="kept">
    <PointLightNode Name="lamp" Position="0 2 0"/>
  </ObjectNode>
  <FutureNode Name="future" Power="9"/>
</Scene>
"""

# Places in a window of 1280 by 800.
MIDDLE = (615, 400)
FIRST_TAB = (290, 110)
FIRST_FILE = (120, 496)
FIRST_NODE, ROW = (100, 136), 20


class CommandLineTest(ProgramTest):
    def test_help_and_version_need_no_display(self):
        self.assertIn("PROJECT or SCENE", self.run_program("bacon", "--help").stdout)
        self.assertIn("bacon", self.run_program("bacon", "--version").stdout)

    def test_mistakes_are_named(self):
        self.run_program("bacon", "--banana", status=2)
        self.assertIn("gone.xml", self.run_program("bacon", "gone.xml", status=1).stderr)
        self.write("broken.xml", "<Scene>\n<oops")
        self.assertIn("broken.xml:2:", self.run_program("bacon", "broken.xml", status=1).stderr)
        self.write("room.xml", SCENE)
        self.assertIn("no display", self.run_program("bacon", "room.xml", status=1).stderr)


class WindowTest(DesktopTest):
    def setUp(self):
        super().setUp()
        self.environment.update(GTK_A11Y="none")

    def keys(self, *keys):
        self.xdotool("key", "--delay", 60, *keys)

    def type_line(self, text):
        self.xdotool("type", text)
        self.keys("Return")

    def title(self):
        return self.xdotool("getwindowname", self.window)

    def wait_for_title(self, start):
        self.wait_for(lambda: self.title().startswith(start), f"the title '{start}'")

    def catch_up(self):
        """Waits until all input so far is handled, by making a change and undoing it."""
        title = self.title().removeprefix("● ")
        self.keys("s")
        self.wait_for_title("● ")
        self.keys("ctrl+z", "ctrl+s")
        self.wait_for_title(title)

    def point(self, x, y):
        self.xdotool("mousemove", "--window", self.window, x, y, "sleep", 0.1)

    def drag(self, start, end):
        self.point(*start)
        self.xdotool("mousedown", 1)
        for step in range(1, 7):
            self.xdotool("sleep", 0.2)
            self.point(*(a + (b - a) * step // 6 for a, b in zip(start, end)))
        self.xdotool("sleep", 0.3, "mouseup", 1)

    def save(self, path):
        self.wait_for_title("● ")
        self.keys("ctrl+s")
        self.wait_for_title(path.name)
        return ElementTree.parse(path).getroot()

    def quit(self, process):
        self.keys("ctrl+q")
        self.finish_program(process)
        self.assertNotIn("CRITICAL", self.errors.read_text())

    def autosaves(self):
        notes = self.folder.parent.glob("state/eggs/bacon/autosaves/*/autosave.xml")
        return [note.with_name("scene.xml") for note in notes]

    def test_the_usual_keys_and_the_question_before_quitting(self):
        scene = self.write("room.xml", SCENE)
        bacon = self.start_program("bacon", "room.xml")
        self.keys("ctrl+a", "Delete")
        self.assertEqual(len(self.save(scene)), 0)
        self.keys("ctrl+z")
        self.save(scene)
        self.assertEqual(scene.read_text(), SCENE)
        self.keys("ctrl+shift+z")
        self.assertEqual(len(self.save(scene)), 0)
        self.keys("ctrl+z", "ctrl+q", "Escape", "ctrl+q", "Return")
        self.finish_program(bacon)
        self.assertEqual(scene.read_text(), SCENE)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["room.xml"])
        self.assertEqual(self.autosaves(), [])

    def test_a_failed_save_keeps_the_file_and_the_edits(self):
        scene = self.write("room.xml", SCENE.replace("A comment.", "long " * 4000))
        before = scene.read_text()
        bacon = self.start_program("bacon", "room.xml")
        usual = resource.prlimit(bacon.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(bacon.pid, resource.RLIMIT_FSIZE, (len(before) // 2, usual[1]))
        self.keys("l", "ctrl+s")
        self.wait_for(lambda: "File too large" in self.errors.read_text(), "the cause")
        self.assertEqual(scene.read_text(), before)
        self.assertEqual(list(self.folder.iterdir()), [scene])
        resource.prlimit(bacon.pid, resource.RLIMIT_FSIZE, usual)
        self.keys("Return")
        self.assertIsNotNone(self.save(scene).find("PointLightNode"))
        self.quit(bacon)

    def test_a_click_takes_back_the_keyboard_that_a_game_has_left_with_nobody(self):
        self.write("room.xml", SCENE)
        bacon = self.start_program("bacon", "room.xml")
        editor = self.window
        game = self.start_program("eggs", "view", "room.xml")
        game.kill()
        game.wait()
        self.window = editor
        self.click(*MIDDLE)
        self.wait_for(lambda: self.xdotool("getwindowfocus").strip() == self.window, "the keyboard")
        self.quit(bacon)

    def test_a_new_project_plays_and_its_tabs_come_back(self):
        self.start_window_manager()
        bacon = self.start_program("bacon")
        self.keys("ctrl+shift+p")
        self.type_line("maze")

        def enter_project():
            self.window = self.xdotool("search", "--onlyvisible", "--name", "maze - BACON").strip()
            return self.window and self.xdotool("getactivewindow").strip() == self.window

        self.wait_for(enter_project, "the new project")
        self.keys("ctrl+t")
        self.type_line("cellar")
        self.wait_for_title("cellar.xml")
        self.keys("s", "Right", "Prior")
        tile = next(self.folder.glob("maze/content/**/cellar.xml"))
        self.assertEqual(self.save(tile).find("SpawnPointNode").get("Position").split()[1], "0.5")
        self.quit(bacon)
        self.run_program("eggs", "run", "maze", "--scene", tile, "--headless", "--ticks", 10)
        bacon = self.start_program("bacon", "maze")
        self.wait_for_title("cellar.xml")
        self.quit(bacon)

    def test_work_is_recovered_after_a_kill(self):
        scene = self.write("room.xml", SCENE)
        bacon = self.start_program("bacon", "room.xml")
        self.keys("l", "F2")
        self.type_line("precious")
        self.wait_for(
            lambda: any("precious" in path.read_text() for path in self.autosaves()),
            "the autosave",
        )
        bacon.kill()
        bacon.wait()
        self.assertEqual(scene.read_text(), SCENE)
        bacon = self.start_program("bacon", "room.xml")
        self.keys("ctrl+r")
        self.assertIsNotNone(self.save(scene).find("PointLightNode[@Name='precious']"))
        self.quit(bacon)
        self.assertEqual(self.autosaves(), [])

    def test_a_node_is_dragged_to_a_new_parent_and_a_changed_file_is_not_overwritten(self):
        scene = self.write("room.xml", SCENE)
        bacon = self.start_program("bacon", "room.xml")
        self.catch_up()
        self.drag((FIRST_NODE[0], FIRST_NODE[1] + ROW), FIRST_NODE)
        self.assertEqual(self.save(scene).find("*/FutureNode").get("Position"), "-1.5 0 -2")
        self.keys("Delete")
        self.wait_for_title("● ")
        scene.write_text(SCENE)
        self.keys("ctrl+s", "Return", "ctrl+q", "alt+d")
        self.finish_program(bacon)
        self.assertEqual(scene.read_text(), SCENE)

    def test_from_an_empty_project_to_a_tile_in_a_level(self):
        self.write("project.xml", '<Project Version="1" Title="Test"/>')
        model = SOURCE / "games/orzam/content/models/barrel.glb"
        content = self.write("content/barrel.glb", model.read_bytes()).parent
        bacon = self.start_program("bacon", ".")
        self.keys("ctrl+shift+t")
        self.type_line("lab")
        self.keys("ctrl+n")
        self.type_line("props/keg")
        self.wait_for_title("keg.xml")
        self.keys("ctrl+f")
        self.xdotool("type", "barrel")
        self.keys("Return")
        self.catch_up()
        self.drag(FIRST_FILE, MIDDLE)
        self.wait_for_title("● ")
        self.keys("o", "l")
        self.point(640, 420)
        self.keys("l")
        asset = self.save(content / "props/keg.xml")
        self.assertEqual(asset.find("ModelNode").get("Model"), "barrel.glb")
        self.assertGreater(len(asset.find("ModelNode/PhysicsPolygonNode")), 3)
        self.assertEqual(len(asset.findall("PointLightNode")), 2)

        self.keys("ctrl+t")
        self.type_line("cellar")
        self.wait_for_title("cellar.xml")
        self.keys("ctrl+f")
        self.type_line("keg")
        self.keys("7", "t")
        for x, y in [(540, 320), (690, 320), (540, 480), (690, 480)]:
            self.click(x, y)
        self.keys("p")
        for x, y in [(590, 380), (640, 380), (640, 420), (590, 420)]:
            self.click(x, y)
        self.click(590, 420, button=3)
        for y in (300, 500):
            self.point(615, y)
            self.keys("s")
        tile = self.save(content / "tilesets/lab/cellar.xml")
        links = tile.findall("SceneNode[@Scene='props/keg.xml']")
        self.assertEqual(len({link.get("Position") for link in links}), 4)
        self.assertEqual([len(wall) for wall in tile.findall("PolygonWallNode")], [12, 4])
        self.assertEqual(len(tile.findall("SpawnPointNode")), 2)
        self.run_program("eggs", "check", "--strict", ".")

        # The preview is a scene like any other, so its nodes can be pasted into a file and read.
        self.keys("F4", "Return")
        self.wait_for_title("level_1.xml")
        self.keys("ctrl+a", "ctrl+c", "ctrl+n")
        self.type_line("level")
        self.keys("ctrl+v")
        tiles = [link.get("Scene") for link in self.save(content / "level.xml")]
        self.assertIn("tilesets/lab/cellar.xml", tiles)
        self.click(*FIRST_TAB, button=2)
        self.catch_up()
        self.assertTrue(self.title().startswith("level.xml"))
        self.keys("ctrl+Next")
        self.wait_for_title("keg.xml")
        self.quit(bacon)


if __name__ == "__main__":
    unittest.main()
