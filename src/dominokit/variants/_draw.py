"""Draw, and its relatives on a single line."""

from .. import rules as r
from .._ruleset.ruleset import RuleSet
from ._options import card, deal, goal, sides, when


@card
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
        *when(wild_blanks, "wild_blanks", r.WildBlanks()), r.DrawWhenStuck(),
        r.FewestPipsWin(), r.ScorePips(), r.WinnerLeads(),
        goal(target, r.Target(250, two_seats=100)),
    ])  # fmt: skip


@card
def bergen(
    *,
    highest: int = 6,
    hand_size: int | None = None,
    partners: bool = False,
    target: int | None = None,
) -> RuleSet:
    """Bergen: score by making both ends equal. The target is 15 for two seats, else 10.

    >>> len(dk.new_game(dk.variants.bergen(), 4).hands[0])
    5
    """
    return RuleSet("bergen", [
        r.Seats(2, 4), *sides(partners), r.TileSet(highest), deal(hand_size, r.Deal((6, 6, 5))),
        r.OpenWithHighestDouble(), r.Line(), r.Matching(), r.DrawUntilAble(), r.ScoreEqualEnds(),
        r.FewestPipsWin(), r.PointsPerRound(2), r.WinnerLeads(),
        goal(target, r.Target(10, two_seats=15)),
    ])  # fmt: skip


@card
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


@card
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


@card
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
