"""The kinds of move."""

import re
from contextlib import suppress
from typing import Any, TypeAlias

import attrs

from .checks import MAX_CALLS, MAX_POINTS, brief, listed, whole_number
from .errors import NotationError, RuleError, SetupError
from .tiles import Tile, tidy


class _Prepared:
    """Room in a play for its event and its placed tile; see ``_engine/prepared_plays.py``."""

    __slots__ = ("_events", "_placed")
    _events: Any  # By seat.
    _placed: Any  # By whether doubles lie crosswise.


@attrs.frozen
class Play(_Prepared):
    """Put a tile on the table.

    >>> print(dk.Play(dk.Tile(6, 4), arm=1, leaves=4), dk.Play(dk.Tile(6, 4), None, 4))
    6-4@1 6-4
    """

    tile: Tile
    """The tile."""
    arm: int | None
    """The arm that it joins, or ``None`` for the opening tile."""
    leaves: int
    """The half that shows afterwards. The opening tile leaves its low half."""

    def __str__(self) -> str:
        if type(self.tile) is not Tile or self.leaves not in self.tile:
            return repr(self)
        halves = f"{self.tile.pips - self.leaves}-{self.leaves}"
        return halves if self.arm is None else f"{halves}@{self.arm}"


@attrs.frozen
class Draw:
    """Take from the boneyard as many tiles as the rules say. The turn goes on.

    >>> str(dk.Draw())
    'draw'
    """

    def __str__(self) -> str:
        return "draw"


@attrs.frozen
class Pass:
    """End the turn without a play.

    >>> str(dk.Pass())
    'pass'
    """

    def __str__(self) -> str:
        return "pass"


@attrs.frozen
class NextRound:
    """Deal the next round. It is the only move between rounds.

    >>> str(dk.NextRound())
    'next'
    """

    def __str__(self) -> str:
        return "next"


_NAME = re.compile(r"[^\W\d_]+(_[^\W\d_]+)*")
_LONGEST_WORD = 40


def _is_word(text: object) -> bool:
    """Whether text is letters that read back as they are when somebody types them."""
    if not isinstance(text, str) or not 0 < len(text) <= _LONGEST_WORD:
        return False
    return text.replace("_", "").isalpha() and tidy(text) == text.lower()


def _call_name(name: str) -> str:
    if not (_is_word(name) and _NAME.fullmatch(name)) or name != name.lower() or name in WORDS:
        raise SetupError(
            "a call's name must be one lower-case word, other than draw, pass and next, "
            f"of at most {_LONGEST_WORD} letters, not {brief(name)}"
        )
    return str.__str__(name)


def _call_value(value: int | str | Tile | None) -> int | str | Tile | None:
    if value is None or type(value) is Tile:
        return value
    if isinstance(value, str) and _is_word(value) and value.isalpha():
        return str.__str__(value)
    if (number := whole_number(value)) is None or abs(number) > MAX_POINTS:
        raise SetupError(
            f"a call's value must be a Tile, a word of at most {_LONGEST_WORD} letters or a whole "
            f"number within {MAX_POINTS:,} of 0, not {brief(value)}"
        )
    return number


class _NoSuchValueError(RuleError, AttributeError):
    """Being an AttributeError, it lets ``getattr(move, "tile", None)`` work for any move."""


@attrs.frozen
class Call:
    """A move that rules define, such as a bid; see :doc:`/variants/calls`.

    >>> print(dk.Call("muggins"), dk.Call("bid", 31), dk.Call("discard", dk.Tile(6, 4)), sep=", ")
    muggins, bid 31, discard 6-4

    :raises SetupError: if the name or the value is not of the kind described.
    """

    name: str = attrs.field(converter=_call_name)
    """A lower-case word. No rule may use ``draw``, ``pass``, ``next`` or ``resign``."""
    value: int | str | Tile | None = attrs.field(default=None, converter=_call_value)
    """A number, a word of letters or a tile. A tile is hidden from the other seats."""

    @property
    def tile(self) -> Tile:
        """The value, which must be a tile.

        :raises RuleError: if it is not. The error is an :exc:`AttributeError` too.
        """
        if not isinstance(self.value, Tile):
            raise _NoSuchValueError(f"the call {self} has no tile")
        return self.value

    @property
    def number(self) -> int:
        """The value, which must be a number.

        :raises RuleError: if it is not. The error is an :exc:`AttributeError` too.
        """
        if not isinstance(self.value, int):
            raise _NoSuchValueError(f"the call {self} has no number")
        return self.value

    def __str__(self) -> str:
        return self.name if self.value is None else f"{self.name} {self.value}"


Move: TypeAlias = Play | Draw | Pass | NextRound | Call

DRAW, PASS, NEXT_ROUND = Draw(), Pass(), NextRound()
ONLY_DRAW, ONLY_PASS = (DRAW,), (PASS,)
WORDS: dict[str, Move] = {"draw": DRAW, "pass": PASS, "next": NEXT_ROUND}
RESIGN = "resign"
END_ROUND = Call("end_round")
"""What stands for ``dominokit.end_round`` in a list of moves."""


class Bound(tuple[Move, ...]):
    """A list of moves whose calls are a duty. A seat that must make a call is never blocked."""

    __slots__ = ()


def checked_calls(calls: object, what: str) -> tuple[Call, ...]:
    """The calls that a rule gave, each once."""
    given = listed(calls, what, MAX_CALLS, RuleError)
    for call in given:
        if type(call) is not Call:
            raise RuleError(f"{what} must each be a Call, unlike {brief(call)}")
        if call.name == RESIGN:
            raise RuleError("no rule may have a call named resign; see dominokit.resign")
    return tuple(dict.fromkeys(given))


def face_down(move: Move) -> Move:
    """A move as the other seats see it."""
    return Call(move.name) if type(move) is Call and type(move.value) is Tile else move


def read_move(text: str) -> Move:
    """The exact inverse of ``str(move)``, for stored data."""
    if text in WORDS:
        return WORDS[text]
    found = re.fullmatch(r"([0-9]{1,2})-([0-9]{1,2})(?:@([0-9]{1,3}))?", text)
    if found is None:
        return _read_call(text)
    joins, leaves, arm = found.groups()
    return Play(Tile(int(joins), int(leaves)), None if arm is None else int(arm), int(leaves))


def _read_call(text: str) -> Call:
    name, _, word = text.partition(" ")
    value: int | str | Tile | None = word or None
    with suppress(SetupError):
        if halves := re.fullmatch(r"([0-9]{1,2})-([0-9]{1,2})", word):
            value = Tile(int(halves[1]), int(halves[2]))
        elif re.fullmatch(r"-?[0-9]{1,13}", word):
            value = int(word)
        if str(call := Call(name, value)) == text:
            return call
    raise NotationError("expected a move such as 6-4@1, draw, pass, next or bid 31")
