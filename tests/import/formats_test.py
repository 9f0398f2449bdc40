"""FBX, Collada, X, MD5 and OBJ, from small files written here."""

import math
import unittest

from models import TRIANGLE_OBJ, ModelTest, png

BOX = [[0, 0, 0], [1, 2, 3]]

FBX = """; FBX 7.4.0 project file
FBXHeaderExtension:  {
 FBXVersion: 7400
}
GlobalSettings:  {
 Properties70:  {
  P: "UpAxis", "int", "Integer", "",%d
  P: "UpAxisSign", "int", "Integer", "",1
  P: "FrontAxis", "int", "Integer", "",%d
  P: "FrontAxisSign", "int", "Integer", "",%d
  P: "CoordAxis", "int", "Integer", "",0
  P: "CoordAxisSign", "int", "Integer", "",1
  P: "UnitScaleFactor", "double", "Number", "",%s
 }
}
Objects:  {
 Geometry: 1, "Geometry::", "Mesh" {
  Vertices: *9 {
   a: 0,0,0,1,0,0,0,2,3
  }
  PolygonVertexIndex: *3 {
   a: 0,1,-3
  }
 }
 Model: 2, "Model::thing", "Mesh" {
  Version: 232
  Properties70:  {
   P: "Lcl Translation", "Lcl Translation", "", "A",10,0,0
  }
 }
}
Connections:  {
 C: "OO",2,0
 C: "OO",1,2
}
"""

COLLADA = """<?xml version="1.0" encoding="utf-8"?>
<COLLADA version="1.4.1">
 <asset><unit meter="0.5"/><up_axis>Z_UP</up_axis></asset>
 <library_geometries><geometry id="g"><mesh>
  <source id="p"><float_array id="a" count="9"> 0 0 0 1 0 0 0 2 3</float_array>
   <technique_common><accessor source="#a" count="3" stride="3"><param name="X" type="float"/>
    <param name="Y" type="float"/><param name="Z" type="float"/></accessor></technique_common>
  </source>
  <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
  <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
 </mesh></geometry></library_geometries>
 <library_visual_scenes><visual_scene id="s">
  <node id="n1" name="café"><instance_geometry url="#g"/></node>
 </visual_scene></library_visual_scenes>
 <scene><instance_visual_scene url="#s"/></scene>
</COLLADA>
"""

DIRECTX = """xof 0303txt 0032
Frame thing {
 FrameTransformMatrix { 1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1;; }
 Mesh { 3; 0;0;0;, 1;0;0;, 0;2;3;; 1; 3;0,1,2;; }
}
AnimationSet slide { Animation { { thing }
 AnimationKey { 2; 2; 0;3;0,0,0;;, 9600;3;0,0,4;;; } } }
"""

MD5_MESH = """MD5Version 10
commandline ""
numJoints 1
numMeshes 1
joints {
 "%s" -1 ( 0 0 0 ) ( 0 0 0 )
}
mesh {
 shader "skins/hide"
 numverts 3
 vert 0 ( 0 0 ) 0 1
 vert 1 ( 1 0 ) 1 1
 vert 2 ( 0 1 ) 2 1
 numtris 1
 tri 0 0 1 2
 numweights 3
 weight 0 0 1 ( 0 0 0 )
 weight 1 0 1 ( 1 0 0 )
 weight 2 0 1 ( 0 2 3 )
}
"""

MD5_CLIP = """MD5Version 10
commandline ""
numFrames 2
numJoints 1
frameRate 4
numAnimatedComponents 1
hierarchy {
 "%s" -1 32 0
}
baseframe {
 ( 0 0 5 ) ( 0 0 0 )
}
frame 0 {
 0
}
frame 1 {
 -0.70710678
}
"""


class FormatsTest(ModelTest):
    def bounds(self, name, contents):
        return self.info(self.write(name, contents))["bounds"]

    def test_fbx_units_axes_and_handedness(self):
        cases = {
            (1, 2, 1, 1): [[0.1, 0, 0], [0.11, 0.02, 0.03]],
            (2, 1, -1, 100): [[10, 0, -2], [11, 3, 0]],
            (1, 2, -1, 2.54): [[0.254, 0, -0.0762], [0.2794, 0.0508, 0]],
        }
        for settings, box in cases.items():
            self.assert_box(self.bounds("model.fbx", FBX % settings), box)

    def test_fbx_6_is_refused_with_advice(self):
        old = (FBX % (1, 2, 1, 1)).replace("7400", "6100")
        self.assertIn("FBX 2011", self.refusal("old.fbx", old))

    def test_collada_units_axes_and_names(self):
        for encoding in ("utf-8", "utf-16", "cp1252"):
            bounds = self.bounds("model.DAE", COLLADA.encode(encoding))
            self.assert_box(bounds, [[0, 0, -1], [0.5, 1.5, 0]])
            self.assertIn("'café'", self.run_program("eggs", "info", "model.DAE").stdout)

    def test_directx_is_left_handed_and_counts_4800_ticks(self):
        file = self.write("model.x", DIRECTX)
        self.assertEqual(self.info(file)["clips"], [{"name": "slide", "seconds": 2}])
        self.assert_box(self.posed(file, 0, 1), [[0, 0, -5], [1, 2, -2]])

    def test_md5_takes_the_clips_beside_it_that_fit(self):
        file = self.write("beast.md5mesh", MD5_MESH % "hip")
        self.write("turn.md5anim", MD5_CLIP % "hip")
        self.write("other.md5anim", MD5_CLIP % "wing")
        self.write("skins/hide.png", png(3, 2))
        self.assertEqual(self.info(file)["clips"], [{"name": "turn", "seconds": 0.25}])
        self.assert_box(self.info(file)["bounds"], [[0, 0, -2], [1, 3, 0]])
        half = math.sqrt(0.5)
        self.assert_box(self.posed(file, 0, 0.125), [[-2 * half, 5, -2 * half], [half, 8, 0]])
        self.assertIn("colour map 3x2", self.run_program("eggs", "info", file).stdout)
        self.write("added.md5anim", MD5_CLIP % "hip")
        self.assertEqual([clip["name"] for clip in self.info(file)["clips"]], ["added", "turn"])

    def test_md5_mistakes_have_lines(self):
        mesh = MD5_MESH % "hip"
        self.assertIn(":15: expected", self.refusal("a.md5mesh", mesh.replace("1 2", "1 3")))
        self.assertIn(":13: the vertex", self.refusal("a.md5mesh", mesh.replace(") 2 1", ") 2 2")))
        self.assertIn("cut off", self.refusal("a.md5mesh", mesh[:-20]))

    def test_obj_as_people_save_it(self):
        forms = [
            TRIANGLE_OBJ.replace("\n", "\r").encode(),
            TRIANGLE_OBJ.replace("\n", "\r\n").encode("utf-8-sig"),
            TRIANGLE_OBJ.encode("utf-16"),
            "# C:\\x\\\n  v 0 0 -.0\n\tv 1,0 0 0 # right\nv 0 \\\n 2 3e0\nf -3 -2 -1",
        ]
        for form in forms:
            self.assertEqual(self.bounds("model.obj", form), BOX)

    def test_obj_mistakes_have_lines(self):
        self.assertIn("a.obj:2: 'nan'", self.refusal("a.obj", "v 0 0 0\nv 1 nan 0\n"))
        self.assertIn("a.obj:5: the face", self.refusal("a.obj", TRIANGLE_OBJ + "f 1 2 9"))
        self.assertIn("a.obj:5: the vertex", self.refusal("a.obj", TRIANGLE_OBJ + "v 1 2"))

    def test_rubbish_is_one_clear_error(self):
        for ending in ("obj", "fbx", "x", "dae", "md5mesh", "gltf", "glb", "txt"):
            message = self.refusal(f"rubbish.{ending}", "this is not a model at all\n" * 20)
            self.assertEqual(len(message.splitlines()), 1, message)
            self.assertIn(f"rubbish.{ending}", message)

    def describe_textured(self, reference):
        self.write("models/a/my things.MTL", f"newmtl paint\n  map_Kd {reference}\n")
        text = "mtllib my things.mtl\nusemtl paint\n" + TRIANGLE_OBJ
        return self.run_program("eggs", "info", self.write("models/a/thing.obj", text))

    def test_textures_are_found_by_wrong_names(self):
        cases = [
            ("C:\\Users\\artist\\Desktop\\One.PNG", "models/a/one.png"),
            ("/home/artist/work/maps/two.png", "models/a/Maps/two.png"),
            ("..\\shared\\three.png", "models/Shared/Three.png"),
            ("four.png", "models/a/deep/er/four.png"),
            ("five.png", "models/textures/five.png"),
            ("six.psd", "models/a/six.png"),
            ("D:\\game\\models\\b\\eight.png", "models/b/eight.png"),
            ("-s 2 2 -o 0.5 -clamp on 9 nine.png", "models/a/9 nine.png"),
            ('"C:t en.png"', "models/a/t en.png"),
            ("ÄŁŠΩЖЁ.PNG", "models/a/äłšωжё.png"),
            ("Maps/cafe\u0301 N\u0303.png", "models/a/Maps/caf\u00e9 \u00f1.png"),
            ("-s 1 1 1 se ven.png", "models/a/se ven.png"),
        ]
        for width, (reference, place) in enumerate(cases, 1):
            with self.subTest(reference):
                self.write(place, png(width, 1))
                result = self.describe_textured(reference)
                self.assertIn(f"colour map {width}x1", result.stdout)
                self.assertEqual(result.stderr, "")

    def test_a_missing_texture_has_a_stand_in_until_it_comes(self):
        self.write("models/b/late.png", png(9, 9))
        for _ in range(2):
            result = self.describe_textured("late.png")
            self.assertIn("warning: cannot find the texture 'late.png'", result.stderr)
            self.assertIn("colour map 64x64", result.stdout)
        self.write("models/a/textures/LATE.png", png(2, 2))
        self.assertIn("colour map 2x2", self.describe_textured("late.png").stdout)

    def test_missing_materials_are_a_warning(self):
        file = self.write("thing.obj", "mtllib gone.mtl\n" + TRIANGLE_OBJ)
        self.assertIn("'gone.mtl'", self.run_program("eggs", "info", file).stderr)


if __name__ == "__main__":
    unittest.main()
