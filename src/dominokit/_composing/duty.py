"""What a rule can bind the seat on turn to."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from .._values.checks import MAX_ARMS, MAX_TILES, brief, flag, listed, whole
from .._values.errors import RuleError
from .._values.hand import Hand
from .._values.tiles import Tile


def _arms(arms: Iterable[int] | None) -> tuple[int, ...] | None:
    if arms is None:
        return None
    given = listed(arms, "a duty's arms", MAX_ARMS, RuleError)
    return tuple(sorted({whole(arm, "a duty's arm", 0, MAX_ARMS - 1, RuleError) for arm in given}))


def _tiles(tiles: Iterable[Tile | str] | None) -> Hand | None:
    return tiles if tiles is None or type(tiles) is Hand else Hand(tiles)


@attrs.frozen
class Duty:
    """What the seat on turn is bound to this turn, such as covering a double.

    >>> dk.Duty("the spell on arm 2 must be broken first", arms=(2,), draw=0).optional
    False

    :raises DominoError: if a value has the wrong type.
    """

    reason: str
    """The sentence with which any other play is refused."""
    arms: tuple[int, ...] | None = attrs.field(default=None, kw_only=True, converter=_arms)
    """The only arms that may be played on. They are open even if a rule closes them."""
    tiles: Hand | None = attrs.field(default=None, kw_only=True, converter=_tiles)
    """The only tiles that may be played."""
    draw: int | None = attrs.field(default=None, kw_only=True)
    """How many tiles a stuck seat draws, once this turn, in place of the usual draw."""
    optional: bool = attrs.field(default=False, kw_only=True)
    """Whether ``pass`` is offered beside the plays."""

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.reason, str):
            raise RuleError(f"a duty's reason must be a sentence, not {brief(self.reason)}")
        if self.draw is not None:
            whole(self.draw, "a duty's draw", 0, MAX_TILES, RuleError)
        flag(self.optional, "a duty's optional", RuleError)
