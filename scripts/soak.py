"""Runs the scripts in tests/soak, or those whose names are given."""

import os
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
INTERPRETERS = {".py": sys.executable, ".sh": "bash"}


def run(script: Path) -> bool:
    environment = {
        **os.environ,
        "EGGS_BIN": str(ROOT / "build/bin"),
        "EGGS_SOURCE": str(ROOT),
        "PYTHONPATH": str(ROOT / "tests/support"),
        "PYTHONDONTWRITEBYTECODE": "1",
        "XDG_CACHE_HOME": str(ROOT / "build/tests/cache"),
    }
    print(f"== {script.stem}", flush=True)
    start = time.monotonic()
    command = [INTERPRETERS[script.suffix], str(script)]
    passed = subprocess.run(command, cwd=ROOT, env=environment, check=False).returncode == 0
    outcome = "passed" if passed else "FAILED"
    print(f"== {script.stem} {outcome} in {time.monotonic() - start:.0f} s", flush=True)
    return passed


def main(names: list[str]) -> int:
    files = sorted((ROOT / "tests/soak").iterdir())
    scripts = {file.stem: file for file in files if file.suffix in INTERPRETERS}
    if unknown := set(names) - set(scripts):
        print(f"dev: no soak test '{min(unknown)}'; choose from", *scripts, file=sys.stderr)
        return 2
    results = [run(scripts[name]) for name in names or scripts]
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
