"""The shape of the layout: the opening tile's arms, and the order in which they are started."""

from collections.abc import Iterable, Sequence

import attrs

from ..._engine.public import Position, Table
from ..._ruleset.duty import Duty
from ..._ruleset.parameters import between, find, is_flag, latest_edition
from ..._ruleset.rule import Rule
from ..._values.copies import minus
from ..._values.hand import Hand, hand_of
from ..._values.layout import private_to
from ..._values.messages import counted, message
from ..._values.moves import Call, Move, Play
from ..._values.setup import Setup
from ..._values.tiles import Tile
from .._descriptions import Worded, also
from .matching import Matadors

_START_ALL = message("every arm must be started first")
_DOUBLES_NEXT = message("each arm needs the double of its number first")


@attrs.frozen
class Line(Worded):
    """The tiles form one line, which grows at both ends.

    Arm 0 shows the opening tile's high half, and arm 1 its low half. With ``one_end``, there is
    no arm 1.
    """

    _line = message("The tiles form one line, which grows at both ends.")

    one_end: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def describe(self) -> str:
        if self.one_end:
            return message("The tiles form one line, which grows at one end only.")
        return super().describe()

    def start_arms(self, table: Table, root: Tile) -> None:
        table.add_arm(root.high)
        if not self.one_end:
            table.add_arm(root.low)

    def on_count_arms(self, setup: Setup) -> int:
        return 1 if self.one_end else 2


@attrs.frozen
class ChooseEnd(Worded):
    """The line grows at one end only, and the seat that opens chooses which.

    After an opening tile that is not a double, it calls ``end`` with the number to leave open.

    >>> state = dk.new_game(dk.variants.jie_long(), 2, hands=["6-4 1-1", "6-1 2-2"], leader=0)
    >>> [str(move) for move in dk.legal_moves(dk.apply(state, dk.parse_move(state, "6-4")))]
    ['end 6', 'end 4']
    """

    _line = message(
        "The tiles form one line, which grows at one end only. Whoever opens chooses the number "
        "that stays open."
    )

    def on_replace(self, new: Rule, rules: Sequence[Rule]) -> str | None:
        return None  # All that it does is part of the layout.

    def start_arms(self, table: Table, root: Tile) -> None:
        if root.is_double or table.move is None:  # Nobody played a tile that was turned up.
            table.add_arm(root.high)

    def after_play(self, table: Table, play: Play) -> None:
        if not table.layout.arms:
            ends = Call("end", play.tile.high), Call("end", play.tile.low)
            table.ask([table.turn], ends, required=True)

    def after_call(self, table: Table, call: Call) -> None:
        if call.name == "end" and not table.layout.arms:
            table.add_arm(call.number)

    def on_hint(self, position: Position, move: Move) -> float | None:
        """Leave open the number of which the others have fewer tiles."""
        if not isinstance(move, Call) or move.name != "end":
            return None
        return -sum(
            move.number in tile for tile in unplayed(position) - position.hands[position.turn]
        )

    def on_count_arms(self, setup: Setup) -> int:
        return 1

    def on_list_calls(self, setup: Setup) -> Iterable[Call]:
        return [Call("end", number) for tile in setup.tiles for number in (tile.high, tile.low)]


@attrs.frozen
class Star(Rule):
    """The opening double has this many arms. Any other opening tile starts a line."""

    arms: int = attrs.field(validator=between(1, 32))

    def describe(self) -> str:
        return counted(
            "The opening double has {count} arm.",
            "The opening double has {count} arms.",
            count=self.arms,
        )

    def start_arms(self, table: Table, root: Tile) -> None:
        for end in [root.high] * self.arms if root.is_double else [root.high, root.low]:
            table.add_arm(end)

    def on_count_arms(self, setup: Setup) -> int:
        return max(self.arms, 2)


@attrs.frozen
class StartAllArms(Worded):
    """Every arm of the opening tile must get a tile before any other play.

    Another seat's private train is left to its owner. With ``then_doubles``, each arm must next
    get the double of the number that it shows. The arms may get them in any order.
    """

    _line = message("Every arm of the opening tile must be started before any other play.")
    job = "starting all arms"

    then_doubles: bool = attrs.field(default=False, kw_only=True, validator=is_flag)
    edition: int = latest_edition(2)

    def describe(self) -> str:
        if not self.then_doubles:
            return super().describe()
        doubles = message("Then each must take the double of the number that it shows.")
        return also(self._line, doubles)

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        return _needs_doubles_to_join(rules) if self.then_doubles else None

    def duty(self, position: Position) -> Duty | None:
        if bare := bare_arms(position, self.edition):
            return Duty(_START_ALL, arms=bare)
        if not self.then_doubles:
            return None
        wanted = {
            arm.number: double
            for arm in position.layout.arms
            if arm.origin is None
            and len(arm.tiles) == 1
            and private_to(arm) in (None, position.turn)
            and (double := Tile(arm.end, arm.end)) in unplayed(position)
        }
        if not wanted:
            return None
        return Duty(_DOUBLES_NEXT, arms=list(wanted), tiles=Hand(wanted.values()))


def unplayed(position: Position) -> Hand:
    """The tiles of the set that are not in the layout, with each copy."""
    return hand_of(minus(position.setup.tiles._mask, position.layout.tiles._mask))


def _needs_doubles_to_join(rules: Sequence[Rule]) -> str | None:
    return "a double does not join its own number under Matadors" if find(rules, Matadors) else None


@attrs.frozen
class DoubleFirst(Worded):
    """A number cannot be played on until its double is on the table.

    So an arm that shows 4 takes only the 4-4, unless the 4-4 has been played already.

    >>> game = dk.variants.block().with_rules(dk.rules.DoubleFirst())
    >>> state = dk.new_game(game, 2, hands=["4-4 4-1", "2-0"], leader=0, played=["6-4"])
    >>> [str(move) for move in dk.legal_moves(state)]
    ['4-4@1']
    """

    _line = message(
        "An arm takes the double of its number, and any other tile only if that double is on the "
        "table."
    )
    job = "doubles first"

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        return _needs_doubles_to_join(rules)

    def forbid(self, position: Position, play: Play) -> str | None:
        if play.arm is None:
            return None
        end = position.layout.arms[play.arm].end
        double = Tile(end, end)
        if (
            play.tile == double
            or double in position.layout.tiles
            or double in position.setup.left_out
        ):
            return None
        return message(
            "the {tile} must be on the table before any other tile goes there", tile=double
        )


def bare_arms(position: Position, edition: int) -> tuple[int, ...]:
    """The numbers of the root's arms that have no tile yet and are open to the seat on turn.

    In edition 1, other seats' private trains counted too.
    """
    return tuple(
        [
            arm.number
            for arm in position.layout.arms
            if arm.last is None
            and arm.origin is None
            and (edition == 1 or private_to(arm) in (None, position.turn))
        ]
    )


@attrs.frozen
class DoublesInLine(Worded):
    """Doubles lie in line, not crosswise."""

    _line = message("Doubles lie in line, not crosswise.")
    job = "how doubles lie"

    def arrange(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, crosswise=False)
