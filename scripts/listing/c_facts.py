"""What a game in C relies on. Parameters' names, comments and inline bodies are not part of it."""

import re
from typing import Iterator

from listing.headers import Header, bare

# These grow from one release to the next.
VALUE_MAY_CHANGE = re.compile(r"EGGS_VERSION$|.*_COUNT$")


def split(text: str, separator: str) -> list[str]:
    """Only where no bracket is open."""
    parts, depth = [""], 0
    for letter in text:
        depth += (letter in "({[") - (letter in ")}]")
        if letter == separator and depth == 0:
            parts.append("")
        else:
            parts[-1] += letter
    return [part.strip() for part in parts if part.strip()]


def parameter_types(parameters: str) -> str:
    parts = split(parameters, ",")
    return ", ".join(part if part in ("void", "...") else declared(part)[1] for part in parts)


def declared(declaration: str) -> tuple[str, str]:
    """The name and the type of a variable, a function or a pointer to one."""
    if match := re.fullmatch(r"([\w *]+)\(\*(\w+)\)\((.*)\)", declaration):
        return match[2], f"{match[1]}(*)({parameter_types(match[3])})"
    if match := re.fullmatch(r"([\w *]+[ *])(\w+)\((.*)\)", declaration):
        return match[2], f"{match[1]}({parameter_types(match[3])})"
    if match := re.fullmatch(r"(.+[ *])(\w+)((?:\[[^]]*\])*)", declaration):
        return match[2], match[1].rstrip() + match[3]
    raise ValueError(f"cannot read this declaration: {declaration}")


def fields(body: str) -> Iterator[tuple[str, str]]:
    for member in split(body, ";"):
        if nested := re.fullmatch(r"(?:union|struct) \{(.*)\} ?(\w*)", member):
            within = nested[2] and nested[2] + "."
            yield from ((within + name, kind) for name, kind in fields(nested[1]))
            continue
        first, *others = split(member, ",")
        name, kind = declared(first)
        yield name, kind
        base = kind.partition("[")[0].rstrip("* ")
        yield from (declared(f"{base} {other}") for other in others)


def struct_facts(name: str, body: str) -> Iterator[str]:
    """A struct that does not come from its defaults may be initialised in order."""
    members = list(fields(body))
    ordered = "from_defaults" not in dict(members)
    for place, (member, kind) in enumerate(members):
        yield f"field {name}.{member}: {kind}" + (f", at {place}" if ordered else "")


def enum_facts(name: str, body: str) -> Iterator[str]:
    base, steps = "", -1
    for item in split(body, ","):
        constant, _, given = item.partition(" = ")
        if re.fullmatch(r"-?\d+", given):
            base, steps = "", int(given)
        elif given:
            base, steps = given, 0
        else:
            steps += 1
        value = str(steps) if not base else f"({base}) + {steps}" if steps else base
        value = "" if VALUE_MAY_CHANGE.match(constant) else f" = {value}"
        yield f"constant {constant}{value}" + (f", of {name}" if name else "")


def declaration_facts(code: str) -> Iterator[str]:
    code = re.sub(r" EGGS_PRINTF\(\d+, \d+\);", ";", code).rstrip(";")
    if macro := re.match(r"#define (\w+)(\(.*?\))? ?(.*)", code):
        name, parameters, value = macro.groups()
        fixed = value and not parameters and not VALUE_MAY_CHANGE.match(name)
        yield f"macro {name}{parameters or ''}" + (f" = {value}" if fixed else "")
    elif body := re.fullmatch(r"(?:typedef )?(struct|union|enum) (\w*) ?\{(.*)\} ?(\w*)", code):
        name = body[4] or body[2]
        yield from [f"type {name}: {body[1]}"] if name else []
        yield from (enum_facts if body[1] == "enum" else struct_facts)(name, body[3])
    elif opaque := re.fullmatch(r"typedef struct (\w+) \1", code):
        yield f"type {opaque[1]}: struct"
    else:
        word = {"typedef": "type", "extern": "variable"}.get(code.split()[0], "function")
        signature = re.sub(r"^(typedef|extern|static inline) ", "", code.partition(" {")[0])
        yield "{} {}: {}".format(word, *declared(signature))


def facts(headers: list[Header]) -> Iterator[str]:
    for header in headers:
        yield f"{header.name}: header"
        for group in header.groups:
            for code in group.declarations:
                yield from (f"{header.name}: {fact}" for fact in declaration_facts(bare(code)))
