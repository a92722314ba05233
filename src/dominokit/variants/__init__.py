"""The built-in games. Each function returns a :class:`~dominokit.RuleSet`.

They share these options, where they make sense: ``highest`` is the set's largest number,
``hand_size`` the tiles dealt to each seat, ``partners`` makes two sides of four seats, ``target``
is the total that ends the match and ``rounds`` its length. A default of ``None`` stands for the
usual value for the set and the number of seats. A bad value raises :exc:`~dominokit.SetupError`,
whose ``option`` is the keyword at fault.
"""

from typing import TYPE_CHECKING

from . import _index, _registry
from ._registry import get as get
from ._registry import names as names

if TYPE_CHECKING:
    from ._game_info import GameInfo as GameInfo
    from ._game_info import info as info
    from ._house_rule import HouseRule as HouseRule
    from ._index import *  # noqa: F403
    from ._menu_options import Option as Option
else:
    __all__ = sorted(["GameInfo", "HouseRule", "Option", "get", "info", "names", *_index.FAMILY_OF])

    def __getattr__(name: str) -> object:
        """Import a game's file, or the code for menus, when one of its names is first used."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        if card := _registry.card_of(name):
            globals()[name] = card.game
            return card.game
        from . import _game_info

        return getattr(_game_info, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


del TYPE_CHECKING
