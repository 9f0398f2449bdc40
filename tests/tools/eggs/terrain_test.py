"""eggs terrain, and what the other commands make of terrains."""

import json
import math
import struct
import unittest
import zlib

from programs import ProgramTest
from terrains import GRASS, PASSAGE, TINT, Terrain, encode_terrain


def png(width, values, bits=8, channels=1):
    def chunk(name, data):
        checksum = struct.pack(">I", zlib.crc32(name + data))
        return struct.pack(">I", len(data)) + name + data + checksum

    length = width * channels
    form = f">x{length}{'H' if bits == 16 else 'B'}"
    rows = [struct.pack(form, *values[i : i + length]) for i in range(0, len(values), length)]
    header = struct.pack(">IIBBxxx", width, len(rows), bits, 2 if channels == 3 else 0)
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        [
            chunk(b"IHDR", header),
            chunk(b"gAMA", struct.pack(">I", 45455)),
            chunk(b"IDAT", zlib.compress(b"".join(rows))),
            chunk(b"IEND", b""),
        ]
    )


class TerrainTest(ProgramTest):
    def make(self, flags):
        self.run_program("eggs", "terrain", "-o", "a.terrain", *flags.split())
        return Terrain(self.folder / "a.terrain")

    def test_heights_of_8_and_16_bits_keep_every_step(self):
        for bits, values in ((8, [0, 1, 2, 128, 254, 255]), (16, [0, 1, 2, 30000, 65534, 65535])):
            self.write("h.png", png(3, values, bits))
            terrain = self.make("--heights h.png --low -10 --high 90 --spacing 0.5")
            self.assertEqual((terrain.columns, terrain.rows, terrain.spacing), (3, 2, 0.5))
            for height, value in zip(terrain.heights, values):
                self.assertAlmostEqual(height, 100 * value / (2**bits - 1) - 10, delta=1e-4)

    def test_smoothing_finds_the_slope_that_8_bits_made_into_terraces(self):
        slope = [100 + x / 6 + y / 11 for y in range(40) for x in range(40)]
        self.write("h.png", png(40, [round(height) for height in slope]))
        heights = self.make("--heights h.png --high 255 --smooth").heights
        errors = [abs(height - true) for height, true in zip(heights, slope)]
        self.assertLess(sum(errors) / len(errors), 0.05)  # Rounding leaves 0.25.
        for height, true in zip(heights, slope):
            self.assertAlmostEqual(height, round(true), delta=0.501)

    def test_paint_for_a_terrain_that_is_only_described_is_refused(self):
        self.make("")
        result = self.run_program("eggs", "terrain", "a.terrain", "--grass", "g.png", status=2)
        self.assertIn("-o", result.stderr)

    def test_paint_is_stretched_over_the_points(self):
        self.write("ramp.png", png(2, [0, 200]))
        self.write("color.png", png(2, [255, 0, 0, 0, 255, 0], channels=3))
        flags = "--size 3x2 --layer5 ramp.png --grass ramp.png --tint color.png --passage color.png"
        paints = self.make(flags).paints[3:]
        self.assertEqual([(p[0], p[5]) for p in paints], [(255, 0), (155, 100), (55, 200)])
        self.assertEqual([p[GRASS] for p in paints], [0, 100, 200])
        self.assertEqual([p[TINT] for p in paints], [255, 128, 0])
        self.assertEqual([p[PASSAGE] for p in paints], [2, 0, 1])
        summary = json.loads(self.run_program("eggs", "terrain", "a.terrain").stdout)
        self.assertEqual((summary["grass"], summary["layers"][5], summary["open"]), (4, 4, 2))

    def test_check_finds_paint_with_no_layer_and_a_weather_that_is_none(self):
        self.write("all.png", png(1, [255]))
        self.make("--size 2x2 --layer1 all.png")
        scene = """<Scene Version="1"><WeatherNode Name="rain"/>
            <TerrainNode Name="land" Terrain="a.terrain">{}</TerrainNode>
            <TriggerNode Name="gate" Weather="{}"/></Scene>"""
        self.write("a.xml", scene.format("<Layer/>" * 2, "rain"))
        self.assertIn("0 warnings", self.run_program("eggs", "check", "a.xml").stdout)
        self.write("a.xml", scene.format("<Layer/>", "land"))
        result = self.run_program("eggs", "check", "a.xml", status=1)
        self.assertRegex(result.stdout + result.stderr, "a.xml:2: .*layer 1,.* no Layer")
        self.assertRegex(result.stdout + result.stderr, "a.xml:3: .*not a WeatherNode")

    def test_a_bad_image_is_named_and_nothing_is_written(self):
        cases = {
            "cut off": png(64, list(range(256)) * 16)[:80],
            "PNG": b"not an image at all",
            "2 to 4097 points": png(5000, [0] * 10000),
        }
        for cause, contents in cases.items():
            self.write("h.png", contents)
            flags = "-o a.terrain --heights h.png".split()
            result = self.run_program("eggs", "terrain", *flags, status=1)
            self.assertRegex(result.stderr, f"h.png: .*{cause}")
            self.assertFalse((self.folder / "a.terrain").exists())

    def test_a_damaged_terrain_is_a_clear_error(self):
        paints = [[0] * 13] * 6
        cases = {
            "checksum": encode_terrain(2, 1, [0] * 6, paints)[:-9],
            "version 2": encode_terrain(2, 1, [0] * 6, paints, version=2),
            "fewer points": encode_terrain(2, 1, [0] * 6, paints, rows=4),
            "do not end": encode_terrain(2, 1, [0] * 6, paints, rows=2),
            "2 to 4097": encode_terrain(2, 1, [0] * 6, paints, rows=2**32 - 1),
            "column 1 of row 2": encode_terrain(2, 1, [0] * 5 + [math.nan], paints),
        }
        self.write("a.xml", '<Scene Version="1">\n<TerrainNode Terrain="a.terrain"/></Scene>')
        for cause, contents in cases.items():
            self.write("a.terrain", contents)
            result = self.run_program("eggs", "terrain", "a.terrain", status=1)
            self.assertRegex(result.stderr, f"a.terrain: .*{cause}")
        result = self.run_program("eggs", "check", "a.xml", status=1)
        self.assertRegex(result.stdout + result.stderr, "a.xml:2: .*a.terrain: .*column 1 of row 2")


if __name__ == "__main__":
    unittest.main()
