"""The games' rules, as a page for a code host. Write it: python -m tests.regenerate"""

from pathlib import Path

import dominokit as dk
from tests.support import GAMES

FILE = Path(__file__).parents[2] / "docs" / "games.md"
INTRO = """# The games in short

This page is made from the library, by `python -m tests.regenerate`. It gives each game's rules
with the default options. [What all the games have in common](games/common.rst) comes first, and the
built manual adds pictures, examples and the places where published rules differ.
"""


def section(game):
    yield from (f"## {game.title}", "", f"`dk.variants.{game.name}()`: {game.summary}", "")
    yield from (f"- {line}" for line in game.build().describe().splitlines())
    yield from ("", "| Option or house rule | Meaning |", "| --- | --- |")
    yield from (
        f"| `{option.name}={option.default!r}` | {option.help} |" for option in game.options
    )
    yield from (f'| `"{house.key}"` | {house.help} |' for house in game.house_rules)
    yield ""


def page():
    return "\n".join([INTRO, *(line for name in GAMES for line in section(dk.variants.info(name)))])


if __name__ == "__main__":
    FILE.write_text(page(), encoding="utf-8")
