"""What a rule can bind the seat on turn to."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

import attrs

from .._values.checks import MAX_ARMS, MAX_TILES, brief, flag, listed, whole
from .._values.errors import RuleError
from .._values.hand import Hand
from .._values.messages import message
from .._values.moves import Call, checked_calls
from .._values.tiles import Tile

T = TypeVar("T")


def _arms(arms: Iterable[int] | None) -> tuple[int, ...] | None:
    if arms is None:
        return None
    given = listed(arms, "a duty's arms", MAX_ARMS, RuleError)
    return tuple(sorted({whole(arm, "a duty's arm", 0, MAX_ARMS - 1, RuleError) for arm in given}))


def _tiles(tiles: Iterable[Tile | str | Sequence[int]] | None) -> Hand | None:
    return tiles if tiles is None or type(tiles) is Hand else Hand(tiles)


def _calls(calls: Iterable[Call] | None) -> tuple[Call, ...] | None:
    return None if calls is None else checked_calls(calls, "a duty's calls")


@attrs.frozen
class Duty:
    """What the seat on turn must do first, such as cover a double.

    A rule returns one from :meth:`Rule.duty`; :doc:`/variants/hooks` has an example.

    :raises DominoError: if a value has the wrong type.
    """

    reason: str
    """The sentence with which any other move is refused."""
    arms: tuple[int, ...] | None = attrs.field(default=None, kw_only=True, converter=_arms)
    """The only arms that may be played on. They are open even if a rule closes them."""
    tiles: Hand | None = attrs.field(default=None, kw_only=True, converter=_tiles)
    """The only tiles that may be played."""
    draw: int | None = attrs.field(default=None, kw_only=True)
    """How many tiles a stuck seat draws, once this turn, in place of the usual draw."""
    optional: bool = attrs.field(default=False, kw_only=True)
    """Whether ``pass`` is offered beside the plays or the calls."""
    calls: tuple[Call, ...] | None = attrs.field(default=None, kw_only=True, converter=_calls)
    """The seat must make one of these calls, and cannot play or draw. It is not stuck."""
    adds: bool = attrs.field(default=False, kw_only=True)
    """Whether this duty is combined with another rule's duty, and does not replace it.

    Only the arms and tiles that both allow are left. The calls of either will do, and ``pass``
    is offered if either is optional.
    """

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.reason, str):
            raise RuleError(f"a duty's reason must be a sentence, not {brief(self.reason)}")
        if self.draw is not None:
            whole(self.draw, "a duty's draw", 0, MAX_TILES, RuleError)
        flag(self.optional, "a duty's optional", RuleError)
        flag(self.adds, "a duty's adds", RuleError)


def together(added: Duty, other: Duty) -> Duty:
    """The one duty that two make."""
    has_calls = added.calls is not None or other.calls is not None
    return Duty(
        message("{first}, and {second}", first=other.reason, second=added.reason),
        arms=_in_both(added.arms, other.arms),
        tiles=_in_both(added.tiles, other.tiles),
        draw=other.draw if added.draw is None else added.draw,
        optional=added.optional or other.optional,
        calls=(*(other.calls or ()), *(added.calls or ())) if has_calls else None,
    )


def _in_both(one: Collection[T] | None, other: Collection[T] | None) -> Collection[T] | None:
    if one is None or other is None:
        return other if one is None else one
    return [item for item in one if item in other]
