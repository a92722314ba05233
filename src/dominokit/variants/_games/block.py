"""Block games.

Nobody draws, and the first player out wins. These are played wherever dominoes are known.
"""

from ... import rules as r
from ..._ruleset.ruleset import RuleSet
from ..._values.messages import message
from .._card import card
from .._options import POINTS, OptionSpec, goal, sides

BLOCK_HOUSE_RULES = (
    "highest_double_opens smaller_hands score_all_pips subtract_own_pips lightest_hand_wins "
    "anticlockwise five_rounds misdeal_five_doubles no_double_blank call_last two_sets"
)


@card(
    message("Block"),
    message("Match an end of the line or pass, and be the first to play out."),
    house_rules=f"{BLOCK_HOUSE_RULES} partners_exchange",
)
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


@card(
    message("Sebastopol"),
    message("Block for four, on a cross that grows from the 6-6."),
    house_rules="arms_any_time score_opponents_pips",
)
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


@card(
    message("Tiddly-Wink"),
    message("A quick game for a crowd, with three tiles each and one open end."),
    house_rules="fewest_tiles_win",
    target=OptionSpec(
        message("How many rounds a player must win. The usual match is a single round."),
        POINTS),
)  # fmt: skip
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
