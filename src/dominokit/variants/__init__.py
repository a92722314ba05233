"""The built-in games. Each function returns a :class:`~dominokit.RuleSet`.

They share these options, where they make sense: ``highest`` is the set's largest number,
``hand_size`` the tiles dealt to each seat, ``partners`` makes two sides of four seats, ``target``
is the total that ends the match and ``rounds`` its length. A default of ``None`` stands for the
usual value for the set and the number of seats. A bad value raises :exc:`~dominokit.SetupError`,
whose ``option`` is the keyword at fault.
"""

from typing import TYPE_CHECKING

from ._americas import brazilian, dominican, french, jamaican, quinientos
from ._block import block, cuban, latin_partnership, puerto_rican, sebastopol, tiddly_wink
from ._draw import bergen, cross, draw, maltese_cross, matador
from ._eurasia import gaple, kozel, telephone
from ._fives import (
    all_fives,
    all_threes,
    five_up,
    fives_and_threes,
    muggins,
    seven_toed_pete,
    sniff,
)
from ._hubs import chicken_foot, double_fifteen, mexican_train
from ._registry import get, names
from ._tricks import moon, texas_42

if TYPE_CHECKING:
    from ._info import GameInfo, HouseRule, Option, info
else:

    def __getattr__(name: str) -> object:
        """Load what only menus need when it is first asked for."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import _info

        return getattr(_info, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "GameInfo",
    "HouseRule",
    "Option",
    "all_fives",
    "all_threes",
    "bergen",
    "block",
    "brazilian",
    "chicken_foot",
    "cross",
    "cuban",
    "dominican",
    "double_fifteen",
    "draw",
    "five_up",
    "fives_and_threes",
    "french",
    "gaple",
    "get",
    "info",
    "jamaican",
    "kozel",
    "latin_partnership",
    "maltese_cross",
    "matador",
    "mexican_train",
    "moon",
    "muggins",
    "names",
    "puerto_rican",
    "quinientos",
    "sebastopol",
    "seven_toed_pete",
    "sniff",
    "telephone",
    "texas_42",
    "tiddly_wink",
]


del TYPE_CHECKING
