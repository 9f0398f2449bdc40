"""glTF, against answers worked out from its specification."""

import math
import unittest

from models import TRIANGLE, Gltf, ModelTest, one_triangle, png

BOX = [[0, 0, 0], [1, 2, 3]]


def moved(box, x=0, y=0, z=0):
    return [[a + b for a, b in zip(corner, (x, y, z))] for corner in box]


def skinned_mesh(gltf, joints, weights):
    attributes = {}
    for first in range(0, len(joints), 4):
        attributes[f"JOINTS_{first // 4}"] = gltf.accessor([joints[first:][:4]] * 3, "H")
        attributes[f"WEIGHTS_{first // 4}"] = gltf.accessor([weights[first:][:4]] * 3)
    return gltf.mesh(attributes=attributes)


class GltfTest(ModelTest):
    def test_text_and_binary_forms_agree(self):
        gltf = one_triangle()
        expected = {"triangles": 1, "bounds": BOX, "clips": []}
        self.assertEqual(self.info(gltf), expected)
        self.assertEqual(self.info(self.write("model.GLB", gltf.glb())), expected)
        for encoding in ("utf-8-sig", "utf-16"):
            text = gltf.text().replace("\n", "\r\n").encode(encoding)
            self.assertEqual(self.info(self.write("saved.gltf", text)), expected)

    def test_three_interpolations(self):
        gltf = one_triangle()
        ends = [(0, 0, 0), (8, 0, 0)]
        gltf.clip(0, "translation", [1, 3], ends, "STEP")
        gltf.clip(0, "translation", [1, 3], ends, "LINEAR")
        spline = [(9, 9, 9), ends[0], (4, 0, 0), (-2, 0, 0), ends[1], (9, 9, 9)]
        gltf.clip(0, "translation", [1, 3], spline, "CUBICSPLINE")
        file = self.write("model.glb", gltf.glb())
        t = 0.25
        cubic = (t**3 - 2 * t**2 + t) * 2 * 4 + (3 * t**2 - 2 * t**3) * 8 + (t**3 - t**2) * 2 * -2
        for clip, x in enumerate([0, 2, cubic]):
            self.assert_box(self.posed(file, clip, 1.5), moved(BOX, x))
            self.assert_box(self.posed(file, clip, 0), BOX)
            self.assert_box(self.posed(file, clip, 99), moved(BOX, 8))

    def test_rotations_turn_evenly_and_the_short_way(self):
        gltf = one_triangle()
        gltf.clip(0, "rotation", [0, 1], [(0, 0, 0, 1), (0, 0, -math.sin(1), -math.cos(1))])
        sine, cosine = math.sin(0.5), math.cos(0.5)
        self.assert_box(self.posed(gltf, 0, 0.25), [[-2 * sine, 0, 0], [cosine, 2 * cosine, 3]])

    def test_quantised_and_sparse_accessors(self):
        gltf = Gltf()
        points = gltf.accessor([(-32768, 0, 0), (32767, 0, 0), (0, 0, 0)], "h", normalized=True)
        gltf.root["accessors"][points]["sparse"] = {
            "count": 1,
            "indices": {"bufferView": gltf.view([2], "B"), "componentType": 5121},
            "values": {"bufferView": gltf.view([(0, 16384, -8192)], "h")},
        }
        gltf.add("nodes", mesh=gltf.mesh(attributes={"POSITION": points}), scale=[2, 2, 2])
        gltf.root["extensionsRequired"] = ["KHR_mesh_quantization"]
        self.assert_box(self.info(gltf)["bounds"], [[-2, 0, -0.5], [2, 1, 0]])

    def test_strips_fans_and_unused_vertices(self):
        gltf = Gltf()
        points = [*TRIANGLE, (1, 1, 1), (0, 1, 0), (99, 99, 99)]
        for mode in (5, 6, 1):
            indices = gltf.accessor([0, 1, 2, 3, 4], "B")
            gltf.add("nodes", mesh=gltf.mesh(points, mode=mode, indices=indices))
        self.assertEqual(self.info(gltf), {"triangles": 6, "bounds": BOX, "clips": []})
        self.assertIn("points and lines", self.run_program("eggs", "info", "model.gltf").stderr)

    def test_morph_weights_of_mesh_node_and_clip(self):
        gltf = Gltf()
        targets = [{"POSITION": gltf.accessor([step] * 3)} for step in [(4, 0, 0), (0, 4, 0)]]
        node = gltf.add("nodes", mesh=gltf.mesh(targets=targets))
        gltf.root["meshes"][0]["weights"] = [0.5, 0]
        gltf.clip(node, "weights", [0, 1], [0, 0, 1, 2])
        self.assert_box(self.info(gltf)["bounds"], moved(BOX, 2))
        gltf.root["nodes"][node]["weights"] = [0, 0.25]
        self.assert_box(self.info(gltf)["bounds"], moved(BOX, 0, 1))
        self.assert_box(self.posed(gltf, 0, 0.5), moved(BOX, 2, 4))

    def test_one_mesh_under_two_skins_whose_joints_share_a_name(self):
        gltf = Gltf()
        mesh = skinned_mesh(gltf, [0, 0, 0, 0], [1, 0, 0, 0])
        for x in (-5, 7):
            skin = gltf.add("skins", joints=[gltf.add("nodes", name="j", translation=[x, 0, 0])])
            gltf.add("nodes", mesh=mesh, skin=skin, translation=[0, 100, 0])
        expected = {"triangles": 2, "bounds": [[-5, 0, 0], [8, 2, 3]], "clips": []}
        self.assertEqual(self.info(gltf), expected)

    def test_eight_influences_among_hundreds_of_joints(self):
        gltf = Gltf()
        joints = [gltf.add("nodes", translation=[i / 100, 0, 0]) for i in range(300)]
        mesh = skinned_mesh(gltf, list(range(292, 300)), [0.125] * 8)
        gltf.add("nodes", mesh=mesh, skin=gltf.add("skins", joints=joints))
        self.assert_box(self.info(gltf)["bounds"], moved(BOX, 2.955))

    def test_more_vertices_than_sixteen_bits_count(self):
        gltf = Gltf()
        gltf.add("nodes", mesh=gltf.mesh([(i, i % 3, i % 2) for i in range(69999)]))
        info = self.info(self.write("model.glb", gltf.glb()))
        self.assertEqual((info["triangles"], info["bounds"][1]), (23333, [69998, 2, 1]))

    def test_only_the_default_scene_is_drawn(self):
        gltf = one_triangle()
        gltf.add("nodes", mesh=0, translation=[10, 0, 0])
        gltf.root.update(scene=1, scenes=[{"nodes": [0]}, {"nodes": [1]}])
        self.assertEqual(self.info(gltf)["bounds"], moved(BOX, 10))

    def test_a_sheared_matrix_is_kept(self):
        gltf = one_triangle()
        gltf.root["nodes"][0]["matrix"] = [1, 0, 0, 0, 2, 1, 0, 0, 0, 1, -1, 0, 5, 0, 0, 1]
        self.assert_box(self.info(gltf)["bounds"], [[5, 0, -3], [9, 5, 0]])

    def test_meshopt_compression(self):
        """The stream is the indices 0 to 5: a header, each step doubled twice, and a tail."""
        gltf = Gltf()
        stream = gltf.view([0xD1, 0, 4, 4, 4, 4, 4, 0, 0, 0, 0], "B")
        packed = {**gltf.root["bufferViews"][stream], "byteStride": 2, "count": 6}
        extensions = {"EXT_meshopt_compression": {**packed, "mode": "INDICES"}}
        view = gltf.add("bufferViews", buffer=9, byteLength=12, extensions=extensions)
        indices = gltf.add("accessors", bufferView=view, componentType=5123, count=6, type="SCALAR")
        gltf.add("nodes", mesh=gltf.mesh([*TRIANGLE, *TRIANGLE, (9, 9, 9)], indices=indices))
        self.assertEqual(self.info(gltf), {"triangles": 2, "bounds": BOX, "clips": []})

    def test_escaped_names_of_files(self):
        gltf = Gltf()
        texture = gltf.add("textures", source=gltf.add("images", uri="my%20skin.png"))
        surface = {"baseColorTexture": {"index": texture}}
        material = gltf.add("materials", pbrMetallicRoughness=surface)
        gltf.add("nodes", mesh=gltf.mesh(material=material))
        gltf.add("buffers", uri="%C3%A9t%C3%A9.bin", byteLength=len(gltf.data))
        self.write("été.bin", gltf.data)
        self.write("my skin.png", png(5, 3))
        result = self.run_program("eggs", "info", self.write("model.gltf", gltf.text()))
        self.assertIn("colour map 5x3", result.stdout)
        self.assertEqual(result.stderr, "")

    def test_refusals_name_their_cause(self):
        changes = {
            "ACME_secret": lambda root: root.update(extensionsRequired=["ACME_secret"]),
            "version 1.0": lambda root: root["asset"].update(version="1.0"),
            "cycle": lambda root: root["nodes"][0].update(children=[0]),
            "meshes[4]": lambda root: root["nodes"][0].update(mesh=4),
            "accessors[0]": lambda root: root["accessors"][0].update(count=2**31 - 2),
            "cut off": lambda root: root["bufferViews"][0].update(byteLength=99),
            "gone.bin": lambda root: root.update(buffers=[{"uri": "gone.bin"}]),
            "infinite": lambda root: root["nodes"][0].update(scale=[1e300, 1, 1]),
        }
        for cause, change in changes.items():
            with self.subTest(cause):
                gltf = one_triangle()
                change(gltf.root)
                message = self.refusal("bad.gltf", gltf.text())
                self.assertIn("bad.gltf", message)
                self.assertIn(cause, message)
        self.assertIn("bad.gltf:3:", self.refusal("bad.gltf", '{\n"asset": {},\n]'))
        self.assertIn("cut off", self.refusal("bad.glb", one_triangle().glb()[:-8]))
        self.assertIn("git lfs", self.refusal("bad.glb", "version https://git-lfs.example/v1"))

    def test_wrong_calls(self):
        file = self.write("model.gltf", one_triangle().text())
        result = self.run_program("eggs", "info", file, "--clip", 0, status=1)
        self.assertIn("no clip 0", result.stderr)
        self.run_program("eggs", "info", file, "--time", 1, status=2)
        self.run_program("eggs", "info", "absent.glb", status=1)


if __name__ == "__main__":
    unittest.main()
