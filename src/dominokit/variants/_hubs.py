"""The games for large sets, whose arms grow from a double in the middle."""

from .. import rules as r
from .._ruleset.ruleset import RuleSet
from .._values.checks import flag
from .._values.tiles import Tile
from ._options import card, deal


@card
def mexican_train(
    *, highest: int = 12, hand_size: int | None = None, rounds: int | None = None
) -> RuleSet:
    """Mexican Train: a train for each seat and one for all. By default, a round for each double.

    >>> state = dk.new_game(dk.variants.mexican_train(), 4)
    >>> state.layout.root, len(state.hands[0])
    (Tile(12, 12), 14)
    """
    return RuleSet("mexican_train", [
        r.Seats(2, 16), r.TileSet(highest),
        deal(hand_size, r.Deal((16, 15, 14, 12, 11, 10, 9), capped=True)),
        r.OpenWithEngine(), r.Trains(), r.Matching(), r.DrawWhenStuck(), r.MarkOnPass(),
        r.CoverDoubles(), r.FewestPipsWin(ties_share=True), r.PenaltyPips(), r.LeadRotates(),
        r.Rounds(highest + 1 if rounds is None else rounds),
    ])  # fmt: skip


@card
def chicken_foot(*, highest: int = 9, hand_size: int = 7, rounds: int | None = None) -> RuleSet:
    """Chicken Foot: every double grows three toes. By default, a round for each double.

    >>> dk.new_game(dk.variants.chicken_foot(), 5).lowest_wins
    True
    """
    return RuleSet("chicken_foot", [
        r.Seats(2, 7), r.TileSet(highest), r.Deal(hand_size),
        r.OpenWithEngine(dealt=True), r.Star(arms=4), r.StartAllArms(), r.ChickenFoot(),
        r.Matching(), r.DrawWhenStuck(),
        r.FewestPipsWin(), r.PenaltyPips(), r.TileValue(Tile(0, 0), 50), r.WinnerLeads(),
        r.Rounds(highest + 1 if rounds is None else rounds),
    ])  # fmt: skip


@card
def double_fifteen(*, blank_skips: bool = False, rounds: int = 1) -> RuleSet:
    """The Double-15 special game (Super Dominoes): six arms, and numbers that have effects.

    >>> len(dk.new_game(dk.variants.double_fifteen(), 15).boneyard)
    1
    """
    return RuleSet("double_fifteen", [
        r.Seats(2, 15), r.TileSet(15), r.Deal(9),
        r.OpenWithAnyDouble(), r.Star(arms=6), r.Matching(doubles_on=13), r.DrawWhenStuck(2),
        r.OthersDraw(on=15), r.PlayAgain(on=14), r.Spell(on=13), r.Reverse(on=3),
        r.Skip(on=0) if flag(blank_skips, "blank_skips") else r.SkipAfterDouble(unless=13),
        r.FewestTilesWin(), r.PointsPerRound(1), r.LeadRotates(), r.Rounds(rounds),
    ])  # fmt: skip
