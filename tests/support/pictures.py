"""Reads the PNG files that the engine writes: eight bits of RGB or RGBA, not interlaced."""

import struct
import zlib


def predict(kind, left, above, corner):
    if kind == 4:
        estimate = left + above - corner
        return min((left, above, corner), key=lambda value: abs(estimate - value))
    return (0, left, above, (left + above) // 2)[kind]


class Picture:
    def __init__(self, path):
        contents = path.read_bytes()
        self.width, self.height, _, color_type = struct.unpack(">IIBB", contents[16:26])
        self.channels = {2: 3, 6: 4}[color_type]
        packed, offset = b"", 8
        while offset < len(contents):
            size, name = struct.unpack(">I4s", contents[offset : offset + 8])
            packed += contents[offset + 8 : offset + 8 + size] if name == b"IDAT" else b""
            offset += size + 12
        self.rows = list(self.unfilter(zlib.decompress(packed)))

    def unfilter(self, data):
        step, length = self.channels, self.width * self.channels
        above = bytearray(step + length)
        for start in range(0, len(data), length + 1):
            row = bytearray(step) + data[start + 1 : start + 1 + length]
            for i in range(step, len(row)):
                predicted = predict(data[start], row[i - step], above[i], above[i - step])
                row[i] = (row[i] + predicted) % 256
            above = row
            yield row[step:]

    def pixel(self, x, y):
        return tuple(self.rows[y][x * self.channels : x * self.channels + 3])

    def pixels(self):
        return [self.pixel(x, y) for y in range(self.height) for x in range(self.width)]
