"""What the programs' --help says. Manual pages, completion and the API's listing are made of it."""

import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
HELP_COLUMN = 32


@dataclass
class Option:
    names: list[str]
    value: str  # such as "FILE" or "low|high"; empty for a switch
    help: str

    @property
    def choices(self) -> list[str]:
        return self.value.split("|") if "|" in self.value else []


@dataclass
class Help:
    name: str  # "eggs" or "eggs render"
    usage: str
    summary: str
    options: list[Option]
    commands: dict[str, str] = field(default_factory=dict)  # each with its line in the list


def parse_option(line: str) -> Option:
    """The help starts at a fixed column, or two spaces after a longer option."""
    fits = line[HELP_COLUMN - 1 : HELP_COLUMN] == " " and line[HELP_COLUMN : HELP_COLUMN + 1] != " "
    head, text = re.split(r"  +|$", line.strip(), maxsplit=1)
    if fits and not text:
        head, text = line[:HELP_COLUMN].strip(), line[HELP_COLUMN:]
    names, _, value = head.replace(", -", ",-").partition(" ")
    return Option(names.split(","), value, text.strip())


def parse(name: str, text: str) -> Help:
    first, _, rest = text.partition("\n")
    if not first.startswith(f"Usage: {name} "):
        raise ValueError(f"the help of {name} does not start with its usage")
    summary = re.split(r"^(?:Options|Commands):$", rest, flags=re.MULTILINE)[0]
    options = [parse_option(line) for line in rest.splitlines() if line.startswith("  -")]
    commands = re.findall(r"^  ([a-z][\w-]*) +(.+)$", rest.partition("Commands:\n")[2], re.M)
    usage = first.removeprefix(f"Usage: {name} ")
    return Help(name, usage, " ".join(summary.split()), options, dict(commands))


def ask(programs: Path, name: str) -> Help:
    program, *command = name.split()
    text = subprocess.check_output([str(programs / program), *command, "--help"], text=True)
    return parse(name, text)


def ask_with_commands(programs: Path, name: str) -> list[Help]:
    """The program's own help, and then that of each of its commands."""
    top = ask(programs, name)
    return [top, *(ask(programs, f"{name} {command}") for command in top.commands)]


def games() -> list[str]:
    return sorted(project.parent.name for project in ROOT.glob("games/*/project.xml"))


def version() -> str:
    header = (ROOT / "include/eggs/core/base.h").read_text()
    return str(re.findall(r'define EGGS_VERSION "(.+)"', header)[0])
