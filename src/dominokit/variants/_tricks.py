"""The games that are played in tricks."""

from typing import Literal

from .. import rules as r
from .._ruleset.ruleset import RuleSet
from .._values.checks import brief, flag
from .._values.errors import SetupError
from ._options import card, when


@card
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
    if not isinstance(scoring, str) or scoring not in ("marks", "points"):
        problem = f"scoring must be 'marks' or 'points', not {brief(scoring)}"
        raise SetupError(problem, option="scoring")
    if scoring == "marks":
        scores = [r.Count(multiple=5), r.ScoreMarks(), r.Target(7 if target is None else target)]
    else:
        goal = r.BiddersTarget(250 if target is None else target)
        scores = [r.Count(multiple=5, play_out=True), r.ScoreCount(), goal]
    return RuleSet("texas_42", [
        r.Seats(4, 4), r.Partners(), r.TileSet(6), r.Deal(7), r.Tricks(),
        r.Auction((*range(30, 43), 84), step=42, all_pass=all_pass), r.Trumps(), r.FollowSuit(),
        *when(nello, "nello", r.Nello()), *when(sevens, "sevens", r.Sevens()),
        *when(plunge, "plunge", r.Plunge()), r.LeadRotates(), *scores,
    ])  # fmt: skip


@card
def moon(*, partners: bool = False, target: int = 21, floor: int | None = -42) -> RuleSet:
    """Moon: three seats bid for tricks, and the bidder takes the widow. Two pairs may play too.

    >>> len(dk.new_game(dk.variants.moon(), 3).boneyard)
    1
    """
    seats = [r.Seats(3, 3), r.LeaveOut("1-0 2-0 3-0 4-0 5-0 6-0")]
    return RuleSet("moon", [
        *([r.Seats(4, 4), r.Partners()] if flag(partners, "partners") else seats),
        r.TileSet(6), r.Deal(7), r.Tricks(),
        r.Auction((4, 5, 6, 7, 21)), r.Trumps(), *when(not partners, "partners", r.Widow()),
        r.FollowSuit(), r.LeadRotates(), r.Count(play_out=True), r.ScoreBid(),
        r.BiddersTarget(target, floor=floor),
    ])  # fmt: skip
