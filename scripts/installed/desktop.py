"""Desktop entries and their icons."""

import struct
from pathlib import Path
from xml.etree import ElementTree

from help_text import ROOT, Help

ICONS = ROOT / "tools/icons"
THEME_SIZES = (16, 24, 32, 48, 64, 96, 128, 192, 256, 512)


def entry(program: str, **keys: str) -> str:
    common = {"Type": "Application", "Exec": program, "Icon": program, "StartupWMClass": program}
    lines = [f"{key}={value}" for key, value in {**common, **keys}.items()]
    return "\n".join(["[Desktop Entry]", *lines, ""])


def project_of(game: str) -> dict[str, str]:
    return ElementTree.parse(ROOT / "games" / game / "project.xml").getroot().attrib


def game_entry(game: Help) -> str:
    title = project_of(game.name).get("Title", game.name)
    return entry(game.name, Name=title, Comment=game.summary.rstrip("."),
                 Categories="Game;ArcadeGame;", Keywords="game;eggs;")


def editor_entry() -> str:
    return entry("bacon", Name="BACON", GenericName="Game Editor", Exec="bacon %f",
                 Comment="Edit the scenes, tiles and terrain of an EGGS game",
                 Categories="Development;IDE;", Keywords="game;level;scene;editor;eggs;")


def icon_of(program: str, game: bool) -> Path:
    """A game's own icon, or else the one of its name in tools/icons, or else the engine's."""
    choices = [ICONS / f"{program}.png", ICONS / "eggs.png"]
    if game:
        project = project_of(program)
        folder = ROOT / "games" / program
        name = project.get("Icon", "images/icon.png")
        choices = [folder / project.get("Content", "content") / name, folder / name, *choices]
    return next(icon for icon in choices if icon.suffix == ".png" and icon.is_file())


def icon_folder(png: bytes) -> str:
    """Desktops look in pixmaps last, and there an icon may have any size."""
    width, height = struct.unpack(">II", png[16:24])
    themed = width == height and width in THEME_SIZES
    return f"icons/hicolor/{width}x{height}/apps" if themed else "pixmaps"
