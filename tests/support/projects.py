"""What tests of `eggs new`, `eggs run` and `eggs pack` share."""

import json
import zipfile

from programs import ProgramTest

AWKWARD_NAME = "Jeu d'été & co"
BRIEFLY = ("--headless", "--seed", 1, "--ticks", 5)


def files_under(folder):
    """Each file's bytes, by its name from the folder."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def packed_content(pack):
    """The content files that a pack holds, as they are or cooked."""
    with zipfile.ZipFile(pack) as archive:
        names = {name.removeprefix(".eggs/cooked/") for name in archive.namelist()}
    return {name.removeprefix("content/") for name in names if name.startswith("content/")}


class ProjectTest(ProgramTest):
    def eggs(self, *arguments, **options):
        return self.run_program("eggs", *arguments, **options)

    def new_game(self, name, *flags):
        self.eggs("new", name, *flags)
        return self.folder / name

    def small_game(self, start="", attributes="", children="", name="small"):
        """A game in Lua whose `start` handler is this text."""
        project = f'<Project Version="1" Script="main.lua" {attributes}>{children}</Project>'
        self.write(f"{name}/project.xml", project)
        self.write(f"{name}/content/main.lua", f"return {{ start = function() {start} end }}")
        return self.folder / name

    def forget_the_cache(self):
        """Mesa keeps its own, which is slow to fill."""
        if old := self.environment.get("XDG_CACHE_HOME"):
            self.environment.setdefault("MESA_SHADER_CACHE_DIR", old)
        self.environment["XDG_CACHE_HOME"] = str(self.folder / "empty cache")

    def play(self, *command):
        """Runs a game that must end well and warn of nothing, and returns its report."""
        result = self.run_program(*command)
        self.assertRegex(result.stderr, r"\A(Building .*\n|.*: wrote .*\n)*\Z")
        report = json.loads(result.stdout)
        self.assertEqual(report.get("script_errors", 0), 0)
        return report
