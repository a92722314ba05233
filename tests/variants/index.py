"""Write ``variants/_index.py``, the list of built-in games, from the cards in ``_games/``."""

import pkgutil
from importlib import import_module
from pathlib import Path

from dominokit.variants import _card, _games, _index

FILE = Path(_index.__file__)
TEMPLATE = '''"""The built-in games. ``python -m tests.regenerate`` writes this: do not edit it."""

# fmt: off
# ruff: noqa: E501, I001, RUF022
from typing import TYPE_CHECKING

# Each game's file in `_games/`, in the order of `names()`. A new game goes last.
FAMILY_OF = {{
{entries}}}

if TYPE_CHECKING:
{imports}
    __all__ = [{names}]
'''


def text():
    for module in pkgutil.iter_modules(_games.__path__):
        import_module(f"{_games.__name__}.{module.name}")
    found = {name: card.game.__module__.rpartition(".")[2] for name, card in _card.CARDS.items()}
    games = {name: found[name] for name in [*_index.FAMILY_OF, *found] if name in found}
    families = {home: [name for name in games if games[name] == home] for home in games.values()}
    return TEMPLATE.format(
        entries="".join(f'    "{name}": "{home}",\n' for name, home in games.items()),
        imports="".join(
            f"    from ._games.{home} import {', '.join(names)}\n"
            for home, names in families.items()
        ),
        names=", ".join(f'"{name}"' for name in games),
    )


if __name__ == "__main__":
    FILE.write_text(text(), encoding="utf-8")
