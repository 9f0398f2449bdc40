"""`eggs view` in a real window, with real keys and clicks, while its files are edited."""

import unittest

from desktop import DesktopTest
from models import Gltf, png

WIDTH, HEIGHT = 320, 180
MIDDLE = (WIDTH // 2, HEIGHT // 2)
BANNER = (WIDTH - 2, 1)
FIRST_CLIP_ROW = (30, 28)
CAMERA = '<CameraNode Position="{} 20 0" Rotation="-90 0 0" Projection="orthographic" Height="4"/>'


def square_obj(half):
    signs = ((-1, -1), (-1, 1), (1, 1), (1, -1))
    corners = "".join(f"v {x * half} 0 {z * half}\n" for x, z in signs)
    return f"mtllib a.mtl\nusemtl paint\n{corners}vt 0 0\nf 1/1 2/1 3/1 4/1\n"


def hue(color):
    """Which of red, green and blue are strong: "r", "rgb", or "" for a dark colour."""
    return "".join(name for name, value in zip("rgb", color) if value > 90)


class ViewTest(DesktopTest):
    screen = f"{WIDTH}x{HEIGHT}x24"

    def setUp(self):
        super().setUp()
        self.write("a.png", png(1, 1, (0, 255, 0, 255)))
        self.write("a.mtl", "newmtl paint\nmap_Kd a.png\n")
        self.write("a.obj", square_obj(1))

    def view(self, file):
        return self.start_program("eggs", "view", file, "--size", f"{WIDTH}x{HEIGHT}")

    def expect(self, wanted, what, place=MIDDLE):
        self.wait_for(lambda: hue(self.color_on_screen(*place)) == wanted, what)

    def drag(self, button, start, end):
        self.xdotool("mousemove", *start, "sleep", 0.3, "mousedown", button, "sleep", 0.3)
        self.xdotool("mousemove", *end)

    def scene(self, *nodes):
        self.write("a.xml", f'<Scene><ModelNode Model="a.obj"/>{"".join(nodes)}</Scene>')

    def test_a_model_is_orbited_and_follows_its_edits(self):
        viewer = self.view("a.obj")
        self.expect("g", "the model")
        self.drag(1, (160, 170), (160, 120))
        self.expect("", "the square's back, which is not drawn")
        self.xdotool("mouseup", 1, "key", "f")
        self.expect("g", "framing")

        self.write("a.obj", "v 1 2")
        self.expect("r", "the error", BANNER)
        self.expect("g", "the last good model")
        self.write("a.png", png(1, 1, (0, 0, 255, 255)))
        self.write("a.obj", square_obj(0.001))
        self.expect("b", "a far smaller model, framed, with its new texture")
        self.expect("b", "more than a speck", (MIDDLE[0] + 20, MIDDLE[1]))
        self.expect("", "the error to go", BANNER)
        self.xdotool("key", "Escape")
        self.finish_program(viewer)
        self.assertIn("a.obj:1:", self.errors.read_text())

    def test_a_scene_gains_and_loses_its_own_light_and_camera(self):
        self.write("a.png", png(1, 1))
        self.scene()
        self.view("a.xml")
        self.expect("rgb", "the viewer's lights")
        self.scene('<PointLightNode Position="0 1 0" Color="1 0 0"/>')
        self.expect("r", "the scene's lamp alone")
        self.scene(CAMERA.format(50))
        self.expect("", "the scene's camera, which looks at nothing")
        self.xdotool("key", "f")
        self.expect("rgb", "framing")
        self.xdotool("key", "c")
        self.expect("", "the scene's camera again")
        self.scene()
        self.expect("rgb", "the orbit camera")

    def test_a_click_plays_a_clip(self):
        gltf = Gltf()
        gltf.add("materials", emissiveFactor=[1, 1, 1])
        mesh = gltf.mesh([(-1, -1, 0), (1, -1, 0), (0, 1, 0)], material=0)
        gltf.clip(gltf.add("nodes", mesh=mesh), "translation", [0, 1], [(0, 9, 0)] * 2, name="up")
        self.view(self.write("a.glb", gltf.glb()))
        self.expect("rgb", "the model at rest")
        self.click(*FIRST_CLIP_ROW)
        self.expect("", "the clip to lift it out of sight")

    def test_a_missing_file_is_named_before_a_window_opens(self):
        result = self.run_program("eggs", "view", "no.glb", status=1, environment={"DISPLAY": ""})
        self.assertIn("no.glb: no such file", result.stderr)


if __name__ == "__main__":
    unittest.main()
