"""Draco primitives on both sides of 65,536 vertices, encoded by Draco's own program."""

import subprocess
import unittest

from models import Gltf, ModelTest
from pictures import Picture

SIDE = 32
SCENE = """<Scene Version="1">
  <EnvironmentNode Ambient="1 1 1"/>
  <CameraNode Position="0 9 0" Rotation="-90 0 0" Projection="orthographic" Height="4"/>
  <ModelNode Model="grid.glb"/>
</Scene>"""


def grid_obj(count, textured):
    """A square from -1 to 1 that faces up, with `count` vertices a side."""
    steps = [i / (count - 1) for i in range(count)]
    lines = [f"v {2 * x - 1} 0 {2 * z - 1}" for z in steps for x in steps]
    lines += [f"vt {x} {z}" for z in steps for x in steps if textured]
    for a in (row * count + column + 1 for row in range(count - 1) for column in range(count - 1)):
        for face in ((a, a + count, a + 1), (a + 1, a + count, a + count + 1)):
            lines.append("f " + " ".join(f"{i}/{i}" if textured else str(i) for i in face))
    return "\n".join(lines) + "\n"


class DracoTest(ModelTest):
    def write_grid(self, count, textured=False):
        packed = self.folder / "grid.drc"
        source = self.write("grid.obj", grid_obj(count, textured))
        command = ["draco_encoder", "-i", source, "-o", packed, "-qp", "16"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        gltf = Gltf()
        name = "KHR_draco_mesh_compression"
        gltf.root["extensionsRequired"] = gltf.root["extensionsUsed"] = [name]
        view = gltf.view(list(packed.read_bytes()), "B")
        points = gltf.add("accessors", componentType=5126, type="VEC3", count=count**2)
        faces = gltf.add("accessors", componentType=5125, type="SCALAR", count=6 * (count - 1) ** 2)
        extensions = {name: {"bufferView": view, "attributes": {"POSITION": 0}}}
        primitive = {"attributes": {"POSITION": points}, "indices": faces, "extensions": extensions}
        gltf.add("nodes", mesh=gltf.add("meshes", primitives=[primitive]))
        return self.write("grid.glb", gltf.glb())

    def test_a_grid_is_whole(self):
        scene = self.write("scene.xml", SCENE)
        inside = range(SIDE // 4, SIDE * 3 // 4)
        for count, textured in ((5, True), (300, False), (300, True)):
            with self.subTest(count=count, textured=textured):
                info = self.info(self.write_grid(count, textured))
                self.assertEqual(info["triangles"], 2 * (count - 1) ** 2)
                self.assert_box(info["bounds"], [[-1, 0, -1], [1, 0, 1]])
                flags = ("--size", f"{SIDE}x{SIDE}", "--quality", "low")
                self.run_program("eggs", "render", scene, "-o", "a.png", *flags)
                lit = [red > 64 for red, _, _ in Picture(self.folder / "a.png").pixels()]
                square = [x in inside and y in inside for y in range(SIDE) for x in range(SIDE)]
                self.assertEqual(lit, square)

    def test_a_missing_decoder_is_named(self):
        file = self.write_grid(257)
        result = self.run_program("eggs", "info", file, status=1, environment={"PATH": "/none"})
        self.assertIn("install the package draco", result.stderr)


if __name__ == "__main__":
    unittest.main()
