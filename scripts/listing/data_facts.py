"""What data files rely on: their properties and defaults, from the tables in the source."""

import re
from pathlib import Path
from typing import Iterator

from listing.headers import COMMENT

TEXT = r'"(?:[^"\\]|\\.)*"'
TABLE = re.compile(r'EggsTable (\w+) =\s*\{\s*EGGS_TABLE\(\w+,\s*(\w+)\)(?:,\s*"(\w+)")?')
PROPERTY = re.compile(rf'\{{\w+\(([^()]*)\),\s*"(\w+)"(?:,\s*({TEXT}))?((?:{TEXT}|[^"{{}}])*)\}}')

Tables = dict[tuple[Path | None, str], tuple[Path, str]]


def read_tables(files: list[Path]) -> tuple[Tables, dict[str, tuple[Path, str]]]:
    """The text of each table's properties, by its file and name; and those with a root element."""
    tables: Tables = {}
    roots = {}
    for file in files:
        text = file.read_text()
        text = COMMENT.sub("", text) if "EGGS_TABLE" in text else ""
        for name, properties, root in TABLE.findall(text):
            body = re.search(rf"EggsProperty {properties}\[\] =(.*?)\}};\n", text, re.DOTALL)
            tables[file, name] = tables[None, name] = (file, body[1] if body else "")
            if root:
                roots[root] = tables[file, name]
    return tables, roots


def table_facts(tables: Tables, within: str, file: Path, body: str) -> Iterator[str]:
    for member, name, default, rest in PROPERTY.findall(body):
        kind = member.split()[-1].lower() if "," in member else "value"
        if choices := re.search(rf"\.choices =((?:\s*{TEXT})+)", rest):
            words = re.sub(r'[\s"]', "", choices[1]).split("|")
            yield from (f"{within} {name} takes {word}" for word in words)
        else:
            yield f"{within} {name} takes {kind}"
        nested = re.search(r"\.table = &(\w+)", rest)
        if not nested:
            yield f"{within} {name} is {default[1:-1] or 'empty'} by default"
        elif table := tables.get((file, nested[1])) or tables.get((None, nested[1])):
            yield from table_facts(tables, f"{within} <{name}>", *table)


def facts(root: Path) -> Iterator[str]:
    files = sorted(file for folder in ("src", "tools") for file in (root / folder).rglob("*.c"))
    tables, roots = read_tables(files)
    for name, table in sorted(roots.items()):
        yield f"<{name}>"
        yield from table_facts(tables, f"<{name}>", *table)
