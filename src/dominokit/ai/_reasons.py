"""``Evaluation.reasons``: sentences of fact about a move, from a view alone.

The move is made on a few hundred sampled deals, by the rules. What happens on all of them is said
plainly, and what happens on some is said with its share. The deals are those that ``odds`` counts.
"""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Iterator
from random import Random

from .._engine.public import State, apply, legal_moves
from .._ruleset.parameters import find
from .._ruleset.ruleset import RuleSet
from .._sampling.sample import sampler_for
from .._values.events import Marked, TookTrick
from .._values.messages import counted, message
from .._values.moves import Call, Move, Play
from .._values.suit_names import SUIT_NAMES
from .._values.tiles import BITS
from .._views.view import View
from ..rules import Contract, Count, ScoreMarks, Tricks
from ..rules._tricks.suits import order_at
from ._bots.heuristics import is_in_sealed_ask, was_redealt
from ._game_traits import is_for_points, plays_as_stock

# With this many deals a share's standard error is under 3 in 100, so shares are given in fives.
_DEALS, _STEP = 300, 5


def reasons(view: View, move: Move, limit: float) -> tuple[str, ...]:
    """The facts about one of a view's moves. It stops sampling after ``limit`` seconds."""
    if view.result is not None or is_in_sealed_ask(view):  # An answer does nothing by itself.
        return ()
    started, sampler, rng = time.monotonic(), sampler_for(view), Random(0)
    effects, prospects, deals = Counter[str](), Counter[str](), 0
    while deals < _DEALS and (deals < _DEALS // 10 or time.monotonic() - started < limit):
        after = apply(sampler.sample(rng), move)
        if was_redealt(after):
            return (message("the tiles are dealt again"),)
        effects.update(_effects(view, after))
        prospects.update(_prospects(view, move, after))
        deals += 1
    facts = [fact for fact, count in effects.items() if count == deals]
    for fact, count in prospects.most_common():
        # Samples cannot show that something is certain, so the share stops short of 100.
        if percent := min(round(100 * count / deals / _STEP) * _STEP, 100 - _STEP):
            facts.append(message("{fact} (about {percent}% likely)", fact=fact, percent=percent))
    about = _in_tricks if view.setup.tricks else _on_a_layout
    return (*facts, *about(view, move, after))


def _scored(before: State | View, after: State) -> int:
    """What a move scored for its side in play. The points for ending the round are left out."""
    seat = before.turn
    return (
        after.scores[seat]
        - before.scores[seat]
        - (after.result.points[seat] if after.result else 0)
    )


def _effects(view: View, after: State) -> Iterator[str]:
    """What a move did on one deal. These are told only if they are the same on every deal."""
    side = after.side(view.turn)
    if (points := _scored(view, after)) and (points < 0) != view.lowest_wins:
        yield counted("it costs {count} point", "it costs {count} points", count=abs(points))
    elif points:
        yield counted("it scores {count} point", "it scores {count} points", count=abs(points))
    if view.hand and not after.hands[view.turn]:
        yield message("it empties your hand")
    for event in after.events:
        if type(event) is TookTrick:
            yield message("{seat} takes the trick", seat=event.seat)
        elif type(event) is Marked and event.owner in side:
            yield str(event)


def _prospects(view: View, move: Move, after: State) -> Iterator[str]:
    """What the other seats can do after a move, on one deal."""
    seat, side = after.turn, after.side(view.turn)
    if after.result is not None:
        if after.result.reason == "blocked":
            yield message("it blocks the round")
    elif view.setup.tricks:
        if type(move) is Play and _can_be_beaten(after, side):
            yield message("an opponent can beat your side's tile")
    elif seat != view.turn and after.interruption is None:
        plays = [each for each in legal_moves(after) if type(each) is Play]
        if not plays:
            yield message("{seat} then has no tile to play", seat=seat)
        elif not view.lowest_wins and any(_scored(after, apply(after, it)) > 0 for it in plays):
            yield message("{seat} can then score", seat=seat)


def _has_known_ranks(state: State) -> bool:
    """Whether ``order_at`` says who takes a trick. Sevens or a user's rule may decide otherwise."""
    game, contract = state.variant, state.notes.get(Contract)
    if not (isinstance(game, RuleSet) and find(game.rules, Tricks) and plays_as_stock(game)):
        return False
    return contract is None or contract.low or is_for_points(contract)


def _can_be_beaten(state: State, side: tuple[int, ...]) -> bool:
    """Whether ``side`` is winning the open trick, and a later opponent may play a higher tile."""
    trick, order = state.trick, order_at(state)
    if not (trick and _has_known_ranks(state)):
        return False
    if state.trick_seats[order.winning_place(trick)] not in side:
        return False
    while state.trick and state.result is None:
        plays = [move for move in legal_moves(state) if type(move) is Play]
        wins = [order.winning_place((*trick, play.tile)) == len(trick) for play in plays]
        if state.turn not in side and any(wins):
            return True
        state = apply(state, legal_moves(state)[0])
    return False


def _on_a_layout(view: View, move: Move, after: State) -> Iterator[str]:
    """What a play leaves in the seat's hand, in a game with a layout."""
    if type(move) is Play and len(view.hand) > 1:
        yield counted(
            "you keep {count} tile with the number {number}",
            "you keep {count} tiles with the number {number}",
            count=sum(move.leaves in tile for tile in view.hand) - (move.leaves in move.tile),
            number=move.leaves,
        )


def _in_tricks(view: View, move: Move, after: State) -> Iterator[str]:
    """What a bid stakes, how many trumps a choice gives, or what a tile adds to the trick."""
    game, contract = view.variant, after.notes.get(Contract)
    if not (isinstance(game, RuleSet) and plays_as_stock(game)) or contract is None:
        return
    marks, count = find(game.rules, ScoreMarks), find(game.rules, Count)
    if type(move) is Play:
        if count and count.multiple and move.tile.pips and not move.tile.pips % count.multiple:
            points = move.tile.pips
            yield counted(
                "it adds {count} point to the trick",
                "it adds {count} points to the trick",
                count=points,
            )
    elif type(move) is Call and move.name == "trump":
        if trumps := order_at(after).trumps:
            held = sum(bool(BITS[tile._index] & trumps) for tile in view.hand)
            yield counted("you hold {count} trump", "you hold {count} trumps", count=held)
    elif contract != view.notes.get(Contract):
        if marks:
            stake = max(1, contract.bid // marks.mark)
            yield counted("it stakes {count} mark", "it stakes {count} marks", count=stake)
        numbers = Counter(number for tile in view.hand for number in {tile.high, tile.low})
        held, number = max((held, number) for number, held in numbers.items())
        yield counted(
            "your longest suit is {suit}, with {count} tile",
            "your longest suit is {suit}, with {count} tiles",
            count=held,
            suit=SUIT_NAMES.get(number, number),
        )
