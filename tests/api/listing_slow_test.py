"""Nothing that a release promised is removed or changed. `./dev api` records additions."""

import re
import subprocess
import sys
import unittest

from programs import BIN, SOURCE, ProgramTest

sys.path.insert(0, str(SOURCE / "scripts"))
import api  # noqa: E402
import help_text  # noqa: E402
from listing import c_facts, c_reference, data_facts, headers, table_facts  # noqa: E402


class PromiseTest(unittest.TestCase):
    def expect_none(self, faults, advice):
        if faults:
            self.fail("\n".join([f"{len(faults)} in all:", *faults[:20], advice]))

    def test_all_that_is_recorded_still_holds(self):
        for name in api.LISTINGS:
            self.assertGreater(len(api.recorded(name)), 50, name)
        self.expect_none([fault for name in api.LISTINGS for fault in api.broken(name)],
                         api.ON_BROKEN)

    def test_all_that_is_public_is_recorded(self):
        self.expect_none([f"tests/api/{name}.txt lacks: {fact}"
                          for name in api.LISTINGS for fact in api.unrecorded(name)],
                         "The API has grown. To record it, run: ./dev api")

    def test_the_references_are_current(self):
        pages = api.references()
        files = {*api.DOCS.glob(f"{c_reference.FOLDER}/*.md"), *(api.DOCS / name for name in pages)}
        stale = [str(file.relative_to(SOURCE)) for file in sorted(files) if not file.exists()
                 or file.read_text() != pages.get(str(file.relative_to(api.DOCS)))]
        self.expect_none(stale, "These are out of date. To remake them, run: ./dev api")


class CompilerAgreesTest(ProgramTest):
    """The headers are read by patterns, so what they yield is held to the compiler."""

    def facts(self, pattern):
        found = (re.fullmatch(r"\S+ " + pattern, fact) for fact in api.current("c"))
        return [match.groups() for match in found if match]

    def compile(self, name, lines, *flags):
        source = self.write(name, "\n".join(["#include <eggs/eggs.h>", *lines, ""]))
        command = ["gcc", f"-I{SOURCE}/include", "-c", source, "-o", "out.o", *flags]
        result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stderr[:3000])

    def test_on_every_name_type_and_value(self):
        typed = self.facts(r"(?:function|variable) (\w+): (.+)")
        typed += [(f"(({owner} *)0)->{member}", kind) for owner, member, kind
                  in self.facts(r"field (\w+)\.([\w.]+): (?!EGGS_LIST)(.+?)(?:, at \d+)?")]
        claims = [f"__builtin_types_compatible_p(__typeof__({name}), {kind})"
                  for name, kind in typed]
        claims += [f"{name} == ({value})"
                   for name, value in self.facts(r"constant (\w+) = (.+?)(?:, of \w+)?")]
        self.compile("a.c", [f'_Static_assert({claim}, "");' for claim in claims],
                     "-aux-info", "seen.txt")
        seen = re.findall(r"\b(eggs_\w+) \(", (self.folder / "seen.txt").read_text())
        self.assertEqual(set(seen), {name for name, in self.facts(r"function (\w+):.*")})

    def test_cpp_finds_every_function_and_variable_in_the_libraries(self):
        names = [name for name, in self.facts(r"(?:function|variable) (\w+):.*")]
        self.compile("a.cpp", ["const void *all[] = {", *(f"(void *)&{n}," for n in names), "};"])
        wanted = subprocess.check_output(["nm", "-uj", self.folder / "out.o"], text=True).split()
        libraries = (BIN.parent / "lib").glob("libeggs_*.a")
        defined = subprocess.check_output(["nm", "-gj", "--defined-only", *libraries], text=True)
        wanted = {name for name in wanted if "eggs_" in name}
        self.assertGreater(len(wanted), 500)
        self.assertEqual(wanted - set(defined.split()), set())


HEADER = """/* A toy. */
#define EGGS_TOYS 4
typedef enum EggsKind { EGGS_BALL, EGGS_TOP } EggsKind;
typedef struct EggsSpot {
    float x, y; /* metres */
} EggsSpot;
typedef struct EggsToyDesc {
    uint32_t from_defaults;
    void (*spin)(void *user, float speed);
} EggsToyDesc;
bool eggs_toy_add(const EggsToyDesc *desc,
                  int count);
"""
LUA = "| `toy.add(kind: ball\\|top, at: Vec?)` | `integer` | play | Options: `size` (float, 1) |"
NODES = "## ToyNode\n| `Kind` | `ball`, `top` | `ball` | What it is. |\n| `Size` | float | `1` | |"
TABLE = """static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Toy, size, FLOAT), "Size", "1", "Its size."},
};
const EggsTable toy_table = {EGGS_TABLE(Toy, properties), "Toy"};
"""


class ChangeTest(ProgramTest):
    def check(self, read, text, harmless, breaking):
        before = set(read(text))
        for old, new in harmless + breaking:
            with self.subTest(old=old, new=new):
                self.assertIn(old, text)
                kept = before <= set(read(text.replace(old, new)))
                self.assertEqual(kept, (old, new) in harmless)

    def test_in_c(self):
        def read(text):
            self.write("include/eggs/toy.h", text)
            return c_facts.facts(headers.read_all(self.folder / "include"))

        self.check(read, HEADER, [
            ("EGGS_TOP }", "EGGS_TOP, EGGS_KITE }"), ("x, y;", "x, y, z;"), ("count", "number"),
            ("from_defaults;", "from_defaults;\n    int age;"), ("metres", "feet"),
        ], [
            ("EGGS_BALL,", "EGGS_KITE, EGGS_BALL,"), ("x, y", "y, x"), ("float x", "double x"),
            ("TOYS 4", "TOYS 3"), ("const ", ""), ("int count", "int count, int more"),
            ("toy_add", "toy_make"), ("float speed", "int speed"), ("bool eggs", "void eggs"),
        ])

    def test_in_lua(self):
        self.check(table_facts.lua_facts, LUA, [
            ("top", "top\\|kite"), ("Vec?", "Vec?, spin: number?"), ("kind:", "sort:"),
            ("`integer`", "`integer, boolean`"), ("1)", "1), `age` (int, 0)"),
        ], [
            ("toy.add", "toy.make"), ("Vec?", "Vec"), ("\\|top", ""), ("integer", "string"),
            ("float, 1", "float, 2"), ("`size`", "`width`"),
        ])

    def test_in_nodes_and_data_files(self):
        def read(text):
            self.write("src/toy.c", text)
            return data_facts.facts(self.folder)

        self.check(table_facts.node_facts, NODES, [("`top`", "`top`, `kite`"), ("What", "How")],
                   [(", `top`", ""), ("| `1`", "| `2`"), ("ToyNode", "BallNode"), ("float", "int")])
        self.check(read, TABLE, [("size,", "width,"), ("Its", "The")],
                   [('"1"', '"2"'), ('"Size"', '"Width"'), ("FLOAT", "INT"), ('"Toy"', '"Top"')])

    def test_options_are_read_however_long_they_are(self):
        page = help_text.parse("toy", """Usage: toy [OPTIONS]\n\nPlays.\n\nOptions:
  --output, -o FILE             the picture
  --difficulty easy|normal|hard normal by default
  --a-very-long-switch-of-a-great-length  runs over
""")
        self.assertEqual([(option.names, option.value, option.help) for option in page.options], [
            (["--output", "-o"], "FILE", "the picture"),
            (["--difficulty"], "easy|normal|hard", "normal by default"),
            (["--a-very-long-switch-of-a-great-length"], "", "runs over"),
        ])


if __name__ == "__main__":
    unittest.main()
