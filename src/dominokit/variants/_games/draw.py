"""Drawing games.

A player who is stuck draws from the boneyard. These come from Europe and North America.
"""

from ... import rules as r
from ..._ruleset.ruleset import RuleSet
from ..._values.messages import in_context, message
from .._card import card
from .._options import OptionSpec, deal, goal, sides, when
from .block import BLOCK_HOUSE_RULES


@card(
    in_context("game", "Draw"),
    message("Match an end of the line. A player who cannot play draws one tile."),
    house_rules=f"draw_until_able draw_two reserve_two draw_freely {BLOCK_HOUSE_RULES}",
    wild_blanks=OptionSpec(message("A blank joins any number.")),
)
def draw(
    *,
    highest: int = 6,
    hand_size: int = 7,
    partners: bool = False,
    target: int | None = None,
    wild_blanks: bool = False,
) -> RuleSet:
    """Draw: as Block, but a stuck seat draws one tile. The target is 100 for two, else 250.

    >>> dk.new_game(dk.variants.draw(highest=9), 4).drawable
    27
    """
    return RuleSet("draw", [
        r.Seats(2, 8), *sides(partners), r.TileSet(highest), r.Deal(hand_size),
        r.OpenWithAnyTile(), r.Line(), r.Matching(),
        *when(wild_blanks, r.WildBlanks()), r.DrawWhenStuck(),
        r.FewestPipsWin(), r.ScorePips(), r.WinnerLeads(),
        goal(target, r.Target(250, two_seats=100)),
    ])  # fmt: skip


@card(
    message("Cross"),
    message("Draw on the four arms of the highest double."),
    house_rules="draw_until_able arms_any_time",
)
def cross(*, partners: bool = False, target: int = 100) -> RuleSet:
    """Cross: Draw on the four arms of the highest double.

    >>> dk.new_game(dk.variants.cross(), 2).drawable
    12
    """
    return RuleSet("cross", [
        r.Seats(2, 4), *sides(partners), r.TileSet(6), r.Deal((7, 5)), r.Misdeal(no_double=True),
        r.OpenWithHighestDouble(), r.Star(arms=4), r.StartAllArms(), r.Matching(),
        r.DrawWhenStuck(), r.Reserve(2),
        r.FewestPipsWin(), r.ScorePips(), r.WinnerLeads(), r.Target(target),
    ])  # fmt: skip


@card(
    message("Maltese Cross"),
    message("A cross on which every arm needs a double before play goes on."),
    house_rules="reserve_two draw_until_able",
)
def maltese_cross(*, partners: bool = False, target: int = 60) -> RuleSet:
    """Maltese Cross: Cross in which each arm needs a double before play goes on.

    >>> dk.new_game(dk.variants.maltese_cross(), 2).drawable
    14
    """
    return RuleSet("maltese_cross", [
        r.Seats(2, 4), *sides(partners), r.TileSet(6), r.Deal((7, 5)), r.Misdeal(no_double=True),
        r.OpenWithHighestDouble(), r.Star(arms=4), r.StartAllArms(then_doubles=True), r.Matching(),
        r.DrawWhenStuck(),
        r.FewestPipsWin(), r.ScorePips(own="subtract_in_block"), r.WinnerLeads(), r.Target(target),
    ])  # fmt: skip


@card(
    message("Matador"),
    message("Halves join when they add up to seven, and four tiles go anywhere."),
    house_rules="draw_freely highest_double_opens",
)
def matador(
    *, highest: int = 6, hand_size: int | None = None, partners: bool = False, target: int = 100
) -> RuleSet:
    """Matador: joined halves add up to seven, and four tiles are wild.

    >>> len(dk.new_game(dk.variants.matador(), 3).hands[0])
    6
    """
    return RuleSet("matador", [
        r.Seats(2, 4), *sides(partners), r.TileSet(highest), deal(hand_size, r.Deal((7, 6, 5))),
        r.OpenWithAnyTile(), r.Line(), r.DoublesInLine(), r.Matadors(), r.DrawUntilAble(),
        r.FewestPipsWin(), r.ScorePips(), r.WinnerLeads(), r.Target(target),
    ])  # fmt: skip
