"""Import settings, beside a model and for a folder."""

import unittest

from models import TRIANGLE, ModelTest, one_triangle


def walker():
    """It goes along X, sways along Z and hops."""
    gltf = one_triangle()
    gltf.clip(0, "translation", [0, 1, 2], [(0, 0, 0), (5, 1, 1), (10, 0, 0)], name="Rig|all")
    return gltf


class SettingsTest(ModelTest):
    def settle(self, attributes, children="", name="model.gltf.import"):
        self.write(name, f'<Import Version="1" {attributes}>\n{children}</Import>')

    def test_size_and_axes(self):
        cases = {
            'Scale="2"': [[0, 0, 0], [2, 4, 6]],
            'FitSize="1.5"': [[0, 0, 0], [0.5, 1, 1.5]],
            'Up="z"': [[0, 0, -2], [1, 3, 0]],
            'Up="x"': [[-2, 0, 0], [0, 1, 3]],
            'Front="z"': [[-1, 0, -3], [0, 2, 0]],
            'Front="x"': [[0, 0, -1], [3, 2, 0]],
            'Up="z" Front="z"': [[-1, 0, 0], [0, 3, 2]],
        }
        for attributes, box in cases.items():
            with self.subTest(attributes):
                self.settle(attributes)
                self.assert_box(self.info(one_triangle())["bounds"], box)

    def test_scale_reaches_clips(self):
        self.settle('Scale="2"')
        self.assert_box(self.posed(walker(), 0, 2), [[20, 0, 0], [22, 4, 6]])

    def test_nearer_settings_win_one_by_one(self):
        file = self.write("a/b/model.gltf", one_triangle().text())
        self.settle('Scale="2" Up="z" CollisionMesh="absent"', name="folder.import")
        self.assert_box(self.info(file)["bounds"], [[0, 0, -4], [2, 6, 0]])
        self.settle('Scale="1"', name="a/b/folder.import")
        self.assert_box(self.info(file)["bounds"], [[0, 0, -2], [1, 3, 0]])
        self.settle('Up="file"', name="a/b/model.gltf.import")
        self.assert_box(self.info(file)["bounds"], [[0, 0, 0], [1, 2, 3]])

    def test_cut_clips_play_as_their_part_of_the_timeline(self):
        slopes = [(1, 2, 3), (0, 0, 0), (9, -3, 0), (2, 0, 5), (4, 4, 0), (0, 7, 0)]
        for kind, values in [("LINEAR", slopes[1::3]), ("CUBICSPLINE", slopes)]:
            gltf = one_triangle()
            gltf.clip(0, "translation", [0.5, 2], values, kind)
            whole = self.write("whole.gltf", gltf.text())
            cuts = '<Clip Name="a" End="10"/><Clip Name="b" Start="10" End="15"/>'
            self.settle('FrameRate="10"', cuts)
            clips = [{"name": "a", "seconds": 1}, {"name": "b", "seconds": 0.5}]
            self.assertEqual(self.info(gltf)["clips"], clips)
            for clip, time in [(0, 0.3), (0, 0.8), (1, 0.2)]:
                expected = self.posed(whole, 0, clip + time)
                self.assert_box(self.posed("model.gltf", clip, time), expected)

    def test_root_motion(self):
        for mode, corner in [("keep", (5, 1, 1)), ("remove", (0, 1, 0)), ("sway", (0, 1, 1))]:
            self.settle(f'RootMotion="{mode}"')
            far = [a + b for a, b in zip(corner, (1, 2, 3))]
            self.assert_box(self.posed(walker(), 0, 1), [corner, far])

    def test_root_motion_is_level_in_the_finished_model(self):
        self.settle('RootMotion="remove" Up="z"')
        self.assert_box(self.posed(walker(), 0, 1), [[0, 1, -2], [1, 4, 0]])

    def test_the_collision_mesh_is_not_drawn(self):
        gltf = one_triangle()
        gltf.add("nodes", name="Hull", mesh=gltf.mesh(TRIANGLE * 2), scale=[9, 9, 9])
        self.settle('CollisionMesh="hull"')
        self.assertEqual(self.info(gltf), self.info(self.write("plain.glb", one_triangle().glb())))
        summary = self.run_program("eggs", "info", "model.gltf").stdout
        self.assertIn("Collision triangles: 2", summary)

    def test_events_are_kept_in_order(self):
        self.settle("", '<Event Clip="all" Name="b" Time="1.5"/><Event Name="a" Time="0.5"/>')
        summary = self.run_program("eggs", "info", self.write("model.gltf", walker().text()))
        self.assertIn("'a' at 0.5, 'b' at 1.5", summary.stdout)

    def test_mistakes_name_the_settings(self):
        cases = [
            ('CollisionMesh="thign"', "", "did you mean 'thing'"),
            ('Scale="big"', "", "model.gltf.import:1:"),
            ("", '<Clip Name="run" End="48"/>', "FrameRate"),
            ("", '<Event Clip="jump"/>', "no clip named 'jump'"),
        ]
        for attributes, children, cause in cases:
            self.settle(attributes, children)
            message = self.refusal("model.gltf", walker().text())
            self.assertIn("model.gltf.import", message)
            self.assertIn(cause, message)


if __name__ == "__main__":
    unittest.main()
