"""The manual's links lead somewhere, and the README's program is the one that is built."""

import re
import unittest

from programs import SOURCE

README = SOURCE / "README.md"


def linked_from(page):
    text = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    return {(page.parent / to).resolve() for to in re.findall(r"\]\((?!\w+:|#)([^)#]+)", text)}


class ManualTest(unittest.TestCase):
    def test_every_link_leads_to_a_file(self):
        for page in (README, *SOURCE.glob("docs/**/*.md")):
            with self.subTest(page=page.name):
                self.assertEqual([to for to in linked_from(page) if not to.exists()], [])

    def test_the_readme_links_every_page(self):
        pages = {page.resolve() for page in SOURCE.glob("docs/*.md")}
        self.assertEqual(pages - linked_from(README), set())

    def test_the_first_program_is_the_example(self):
        (listing,) = re.findall(r"```c\n(.*?)```", README.read_text(), flags=re.DOTALL)
        self.assertIn(listing, (SOURCE / "examples/first_program.c").read_text())


if __name__ == "__main__":
    unittest.main()
