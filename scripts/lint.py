"""Runs the linters and type checks on the files that are named, or on all of them."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"
CODE_FOLDERS = ".ci bench examples games include scripts src templates tests tools".split()
DEBIAN_PYTHON = "/usr/bin/python3"

Command = list[str]


def files_under(paths: list[Path]) -> list[Path]:
    found = [file for path in paths for file in (path, *path.rglob("*")) if file.is_file()]
    return sorted({file.resolve().relative_to(ROOT) for file in found})


def ending_in(files: list[Path], *suffixes: str) -> list[str]:
    return [str(file) for file in files if file.suffix in suffixes]


def tidy_commands(files: list[Path]) -> list[Command]:
    """Headers are checked through the files that include them."""
    database = json.loads((BUILD / "compile_commands.json").read_text())
    compiled = {Path(entry["file"]).resolve() for entry in database}
    sources = [name for name in ending_in(files, ".c", ".cpp") if ROOT / name in compiled]
    return [["clang-tidy", "--quiet", "-p", str(BUILD), name] for name in sources]


def mypy_commands(files: list[Path]) -> list[Command]:
    """One run for each folder, since scripts import their neighbours by bare names."""
    sources = [file for file in files if file.suffix == ".py" and file.parts[0] != "tests"]
    return [
        [DEBIAN_PYTHON, "-m", "mypy", *(str(file) for file in sources if file.parent == folder)]
        for folder in sorted({file.parent for file in sources})
    ]


def commands(files: list[Path]) -> list[Command]:
    shell = ending_in(files, ".sh") + [str(file) for file in files if file.name in ("dev", "run")]
    batches = [
        (["clang-format", "--dry-run", "--Werror"], ending_in(files, ".c", ".h", ".cpp")),
        (["shellcheck"], shell),
        (["luacheck", "--quiet"], ending_in(files, ".lua")),
        ([DEBIAN_PYTHON, "-m", "flake8"], ending_in(files, ".py")),
    ]
    chosen = [[sys.executable, "scripts/floors.py"]]
    chosen += [command + names for command, names in batches if names]
    return chosen + mypy_commands(files) + tidy_commands(files)


def run(command: Command) -> bool:
    result = subprocess.run(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
    )
    if result.returncode != 0:
        print(result.stdout, end="", file=sys.stderr, flush=True)
    return result.returncode == 0


def main(names: list[str]) -> int:
    paths = [Path(name) for name in names] or [ROOT / name for name in ("dev", *CODE_FOLDERS)]
    if missing := [name for name in names if not Path(name).exists()]:
        print(f"{missing[0]}: no such file", file=sys.stderr)
        return 2
    if not run(["cmake", "--build", str(BUILD), "--target", "embedded-headers"]):
        return 1
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(run, commands(files_under(paths))))
    print(f"lint: {results.count(False)} of {len(results)} checks found something", file=sys.stderr)
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
