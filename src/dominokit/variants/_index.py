"""The built-in games. ``python -m tests.regenerate`` writes this: do not edit it."""

# fmt: off
# ruff: noqa: E501, I001, RUF022
from typing import TYPE_CHECKING

# Each game's file in `_games/`, in the order of `names()`. A new game goes last.
FAMILY_OF = {
    "block": "block",
    "draw": "draw",
    "all_fives": "scoring_ends",
    "mexican_train": "large_sets",
    "double_fifteen": "large_sets",
    "muggins": "scoring_ends",
    "five_up": "scoring_ends",
    "all_threes": "scoring_ends",
    "fives_and_threes": "scoring_ends",
    "bergen": "scoring_ends",
    "matador": "draw",
    "chicken_foot": "large_sets",
    "sebastopol": "block",
    "latin_partnership": "latin_america",
    "puerto_rican": "latin_america",
    "cuban": "latin_america",
    "dominican": "latin_america",
    "quinientos": "latin_america",
    "brazilian": "latin_america",
    "jamaican": "latin_america",
    "french": "latin_america",
    "kozel": "eurasia",
    "telephone": "eurasia",
    "gaple": "eurasia",
    "sniff": "scoring_ends",
    "seven_toed_pete": "scoring_ends",
    "cross": "draw",
    "maltese_cross": "draw",
    "tiddly_wink": "block",
    "texas_42": "tricks",
    "moon": "tricks",
    "jie_long": "china",
    "tien_gow": "china",
    "texas_88": "tricks",
}

if TYPE_CHECKING:
    from ._games.block import block, sebastopol, tiddly_wink
    from ._games.draw import draw, matador, cross, maltese_cross
    from ._games.scoring_ends import all_fives, muggins, five_up, all_threes, fives_and_threes, bergen, sniff, seven_toed_pete
    from ._games.large_sets import mexican_train, double_fifteen, chicken_foot
    from ._games.latin_america import latin_partnership, puerto_rican, cuban, dominican, quinientos, brazilian, jamaican, french
    from ._games.eurasia import kozel, telephone, gaple
    from ._games.tricks import texas_42, moon, texas_88
    from ._games.china import jie_long, tien_gow

    __all__ = ["block", "draw", "all_fives", "mexican_train", "double_fifteen", "muggins", "five_up", "all_threes", "fives_and_threes", "bergen", "matador", "chicken_foot", "sebastopol", "latin_partnership", "puerto_rican", "cuban", "dominican", "quinientos", "brazilian", "jamaican", "french", "kozel", "telephone", "gaple", "sniff", "seven_toed_pete", "cross", "maltese_cross", "tiddly_wink", "texas_42", "moon", "jie_long", "tien_gow", "texas_88"]
