"""Shop signs, the icon, and the hoarding whose frames step from 1863 to the present."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

SHOPS = {
    "chandler": ("SHIP CHANDLER", "#1c3a30"),
    "tavern": ("THE HANGED MAN", "#481818"),
    "pawn": ("PLEDGES & LOANS", "#1c2440"),
    "wharf": ("TEA & SPICE WHARF", "#282420"),
}
SERIF = "DejaVuSerif-Bold.ttf"
MONO = "DejaVuSansMono-Bold.ttf"
WIDTH, HEIGHT = 384, 256
COLUMNS, ROWS = 4, 2

Line = tuple[str, int, int, str]  # words, their size, their height on the poster, and colour


def _poster(size: tuple[int, int], paper: str, font: str, lines: list[Line]) -> Image.Image:
    image = Image.new("RGB", size, paper)
    pen = ImageDraw.Draw(image)
    pen.rectangle((4, 4, size[0] - 5, size[1] - 5), outline=lines[0][3], width=3)
    for words, points, y, color in lines:
        pen.text((size[0] / 2, y), words, color, ImageFont.truetype(font, points), "mm")
    return image


def fascia(words: str, color: str) -> Image.Image:
    return _poster((512, 64), color, SERIF, [(words, 38, 33, "#f0cc70")])


def icon() -> Image.Image:
    """A street lamp that is gas on its left and something else on its right."""
    x, y = np.meshgrid(np.linspace(-1, 1, 1024), np.linspace(-1, 1, 1024))
    side = np.abs(x)
    light = np.where(x[..., None] < 0, (255, 186, 92), (64, 220, 255))
    pixels = (12, 16, 30) + light * 0.75 * np.exp(-(x**2 + (y + 0.1) ** 2) * 3.2)[..., None]
    lantern = (np.abs(y + 0.08) < 0.38) & (side < 0.29 - 0.22 * y)
    glass = (np.abs(y + 0.08) < 0.32) & (side < 0.23 - 0.22 * y) & (side > 0.02)
    hood = (y < -0.42) & (side < np.maximum((y + 0.76) * 1.45, (y + 0.92) * 0.25))
    post = (y > 0.28) & ((side < 0.06) | ((np.abs(y - 0.56) < 0.03) & (side < 0.3)))
    pixels[lantern | hood | post] = (8, 8, 14)
    pixels[glass] = (light * 0.6 + 102)[glass]
    opacity = 255 * (side**5 + np.abs(y) ** 5 < 0.9)
    return Image.fromarray(np.dstack([pixels.clip(0, 255), opacity]).astype(np.uint8)).reduce(4)


def hoarding() -> Image.Image:
    """Each frame tears more strips from the advertisement, and shows what lies beneath."""
    ink, red = "#2c2018", "#8c2018"
    then = [("DR. MORROW'S", 32, 40, ink), ("NERVE", 76, 102, red), ("TONIC", 60, 166, red)]
    then += [("Restores the Troubled Mind", 21, 222, ink)]
    now = [("SUBJECT 4417", 34, 42, "#38e4ff"), ("WAKE", 92, 112, "#ff48c8")]
    now += [("UP", 66, 176, "#ff48c8"), ("none of this is real", 23, 226, "#38e4ff")]
    old = np.asarray(_poster((WIDTH, HEIGHT), "#c4ac7c", SERIF, then))
    new = np.asarray(_poster((WIDTH, HEIGHT), "#0c0c28", MONO, now))
    rng = np.random.default_rng(1)
    strips = 16
    order = rng.permutation(strips)
    sheet = Image.new("RGB", (WIDTH * COLUMNS, HEIGHT * ROWS))
    last = COLUMNS * ROWS - 1
    for frame in range(last + 1):
        pixels = old.copy()
        for strip in order[: round(strips * (frame / last) ** 1.4)]:
            rows = slice(strip * HEIGHT // strips, (strip + 1) * HEIGHT // strips)
            pixels[rows] = np.roll(new[rows], int(rng.integers(-3, 4)) * (last - frame), axis=1)
        sheet.paste(Image.fromarray(pixels), (frame % COLUMNS * WIDTH, frame // COLUMNS * HEIGHT))
    return sheet
