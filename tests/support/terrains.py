"""Reads and writes .terrain files from their description in docs/outdoors.md."""

import struct
import zlib

PAINT_BYTES = 13
GRASS, TINT, PASSAGE = 8, 9, 12


def encode_terrain(columns, spacing, heights, paints, version=1, rows=None):
    points = [struct.pack("<f", height) + bytes(paint) for height, paint in zip(heights, paints)]
    body = b"".join(
        bytes(point[plane] for point in points[start : start + columns])
        for start in range(0, len(points), columns)
        for plane in range(4 + PAINT_BYTES)
    )
    header = struct.pack("<IIIf", version, columns, rows or len(points) // columns, spacing)
    contents = b"EGGSLAND" + header + zlib.compress(body)
    return contents + struct.pack("<I", zlib.crc32(contents))


class Terrain:
    def __init__(self, path):
        contents = path.read_bytes()
        self.columns, self.rows, self.spacing = struct.unpack("<IIf", contents[12:24])
        body = zlib.decompress(contents[24:-4])
        row_bytes = self.columns * (4 + PAINT_BYTES)
        points = [
            body[start + column : start + row_bytes : self.columns]
            for start in range(0, len(body), row_bytes)
            for column in range(self.columns)
        ]
        self.heights = [struct.unpack("<f", point[:4])[0] for point in points]
        self.paints = [point[4:] for point in points]
