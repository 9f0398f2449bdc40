"""Reads a public header, as clang-format leaves it, into comments and declarations."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Iterator

COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
SCAFFOLD = re.compile(r"#(include|if|else|endif)|EGGS_(BEGIN|END)_C$|#define EGGS_\w+_H$")


@dataclass
class Group:
    """Declarations that follow one another, under the comment that describes them."""

    comment: str = ""
    declarations: list[str] = field(default_factory=list)


@dataclass
class Header:
    name: str  # as it is included
    comment: str
    groups: list[Group]


def bare(code: str) -> str:
    """Without comments, on one line."""
    return " ".join(COMMENT.sub(" ", code).replace("\\\n", " ").split())


def is_whole(piece: str) -> bool:
    if piece.count("/*") > piece.count("*/") or piece.endswith("\\"):
        return False
    code = bare(piece)
    if not code or code.startswith("#") or SCAFFOLD.match(code):
        return True
    return code.count("{") == code.count("}") and code.endswith((";", "}"))


def pieces(text: str) -> Iterator[str]:
    """Each comment, declaration, directive and blank line."""
    lines: list[str] = []
    for line in text.splitlines():
        lines.append(line)
        if is_whole(piece := "\n".join(lines)):
            yield piece
            lines = []
    if lines:
        raise ValueError(f"this declaration has no end: {lines[0]}")


def comment_text(comment: str) -> str:
    lines = comment.strip().removeprefix("/*").removesuffix("*/").splitlines()
    return "\n".join(re.sub(r"^ \*? ?", "", line).rstrip() for line in lines).strip("\n")


def read(include: Path, path: Path) -> Header:
    text = path.read_text()
    groups = [Group()]
    for piece in pieces(text):
        if not piece.strip():
            groups.append(Group())
        elif not bare(piece):
            groups.append(Group(comment_text(piece)))
        elif not SCAFFOLD.match(piece):
            groups[-1].declarations.append(piece)
    groups = [group for group in groups if group.comment or group.declarations]
    comment = ""
    if text.startswith("/*"):
        comment, groups[0].comment = groups[0].comment, ""
    return Header(str(path.relative_to(include)), comment, groups)


def read_all(include: Path) -> list[Header]:
    return [read(include, path) for path in sorted(include.rglob("*.h"), key=str)]
