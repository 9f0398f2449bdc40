"""FBX's pivots, orders of rotation and curves, against the formula for a node's matrix:

T Roff Rp Rpre R Rpost^-1 Rp^-1 Soff Sp S Sp^-1, and then Gt Gr Gs for its own mesh alone.
"""

import math
import random
import unittest

from models import TRIANGLE, ModelTest

TICKS_PER_SECOND = 46186158000
ORDERS = ["XYZ", "XZY", "YZX", "YXZ", "ZXY", "ZYX"]
MOVED = ["Lcl Translation", "Lcl Rotation", "Lcl Scaling"]
JOINT = ["PreRotation", "PostRotation"]
PIVOTS = ["RotationOffset", "RotationPivot", "ScalingOffset", "ScalingPivot"]
GEOMETRY = ["GeometricTranslation", "GeometricRotation", "GeometricScaling"]


def turn(point, degrees, order="XYZ"):
    point = list(point)
    for axis in map("XYZ".index, order):
        a, b, angle = (axis + 1) % 3, (axis + 2) % 3, math.radians(degrees[axis])
        sine, cosine = math.sin(angle), math.cos(angle)
        u, v = point[a], point[b]
        point[a], point[b] = cosine * u - sine * v, sine * u + cosine * v
    return point


def place(node, point, own):
    def get(name):
        return node.get(name, [1] * 3 if name.endswith("Scaling") else [0] * 3)

    def move(point, *names, sign=1):
        return [p + sign * sum(get(name)[i] for name in names) for i, p in enumerate(point)]

    def scale(point, name):
        return [p * factor for p, factor in zip(point, get(name))]

    if own:
        point = turn(scale(point, "GeometricScaling"), get("GeometricRotation"))
        point = move(point, "GeometricTranslation")
    point = scale(move(point, "ScalingPivot", sign=-1), "Lcl Scaling")
    point = move(move(point, "ScalingPivot", "ScalingOffset"), "RotationPivot", sign=-1)
    point = turn(point, [-angle for angle in get("PostRotation")], "ZYX")
    point = turn(turn(point, get("Lcl Rotation"), node["order"]), get("PreRotation"))
    return move(point, "RotationPivot", "RotationOffset", "Lcl Translation")


def expected_box(node):
    """The node has a triangle, and a child with another."""
    points = [place(node, point, own) for point in TRIANGLE for own in (True, False)]
    return [[end(axis) for axis in zip(*points)] for end in (min, max)]


def write_fbx(node, curves):
    """`curves` maps a property to {axis: its values, a second apart}."""
    lines = [f'P: "RotationOrder", "enum", "", "",{ORDERS.index(node["order"])}']
    lines += ['P: "RotationActive", "bool", "", "",1']
    for name in sorted(set(node) - {"order"}):
        lines.append(f'P: "{name}", "Vector3D", "", "A",' + ",".join(map(str, node[name])))
    objects = [
        'Geometry: 1, "Geometry::", "Mesh" {\nVertices: *9 {\na: 0,0,0,1,0,0,0,2,3\n}',
        "PolygonVertexIndex: *3 {\na: 0,1,-3\n}\n}",
        'Model: 2, "Model::thing", "Mesh" {\nProperties70: {\n' + "\n".join(lines) + "\n}\n}",
        'Model: 3, "Model::child", "Mesh" {\nVersion: 232\n}',
        'AnimationStack: 4, "AnimStack::take", "" {\n}',
        'AnimationLayer: 5, "AnimLayer::base", "" {\n}',
    ]
    links = ['"OO",2,0', '"OO",3,2', '"OO",1,2', '"OO",1,3', '"OO",5,4']
    for number, (name, axes) in enumerate(curves.items(), 1):
        objects.append(f'AnimationCurveNode: {number}0, "AnimCurveNode::", "" {{\n}}')
        links += [f'"OO",{number}0,5', f'"OP",{number}0,2, "{name}"']
        for axis, values in axes.items():
            times = ",".join(str(second * TICKS_PER_SECOND) for second in range(len(values)))
            objects += [
                f'AnimationCurve: {number}{axis + 1}, "AnimCurve::", "" {{',
                f"KeyTime: *{len(values)} {{\na: {times}\n}}",
                f"KeyValueFloat: *{len(values)} {{\na: {','.join(map(str, values))}\n}}\n}}",
            ]
            links.append(f'"OP",{number}{axis + 1},{number}0, "d|{"XYZ"[axis]}"')
    return "\n".join(
        [
            "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}",
            'GlobalSettings: {\nProperties70: {\nP: "UnitScaleFactor", "double", "", "",100\n}\n}',
            "Objects: {", *objects, "}",
            "Connections: {", *(f"C: {link}" for link in links), "}\n",
        ]
    )


class FbxTest(ModelTest):
    def check(self, names, animated, axes, order="XYZ"):
        chance = random.Random(repr((names, animated, axes, order)))

        def pick(name):
            most = 80 if name.endswith("Rotation") else 3
            return round(chance.uniform(0.5 if name.endswith("Scaling") else -most, most), 2)

        node = {"order": order, **{name: [pick(name) for _ in "xyz"] for name in MOVED + names}}
        curves = {name: {a: [node[name][a], pick(name)] for a in axes} for name in animated}
        file = self.write("model.fbx", write_fbx(node, curves))
        with self.subTest("at rest", names=names, order=order):
            self.assert_box(self.info(file)["bounds"], expected_box(node))
        for name in animated:
            for axis in axes:
                node[name][axis] = curves[name][axis][1]
        with self.subTest("posed", names=names, animated=animated, axes=axes, order=order):
            self.assert_box(self.posed(file, 0, 1), expected_box(node))

    def test_each_part_of_the_formula(self):
        for names in ([], JOINT[:1], JOINT, PIVOTS, GEOMETRY, JOINT + PIVOTS + GEOMETRY):
            self.check(names, MOVED, [0, 1, 2])

    def test_what_has_no_curve_keeps_its_value(self):
        """With pivots, Assimp loses an axis that has no curve, as docs/content.md says."""
        for names in ([], JOINT):
            self.check(names, MOVED, [1])
        for names in ([], JOINT, PIVOTS):
            for name in MOVED:
                self.check(names, [name], [0, 1, 2])

    def test_orders_of_rotation(self):
        for order in ORDERS[1::2]:
            for names in (JOINT[:1], PIVOTS):
                self.check(names, MOVED, [0, 1, 2], order)


if __name__ == "__main__":
    unittest.main()
