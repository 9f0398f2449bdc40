"""What tests of the importer share: a writer of small glTF files, and calls of `eggs info`."""

import base64
import json
import struct
import zlib

from programs import ProgramTest

COMPONENT_TYPES = {"b": 5120, "B": 5121, "h": 5122, "H": 5123, "I": 5125, "f": 5126}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
TRIANGLE = [(0, 0, 0), (1, 0, 0), (0, 2, 3)]
TRIANGLE_OBJ = "v 0 0 0\nv 1 0 0\nv 0 2 3\nf 1 2 3\n"


def png(width, height, color=(255, 255, 255, 255)):
    def chunk(kind, data):
        checksum = zlib.crc32(kind + data)
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)

    header = struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    rows = zlib.compress((b"\0" + bytes(color) * width) * height)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


class Gltf:
    def __init__(self):
        self.root = {"asset": {"version": "2.0"}}
        self.data = b""

    def add(self, array, **members):
        self.root.setdefault(array, []).append(members)
        return len(self.root[array]) - 1

    def view(self, rows, code="f"):
        numbers = [n for row in rows for n in (row if isinstance(row, (tuple, list)) else [row])]
        data = struct.pack(f"<{len(numbers)}{code}", *numbers)
        view = self.add("bufferViews", buffer=0, byteOffset=len(self.data), byteLength=len(data))
        self.data += data + b"\0" * (-len(data) % 4)
        return view

    def accessor(self, rows, code="f", **members):
        width = len(rows[0]) if isinstance(rows[0], (tuple, list)) else 1
        members.update(componentType=COMPONENT_TYPES[code], count=len(rows), type=TYPES[width])
        return self.add("accessors", bufferView=self.view(rows, code), **members)

    def mesh(self, points=TRIANGLE, attributes=None, **members):
        attributes = attributes or {}
        attributes.setdefault("POSITION", self.accessor(points))
        return self.add("meshes", primitives=[{"attributes": attributes, **members}])

    def clip(self, node, path, times, values, interpolation="LINEAR", name=""):
        sampler = {"input": self.accessor(times), "output": self.accessor(values)}
        channel = {"sampler": 0, "target": {"node": node, "path": path}}
        samplers = [{**sampler, "interpolation": interpolation}]
        return self.add("animations", name=name, samplers=samplers, channels=[channel])

    def text(self):
        uri = "data:application/octet-stream;base64," + base64.b64encode(self.data).decode()
        buffers = [{"uri": uri, "byteLength": len(self.data)}]
        return json.dumps({"buffers": buffers, **self.root}, indent=1)

    def glb(self):
        text = json.dumps({"buffers": [{"byteLength": len(self.data)}], **self.root}).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self.data), b"BIN") + self.data
        return struct.pack("<4sII", b"glTF", 2, len(chunks) + 12) + chunks


def one_triangle():
    gltf = Gltf()
    gltf.add("nodes", name="thing", mesh=gltf.mesh())
    return gltf


class ModelTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.cache = self.folder.parent / "cache"
        self.environment["XDG_CACHE_HOME"] = str(self.cache)

    def info(self, file, *flags):
        if isinstance(file, Gltf):
            file = self.write("model.gltf", file.text())
        return json.loads(self.run_program("eggs", "info", file, "--json", *flags).stdout)

    def posed(self, file, clip, time):
        return self.info(file, "--clip", clip, "--time", time)["bounds"]

    def refusal(self, name, contents):
        return self.run_program("eggs", "info", self.write(name, contents), status=1).stderr

    def assert_box(self, actual, expected):
        """To 0.1% of the longest side."""
        side = max(high - low for low, high in zip(*expected))
        for actual_corner, expected_corner in zip(actual, expected):
            for a, b in zip(actual_corner, expected_corner):
                self.assertAlmostEqual(a, b, delta=side * 0.001, msg=f"{actual} != {expected}")
