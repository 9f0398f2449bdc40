"""Manual pages, in roff."""

from help_text import Help, version

PURPOSES = {
    "eggs": "make, check, run and pack games with the EGGS engine",
    "bacon": "edit the scenes, tiles and terrain of an EGGS game",
}
STATUSES = {
    "0": "Success.",
    "1": "Bad input or a failed check. The cause is on standard error.",
    "2": "A wrong call.",
}
GAME_FILES = {
    "$XDG_CONFIG_HOME/{name}/": "Settings and bindings, by default under ~/.config.",
    "$XDG_DATA_HOME/{name}/": "Scores and saves, by default under ~/.local/share.",
}
TOOL_FILES = {"$XDG_CACHE_HOME/eggs/": "Cooked content. It may be deleted at any time."}


def escape(text: str) -> str:
    text = text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq").replace("~", "\\(ti")
    text = "".join(letter if letter.isascii() else f"\\[u{ord(letter):04X}]" for letter in text)
    return "\\&" + text if text.startswith(".") else text


def entries(title: str, items: dict[str, str]) -> list[str]:
    lines = [f".TP\n{tag}\n{escape(text)}" for tag, text in items.items()]
    return [f".SH {title}", *lines] if lines else []


def bold(text: str) -> str:
    return f"\\fB{escape(text)}\\fR"


def page_name(command: str) -> str:
    return command.replace(" ", "-")


def purpose(page: Help) -> str:
    return PURPOSES.get(page.name, page.summary.split(". ")[0].rstrip("."))


def manual(page: Help, game: bool, date: str) -> str:
    name = page_name(page.name)
    options = {
        ", ".join(map(bold, option.names))
        + (f" \\fI{escape(option.value)}\\fR" if option.value else ""): option.help
        for option in page.options
    }
    commands = {
        bold(command): f"{text}; see {name}-{command}(1)" for command, text in page.commands.items()
    }
    files = GAME_FILES if game else TOOL_FILES
    related = [f"{bold(other)}(1)" for other in PURPOSES if other != name]
    lines = [
        f'.TH {escape(name.upper())} {6 if game else 1} {date} "EGGS {version()}"',
        ".nh\n.ad l",
        f".SH NAME\n{escape(name)} \\- {escape(purpose(page))}",
        f".SH SYNOPSIS\n{bold(page.name)} {escape(page.usage)}",
        f".SH DESCRIPTION\n{escape(page.summary or f'The commands to {purpose(page)}.')}",
        *entries("COMMANDS", commands),
        *entries("OPTIONS", options),
        *entries("EXIT STATUS", {bold(status): text for status, text in STATUSES.items()}),
        *entries("FILES", {bold(path.format(name=name)): text for path, text in files.items()}),
        ".SH SEE ALSO\n" + ", ".join(related),
        ".PP\nThe whole manual starts at share/doc/eggs/README.md, where EGGS is installed.",
    ]
    return "\n".join(lines) + "\n"
