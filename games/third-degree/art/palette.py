"""The paints of both Londons, and where the content goes."""

from pathlib import Path

from glb import Textured
from mesh import Paint

CONTENT = Path(__file__).resolve().parent.parent / "content"

IRON = Paint(0x343A42)
STEEL = Paint(0xB8C0C8)
BRASS = Paint(0xD8A848)
TIMBER = Paint(0x6A4A30)
TAR = Paint(0x282422)
CANVAS = Paint(0xB0A488)
STONE = Paint(0x908C84)
CLAY = Paint(0xB06A44)
RED = Paint(0x98241C)
GAS = Paint(0xFFC878, glows=True)

HULL = Paint(0x38445C)
SHELL = Paint(0xC4D0E0)
CYAN = Paint(0x38E4FF, glows=True)
MAGENTA = Paint(0xFF48C8, glows=True)
VIOLET = Paint(0xA070FF, glows=True)
DANGER = Paint(0xFF3820, glows=True)

BRICK = Textured(0xFFFFFF, name="brick", metres=3)
STOCK_BRICK = Textured(0xFFFFFF, name="stock_brick", metres=3)
ASHLAR = Textured(0xFFFFFF, name="ashlar", metres=3)
SLATE = Textured(0xFFFFFF, name="slate", metres=3, roughness=0.4)
PLANKS = Textured(0xFFFFFF, name="planks", metres=2)
CIRCUITS = Textured(0xFFFFFF, name="circuits", metres=4, roughness=0.3)
SCREENS = Textured(0xFFFFFF, name="screens", roughness=0.2)
LIT_WINDOW = Textured(0xFFFFFF, name="window_lit")
DIM_WINDOW = Textured(0xFFFFFF, name="window_dim")
DARK_WINDOW = Textured(0xFFFFFF, name="window_dark", roughness=0.25)
STAINED_GLASS = Textured(0xFFFFFF, name="window_stained")
SHOP_WINDOW = Textured(0xFFFFFF, name="window_shop")
