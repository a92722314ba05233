"""Trains, their markers, and the doubles that must be covered."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest

import attrs

from ..._engine.internals import arms_in
from ..._engine.public import Position, Table
from ..._ruleset.duty import Duty
from ..._ruleset.hooks import is_stock
from ..._ruleset.parameters import does, is_flag, latest_edition, lost_unless
from ..._ruleset.rule import Rule
from ..._values.checks import MAX_SEATS
from ..._values.frozen import aside
from ..._values.hand import SUITS
from ..._values.layout import Arm, owned_by, private_to
from ..._values.messages import about_arm, message
from ..._values.moves import Play
from ..._values.notes import Note
from ..._values.setup import Setup
from ..._values.tiles import Tile
from .._descriptions import Worded, also
from .arms import unplayed

_PRIVATE = [
    message("{seat}'s train is private until it is marked", seat=seat) for seat in range(MAX_SEATS)
]


@attrs.frozen
class Trains(Worded):
    """Each seat has a train of its own, and there is one Mexican train. A seat plays on its own
    train, the Mexican train or any marked train.

    Arm *s* is seat *s*'s train, and the next arm is the Mexican train.

    >>> [arm.owner for arm in dk.new_game(dk.variants.mexican_train(), 3).layout.arms]
    [0, 1, 2, None]
    """

    _line = message(
        "Each seat has a train of its own, and there is one Mexican train. A seat plays on its "
        "own train, the Mexican train or any marked train."
    )

    def start_arms(self, table: Table, root: Tile) -> None:
        for owner in (*range(table.players), None):
            table.add_arm(root.high, owner=owner)

    def on_count_arms(self, setup: Setup) -> int:
        return setup.players + 1

    def on_replace(self, new: Rule, rules: Sequence[Rule]) -> str | None:
        if any(does(rule, "close_arm") and not is_stock(rule) for rule in rules):
            return None
        return lost_unless(new, "close_arm", self, "Any seat may now play on any train.")

    def close_arm(self, position: Position, arm: Arm) -> str | None:
        owner = private_to(arm)
        return None if owner is None or owner == position.turn else _PRIVATE[owner]


def own_train(position: Position, edition: int) -> list[int]:
    """The arms that the seat on turn owns. In edition 1, only the first of them counted."""
    own = owned_by(arms_in(position), position.turn)
    return own if edition > 1 else own[:1]


def needs_trains(rules: Sequence[Rule]) -> str | None:
    """The conflict of a rule that makes sense only with trains."""
    shape = next(rule for rule in rules if does(rule, "start_arms"))
    if isinstance(shape, Trains) or not is_stock(shape):
        return None
    return f"it needs trains, and {type(shape).__name__} has none"


@attrs.frozen
class MarkOnPass(Worded):
    """A seat that passes puts a marker on its own train, which opens it to the others.

    Its next play on that train lifts the marker. A train's branches share its marker. A pass that
    only declines an extra turn marks nothing.

    :param spare_own_double: A seat gets no marker for failing to cover its own double. That holds
        while a double is open and the newest tile on the table is that seat's.
    """

    _line = message(
        "A seat that passes marks its own train, and its next play there lifts the marker."
    )
    job = "marking trains"

    spare_own_double: bool = attrs.field(default=False, kw_only=True, validator=is_flag)
    edition: int = latest_edition(2)

    def describe(self) -> str:
        if not self.spare_own_double:
            return super().describe()
        return also(self._line, message("Failing to cover one's own double marks nothing."))

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        return needs_trains(rules)

    def after_pass(self, table: Table) -> None:
        if self.spare_own_double and table.last_player == table.turn and OpenDoubles in table.notes:
            return
        if not table.optional:
            for number in own_train(table, self.edition):
                table.mark(number)

    def after_play(self, table: Table, play: Play) -> None:
        if play.arm is not None:
            arm = arms_in(table)[play.arm]
            if arm.marked and arm.owner == table.turn:
                for number in own_train(table, 2) if self.edition > 1 else [play.arm]:
                    table.mark(number, False)


@attrs.frozen
class OpenDoubles(Note):
    """The arms that end in a double that must be covered, oldest first.

    ``free_play`` is true while the next tile may still go elsewhere. ``owners`` says whose train
    each arm is, and ``shared`` which of the arms is the Mexican train; they are for wording only.

    >>> print(dk.rules.OpenDoubles(arms=(2,), free_play=False))
    open double on arm 2
    """

    arms: tuple[int, ...]
    free_play: bool
    owners: tuple[int | None, ...] = aside(())
    shared: int | None = aside(None)

    def __str__(self) -> str:
        text = ""
        for arm, owner in zip_longest(self.arms, self.owners[: len(self.arms)]):
            where = {"arm": arm, "owner": owner, "shared": arm == self.shared}
            if text:
                text = message("{doubles}, then {arm}", doubles=text, **where)
            else:
                text = message("open double on {arm}", **where)
        return text


@attrs.frozen
class CoverDoubles(Rule):
    """A double must be *covered* with a tile before anyone plays elsewhere.

    The seat that played it gets another turn at once. A double needs no cover if every other tile
    with its number is on the table.

    >>> game, played = dk.variants.mexican_train(), ["12-5@0", "5-5@0"]
    >>> state = dk.new_game(game, 2, hands=["1-0", "12-3 5-2"], leader=1, played=played)
    >>> [str(move) for move in dk.legal_moves(state)]
    ['5-2@0']

    :param free_play: The tile after a double may go on any arm that is open to its player. Doubles
        that are left open are then covered oldest first.
    """

    job = "covering doubles"

    free_play: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def describe(self) -> str:
        if self.free_play:
            return message(
                "A double gives its player a fresh turn, on any arm open to it. Open doubles must "
                "then be covered, oldest first, unless every other tile with that number is on "
                "the table."
            )
        return message(
            "A double gives its player a fresh turn, and must be covered before anyone plays "
            "elsewhere, unless every other tile with that number is on the table."
        )

    def duty(self, position: Position) -> Duty | None:
        doubles = position.notes.get(OpenDoubles)
        if doubles is None or doubles.free_play:
            return None
        arm = arms_in(position)[number := doubles.arms[0]]
        return _cover(arm.end, number, arm.owner, doubles.shared == number)

    def after_play(self, table: Table, play: Play) -> None:
        doubles = table.notes.get(OpenDoubles)
        if play.arm is None or (doubles is None and not play.tile.is_double):
            return
        numbers = [*doubles.arms] if doubles is not None else []
        if play.arm in numbers:
            numbers.remove(play.arm)
        if play.tile.is_double:
            numbers.append(play.arm)
            table.play_again()
        if numbers:
            layout = table.layout
            to_come = unplayed(table)._mask
            places: tuple[tuple[int, int | None], ...] = ()
            shared = None
            for number in numbers:
                arm = layout.arms[number]
                if to_come & SUITS[arm.end]:  # Some tile can still cover it.
                    places += ((number, arm.owner),)
                    if shared is None and "shared" in about_arm(layout, number):
                        shared = number
            if places:
                table.note(_open(places, self.free_play and play.tile.is_double, shared))
                return
        table.forget(OpenDoubles)

    def after_pass(self, table: Table) -> None:
        doubles = table.notes.get(OpenDoubles)
        if doubles is not None and doubles.free_play:
            table.note(attrs.evolve(doubles, free_play=False))

    def on_list_notes(self, setup: Setup) -> Iterable[type[Note]]:
        return [OpenDoubles]


@lru_cache(maxsize=1024)
def _open(places: tuple[tuple[int, int | None], ...], free: bool, shared: int | None) -> Note:
    """The note for open doubles, whose ``places`` are each an arm and its owner."""
    arms, owners = zip(*places, strict=True)
    return OpenDoubles(arms, free, owners=owners, shared=shared)


@lru_cache(maxsize=1024)
def _cover(number: int, arm: int, owner: int | None, shared: bool) -> Duty:
    """The duty to cover the double of ``number`` on that arm."""
    where = {"arm": arm, "owner": owner, "shared": shared}
    reason = message(
        "the {tile} on {arm} must be covered first", tile=Tile(number, number), **where
    )
    return Duty(reason, arms=(arm,))
