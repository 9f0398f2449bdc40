"""What scripts and scenes rely on, from the Markdown that `eggs lua` and `eggs nodes` print."""

import re
from typing import Iterator

from listing.c_facts import split


def rows(markdown: str) -> Iterator[tuple[str, list[str]]]:
    """Each row's cells, with the heading above its table."""
    heading = ""
    for line in markdown.splitlines():
        if line.startswith("## "):
            heading = line.removeprefix("## ")
            yield heading, []
        elif line.startswith("| `"):
            cells = re.split(r"(?<!\\)\|", line)[1:-1]
            yield heading, [cell.strip().replace("\\|", "|") for cell in cells]


def lua_parameter_facts(call: str, parameters: list[str]) -> Iterator[str]:
    """One more choice, or one more optional parameter, changes none of these."""
    needed = [part for part in parameters if not part.endswith("?") and not part.startswith("...")]
    yield f"{call} needs {len(needed)}"
    for place, parameter in enumerate(parameters, 1):
        for kind in parameter.rpartition(": ")[2].rstrip("?").split("|"):
            yield f"{call} parameter {place} takes {kind}"


def lua_result_facts(call: str, results: str) -> Iterator[str]:
    for place, result in enumerate(split(results.strip("`"), ","), 1):
        table = re.fullmatch(r"\{(.*)\}(.*)", result)
        for kind in [f"{{{key}}}{table[2]}" for key in split(table[1], ",")] if table else [result]:
            yield f"{call} result {place} is {kind}"


def lua_option_facts(call: str, notes: str) -> Iterator[str]:
    options = notes.partition("Options: ")[2]
    for name, kind, default in re.findall(r"`(\w+)` \(([\w/-]+)(?:, (.*?))?(?:\. |\))", options):
        yield from (f"{call} option {name} takes {choice}" for choice in kind.split("/"))
        yield f"{call} option {name} is {default or 'empty'} by default"


def lua_facts(reference: str) -> Iterator[str]:
    for _, cells in rows(reference):
        if cells:
            call, _, parameters = cells[0].strip("`").partition("(")
            yield from lua_parameter_facts(call, split(parameters.removesuffix(")"), ","))
            yield from lua_result_facts(call, cells[1])
            yield from lua_option_facts(call, cells[-1])


def lua_script_facts(manual: str) -> Iterator[str]:
    """What the engine looks for in the tables that scripts return, which the manual lists."""
    for title, table in re.findall(r"^\| (Handler|Member) \|.*\n((?:\|.*\n)+)", manual, re.M):
        for _, cells in rows(table):
            yield from (f"{title.lower()} {name}" for name in re.findall(r"`([\w.]+)", cells[0]))


def node_facts(reference: str) -> Iterator[str]:
    for node, cells in rows(reference):
        if not cells:
            yield node
            continue
        name, kind, default = (cell.replace("`", "") for cell in cells[:3])
        for choice in kind.split(", ") if cells[1].startswith("`") else [kind]:
            yield f"{node} {name} takes {choice}"
        yield f"{node} {name} is {default or 'empty'} by default"
