"""``words.transcript``, which walks a match's states from the first and words their events."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from types import EllipsisType

from .._engine.internals import (
    is_untouched,
    lineage,
    masks,
    not_a_state,
    origin,
    round_history,
    was_dealt,
)
from .._engine.public import State
from .._values.checks import whole
from .._values.errors import DominoError
from .._values.events import (
    Answered,
    Asked,
    Branched,
    Called,
    Dealt,
    EndedTurn,
    Event,
    GaveTurn,
    RoundEnded,
    as_seen_by,
    hands_before,
    since_deal,
    transfers_in,
)
from .._values.hand import tiles_in
from .._values.messages import message
from .._values.moves import END_ROUND
from ._events import branches, event_sentence, match_won
from ._languages import Language, voice_of


def transcript(
    state: State,
    *,
    seat: int | EllipsisType | None = ...,
    names: Sequence[str] | None = None,
    language: str | Language = "en",
) -> str:
    """The match so far as text: a heading for each round, and a line for each thing that happened.

    >>> state = dk.new_game(dk.variants.block(), 2, hands=[["6-6"], ["3-2"]], leader=0)
    >>> state = dk.apply(state, dk.parse_move(state, "6-6"))
    >>> print(dk.words.transcript(state, seat=0, names=["Ana", "Bo"]))
    Round 1
      Ana holds 6-6
      Ana opens with the 6-6
      Ana scores 5 points: the opponents had 5 pips left
      Ana wins the round
      Bo is left with 3-2
      total for Ana: 5
      total for Bo: 0

    :param seat: Tell only what that seat saw, or with ``None`` what a spectator saw. If it is left
        out, the text shows every hand and every tile drawn, so keep it from the players.
    :param names: A name for each seat.
    :param language: As for :func:`say`.
    :raises DominoError: if there is no such seat, or the names or the language will not do.
    """
    if type(state) is not State:
        raise not_a_state(state)
    if seat is not ... and seat is not None:
        seat = whole(seat, "seat", 0, state.players - 1, DominoError)
    voice = voice_of(names, language, state)
    lines: list[str] = []
    states = lineage(state)
    for each, following in zip_longest(states, states[1:]):
        if each.previous is None or each.previous.round != each.round:
            lines += ["", voice.say(message("Round {number}", number=each.round + 1))]
        if following is not None and following.move == END_ROUND and is_untouched(each):
            continue  # A score sheet drops this deal, which nobody ever held.
        voice = voice.at(each.layout)
        said = map(voice.say, _lines(each, seat, voice.has_names))
        lines += [f"  {line}" for line in said if line]
    if state.is_over:
        lines += ["", voice.say(match_won(state.winners))]
    return "\n".join(lines[1:])


def _lines(state: State, seat: int | EllipsisType | None, has_names: bool) -> Iterator[str]:
    """The messages for the move or the deal that made ``state``, as ``seat`` saw it.

    After a deal they include the hands. ``seat`` is as for ``transcript``.
    """
    events, has_deal = state.events, was_dealt(state)
    # How many of the events come before the hands are told.
    cut = len(events) - len(since_deal(events))
    if state.previous is None and origin(state)[1] is None:
        # A sample has the round's history, but its hands are guessed only as they are now.
        events, has_deal = round_history(state, None if seat is ... else seat), True
        cut = len(events)
    seen = events if seat is ... else as_seen_by(seat, events)
    yield from _events(seen[:cut], state, has_names)
    for holder, hand in enumerate(hands_before(events[cut:], masks(state)) if has_deal else ()):
        if hand and seat in (..., holder):
            yield message("{seat} holds {tiles}", seat=holder, tiles=tuple(tiles_in(hand)))
    yield from _events(seen[cut:], state, has_names)
    if RoundEnded in map(type, events):
        yield from _round_summary(state)


def _events(events: Sequence[Event], state: State, has_names: bool) -> Iterator[str]:
    """A line for each event, unless the heading or a neighbouring line says as much."""
    for kind, group in groupby(events, type):
        alike = list(group)
        if kind is Branched and len(alike) > 1:
            yield branches(len(alike))
        elif kind is Answered and len(events) > 1:
            continue  # It is the last answer, and is made known at once.
        elif kind not in (Asked, Dealt, EndedTurn, GaveTurn):
            told = (event for event in alike if not _only_picks_a_tile(event, events))
            yield from (event_sentence(event, state, has_names) for event in told)


def _only_picks_a_tile(event: Event, events: Sequence[Event]) -> bool:
    """Whether an event is a call to discard or give a tile, which another of ``events`` does."""
    if type(event) is not Called or event.call.name not in ("discard", "give"):
        return False
    return any(each.target != each.source == ("hand", event.seat) for each in transfers_in(events))


def _round_summary(state: State) -> Iterator[str]:
    """The hands that everybody sees when a round ends, each side's total, and what carries over."""
    for seat, hand in enumerate(state.hands):
        if hand:
            yield message("{seat} is left with {tiles}", seat=seat, tiles=tuple(hand))
    for side in state.setup.sides:
        yield message("total for {seats}: {points}", seats=side, points=state.scores[side[0]])
    for note in state.notes:
        if note.outlasts_round and type(note).__str__ is not object.__str__:
            yield str(note)
