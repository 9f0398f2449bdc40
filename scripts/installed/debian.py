"""Turns an installed folder into a Debian package."""

import email.utils
import gzip
import hashlib
import os
import re
import subprocess
import time
from pathlib import Path

from help_text import ROOT, version

MAINTAINER = "The EGGS authors <" + os.environ.get("DEBEMAIL", "eggs@example.org") + ">"
DESCRIPTION = """game engine for games played on a plane and drawn in 3D
 EGGS is a game engine in C, with Lua scripts, for top-down shooters, dungeon
 crawlers and couch co-op: thousands of animated enemies, a thousand lights,
 generated levels, four players on one screen and exact replays.
 .
 This package holds the libraries and headers, the eggs command, the editor
 BACON, the manual, and the games that are made with it, such as ORZAM."""
OVERRIDES = """# The layout is that of the archive, so that the same files work from any folder.
eggs: pkg-config-unavailable-for-cross-compilation
"""
FONT_COPYRIGHT = Path("/usr/share/doc/fonts-dejavu-core/copyright")


def output(*command: str, folder: Path | None = None) -> str:
    return subprocess.check_output(command, cwd=folder, text=True).strip()


def copyright_text() -> str:
    font = FONT_COPYRIGHT.read_text() if FONT_COPYRIGHT.exists() else ""
    start = font.find("Copyright (c) 2003 by Bitstream")
    notice = font[start:].split("\nFiles:")[0] if start >= 0 else "See dejavu-fonts.github.io.\n"
    notice = re.sub(r"^ \.?", "", notice, flags=re.MULTILINE)
    return f"{(ROOT / 'LICENSE').read_text()}\nThe built-in font is DejaVu Sans.\n\n{notice}"


def linked_packages(prefix: Path, scratch: Path) -> list[str]:
    """The tool wants the folders of a package that is being built."""
    (scratch / "DEBIAN").mkdir()
    (scratch / "debian").mkdir()
    (scratch / "debian/control").touch()
    line = output("dpkg-shlibdeps", "-O", *map(str, prefix.glob("bin/*")), folder=scratch)
    return line.removeprefix("shlibs:Depends=").split(", ")


def development_packages(prefix: Path) -> list[str]:
    """Those that own the libraries which a game's linker is told to find."""
    flags = (prefix / "lib/pkgconfig/eggs.pc").read_text()
    packages = []
    for name in re.findall(r" -l(?!eggs_|dl\b)(\S+)", flags):
        file = os.path.normpath(output("gcc", f"-print-file-name=lib{name}.so"))
        packages.append(output("dpkg-query", "--search", file).split(":")[0])
    return packages


def dependencies(prefix: Path, scratch: Path) -> list[str]:
    listed = re.findall(r"^installed (.+)", (ROOT / "cmake/packages.txt").read_text(), re.MULTILINE)
    needed = linked_packages(prefix, scratch) + development_packages(prefix)
    named = {package.split()[0] for package in needed}
    return sorted({*needed, *(name for name in " ".join(listed).split() if name not in named)})


def write_compressed(path: Path, contents: bytes) -> None:
    path.with_name(path.name + ".gz").write_bytes(gzip.compress(contents, 9, mtime=0))


def follow_policy(usr: Path) -> None:
    share = usr / "share"
    for page in list(share.glob("man/*/*")):
        write_compressed(page, page.read_bytes())
        page.unlink()
    (share / "zsh/site-functions").rename(share / "zsh/vendor-completions")
    (share / "doc/eggs/debian-packages.txt").unlink()
    (share / "doc/eggs/LICENSE").unlink()
    (share / "doc/eggs/LICENSE").symlink_to("copyright")
    date = email.utils.formatdate(float(os.environ.get("SOURCE_DATE_EPOCH", time.time())))
    changes = f"eggs ({version()}) unstable; urgency=medium\n\n  * EGGS {version()}.\n\n"
    changes += f" -- {MAINTAINER}  {date.replace('-0000', '+0000')}\n"
    write_compressed(share / "doc/eggs/changelog", changes.encode())
    (share / "lintian/overrides").mkdir(parents=True)
    (share / "lintian/overrides/eggs").write_text(OVERRIDES)


def write_package(prefix: Path, needed: list[str], scratch: Path) -> Path:
    """Takes the files of `prefix` with it."""
    root = scratch / "root"
    (root / "DEBIAN").mkdir(parents=True)
    follow_policy(prefix.rename(root / "usr"))
    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    sums = [f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(root)}\n" for f in files]
    (root / "DEBIAN/md5sums").write_text("".join(sums))
    architecture = output("dpkg", "--print-architecture")
    fields = {
        "Package": "eggs",
        "Version": version(),
        "Architecture": architecture,
        "Maintainer": MAINTAINER,
        "Installed-Size": sum(file.stat().st_size // 1024 + 1 for file in files),
        "Depends": ", ".join(needed),
        "Section": "devel",
        "Priority": "optional",
        "Description": DESCRIPTION,
    }
    control = "".join(f"{name}: {value}\n" for name, value in fields.items())
    (root / "DEBIAN/control").write_text(control)
    package = scratch / f"eggs_{version()}_{architecture}.deb"
    output("dpkg-deb", "--root-owner-group", "-Zxz", "-z2", "--build", str(root), str(package))
    return package
