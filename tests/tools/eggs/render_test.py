"""`eggs render` against the formulas of the scene format."""

import math
import struct
import unittest

from pictures import Picture
from programs import SOURCE, ProgramTest

SIDE = 64
FLAT_OBJ = "v -9 0 -9\nv -9 0 9\nv 9 0 0\n"
CAMERA = (
    '<CameraNode Name="c" Position="0 20 0" Rotation="-90 0 0" Projection="orthographic"'
    ' Height="16"/>'
)
FLOOR = (
    '<PolygonWallNode Name="floor" Position="0 -1 0" Height="1"><Point Position="-9 -9"/>'
    '<Point Position="9 -9"/><Point Position="9 9"/><Point Position="-9 9"/></PolygonWallNode>'
)


def to_srgb(linear):
    return 255 * (12.92 * linear if linear <= 0.0031308 else 1.055 * linear ** (1 / 2.4) - 0.055)


class RenderTest(ProgramTest):
    def render(self, file, *flags):
        self.run_program("eggs", "render", file, "-o", "a.png", "--size", f"{SIDE}x{SIDE}", *flags)
        return Picture(self.folder / "a.png")

    def scene(self, *nodes):
        return self.write("a.xml", '<Scene Version="1">\n' + "\n".join(nodes) + "</Scene>")

    def test_the_picture_does_not_replace_its_scene(self):
        scene = self.scene(CAMERA)
        self.run_program("eggs", "render", scene, "-o", "./a.xml", status=2)
        self.assertIn(CAMERA, scene.read_text())

    def test_a_lamp_lights_the_floor_by_the_formula(self):
        lamp = '<PointLightNode Name="l" Position="2 3 -1" Color="1 0 0" Radius="9"/>'
        picture = self.render(self.scene(CAMERA, FLOOR, lamp))
        for row in range(0, SIDE, 7):
            for column in range(0, SIDE, 7):
                x, z = ((value + 0.5) * 16 / SIDE - 8 for value in (column, row))
                distance = math.dist((x, 0, z), (2, 3, -1))
                expected = to_srgb(max(0, 1 - distance / 9) * 3 / distance)
                red, green, _ = picture.pixel(column, row)
                self.assertAlmostEqual(red, expected, delta=4)
                self.assertEqual(green, 0)

    def test_a_mesh_with_no_material_is_white(self):
        self.write("a.obj", FLAT_OBJ + "f 1 2 3\n")
        self.write("a.x", "xof 0303txt 0032\nMesh {3;-9;0;9;,-9;0;-9;,9;0;0;;1;3;0,2,1;;}\n")
        mood = '<EnvironmentNode Name="e" Ambient="0.5 0.5 0.5"/>'
        for name in ("a.obj", "a.x"):
            picture = self.render(self.scene(CAMERA, mood, f'<ModelNode Model="{name}"/>'))
            self.assertAlmostEqual(picture.pixel(SIDE // 2, SIDE // 2)[0], 127.5, delta=1, msg=name)

    def test_a_games_own_node_is_drawn_as_its_model_even_in_a_linked_scene(self):
        self.write("project.xml", '<Project Version="1" Script="main.lua"/>')
        self.write("content/main.lua", 'return {types = {"rug.lua"}}')
        self.write(
            "content/rug.lua",
            'return {type = "RugNode", model = "Look", properties = {'
            '{name = "Look", kind = "asset", asset = "model", default = "a.obj"}}}',
        )
        self.write("content/a.obj", FLAT_OBJ + "f 1 2 3\n")
        mood = '<EnvironmentNode Name="e" Ambient="0.5 0.5 0.5"/>'

        def pixels(nodes):
            self.write("content/part.xml", f'<Scene Version="1">{nodes}</Scene>')
            link = '<SceneNode Scene="part.xml"/>'
            self.write("content/a.xml", f'<Scene Version="1">{CAMERA}{mood}{link}</Scene>')
            return list(self.render("content/a.xml").pixels())

        expected = pixels('<ModelNode Model="a.obj" Position="2 0 1"/>')
        self.assertEqual(pixels('<RugNode Position="2 0 1"/><RugNode Look=""/>'), expected)
        self.write("content/main.lua", "not Lua")
        self.assertNotEqual(pixels('<RugNode Position="2 0 1"/>'), expected)

    def test_the_options_of_an_mtl_file_place_its_texture(self):
        self.write("a.tga", struct.pack("<2xB9xHHBx", 2, 2, 1, 24) + b"\0\0\xff\xff\0\0")
        self.write("a.obj", "mtllib a.mtl\nusemtl a b\n" + FLAT_OBJ + "vt 0.25 0\nf 1/1 2/1 3/1\n")
        scene = self.scene(CAMERA, '<EnvironmentNode Ambient="1 1 1"/><ModelNode Model="a.obj"/>')
        red, blue = (255, 0, 0), (0, 0, 255)
        for options, color in (("", red), ("-o 0.5 0 0", blue), ("-s 3", blue), ("-o 1 -s 5", red)):
            self.write("a.mtl", f"newmtl a b\nmap_Kd {options} a.tga\n")
            self.assertEqual(self.render(scene).pixel(SIDE // 2, SIDE // 2), color, options)

    def test_1024_lamps_over_one_mesh_all_show(self):
        places = [(x, y) for x in range(32) for y in range(32)]
        lamps = [
            f'<PointLightNode Name="l{x}_{y}" Position="{x / 2 - 7.75} 0.1 {y / 2 - 7.75}"'
            ' Radius="0.25"/>'
            for x, y in places
        ]
        picture = self.render(self.scene(CAMERA, FLOOR, *lamps), "--size", "160x160")
        dark = [(x, y) for x, y in places if picture.pixel(5 * x + 2, 5 * y + 2)[0] < 150]
        self.assertEqual(dark, [])

    def test_what_has_no_camera_or_light_is_framed_and_lit(self):
        bear = SOURCE / "games/orzam/content/models/bear.glb"
        for file in (self.scene(FLOOR.replace("0 -1 0", "500 0 40")), bear):
            picture = self.render(file)
            background = picture.pixel(0, 0)
            shown = [pixel for pixel in picture.pixels() if pixel != background]
            self.assertGreater(len(shown), SIDE * SIDE / 20)
            self.assertGreater(max(map(max, shown)), 100)
            self.assertEqual({picture.pixel(x, 0) for x in range(SIDE)}, {background})
        self.assertNotEqual(self.render(bear, "--clip", "die", "--time", 1).rows, picture.rows)

    def test_effects_are_framed_too(self):
        sign = '<BillboardNode Position="{} 0 0" Color="{}"/>'
        scene = self.scene(sign.format(30, "1 0 0"), sign.format(34, "0 1 0"))
        pixels = self.render(scene).pixels()
        self.assertIn((255, 0, 0), pixels)
        self.assertIn((0, 255, 0), pixels)

    def test_bad_input_is_named_and_leaves_no_picture(self):
        scene = self.scene(CAMERA, '<ModelNode Name="m" Model="none.obj"/>')
        result = self.run_program("eggs", "render", scene, "-o", "a.png", status=1)
        self.assertRegex(result.stderr, r"a\.xml:3: .*none\.obj")
        self.run_program("eggs", "render", "none.xml", "-o", "a.png", status=1)
        self.run_program("eggs", "render", scene, status=2)
        self.assertEqual([file.name for file in self.folder.iterdir()], ["a.xml"])


if __name__ == "__main__":
    unittest.main()
