"""Trick games.

There is no layout: the players bid and take tricks, as in a card game. These come from Texas.
"""

from typing import Literal

from ... import rules as r
from ..._ruleset.ruleset import RuleSet
from ..._values.messages import message
from .._card import card
from .._options import POINTS, OptionSpec, when


@card(
    message("Texas 42"),
    message("Two pairs bid for the 42 points in seven tricks, and the bidder names trumps."),
    house_rules="misdeal_five_doubles nello_doubles_high nello_doubles_low",
    scoring=OptionSpec(message("Whether a round scores marks or the points that were taken.")),
    target=OptionSpec(
        message("The total that wins the match. The usual one is 7 marks or 250 points."),
        POINTS),
    all_pass=OptionSpec(
        message("Whether the dealer is forced to bid after three passes, or may throw in.")),
    nello=OptionSpec(
        message("After a bid of 42 or more, the bidder may play to lose every trick.")),
    sevens=OptionSpec(
        message("After a bid of 42 or more, the bidder may play for the tiles nearest to 7.")),
    plunge=OptionSpec(
        message("A player with four doubles may bid four marks; the partner names trumps.")),
)  # fmt: skip
def texas_42(
    *,
    scoring: Literal["marks", "points"] = "marks",
    target: int | None = None,
    all_pass: Literal["forced", "throw_in"] = "forced",
    nello: bool = False,
    sevens: bool = False,
    plunge: bool = False,
) -> RuleSet:
    """Texas 42: two pairs bid for the 42 points in seven tricks, to 7 marks or 250 points.

    >>> str(dk.legal_moves(dk.new_game(dk.variants.texas_42(), 4))[0])
    'bid 30'
    """
    if scoring == "marks":
        scores = [r.Count(multiple=5), r.ScoreMarks(), r.Target(7 if target is None else target)]
    else:
        goal = r.BiddersTarget(250 if target is None else target)
        scores = [r.Count(multiple=5, play_out=True), r.ScoreCount(), goal]
    return RuleSet("texas_42", [
        r.Seats(4, 4), r.Partners(), r.TileSet(6), r.Deal(7), r.Tricks(),
        r.Auction((*range(30, 43), 84), step=42, all_pass=all_pass), r.Trumps(), r.FollowSuit(),
        *when(nello, r.Nello()), *when(sevens, r.Sevens()),
        *when(plunge, r.Plunge()), r.LeadRotates(), *scores,
    ])  # fmt: skip


@card(
    message("Moon"),
    message("Three players bid for tricks, and the bidder takes the one tile left over."),
    house_rules="misdeal_five_doubles",
    floor=OptionSpec(
        message("The match also ends when a total has sunk to this."), range(-(10**9), 0)),
)  # fmt: skip
def moon(*, partners: bool = False, target: int = 21, floor: int | None = -42) -> RuleSet:
    """Moon: three seats bid for tricks, and the bidder takes the widow. Two pairs may play too.

    >>> len(dk.new_game(dk.variants.moon(), 3).boneyard)
    1
    """
    seats = [r.Seats(3, 3), r.LeaveOut("1-0 2-0 3-0 4-0 5-0 6-0")]
    return RuleSet("moon", [
        *([r.Seats(4, 4), r.Partners()] if partners else seats),
        r.TileSet(6), r.Deal(7), r.Tricks(),
        r.Auction((4, 5, 6, 7, 21)), r.Trumps(), *when(not partners, r.Widow()),
        r.FollowSuit(), r.LeadRotates(), r.Count(play_out=True), r.ScoreBid(),
        r.BiddersTarget(target, floor=floor),
    ])  # fmt: skip


@card(
    message("Texas 88"),
    message("Texas 42 for two teams of three, with two sets and 88 points in nine tricks."),
    target=OptionSpec(message("How many marks win the match."), POINTS),
)
def texas_88(*, target: int = 7) -> RuleSet:
    """Texas 88: two teams of three bid for the 88 points in nine tricks, with two sets.

    >>> dk.new_game(dk.variants.texas_88(), 6).sides
    ((0, 2, 4), (1, 3, 5))
    """
    return RuleSet("texas_88", [
        r.Seats(6, 6), r.Teams(2), r.TileSet(6), r.Copies(2), r.Deal(9), r.Tricks(),
        r.Auction((*range(60, 89, 2), 176), step=88, all_pass="forced"), r.Trumps(),
        r.Widow(size=2, keep=5), r.FollowSuit(), r.LeadRotates(),
        r.Count(multiple=5, per_trick=2, discards=True), r.ScoreMarks(mark=88), r.Target(target),
    ])  # fmt: skip
