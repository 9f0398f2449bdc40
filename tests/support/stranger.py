"""A stranger's game, built outside the checkout in a folder with spaces and accents."""

import json
import shutil
import subprocess

from programs import SOURCE, ProgramTest

FIND_PACKAGE = """cmake_minimum_required(VERSION 3.22)
project(omelette {language})
{finding}
add_executable(omelette {source})
target_link_libraries(omelette PRIVATE {target})
"""
# Make hands pkg-config's escaped spaces to a shell, which reads them rightly.
MAKEFILE = """omelette: main.c
\t$(CC) -std=c11 main.c -o $@ $(shell pkg-config --cflags --libs {})
"""


def without_checkout():
    """The words that run a command with an empty folder in place of the checkout."""
    script = 'mount -t tmpfs none "$0" && exec "$@"'
    words = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, str(SOURCE)]
    if subprocess.run([*words, "true"], cwd="/").returncode == 0:
        return words
    print("This system allows no user namespaces, so the checkout stays in view.")
    return []


class StrangerTest(ProgramTest):
    # Words put before each command, from without_checkout.
    wrapper = []

    def setUp(self):
        super().setUp()
        self.home = self.folder / "Zoë's œufs brouillés"
        self.game = shutil.copytree(SOURCE / "tests/install/game", self.home / "mon jeu é")
        (self.game / "content").mkdir()
        shutil.copy(SOURCE / "tools/icons/eggs.png", self.game / "content/egg.png")
        self.environment["XDG_CACHE_HOME"] = str(self.home / "cache")
        self.environment["PATH"] = "/usr/bin:/bin"

    def command(self, *words, status=0, folder=None):
        result = subprocess.run([*self.wrapper, *map(str, words)], cwd=folder or self.folder,
                                env=self.environment, capture_output=True, errors="replace")
        self.assertEqual(result.returncode, status, (result.stdout + result.stderr)[-4000:])
        return result

    def configure(self, finding, target, *flags, language="C", status=0):
        source = "main.c" if language == "C" else "main.cpp"
        (self.game / "main.c").rename(self.game / source)
        (self.game / "CMakeLists.txt").write_text(
            FIND_PACKAGE.format(language=language, finding=finding, source=source, target=target))
        return self.command("cmake", "-S", self.game, "-B", self.game / "build", *flags,
                            status=status)

    def build(self):
        self.command("cmake", "--build", self.game / "build", "--parallel", 2)
        return self.game / "build/omelette"

    def build_with_cmake(self, finding, target, *flags, language="C"):
        self.configure(finding, target, *flags, language=language)
        return self.build()

    def build_with_pkg_config(self, prefix, package):
        self.environment["PKG_CONFIG_PATH"] = str(prefix / "lib/pkgconfig")
        self.environment["PATH"] += f":{prefix}/bin"
        (self.game / "Makefile").write_text(MAKEFILE.format(package))
        self.command("make", folder=self.game)
        return self.game / "omelette"

    def check_game(self, program):
        """It runs from another folder, cooks its picture, and pays for neither Lua nor ODE."""
        self.command(program, "--headless", "--ticks", 2, "--report", "report.json")
        self.assertEqual(json.loads((self.folder / "report.json").read_text())["egg_width"], 256)
        self.assertNotRegex(self.command("readelf", "-d", program).stdout, r"liblua|libode|RUNPATH")
