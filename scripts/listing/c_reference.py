"""The C reference: a page for each part, made of its headers' comments and declarations."""

import re
import textwrap

from listing.headers import Group, Header

INDEX = "c-reference.md"
FOLDER = "c"
NOTICE = "Made from the headers by `./dev api`."
CODE = re.compile(
    r"(`[^`]*`)|(?<![\w/])docs/([\w-]+\.md)"
    r"|(<[A-Za-z][^<>]*>|(?<![\w-])--[a-z][a-z-]*|\b(?:eggs_|EGGS_|Eggs[A-Z])\w*(?:\(\))?"
    r"|(?<![\w/])(?:eggs|examples)/[\w/]+\.\w+|\B_[a-z_]+)|([*<])"
)


def prose(text: str, docs: str) -> str:
    def mark(match: re.Match[str]) -> str:
        quoted, page, code, special = match.groups()
        if page:
            return f"[{page}]({docs}{page})"
        return quoted or (f"`{code}`" if code else f"\\{special}")

    return CODE.sub(mark, text)


def code_block(code: str) -> str:
    return f"```c\n{code}\n```"


def paragraphs(comment: str) -> list[str]:
    """Indented lines are an example or a table, and stay as they are."""
    blocks = []
    for indented, plain in re.findall(r"((?:^ {2,}.*\n+)+)|((?:^.+\n)+?(?=\n|^ {2,}|\Z))",
                                      comment + "\n", re.MULTILINE):
        blocks.append(code_block(textwrap.dedent(indented).strip("\n")) if indented
                      else prose(plain.strip(), "../"))
    return blocks


def without_body(declaration: str) -> str:
    if not declaration.startswith("static inline "):
        return declaration
    return declaration.partition(" {\n")[0] + ";"


def group_blocks(groups: list[Group]) -> list[str]:
    blocks: list[str] = []
    for group in groups:
        blocks += paragraphs(group.comment)
        code = "\n".join(map(without_body, group.declarations))
        if code and not group.comment and blocks and blocks[-1].endswith("```"):
            blocks[-1] = f"{blocks[-1].removesuffix('```')}\n{code}\n```"
        elif code:
            blocks.append(code_block(code))
    return blocks


def part_of(header: Header) -> str:
    return header.name.split("/")[1].removesuffix(".h")


def anchor(header: Header) -> str:
    return re.sub(r"[/.]", "", header.name)


def part_page(part: str, headers: list[Header]) -> str:
    top, *others = headers
    blocks = [f"# `{top.name}`", f"{NOTICE} [All parts](../{INDEX}). CMake: `eggs::{part}`."]
    blocks += paragraphs(top.comment)
    links = [f"[{other.name.split('/', 2)[2]}](#{anchor(other)})" for other in others]
    blocks += [", ".join(links)] if links else []
    blocks += group_blocks(top.groups)
    for other in others:
        blocks += [f"## `{other.name}`", *paragraphs(other.comment), *group_blocks(other.groups)]
    return "\n\n".join(blocks) + "\n"


def index_page(tops: list[Header]) -> str:
    lines = ["# C reference", "", NOTICE, "`eggs/eggs.h` includes them all, and"
             " [architecture.md](architecture.md#conventions-of-the-api) gives their conventions.",
             "", "| Header | About |", "|---|---|"]
    for top in tops:
        about = re.split(r"(?<=\.) ", " ".join(top.comment.split()))[0]
        lines.append(f"| [`{top.name}`]({FOLDER}/{part_of(top)}.md) | {prose(about, '')} |")
    return "\n".join(lines) + "\n"


def pages(headers: list[Header]) -> dict[str, str]:
    """By their paths under docs/. `headers` is sorted, so a part's own header comes first."""
    parts: dict[str, list[Header]] = {}
    for header in headers:
        parts.setdefault(part_of(header), []).append(header)
    parts.pop("eggs", None)
    made = {f"{FOLDER}/{part}.md": part_page(part, members) for part, members in parts.items()}
    return {INDEX: index_page([members[0] for members in parts.values()]), **made}
