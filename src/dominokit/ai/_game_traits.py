"""Which shortcuts the bots and the solver may take in a game.

A shortcut, such as a playout on bit masks, does the work of certain stock rules without calling
them. So it is right only if the game has no other rule that affects the rest of a round.
``_acting_classes`` finds that out from what each rule overrides: a rule that only describes itself
is ignored, and a subclass that only rewords a stock rule counts as that rule.

The shortcuts take every tile to be the only one of its kind. So ``Copies`` and ``ChineseSet`` must
stay out of the lists below.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from functools import lru_cache

from .. import rules as r
from .._engine.public import Position, State, Variant
from .._ruleset.bound_hooks import Hooks
from .._ruleset.hooks import FOR_TOOLS, overridden
from .._ruleset.parameters import does, find
from .._ruleset.rule import Rule
from .._ruleset.ruleset import RuleSet
from .._values.frozen import frozen_fields, home_of, per_class

# A number for one way of ending a round, and the groups of seats whose pips then decide the score.
EndingKind = tuple[int, tuple[tuple[int, ...], ...]]

# What a rule may override without changing the rest of a round that has been dealt. `on_hint`
# changes no ruling, but the seats in a playout follow it.
_NO_EFFECT = {*FOR_TOOLS, "job", "tile_set", "deal", "next_leader"} - {"on_hint"}

# The rules that `_bots/line_playouts.py` stands in for. The layout is a line, a seat plays any tile
# that fits, and the score follows from who went out and the pips that are left.
_COUNTING_PIPS = {
    *(r.Seats, r.Partners, r.Anticlockwise, r.Deal),
    *(r.OpenWithAnyTile, r.OpenWithHighestDouble, r.Line, r.DoublesInLine),
    *(r.Matching, r.Matadors, r.WildBlanks, r.DrawWhenStuck, r.DrawUntilAble, r.Reserve),
    *(r.FewestPipsWin, r.LightestHandWins, r.ScorePips, r.PenaltyPips, r.PointsPerRound),
    *(r.Target, r.Rounds),
}
# The rules that `_bots/trick_game.py` stands in for. Seats follow suit, and a side never
# scores less for taking more points.
_TAKING_TRICKS = {
    *(r.Seats, r.Partners, r.Anticlockwise, r.LeaveOut, r.Deal),
    *(r.Tricks, r.FollowSuit, r.Auction, r.Trumps, r.Widow, r.Nello, r.Sevens, r.Plunge, r.Count),
    *(r.ScoreMarks, r.ScoreCount, r.ScoreBid, r.Target, r.BiddersTarget, r.Rounds),
}


@per_class
def _plays_as(kind: type[Rule]) -> type[Rule] | None:
    """The stock class whose play a class of rule leaves unchanged, or ``None`` if there is none.

    That is ``Line`` for ``Line`` and for a subclass that overrides only ``describe``, and ``Rule``
    for a rule with no hook outside ``_NO_EFFECT``. A subclass that overrides anything else of its
    stock class gives ``None``, since a private helper can change play as much as a hook can.
    """
    stock = next(base for base in kind.__mro__ if home_of(base) == "dominokit")
    added = [base for base in kind.__mro__ if base not in stock.__mro__]
    if not issubclass(stock, Rule) or "dominokit" in map(home_of, added):
        return None
    # attrs writes most of the special methods afresh for every class.
    guarded = {name for name in dir(stock) if not name.startswith("__")} | {"__getattribute__"}
    new_fields = set(frozen_fields(kind) or ()) - set(frozen_fields(stock) or ())
    for name in guarded - _NO_EFFECT:
        original = inspect.getattr_static(stock, name)
        if name in new_fields or any(vars(b).get(name, original) is not original for b in added):
            return None
    return Rule if overridden(kind) <= _NO_EFFECT else stock


def _acting_classes(variant: Variant) -> set[type[Rule] | None]:
    """The stock classes that decide a game's rounds, with ``None`` if a user's code does too."""
    if not isinstance(variant, RuleSet):
        return {None}
    return {_plays_as(type(rule)) for rule in variant.rules} - {Rule}


def count_of_tricks(variant: Variant) -> r.Count | None:
    """The game's ``Count`` rule if ``TrickGame`` can stand in for its rules, or else ``None``."""
    if not isinstance(variant, RuleSet) or not find(variant.rules, r.FollowSuit):
        return None
    rules = variant.rules
    # A subclass can silence `conflict`, and so put the rules in an order that plays otherwise.
    suits = _acting_classes(variant) <= _TAKING_TRICKS and not any(
        (_plays_as(type(rule)) or Rule).conflict(rule, rules) for rule in rules
    )
    count = find(rules, r.Count)
    return count if suits and count and count.per_trick == 1 else None


def count_to_play_out(variant: Variant) -> r.Count | None:
    """The ``count_of_tricks``, if playing on after the bid is settled changes no score."""
    count = count_of_tricks(variant)
    return (
        count if count and (count.play_out or _acting_classes(variant) >= {r.ScoreMarks}) else None
    )


def auction_reads_hands(variant: Variant) -> bool:
    """Whether the tiles can affect an auction, in a game that has a ``count_of_tricks``."""
    return bool(_acting_classes(variant) & {r.Widow, r.Plunge})


def is_for_points(contract: r.Contract) -> bool:
    """Whether trumps have been named and the bidder plays for points, unlike in nello or sevens."""
    return isinstance(contract.trump, int) or contract.trump in ("doubles", "none")


def is_plain_nello(state: State, contract: r.Contract) -> bool:
    """Whether a contract is nello with the usual ranks, where all that scores is who wins."""
    if not contract.low or state.notes.get(r.Ranking) or not isinstance(state.variant, RuleSet):
        return False
    by_count = find(state.variant.rules, r.ScoreCount)
    return contract.bid >= by_count.mark if by_count else not find(state.variant.rules, r.ScoreBid)


def counts_only_pips(variant: Variant) -> bool:
    """Whether a game is a plain line that is scored by pips, so that ``LinePlayouts`` suits it."""
    return _acting_classes(variant) <= _COUNTING_PIPS


@lru_cache(maxsize=32)
def endings_of(game: RuleSet, players: int, leader: int) -> dict[int | None, EndingKind]:
    """What decides the score in a game that ``counts_only_pips``, for each way that a round ends.

    The key is the seat that went out, or ``None`` for a block. In Block for two, ``0`` gives
    ``(0, ((1,),))``: once seat 0 is out, only the pips of seat 1 matter.
    """
    sides, paying = game.setup(players).sides, find(game.rules, r.ScorePips)
    kinds: dict[int | None, EndingKind] = {None: (-1, sides)}
    if find(game.rules, r.LightestHandWins):  # The leader may win a tie.
        kinds[None] = -1 - leader, tuple((seat,) for seat in range(players))
    spares_winners = paying is not None and paying.own in ("ignore", "subtract_in_block")
    for side in sides:
        groups = tuple(each for each in sides if not (spares_winners and each == side))
        kinds |= dict.fromkeys(side, (side[0], groups))
    return kinds


def caps_scores(game: RuleSet) -> bool:
    """Whether ``ScorePips(up_to=...)`` makes a round's points depend on the totals before it."""
    paying = find(game.rules, r.ScorePips)
    return paying is not None and paying.up_to is not None


def match_end_of(game: RuleSet) -> Callable[[Position], Iterable[int]]:
    """The ``match_winners`` hook of the rule that has that job."""
    return next(rule.match_winners for rule in game.rules if does(rule, "match_winners"))


def plays_as_stock(variant: Variant) -> bool:
    """Whether stock rules alone decide how a round is played and scored."""
    return None not in _acting_classes(variant)


def treats_arms_alike(variant: Variant) -> bool:
    """Whether the numbers at the open ends are all that matters about the layout."""
    return (
        isinstance(variant, RuleSet) and plays_as_stock(variant) and Hooks(variant.rules).are_plain
    )


def may_draw(variant: Variant) -> bool:
    """Whether a rule set has a rule for the draw."""
    return isinstance(variant, RuleSet) and any(does(rule, "draw_count") for rule in variant.rules)


def scores_plays(variant: Variant) -> bool:
    """Whether a rule set has a rule that gives points for plays, as All Fives does."""
    rules = variant.rules if isinstance(variant, RuleSet) else ()
    return any(does(rule, "play_points") for rule in rules)


def may_hint(variant: Variant) -> bool:
    """False if it is certain that a variant gives no hints."""
    if isinstance(variant, RuleSet):
        return any("on_hint" in overridden(type(rule)) for rule in variant.rules)
    return callable(getattr(variant, "on_hint", None))
