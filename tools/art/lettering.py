"""Block letters, three cells by five, for signs and screens."""

import re

from mesh import Mesh, Paint
from shapes import plate

# One octal digit a row, from the top.
GLYPHS = {
    "A": "25755",
    "B": "65656",
    "C": "34443",
    "D": "65556",
    "E": "74647",
    "F": "74644",
    "G": "34553",
    "H": "55755",
    "I": "72227",
    "J": "11152",
    "K": "55655",
    "L": "44447",
    "M": "57755",
    "N": "75555",
    "O": "75557",
    "P": "75744",
    "Q": "25563",
    "R": "65655",
    "S": "74717",
    "T": "72222",
    "U": "55557",
    "V": "55552",
    "W": "55775",
    "X": "55255",
    "Y": "55222",
    "Z": "71247",
    "0": "75557",
    "1": "26227",
    "2": "71747",
    "3": "71317",
    "9": "75717",
    "!": "22202",
    "?": "71202",
    ":": "02020",
    "(": "12221",
    "-": "00700",
    " ": "00000",
}


def letters(text: str, height: float, paint: Paint) -> Mesh:
    """Text lying on the floor, centred, and upright to someone who faces north."""
    cell = height / 5
    width = len(text) * 4 - 1
    mesh = Mesh()
    for row in range(5):
        cells = "0".join(f"{int(GLYPHS[letter][row]):03b}" for letter in text)
        for run in re.finditer("1+", cells):
            middle = (run.start() + run.end() - width) / 2
            mesh += plate(len(run[0]) * cell, cell, paint).at(middle * cell, 0, (row - 2) * cell)
    return mesh


def sign(text: str, height: float, paint: Paint) -> Mesh:
    """Upright text on the front of a model."""
    return letters(text, height, paint).turned(x=90, y=180)
