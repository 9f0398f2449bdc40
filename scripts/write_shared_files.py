"""Writes what `cmake --install` puts under share/, by asking the built programs.

    write_shared_files.py desktop|packs PROGRAMS SHARE NAME...
"""

import os
import subprocess
import sys
import time
from pathlib import Path

import help_text
from installed import completions, desktop, manuals


def write(path: Path, contents: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents.encode() if isinstance(contents, str) else contents)


def write_manuals(share: Path, pages: list[help_text.Help], game: bool) -> None:
    seconds = float(os.environ.get("SOURCE_DATE_EPOCH", time.time()))
    date = time.strftime("%Y-%m-%d", time.gmtime(seconds))
    section = 6 if game else 1
    for page in pages:
        file = share / f"man/man{section}/{manuals.page_name(page.name)}.{section}"
        write(file, manuals.manual(page, game, date))


def write_completions(programs: Path, share: Path, pages: list[help_text.Help]) -> None:
    for page in pages:
        if page.name == "eggs run":
            # It hands its flags to the game. The smallest game shows those that all have.
            page.options = min((help_text.ask(programs, game).options
                                for game in help_text.games() if (programs / game).exists()),
                               key=len, default=page.options)
    name = pages[0].name
    write(share / f"bash-completion/completions/{name}", completions.bash(pages))
    write(share / f"zsh/site-functions/_{name}", completions.zsh(pages))
    write(share / f"fish/vendor_completions.d/{name}.fish", completions.fish(pages))


def write_desktop_files(programs: Path, share: Path, name: str) -> None:
    game = name in help_text.games()
    pages = help_text.ask_with_commands(programs, name)
    write_manuals(share, pages, game)
    write_completions(programs, share, pages)
    if game or name == "bacon":
        entry = desktop.game_entry(pages[0]) if game else desktop.editor_entry()
        write(share / f"applications/{name}.desktop", entry)
    if game or name in ("bacon", "eggs"):
        icon = desktop.icon_of(name, game).read_bytes()
        write(share / desktop.icon_folder(icon) / f"{name}.png", icon)


def write_pack(programs: Path, share: Path, name: str) -> None:
    """With its content cooked beforehand, a game starts at once."""
    (share / "eggs").mkdir(parents=True, exist_ok=True)
    command = [programs / "eggs", "pack", help_text.ROOT / "games" / name, "--content-only"]
    command += ["--program", programs / name, "-o", share / f"eggs/{name}.zip"]
    subprocess.run(list(map(str, command)), check=True, stdout=subprocess.DEVNULL)


def main(kind: str, programs: str, share: str, *names: str) -> int:
    writer = {"desktop": write_desktop_files, "packs": write_pack}[kind]
    try:
        for name in names:
            writer(Path(programs), Path(share), name)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        print(f"install: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
