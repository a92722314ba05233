"""The README's examples run as doctests, and CI runs its commands."""

import re
from pathlib import Path

from tests.docs import readme_picture
from tests.support import GAMES

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text(encoding="utf-8")


def test_every_link_leads_to_a_file():
    links = re.findall(r'(?:\]\(|src=")([^)"]+)', README)
    assert len(links) > 20
    assert [link for link in links if not (ROOT / link).is_file()] == []


def test_every_game_is_listed():
    assert [game for game in GAMES if f"`{game}`" not in README] == []


def test_the_picture_is_what_the_library_draws():
    stored = readme_picture.FILE.read_text(encoding="utf-8")
    assert stored == readme_picture.picture(), readme_picture.__doc__
