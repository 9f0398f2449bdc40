"""Writes the .deb and the relocatable .tar.gz of the optimised build into build/packages."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from help_text import ROOT, version
from installed import debian

BUILD = ROOT / "build"


def install(prefix: Path) -> None:
    """Debugging information is what would name the folders of this machine."""
    command = ["cmake", "--install", str(BUILD), "--prefix", str(prefix)]
    environment = {name: value for name, value in os.environ.items() if name != "DESTDIR"}
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=environment)
    strip = ["strip", "--remove-section=.comment", "--enable-deterministic-archives"]
    subprocess.run([*strip, "--strip-debug", *map(str, prefix.glob("lib/*.a"))], check=True)
    subprocess.run([*strip, "--strip-unneeded", *map(str, prefix.glob("bin/*"))], check=True)


def write_archive(prefix: Path, archive: Path) -> None:
    command = ["tar", "--create", "--gzip", "--sort=name", "--owner=0", "--group=0"]
    command += ["--numeric-owner", "--file", str(archive), "-C", str(prefix.parent), prefix.name]
    subprocess.run(command, check=True)


def write_packages(scratch: Path) -> list[Path]:
    prefix = scratch / f"eggs-{version()}"
    install(prefix)
    archive = scratch / f"eggs-{version()}-linux-{platform.machine()}.tar.gz"
    (prefix / "share/doc/eggs/copyright").write_text(debian.copyright_text())
    if not shutil.which("dpkg-shlibdeps"):
        print("dev: there is no dpkg-shlibdeps, so there will be no .deb", file=sys.stderr)
        write_archive(prefix, archive)
        return [archive]
    needed = debian.dependencies(prefix, scratch)
    names = sorted({package.split()[0] for package in needed})
    (prefix / "share/doc/eggs/debian-packages.txt").write_text("\n".join(names) + "\n")
    write_archive(prefix, archive)
    return [debian.write_package(prefix, needed, scratch), archive]


def main() -> int:
    os.umask(0o022)
    folder = BUILD / "packages"
    folder.mkdir(exist_ok=True)
    try:
        with tempfile.TemporaryDirectory(dir=BUILD) as scratch:
            for package in write_packages(Path(scratch)):
                print(package.replace(folder / package.name))
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"dev: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
