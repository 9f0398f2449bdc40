"""Small pictures of the models, with an outline, so that the HUD shows what the world does."""

import numpy as np
from PIL import Image, ImageFilter

from mesh import Floats, Mesh, unit

INK = (0x2C, 0x20, 0x48)
OVERSAMPLING = 3
LIGHT = unit(np.array([0.45, 0.65, -0.6]))


def _fill(pixels: Floats, depths: Floats, corners: Floats, colors: Floats) -> None:
    low = np.floor(corners[:, :2].min(axis=0)).astype(int)
    high = np.ceil(corners[:, :2].max(axis=0)).astype(int)
    basis = np.column_stack([corners[:, :2], np.ones(3)])
    if abs(np.linalg.det(basis)) < 1e-6:
        return
    x, y = np.meshgrid(np.arange(low[0], high[0]) + 0.5, np.arange(low[1], high[1]) + 0.5)
    shares = np.dstack([x, y, np.ones_like(x)]) @ np.linalg.inv(basis)
    window = np.s_[low[1] : high[1], low[0] : high[0]]
    depth = shares @ corners[:, 2]
    nearer = (shares.min(axis=2) >= -1e-6) & (depth < depths[window])
    depths[window][nearer] = depth[nearer]
    pixels[window][nearer, :3] = (shares @ colors)[nearer]
    pixels[window][nearer, 3] = 1


def icon(mesh: Mesh, size: int) -> Image.Image:
    """Seen from the front and a little above."""
    mesh = mesh.turned(x=-14)
    side = size * OVERSAMPLING
    points = np.vstack([piece.positions for piece in mesh.pieces])
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    scale = side * 0.88 / np.ptp(points, axis=0)[:2].max()
    pixels, depths = np.zeros((side, side, 4)), np.full((side, side), np.inf)
    for piece in mesh.pieces:
        corners = (piece.positions - middle) * scale * (-1, -1, 1) + side / 2
        colors = piece.paint.srgb() * (0.84 + 0.24 * piece.normals @ LIGHT)[:, None]
        for triangle in piece.triangles:
            _fill(pixels, depths, corners[triangle], colors[triangle])
    model = Image.fromarray(np.round(pixels.clip(0, 1) * 255).astype(np.uint8))
    spread = model.getchannel("A").filter(ImageFilter.GaussianBlur(side / 60))
    outline = Image.new("RGBA", model.size, INK)
    outline.putalpha(spread.point(lambda cover: 255 * (cover > 12)))
    return Image.alpha_composite(outline, model).reduce(OVERSAMPLING)
