"""Block, and the games that are played without a draw."""

from .. import rules as r
from .._ruleset.ruleset import RuleSet
from ._options import card, goal, sides


@card
def block(
    *, highest: int = 6, hand_size: int = 7, partners: bool = False, target: int | None = None
) -> RuleSet:
    """Block: match an end of the line or pass. The target is 100 for two seats, else 250.

    >>> len(dk.new_game(dk.variants.block(), 2).boneyard)
    14
    """
    return RuleSet("block", [
        r.Seats(2, 8), *sides(partners), r.TileSet(highest), r.Deal(hand_size),
        r.OpenWithAnyTile(), r.Line(), r.Matching(),
        r.FewestPipsWin(), r.ScorePips(), r.WinnerLeads(),
        goal(target, r.Target(250, two_seats=100)),
    ])  # fmt: skip


@card
def sebastopol(
    *, highest: int = 6, hand_size: int = 7, partners: bool = False, target: int = 100
) -> RuleSet:
    """Sebastopol: Block for four, on a cross that grows from the 6-6.

    >>> [str(move) for move in dk.legal_moves(dk.new_game(dk.variants.sebastopol(), 4))]
    ['6-6']
    """
    return RuleSet("sebastopol", [
        r.Seats(4, 4), *sides(partners), r.TileSet(highest), r.Deal(hand_size),
        r.OpenWithHighestDouble(), r.Star(arms=4), r.StartAllArms(), r.Matching(),
        r.FewestPipsWin(), r.ScorePips(own="subtract_in_block"), r.WinnerLeads(), r.Target(target),
    ])  # fmt: skip


@card
def latin_partnership(
    *, highest: int = 6, hand_size: int = 7, partners: bool = True, target: int = 100
) -> RuleSet:
    """Latin partnership: Block for two pairs, anticlockwise. The 6-6 opens the first round.

    >>> dk.new_game(dk.variants.latin_partnership(), 4).direction
    -1
    """
    return RuleSet("latin_partnership", [
        r.Seats(4, 4), *sides(partners), r.Anticlockwise(), r.TileSet(highest), r.Deal(hand_size),
        r.OpenWithHighestDouble(first_round_only=True), r.Line(), r.Matching(),
        r.FewestPipsWin(), r.ScorePips(), r.LeadRotates(), r.Target(target),
    ])  # fmt: skip


@card
def puerto_rican(
    *, highest: int = 6, hand_size: int = 7, partners: bool = True, target: int = 200
) -> RuleSet:
    """Puerto Rican: Block for two pairs, in which the winners score every pip that is left.

    >>> dk.new_game(dk.variants.puerto_rican(), 4).sides
    ((0, 2), (1, 3))
    """
    return RuleSet("puerto_rican", [
        r.Seats(4, 4), *sides(partners), r.TileSet(highest), r.Deal(hand_size),
        r.OpenWithHighestDouble(first_round_only=True), r.Line(), r.Matching(),
        r.FewestPipsWin(), r.ScorePips(own="add"), r.LastPlayerLeads(), r.Target(target),
    ])  # fmt: skip


@card
def cuban(
    *, highest: int = 9, hand_size: int = 10, partners: bool = True, target: int = 100
) -> RuleSet:
    """Cuban: Block for two pairs with a double-9 set, of which 15 tiles stay unseen.

    >>> len(dk.new_game(dk.variants.cuban(), 4).boneyard)
    15
    """
    return RuleSet("cuban", [
        r.Seats(4, 4), *sides(partners), r.Anticlockwise(), r.TileSet(highest), r.Deal(hand_size),
        r.OpenWithAnyTile(), r.Line(), r.Matching(),
        r.LightestHandWins(), r.ScorePips(), r.WinnerLeads(), r.Target(target),
    ])  # fmt: skip


@card
def tiddly_wink(*, target: int | None = None) -> RuleSet:
    """Tiddly-Wink: three tiles each, for five to eight. With no target, one round is a match.

    >>> [len(hand) for hand in dk.new_game(dk.variants.tiddly_wink(), 5).hands]
    [3, 3, 3, 3, 3]
    """
    return RuleSet("tiddly_wink", [
        r.Seats(5, 8), r.TileSet(6), r.Deal(3),
        r.OpenWithHighestDouble(or_turn_up=True), r.Line(one_end=True), r.Matching(),
        r.PlayAgainAfterDouble(), r.FewestPipsWin(ties_share=True), r.PointsPerRound(1),
        r.WinnerLeads(), r.Rounds(1) if target is None else r.Target(target),
    ])  # fmt: skip
