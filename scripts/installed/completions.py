"""Completion for bash, zsh and fish. Each function takes a program's help, then its commands'."""

import re
import shlex

from help_text import Help, Option

PATH_WORDS = re.compile(r"FILE|DIR|PATH|OUT|PNG|MODEL|SCENE|PROJECT|PROGRAM|TEXT")
TOP_FLAGS = "--help --version"


def takes_path(option: Option) -> bool:
    return bool(PATH_WORDS.search(option.value))


def command_of(page: Help) -> str:
    return page.name.partition(" ")[2]


def bash_cases(page: Help) -> list[str]:
    """Each case matches "COMMAND:PREVIOUS WORD:CURRENT WORD"."""
    cases = []
    for option in page.options:
        if option.value:
            patterns = "|".join(f"{command_of(page)}:{name}:*" for name in option.names)
            action = f"words={shlex.quote(' '.join(option.choices))}"
            cases.append(f"{patterns}) {'return' if takes_path(option) else action} ;;")
    flags = " ".join(name for option in page.options for name in option.names) or TOP_FLAGS
    cases.append(f"{command_of(page)}:*:-*) words='{flags}' ;;")
    if page.commands:
        cases.append(f":*) words='{' '.join(page.commands)}' ;;")
    return cases


def bash(pages: list[Help]) -> str:
    program = pages[0].name
    function = "_" + program.replace("-", "_")
    find_command = '((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}' if pages[0].commands else ":"
    cases = "\n    ".join(case for page in pages for case in bash_cases(page))
    return f"""# bash completion for {program}. Where it offers nothing, bash offers files.
{function}() {{
    local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
    local command='' words
    {find_command}
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${{COMP_WORDS[COMP_CWORD - 2]}}
    fi
    case $command:$previous:$current in
    {cases}
    *) return ;;
    esac
    compopt +o default 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F {function} {program}
"""


def zsh_arguments(page: Help) -> str:
    specs = []
    for option in page.options:
        text = re.sub(r"([][:\\])", r"\\\1", option.help)
        action = f"({' '.join(option.choices)})" if option.choices else " "
        label = option.value.replace(":", "\\:")
        value = f":{label}:{'_files' if takes_path(option) else action}" if option.value else ""
        for name in option.names:
            equals = "=" if option.value and name.startswith("--") else ""
            specs.append(shlex.quote(f"{name}{equals}[{text}]{value}"))
    return " \\\n    ".join(["_arguments", *specs, "'*:file:_files'"])


def zsh(pages: list[Help]) -> str:
    top, *commands = pages
    if not commands:
        return f"#compdef {top.name}\n{zsh_arguments(top)}\n"
    names = " ".join(shlex.quote(f"{name}:{text}") for name, text in top.commands.items())
    cases = "".join(f"{command_of(page)}) {zsh_arguments(page)} ;;\n" for page in commands)
    return f"""#compdef {top.name}
if ((CURRENT == 2)); then
    local -a subcommands=({names})
    _describe command subcommands || compadd -- {TOP_FLAGS}
    return
fi
shift words
((CURRENT--))
case $words[1] in
{cases}esac
"""


def fish_quote(text: str) -> str:
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"


def fish_option(option: Option) -> str:
    words = [f"-l {name[2:]}" if name[1] == "-" else f"-s {name[1:]}" for name in option.names]
    if option.value:
        words.append("-r" if takes_path(option) else "-x")
    if option.choices:
        words.append(f"-a {fish_quote(' '.join(option.choices))}")
    return " ".join([*words, "-d", fish_quote(option.help)])


def fish(pages: list[Help]) -> str:
    start = f"complete -c {pages[0].name}"
    lines = [f"# fish completion for {pages[0].name}"]
    for name, text in pages[0].commands.items():
        lines.append(f"{start} -n __fish_use_subcommand -f -a {name} -d {fish_quote(text)}")
    for page in pages:
        within = f" -n '__fish_seen_subcommand_from {command_of(page)}'" if command_of(page) else ""
        lines += [f"{start}{within} {fish_option(option)}" for option in page.options]
    return "\n".join(lines) + "\n"
