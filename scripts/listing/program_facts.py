"""What other programs rely on: commands, flags and the keys of JSON. It runs the programs."""

import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Iterator

import help_text

TOOLS = ["eggs", "bacon"]
BENCH_FLAGS = ["--json", "--map", "--scen", "--lengths"]  # the rest are for working on EGGS
MODEL = help_text.ROOT / "games/orzam/content/models/bear.glb"
TERRAIN = help_text.ROOT / "tests/outdoors/data/version1.terrain"
FAULTY_SCENE = '<Scene><ObjectNode Name="a" Colour="1"/></Scene>'
KINDS = {bool: "boolean", int: "number", float: "number", str: "string", type(None): "null"}


def output(programs: Path, program: str, *arguments: str | Path) -> str:
    command = [str(programs / program), *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        raise ValueError(f"{' '.join(command)} failed: {result.stderr}")
    return result.stdout


def flag_facts(programs: Path) -> Iterator[str]:
    pages = [page for name in TOOLS + help_text.games()
             for page in help_text.ask_with_commands(programs, name)]
    for name in output(programs, "eggs-bench", "--list").split():
        pages.append(bench := help_text.ask(programs, f"eggs-bench {name}"))
        bench.options = [option for option in bench.options if option.names[0] in BENCH_FLAGS]
    for page in pages:
        yield page.name
        for option in page.options:
            values = option.choices or ["VALUE" if option.value else ""]
            yield from (f"{page.name} {name} {value}".strip()
                        for name in option.names for value in values)


def key_facts(path: str, value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from key_facts(f"{path}.{key}", item)
    elif isinstance(value, list):
        yield f"{path} is a list"
        for item in value:
            yield from key_facts(f"{path}[]", item)
    else:
        yield f"{path} is a {KINDS[type(value)]}"


def documents(programs: Path, scratch: Path) -> Iterator[tuple[str, str]]:
    (scratch / "scene.xml").write_text(FAULTY_SCENE)
    level = "level --seed 1 --tiles 40 --deviation 0 --doors 1 --locks 1 --json".split()
    yield "eggs level", output(programs, "eggs", *level)
    yield "eggs info", output(programs, "eggs", "info", MODEL, "--json")
    yield "eggs check", output(programs, "eggs", "check", scratch / "scene.xml", "--json")
    yield "eggs terrain", output(programs, "eggs", "terrain", TERRAIN)
    yield "--describe-types", output(programs, "example-node-type", "--describe-types")
    for game in help_text.games():
        report = scratch / f"{game}.json"
        output(programs, game, "--headless", "--seed", "1", "--ticks", "1", "--report", report)
        yield f"{game} --report", report.read_text()


def json_facts(programs: Path) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as scratch:
        for name, text in documents(programs, Path(scratch)):
            yield from key_facts(f"{name}: ", json.loads(text))
