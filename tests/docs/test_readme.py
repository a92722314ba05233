"""The README's examples run as doctests, and CI runs its commands."""

import re
import runpy
from pathlib import Path

from tests.docs import games_page, readme_picture
from tests.support import GAMES

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text(encoding="utf-8")
LINKS = re.findall(r'(?:\]\(|src=")([^)"]+)', README)


def test_every_link_leads_to_a_file():
    assert len(LINKS) > 20
    assert [link for link in LINKS if not (ROOT / link).is_file()] == []


def test_a_linked_page_needs_no_directive_that_a_code_host_cannot_show():
    needed = r"^\.\. (auto\w+|rule-card|game-list|game-options|house-rules|stock-rules)::"
    pages = {link: (ROOT / link).read_text("utf-8") for link in LINKS if link.endswith(".rst")}
    assert [link for link, text in pages.items() if re.search(needed, text, re.MULTILINE)] == []


def test_the_page_of_games_is_what_the_library_says():
    assert games_page.FILE.read_text(encoding="utf-8") == games_page.page(), games_page.__doc__


def test_the_packages_description_has_absolute_links_only_where_the_address_is_known():
    absolute = runpy.run_path(str(ROOT / ".ci" / "description.py"))["absolute"]
    assert absolute(README, {}) == README
    text = absolute(README, {"GITHUB_REPOSITORY": "owner/name", "GITHUB_SHA": "abc"})
    assert re.findall(r'(?:\]\(|src=")([^)"]+)', text) == [
        f"https://github.com/owner/name/{'raw' if link.endswith('.svg') else 'blob'}/abc/{link}"
        for link in LINKS
    ]


def test_the_table_of_games_names_only_real_ones():
    rows = re.findall(r"^\|.*", README.split("## Games")[1].split("\n## ")[0], re.MULTILINE)
    assert set() < set(re.findall(r"`(\w+)`", " ".join(rows))) <= set(GAMES)


def test_the_picture_is_what_the_library_draws():
    stored = readme_picture.FILE.read_text(encoding="utf-8")
    assert stored == readme_picture.picture(), readme_picture.__doc__
