"""Starting a round in the middle, from the ``played`` and ``marked`` of ``new_game``.

Only the rules know which arms and notes those plays lead to. So the start of the round and each
play are carried out on a *trial* table, and only its layout and its notes are kept. Every seat
there holds all the tiles that are not yet laid, so that nothing depends on the real hands.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from .._values.checks import MAX_ARMS, MAX_TILES, blaming, brief, listed, plural, whole
from .._values.copies import mask_with_copies, minus
from .._values.errors import NotationError, SetupError
from .._values.events import Event, Noted, SetOut
from .._values.hand import tiles_in
from .._values.moves import PASS, Play
from .._values.setup import Setup
from .._values.tiles import Tile, read_halves, tidy
from .asks import all_decline, answers_to
from .build_position import twin
from .deal import root_of
from .position import Position
from .table import Table
from .table_base import DEALING, MOVING
from .variant import Variant


def checked_set_out(played: object, marked: object, setup: Setup, round: int) -> SetOut | None:
    """The caller's arguments as an event, whose plays may still lack their arms.

    A tile that starts on the table may be listed first, or left out.
    """
    if type(played) is type(marked) is tuple and not played and not marked:
        return None
    with blaming("marked"):
        numbers = listed(marked, "marked", MAX_ARMS)
        arms = {whole(number, "a marked arm", 0, MAX_ARMS) for number in numbers}
    with blaming("played", NotationError):
        given = listed(played, "played", MAX_TILES)
        if setup.tricks and (given or arms):
            raise SetupError("a game of tricks has no layout, so it takes no played or marked")
        plays = [_as_play(each, f"played[{at}]", setup) for at, each in enumerate(given)]
    if plays and plays[0].tile is root_of(setup, round) and plays[0].arm is None:
        del plays[0]
    return SetOut(tuple(plays), tuple(sorted(arms))) if given or arms else None


def _as_play(given: object, what: str, setup: Setup) -> Play:
    text = tidy(str(given)) if isinstance(given, (str, Play, Tile)) else ""
    written = read_halves(text, setup.highest)
    if written is None or (arm := re.fullmatch(r"(?:@ ?)?([0-9]{1,3})?", written[2])) is None:
        raise SetupError(f"{what} must be a play like 6-4@1, not {brief(given)}")
    joins, leaves, _ = written
    return Play(Tile(joins, leaves), None if arm[1] is None else int(arm[1]), leaves)


def start_round(table: Table, variant: Variant) -> None:
    """Start a round that has been dealt: as the variant does, or else from given tiles."""
    table._actor = variant
    if (given := table._shared.set_out) is None:
        variant.start_round(table)
        return
    trial = _trial(table, table, given.plays, DEALING)
    variant.start_round(trial)
    plays: list[Play] = []
    if trial._root is not table._root and given.plays:  # A rule turned the first tile up.
        plays.append(Play(given.plays[0].tile, None, given.plays[0].tile.low))
    for index in range(len(plays), len(given.plays)):
        rest = given.plays[index:]
        trial = _trial(table, _with_asks_answered(trial, variant, rest[0]), rest, MOVING)
        plays.append(play := _matching(trial, rest[0]))
        trial._turn = _mover(table, trial, play, len(rest))
        variant.carry_out(trial, trial._lay(play))
        _decline_extra_turn(trial, variant)
    trial = _with_asks_answered(trial, variant, None)
    table._root, table._arms, table._top = trial._root, trial._arms, len(plays)
    for arm in trial._arms:
        table._set_marker(arm.number, False)
    table._events += (SetOut(tuple(plays), given.marked), *_changes_in_notes(table, trial))
    table._notes = trial._notes
    for number in given.marked:
        if number >= len(table._arms):
            raise SetupError(f"marked: {_no_such_arm(table, number)}", option="marked")
        table._set_marker(number, True)


def _trial(real: Table, last: Position, to_lay: Sequence[Play], phase: int) -> Table:
    """A table with the layout and notes of ``last``, and the turn and scores of ``real``."""
    trial = Table()
    trial._copy_from(real, phase)
    trial._root, trial._arms, trial._notes = last._root, last._arms, last._notes
    trial._actor, trial._base = real._actor, None if phase == DEALING else last
    unlaid = minus(real.setup.tiles._mask, last.layout.tiles._mask)
    first = [play.tile for play in to_lay[:1]]  # In case a rule turns a tile up.
    stock = [*first, *tiles_in(minus(unlaid, mask_with_copies(first)))]
    trial._hands = (unlaid,) * real.players
    trial._change(stock=tuple([tile._index for tile in stock]))
    return trial


def _fits(table: Table, wanted: Play) -> list[Play]:
    return [play for play in table.fitting(wanted.tile) if wanted.arm in (None, play.arm)]


def _matching(table: Table, wanted: Play) -> Play:
    """The play that the caller means. Its halves may be in either order, and its arm left out."""
    plays = _fits(table, wanted)
    if len({play.arm for play in plays}) == 1:
        return max(plays, key=lambda play: play.leaves == wanted.leaves)
    if plays:
        problem = f"it fits in more than one place; choose from {', '.join(map(str, plays))}"
    elif table._root is None:
        problem = "the first tile opens the round, so it has no arm"
    elif wanted.arm is None:
        problem = "it joins no arm; list the tiles in an order in which they could have been laid"
    elif wanted.arm >= len(table._arms):
        problem = _no_such_arm(table, wanted.arm)
    else:
        problem = f"it does not join arm {wanted.arm}, which shows {table._arms[wanted.arm].end}"
    raise SetupError(f"played has {wanted}, but {problem}", option="played")


def _no_such_arm(table: Table, number: int) -> str:
    arms = plural(len(table._arms), "arm")
    return f"there is no arm {number}; the table has {arms} by then, numbered from 0"


def _mover(real: Table, trial: Table, play: Play, turns_ago: int) -> int:
    """Who is taken to have made a play: a train's owner, or else the seats in turn."""
    owner = None if play.arm is None else trial._arms[play.arm].owner
    return (real._turn - turns_ago * real.direction) % real.players if owner is None else owner


def _decline_extra_turn(trial: Table, variant: Variant) -> None:
    """Pass, if the play has earned a turn that may be declined. So a first chain is over."""
    if getattr(trial._turn_end, "optional", False) and trial._shared.interruption is None:
        trial._move, trial._optional = PASS, True
        variant.carry_out(trial, PASS)


def _with_asks_answered(trial: Table, variant: Variant, following: Play | None) -> Table:
    """The table once every seat that is asked has passed.

    An ask that allows no pass may decide the layout, so it is answered so that ``following`` fits.
    """
    if (held := trial._shared.interruption) is None:
        return trial
    ways = []
    for place in range(len(answers_to(held.asks[0])) if held.asks[0].required else 1):
        ways.append(way := twin(trial, Table()))
        all_decline(way, variant, from_end=place)
        if following is None or _fits(way, following):
            return way
    return ways[0]


def _changes_in_notes(before: Position, after: Position) -> list[Event]:
    kinds = dict.fromkeys(map(type, [*before._notes, *after._notes]))
    pairs = [(before._notes.get(kind), after._notes.get(kind)) for kind in kinds]
    return [Noted(old, new) for old, new in pairs if old != new]
