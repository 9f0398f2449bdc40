"""Keeps the listing of the public API in tests/api, and the generated references in docs.

    api.py              records what was added; refuses if something was removed or changed
    api.py --rewrite    records removals and changes too, which break the promise of a release
"""

import os
import sys
from functools import cache
from pathlib import Path
from typing import Callable, Iterable

from help_text import ROOT, games
from listing import c_facts, c_reference, data_facts, headers, program_facts, table_facts

PROGRAMS = Path(os.environ.get("EGGS_BIN", ROOT / "build/bin"))
RECORDS = ROOT / "tests/api"
DOCS = ROOT / "docs"
ON_BROKEN = "Restore these. If they were never released, run: ./dev api --rewrite"


@cache
def public_headers() -> list[headers.Header]:
    return headers.read_all(ROOT / "include")


@cache
def eggs(*arguments: str) -> str:
    return program_facts.output(PROGRAMS, "eggs", *arguments)


def lua_facts() -> Iterable[str]:
    yield from table_facts.lua_facts(eggs("lua"))
    yield from table_facts.lua_script_facts((DOCS / "lua.md").read_text())


def node_facts() -> list[str]:
    facts = list(table_facts.node_facts(eggs("nodes")))
    built_in = set(facts)
    for game in games():
        own = table_facts.node_facts(eggs("nodes", "--program", str(PROGRAMS / game)))
        facts += [f"{game}: {fact}" for fact in own if fact not in built_in]
    return facts


LISTINGS: dict[str, Callable[[], Iterable[str]]] = {
    "c": lambda: c_facts.facts(public_headers()),
    "lua": lua_facts,
    "nodes": node_facts,
    "data": lambda: data_facts.facts(ROOT),
    "flags": lambda: program_facts.flag_facts(PROGRAMS),
    "json": lambda: program_facts.json_facts(PROGRAMS),
}


@cache
def current(name: str) -> list[str]:
    return list(dict.fromkeys(LISTINGS[name]()))


def recorded(name: str) -> list[str]:
    record = RECORDS / f"{name}.txt"
    return record.read_text().splitlines() if record.exists() else []


def broken(name: str) -> list[str]:
    """The recorded facts that no longer hold, each with its place."""
    facts = set(current(name))
    return [f"tests/api/{name}.txt:{line}: removed or changed: {fact}"
            for line, fact in enumerate(recorded(name), 1) if fact not in facts]


def unrecorded(name: str) -> list[str]:
    """The facts that nothing guards yet."""
    known = set(recorded(name))
    return [fact for fact in current(name) if fact not in known]


def references() -> dict[str, str]:
    """By their paths under docs/."""
    return {
        **c_reference.pages(public_headers()),
        "nodes.md": eggs("nodes"),
        "lua-reference.md": eggs("lua"),
        "lua-definitions.lua": eggs("lua", "--definitions"),
    }


def write_references() -> None:
    pages = references()
    (DOCS / c_reference.FOLDER).mkdir(exist_ok=True)
    for old in (DOCS / c_reference.FOLDER).glob("*.md"):
        old.unlink()
    for name, text in pages.items():
        (DOCS / name).write_text(text)


def main(arguments: list[str]) -> int:
    if arguments not in ([], ["--rewrite"]):
        print(__doc__, file=sys.stderr)
        return 2
    write_references()
    faults = [fault for name in LISTINGS for fault in broken(name)]
    print(*faults, sep="\n", end="\n" if faults else "", file=sys.stderr)
    if faults and not arguments:
        print(f"Nothing was recorded. {ON_BROKEN}", file=sys.stderr)
        return 1
    for name in LISTINGS:
        added = len(unrecorded(name))
        (RECORDS / f"{name}.txt").write_text("\n".join(current(name)) + "\n")
        print(f"tests/api/{name}.txt: {len(current(name))} facts, {added} new")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except ValueError as error:
        sys.exit(f"dev: {error}")
