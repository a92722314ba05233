"""How a seat's own train is started."""

from collections.abc import Iterable, Sequence

import attrs

from ..._engine.public import Position, Table
from ..._ruleset.duty import Duty
from ..._ruleset.parameters import find, latest_edition
from ..._ruleset.rule import Rule
from ..._values.layout import Arm
from ..._values.messages import message
from ..._values.moves import Play
from ..._values.notes import Note
from ..._values.setup import Setup
from .._descriptions import Worded
from .trains import CoverDoubles, needs_trains, own_train

_FIRST_TURN = message("on your first turn you may play only on your own train")
_OWN_FIRST = message("you must start your own train before you play elsewhere")


@attrs.frozen
class FirstTurnsDone(Note):
    """The seats that have finished their first turn of the round."""

    seats: frozenset[int]


@attrs.frozen
class FirstTurnChain(Worded):
    """On its first turn a seat plays only on its own train, and lays as long a chain as it likes.
    It need not cover another seat's double on that turn.

    The seat ends its chain with ``pass``.

    >>> game = dk.variants.mexican_train().with_rules(dk.rules.FirstTurnChain())
    >>> state = dk.new_game(game, 2, hands=[["12-5", "5-3", "1-1"], ["4-4"]], leader=0)
    >>> state = dk.apply(state, dk.parse_move(state, "12-5"))
    >>> [str(move) for move in dk.legal_moves(state)]
    ['5-3@0', 'pass']
    """

    _line = message(
        "On its first turn a seat plays only on its own train, and lays as long a chain as it "
        "likes. It need not cover another seat's double on that turn."
    )
    job = "the first turn"

    edition: int = latest_edition(2)

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        if find(rules[rules.index(self) :], CoverDoubles):  # The later rule's duty would win.
            return "it must come after CoverDoubles"
        return needs_trains(rules)

    def duty(self, position: Position) -> Duty | None:
        if position.turn in _done(position) or not (own := own_train(position, self.edition)):
            return None
        return Duty(_FIRST_TURN, arms=own)

    def after_play(self, table: Table, play: Play) -> None:
        if play.arm is not None and table.turn not in _done(table):
            table.play_again(optional=True)

    def after_pass(self, table: Table) -> None:
        if table.turn not in (done := _done(table)) and table.layout.root is not None:
            table.note(FirstTurnsDone(done | {table.turn}))

    def on_list_notes(self, setup: Setup) -> Iterable[type[Note]]:
        return [FirstTurnsDone]


_NONE_DONE = FirstTurnsDone(frozenset())


def _done(position: Position) -> frozenset[int]:
    return position.notes.get(FirstTurnsDone, _NONE_DONE).seats


@attrs.frozen
class FinishFirstTurns(Worded):
    """If a seat goes out with its first chain, the others still get their first turn.

    The round then ends, and every seat that is out wins it. It needs :class:`FirstTurnChain`.

    >>> rules = dk.rules.FirstTurnChain(), dk.rules.FinishFirstTurns()
    >>> game = dk.variants.mexican_train().with_rules(*rules)
    >>> state = dk.new_game(game, 2, hands=[["12-5"], ["12-4", "1-1"]], leader=0)
    >>> state = dk.apply(state, dk.parse_move(state, "12-5"))
    >>> state.result, state.turn
    (None, 1)
    """

    _line = message("If a seat goes out on its first turn, the others still get theirs.")

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        return None if find(rules, FirstTurnChain) else "it needs FirstTurnChain()"

    def on_replace(self, new: Rule, rules: Sequence[Rule]) -> str | None:
        return (
            "A seat that goes out on its first turn now ends the round before the others have had "
            "theirs. To keep their turns, subclass FinishFirstTurns."
        )

    def after_move(self, table: Table) -> None:
        if not (out := [seat for seat, hand in enumerate(table.hands) if not hand]):
            return
        done = _done(table).union(out)
        table.note(FirstTurnsDone(done))
        if len(done) == table.players:
            table.end_round("out", winners=out)
        elif table.turn in out and isinstance(table.move, Play):
            table.give_turn((table.turn + table.direction) % table.players)

    def goes_out(self, position: Position) -> bool:
        return False  # A pass can end the round too, so `after_move` has seen to it.


@attrs.frozen
class OwnTrainFirst(Worded):
    """A seat's own train must have a tile before that seat plays elsewhere.

    It must still cover an open double on any train.
    """

    _line = message("A seat's own train must be started before that seat plays elsewhere.")
    job = "starting one's own train"

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        return needs_trains(rules)

    def close_arm(self, position: Position, arm: Arm) -> str | None:
        if arm.owner == position.turn or not (own := own_train(position, 2)):
            return None
        return _OWN_FIRST if position.layout.arms[own[0]].last is None else None
