"""Tables of rules and options, made from the library so that they cannot go stale."""

import inspect
from collections.abc import Iterable, Sequence

import attrs
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

import dominokit as dk


def literal(value: object) -> str:
    """A parameter as a user would write it. Rules take tiles as text."""
    tiles = value if isinstance(value, tuple | dk.Hand) else (value,)
    if tiles and all(isinstance(tile, dk.Tile) for tile in tiles):
        return repr(" ".join(map(str, tiles)))
    return repr(value)


def source_of(rule: dk.Rule) -> str:
    """The shortest call that makes a rule."""
    arguments = []
    for field in attrs.fields(type(rule)):
        if (value := getattr(rule, field.name)) != field.default:
            named = field.kw_only or field.name in ("on", "arms")
            arguments.append(f"{field.name}={literal(value)}" if named else literal(value))
    return f"{type(rule).__name__}({', '.join(arguments)})"


def seats_of(game: dk.variants.GameInfo, more: str) -> str:
    """The usual numbers of seats, and the most that a larger set allows."""
    usual = game.seats()
    most = game.seats(highest=30) if any(o.name == "highest" for o in game.options) else usual
    text = f"{usual[0]} to {usual[-1]}" if len(usual) > 1 else str(usual[0])
    return text + more.format(most[-1]) if most and most[-1] > usual[-1] else text


def set_of(game: dk.variants.GameInfo) -> str:
    setup = game.build().setup(game.seats()[0])
    if setup.chinese_pips:
        return "Chinese"
    sets = min(map(setup.tiles.count, setup.tiles))
    return f"double-{setup.highest}" + (f", {sets} sets" if sets > 1 else "")


def families_of_games() -> dict[str, list[str]]:
    """Each file of cards, by its docstring, with the names of its games from top to bottom."""
    families: dict[str, list[str]] = {}
    built_in = [name for name in dk.variants.names() if hasattr(dk.variants, name)]
    cards = {name: inspect.unwrap(getattr(dk.variants, name)) for name in built_in}
    for name, card in cards.items():
        families.setdefault(card.__globals__["__doc__"], []).append(name)
    for names in families.values():
        names.sort(key=lambda name: cards[name].__code__.co_firstlineno)
    return families


class TableDirective(SphinxDirective):
    def paragraph(self, text: str) -> nodes.paragraph:
        return nodes.paragraph("", "", *self.parse_inline(text)[0])

    def rule_link(self, rule: dk.Rule) -> str:
        return f":class:`{source_of(rule)} <dominokit.rules.{type(rule).__name__}>`"

    def table(
        self, head: Sequence[str], widths: Sequence[int], rows: Iterable[Sequence[str]], *style: str
    ) -> list[nodes.Node]:
        """A table of reStructuredText cells."""
        group = nodes.tgroup(cols=len(head))
        group.extend([nodes.colspec(colwidth=width) for width in widths])
        group += nodes.thead("", self.row(head))
        group += nodes.tbody("", *map(self.row, rows))
        return [nodes.table("", group, classes=["colwidths-given", *style])]

    def row(self, cells: Sequence[str]) -> nodes.row:
        return nodes.row("", *(nodes.entry("", self.paragraph(text)) for text in cells))


class RuleCard(TableDirective):
    """``.. rule-card:: GAME`` lists a game's rules, each beside its line of ``describe()``."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        game = getattr(dk.variants, self.arguments[0])()
        # Among the game's other rules, a rule may have something else to say, or nothing.
        rows = [[self.rule_link(rule), rule.on_describe(game.rules)] for rule in game.rules]
        intro = self.paragraph(
            "In code, the game is this list of :term:`stock rules <stock rule>`."
        )
        return [intro, *self.table(["Rule", "What it says"], [40, 60], rows, "stacked")]


class GameSummary(SphinxDirective):
    """``.. game-summary:: GAME`` says what a menu says of a game."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        game = dk.variants.info(self.arguments[0])
        players = seats_of(game, ", or up to {} with a larger set")
        text = f"*{game.summary}*\n\n**Players:** {players}. **Set:** {set_of(game)}."
        return self.parse_text_to_nodes(text)


class GameList(TableDirective):
    """``.. game-list::`` gives each family of games a section, and puts their pages in the toctree.

    A family is a file of cards. Its docstring holds the section's heading and introduction.
    """

    def run(self) -> list[nodes.Node]:
        families = families_of_games()
        pages = "".join(f"   {name}\n" for names in families.values() for name in names)
        result = self.parse_text_to_nodes(f".. toctree::\n   :hidden:\n\n   common\n{pages}")
        for docstring, names in families.items():
            heading, _, intro = docstring.partition(".\n\n")
            section = nodes.section("", nodes.title("", heading), ids=[nodes.make_id(heading)])
            section += self.parse_text_to_nodes(intro)
            rows = map(self.game_row, map(dk.variants.info, names))
            head = ["Game", "Players", "Set", "In short"]
            section += self.table(head, [20, 18, 14, 48], rows, "stacked", "games")
            result.append(section)
        return result

    def game_row(self, game: dk.variants.GameInfo) -> list[str]:
        link = f":doc:`{game.title} </games/{game.name}>`"
        return [link, seats_of(game, " (up to {})"), set_of(game), game.summary]


class GameOptions(TableDirective):
    """``.. game-options:: GAME`` lists the options of a game's function."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        rows = []
        for option in dk.variants.info(self.arguments[0]).options:
            usual = " By default, as described above." if option.default is None else ""
            words = option.choices if option.type is str and option.choices else ()
            choices = f" One of {', '.join(f'``{word!r}``' for word in words)}." if words else ""
            meaning = option.help + choices + usual
            rows.append([f"``{option.name}``", f"``{option.default!r}``", meaning])
        function = f":func:`dominokit.variants.{self.arguments[0]}`"
        intro = self.paragraph(f"{function} takes these keywords.")
        head = ["Option", "Default", "Meaning"]
        return [intro, *self.table(head, [20, 16, 64], rows, "stacked", "options")]


class HandSizes(TableDirective):
    """``.. hand-sizes:: GAME 9 12`` gives the size of a hand, by set and number of players."""

    required_arguments = 2
    final_argument_whitespace = True

    def run(self) -> list[nodes.Node]:
        game = dk.variants.info(self.arguments[0])
        seats, rows = game.seats(), []
        for highest in map(int, self.arguments[1].split()):
            deals = [dk.new_game(game.build(highest=highest), count, seed=1) for count in seats]
            rows.append([f"Double\N{NON-BREAKING HYPHEN}{highest}"])
            rows[-1] += [str(len(deal.hands[0])) for deal in deals]
        return self.table(["Players", *map(str, seats)], [3] + [1] * len(seats), rows)


class HouseRules(TableDirective):
    """``.. house-rules:: GAME`` lists a game's house rules, and the stock rules behind each."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        game = dk.variants.info(self.arguments[0])
        if not game.house_rules:
            text = (
                "This game has none of its own. :doc:`/variants/house-rules` shows how to add one."
            )
            return [self.paragraph(text)]
        plain, rows = game.build().rules, []
        for house in game.house_rules:
            rules = game.build(house.key).rules
            added = [self.rule_link(rule) for rule in rules if rule not in plain]
            gone = [f"without {self.rule_link(rule)}" for rule in plain if rule not in rules]
            rows.append([f"``{house.key}``", house.help, ", ".join(added or gone)])
        text = (
            f'Give any of these keys to ``dk.variants.info("{game.name}").build``, or make the '
            "change yourself with :meth:`~dominokit.RuleSet.with_rules`."
        )
        table = self.table(["Key", "House rule", "Stock rule"], [26, 42, 32], rows, "stacked")
        return [self.paragraph(text), *table]


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("rule-card", RuleCard)
    app.add_directive("game-summary", GameSummary)
    app.add_directive("game-list", GameList)
    app.add_directive("game-options", GameOptions)
    app.add_directive("hand-sizes", HandSizes)
    app.add_directive("house-rules", HouseRules)
    return {"parallel_read_safe": True}
