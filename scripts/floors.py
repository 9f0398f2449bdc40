"""Checks from the includes that each folder uses only what docs/architecture.md allows."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

FLOORS = [
    "core",
    "geometry schema",
    "content platform crowd rigid orbit",
    "scene anim gpu input camera nav",
    "render level audio",
    "effects sprite",
    "stage outdoors ui",
    "nodes",
    "app",
    "kit",
    "script",
]
FLOOR_OF = {module: floor for floor, modules in enumerate(FLOORS) for module in modules.split()}

# The one module that may include each of these libraries.
LIBRARY_OWNERS = {
    r"SDL|EGL/|epoxy/egl": "platform",
    r"epoxy/gl|GL/": "gpu",
    r"expat": "schema",
    r"AL/": "audio",
    r"lua|lauxlib": "script",
    r"assimp/|stb": "the importer",
}
STANDARD_HEADERS = {"float.h", "limits.h", "math.h", "stdbool.h", "stddef.h", "stdint.h"}
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')


def module_of(parts: tuple[str, ...]) -> str:
    """The module that a path belongs to, given its parts below src/ or include/eggs/."""
    return parts[0].removesuffix(".h")


def included_module(name: str) -> str | None:
    parts = Path(name).parts
    if parts[0] == "eggs":
        return module_of(parts[1:])
    return parts[0] if len(parts) > 1 and parts[0] in FLOOR_OF else None


def engine_problem(module: str, public: bool, name: str, system: bool) -> str | None:
    used = included_module(name)
    if ".." in Path(name).parts:
        return f"name {name} from src/ or include/"
    if public and not name.startswith("eggs/") and name not in STANDARD_HEADERS:
        return f"a public header may not include {name}"
    if used and used != module and FLOOR_OF.get(used, len(FLOORS)) >= FLOOR_OF[module]:
        return f"{module} may use only lower floors, and {used} is not on one"
    for pattern, owner in LIBRARY_OWNERS.items():
        if system and re.match(pattern, name) and module != owner:
            return f"only {owner} may include {name}"
    return None


def problem(path: Path, name: str, system: bool) -> str | None:
    if path.parts[0] in ("games", "examples"):
        private = (included_module(name) and not name.startswith("eggs/")) or ".." in name
        return f"{name} is not a public header" if private else None
    public = path.parts[0] == "include"
    module = module_of(path.parts[2:] if public else path.parts[1:])
    if module == "eggs":
        return None
    if module not in FLOOR_OF:
        return f"{module} has no floor"
    return engine_problem(module, public, name, system)


def problems(root: Path) -> Iterator[str]:
    for folder in ("include", "src", "games", "examples"):
        for file in sorted((root / folder).rglob("*.[ch]")):
            path = file.relative_to(root)
            for number, line in enumerate(file.read_text().splitlines(), 1):
                match = INCLUDE.match(line)
                if match and (cause := problem(path, match[2], match[1] == "<")):
                    yield f"{path}:{number}: {cause}"


if __name__ == "__main__":
    found = list(problems(ROOT))
    for text in found:
        print(text, file=sys.stderr)
    sys.exit(1 if found else 0)
