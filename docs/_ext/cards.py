"""Tables of rules and options, made from the library so that they cannot go stale."""

import inspect
from collections.abc import Iterable, Sequence

import attrs
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

import dominokit as dk

OPTIONS = {
    "highest": "The largest number in the set.",
    "hand_size": "How many tiles each seat is dealt.",
    "partners": "Whether four seats play as two sides.",
    "target": "The total that ends the match.",
    "rounds": "How many rounds the match lasts.",
    "wild_blanks": "Whether a blank joins anything.",
    "blank_skips": "Whether leaving a blank skips the next seat, in the place of a double.",
}


def source_of(rule: dk.Rule) -> str:
    """The shortest call that makes a rule."""
    arguments = []
    for field in attrs.fields(type(rule)):
        if (value := getattr(rule, field.name)) != field.default:
            named = field.kw_only or field.name in ("on", "arms")
            arguments.append(f"{field.name}={value!r}" if named else repr(value))
    return f"{type(rule).__name__}({', '.join(arguments)})"


class TableDirective(SphinxDirective):
    def rule_row(self, rule: dk.Rule) -> list[str]:
        link = f":class:`{source_of(rule)} <dominokit.rules.{type(rule).__name__}>`"
        return [link, rule.describe()]

    def table(
        self, head: Sequence[str], widths: Sequence[int], rows: Iterable[Sequence[str]]
    ) -> list[nodes.Node]:
        """A table of reStructuredText cells. A row of one cell is a heading across the table."""
        group = nodes.tgroup(cols=len(head))
        group.extend([nodes.colspec(colwidth=width) for width in widths])
        group += nodes.thead("", self.row(head, len(head)))
        group += nodes.tbody("", *(self.row(cells, len(head)) for cells in rows))
        return [nodes.table("", group, classes=["colwidths-given", "card"])]

    def row(self, cells: Sequence[str], columns: int) -> nodes.row:
        row = nodes.row()
        for text in cells:
            row += nodes.entry("", nodes.paragraph("", "", *self.parse_inline(text)[0]))
        if len(cells) < columns:
            row[0]["morecols"] = columns - 1
            row["classes"].append("job")
        return row


class RuleCard(TableDirective):
    """``.. rule-card:: GAME`` lists a game's rules, each beside its line of ``describe()``."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        game = getattr(dk.variants, self.arguments[0])()
        return self.table(["Rule", "``describe()``"], [40, 60], map(self.rule_row, game.rules))


class GameOptions(TableDirective):
    """``.. game-options:: GAME`` lists the options of a game's function."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        rows = []
        for option in inspect.signature(
            getattr(dk.variants, self.arguments[0])
        ).parameters.values():
            default = f"``{option.default}``" + (
                ": as on the card" if option.default is None else ""
            )
            rows.append([f"``{option.name}``", default, OPTIONS[option.name]])
        return self.table(["Option", "Default", "Meaning"], [20, 28, 52], rows)


class StockRules(TableDirective):
    """``.. stock-rules::`` holds headings, and under each, indented, the calls that make rules."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        names = {name: getattr(dk.rules, name) for name in dk.rules.__all__} | {"Tile": dk.Tile}
        rows = [
            self.rule_row(eval(line.strip(), names)) if line.startswith(" ") else [line]
            for line in self.content
            if line
        ]
        return self.table(["Rule", "``describe()``"], [40, 60], rows)


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("rule-card", RuleCard)
    app.add_directive("game-options", GameOptions)
    app.add_directive("stock-rules", StockRules)
    return {"parallel_read_safe": True}
