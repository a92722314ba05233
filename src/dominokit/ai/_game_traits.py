"""What the bots and the solver may assume of a game, from the stock rules that it is made of."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache

from .. import rules as r
from .._engine.public import Position, Variant
from .._ruleset.bound_hooks import Hooks
from .._ruleset.hooks import is_stock, overridden
from .._ruleset.parameters import does, find
from .._ruleset.ruleset import RuleSet

# A number for a way of ending a round, and the groups of seats whose sums of pips then count.
Kind = tuple[int, tuple[tuple[int, ...], ...]]

# Under these, the layout is a line on which no rule has a say in a move. A round's score follows
# from who went out and the pips of each side, or for LightestHandWins of each seat.
_COUNTING_PIPS = {
    *(r.Seats, r.Partners, r.Anticlockwise, r.TileSet, r.Deal),
    *(r.OpenWithAnyTile, r.OpenWithHighestDouble, r.Line, r.DoublesInLine),
    *(r.Matching, r.Matadors, r.WildBlanks, r.DrawWhenStuck, r.DrawUntilAble, r.Reserve),
    *(r.FewestPipsWin, r.LightestHandWins, r.ScorePips, r.PenaltyPips, r.PointsPerRound),
    *(r.LeadRotates, r.WinnerLeads, r.LastPlayerLeads, r.Target, r.Rounds),
}
# Under these, seats follow suit, and more points taken never score less for a side.
_TAKING_TRICKS = {
    *(r.Seats, r.Partners, r.Anticlockwise, r.TileSet, r.Deal, r.LeaveOut),
    *(r.Tricks, r.FollowSuit, r.Auction, r.Trumps, r.Widow, r.Nello, r.Sevens, r.Plunge, r.Count),
    *(r.ScoreMarks, r.ScoreCount, r.ScoreBid, r.LeadRotates, r.Target, r.BiddersTarget, r.Rounds),
}


def count_of_tricks(variant: Variant) -> r.Count | None:
    """How the tricks are counted, if the game is made of the usual rules for tricks alone."""
    if not isinstance(variant, RuleSet) or not find(variant.rules, r.FollowSuit):
        return None
    is_usual = _TAKING_TRICKS.issuperset(map(type, variant.rules))
    return find(variant.rules, r.Count) if is_usual else None


def is_for_points(contract: r.Contract) -> bool:
    """Whether a contract has been named, with the usual suits and the usual aim."""
    return isinstance(contract.trump, int) or contract.trump in ("doubles", "none")


def counts_only_pips(variant: Variant) -> bool:
    return isinstance(variant, RuleSet) and _COUNTING_PIPS.issuperset(map(type, variant.rules))


@lru_cache(maxsize=32)
def endings_of(game: RuleSet, players: int, leader: int) -> dict[int | None, Kind]:
    """In such a game, what settles a round: by the seat that went out, or ``None`` for a block."""
    sides, paying = game.setup(players).sides, find(game.rules, r.ScorePips)
    kinds: dict[int | None, Kind] = {None: (-1, sides)}
    if find(game.rules, r.LightestHandWins):  # The leader may win a tie.
        kinds[None] = -1 - leader, tuple((seat,) for seat in range(players))
    spares_winners = paying is not None and paying.own in ("ignore", "subtract_in_block")
    for side in sides:
        groups = tuple(each for each in sides if not (spares_winners and each == side))
        kinds |= dict.fromkeys(side, (side[0], groups))
    return kinds


def caps_scores(game: RuleSet) -> bool:
    """In such a game, whether a round's points also depend on the totals before it."""
    paying = find(game.rules, r.ScorePips)
    return paying is not None and paying.up_to is not None


def match_end_of(game: RuleSet) -> Callable[[Position], Iterable[int]]:
    return next(rule.match_winners for rule in game.rules if does(rule, "match_winners"))


def is_all_stock(variant: Variant) -> bool:
    return isinstance(variant, RuleSet) and all(map(is_stock, variant.rules))


def treats_arms_alike(variant: Variant) -> bool:
    """Whether the layout matters to the plays to come only by the numbers that it shows."""
    return isinstance(variant, RuleSet) and is_all_stock(variant) and Hooks(variant.rules).are_plain


def may_draw(variant: Variant) -> bool:
    """Whether a rule set has a rule for the draw."""
    return isinstance(variant, RuleSet) and any(does(rule, "draw_count") for rule in variant.rules)


def may_hint(variant: Variant) -> bool:
    """False if it is certain that a variant gives no hints."""
    if isinstance(variant, RuleSet):
        return any("on_hint" in overridden(type(rule)) for rule in variant.rules)
    return callable(getattr(variant, "on_hint", None))
