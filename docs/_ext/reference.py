"""The stock rules with the games that use them, and the hooks by what they are for."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from cards import TableDirective, families_of_games
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

import dominokit as dk

GAMES = [dk.variants.info(name) for names in families_of_games().values() for name in names]


def changes_to(game: dk.variants.GameInfo) -> Iterator[tuple[str, str, set[type]]]:
    """Each house rule and option of a game: its heading, its spelling and the rules it brings."""
    usual = game.build().rules
    for house in game.house_rules:
        rules = game.build(house.key).rules
        yield "House rules", house.key, {type(rule) for rule in rules if rule not in usual}
    for option in game.options:
        for choice in option.choices or ():
            rules = game.build(**{option.name: choice}).rules
            yield "Options", f"{option.name}={choice!r}", {*map(type, rules)} - {*map(type, usual)}


@cache
def uses() -> dict[type, dict[tuple[str, str], list[str]]]:
    """For each class of rule, the names of its games, by heading and by house rule or option."""
    found: dict[type, dict[tuple[str, str], list[str]]] = {}
    for game in GAMES:
        as_usual = ("Games", "", {type(rule) for rule in game.build().rules})
        for heading, spelling, kinds in (as_usual, *changes_to(game)):
            for kind in kinds:
                found.setdefault(kind, {}).setdefault((heading, spelling), []).append(game.name)
    return found


def links_to(names: Iterable[str]) -> str:
    return ", ".join(f":doc:`{dk.variants.info(name).title} </games/{name}>`" for name in names)


def games_in_brief(names: list[str]) -> str:
    others = [game.name for game in GAMES if game.name not in names]
    if not others:
        return "all"
    return f"all but {links_to(others)}" if len(others) <= 5 else links_to(names)


def add_uses(
    app: Sphinx, what: str, name: str, kind: object, options: object, lines: list[str]
) -> None:
    """End a stock rule's docstring with the games, options and house rules that use it."""
    if not (what == "class" and name.startswith("dominokit.rules.") and issubclass(kind, dk.Rule)):
        return
    parts: dict[str, list[str]] = {}
    for (heading, spelling), names in sorted(uses().get(kind, {}).items()):
        games = games_in_brief(names)
        parts.setdefault(heading, []).append(f"``{spelling}`` in {games}" if spelling else games)
    said = " ".join(f"**{heading}:** {'; '.join(each)}." for heading, each in parts.items())
    lines += ["", ".. container:: uses", "", f"   {said or 'No built-in game uses it.'}", ""]


class StockRules(TableDirective):
    """``.. stock-rules::`` documents names of ``dominokit.rules``, after a table to choose from.

    Each line holds a name, and then its cell of the table. The argument gives other headings.
    """

    has_content = True
    optional_arguments = 1
    final_argument_whitespace = True

    def run(self) -> list[nodes.Node]:
        head = self.arguments[0].split(", ") if self.arguments else ["Rule", "Choose it for"]
        cells = dict(line.split(maxsplit=1) for line in self.content)
        rows = [[f":class:`{name}`", cell] for name, cell in cells.items()]
        entry = ".. autoclass:: {}\n   :members:\n   :exclude-members: job, on_hint\n\n"
        entries = self.parse_text_to_nodes("".join(map(entry.format, cells)))
        return [*self.table(head, [30, 70], rows, "stacked"), *entries]


class HookGroups(TableDirective):
    """``.. hook-groups:: PAGE`` has a row for each section of hooks on a page but the first."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        path = self.env.relfn2path(f"{self.arguments[0]}.rst")[1]
        self.env.note_dependency(path)
        parts = re.split(r"^(.+)\n-{3,}$", Path(path).read_text("utf-8"), flags=re.MULTILINE)
        rows = [
            [heading, ", ".join(f":meth:`~{hook}`" for hook in re.findall(r"method:: (.+)", text))]
            for heading, text in zip(parts[3::2], parts[4::2], strict=True)
        ]
        return self.table(["To", "Look at"], [35, 65], rows, "stacked")


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("stock-rules", StockRules)
    app.add_directive("hook-groups", HookGroups)
    app.connect("autodoc-process-docstring", add_uses)
    return {"parallel_read_safe": True}
