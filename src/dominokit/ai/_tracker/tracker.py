"""The public ``Tracker``. It checks its arguments, and hands each entry to ``progress.py``."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NoReturn, final

from attrs.exceptions import FrozenInstanceError

from ..._engine.internals import MAX_ROUND, checked_scores, setup_of
from ..._engine.public import Variant
from ..._values.checks import MAX_SEATS, blaming, brief, listed, whole
from ..._values.errors import DominoError, IllegalMoveError, NotationError, RecordError, SetupError
from ..._values.hand import as_tiles
from ..._values.moves import Move
from ..._values.notes import NO_NOTES
from ..._values.setup import Setup
from ..._values.tiles import Tile
from ..._views.view import View
from .entries import Entry, Moved, Revealed, Tiles
from .progress import Progress, begin, check_can_deal, enter
from .round_start import RoundStart, start_after
from .saved_data import read_tracker, write_tracker

SomeTiles = Iterable[Tile | str | Sequence[int]]
BySeat = Iterable[SomeTiles | None] | Mapping[int, SomeTiles | None]


@final
class Tracker:
    """Follows a match that the library did not deal: a real table, or a log.

    A tracker is immutable. Each entry returns a new one, so a refused entry loses nothing, and
    an earlier tracker is undo. Trackers are comparable and picklable. See
    :doc:`/analysis/following`.

    >>> hand = "6-6 6-5 4-1 3-3 2-0 1-1 0-0"
    >>> tracker = dk.ai.Tracker(dk.variants.block(), 2, seat=0, hand=hand, leader=0)
    >>> tracker = tracker.after("6-6").after("pass").after("6-5@0")
    >>> tracker.view.hand_sizes
    (5, 7)
    >>> tracker.after("6-2")
    Traceback (most recent call last):
    dominokit.IllegalMoveError: seat 1 passed on a 6, and has not drawn since

    :param seat: The seat whose knowledge it has, or ``None`` for a spectator.
    :param hand: The tiles that were dealt to that seat. A spectator has none.
    :param leader: The seat that really leads, also where a tile decides that.
    :param scores: Match totals by seat, to join a match between rounds.
    :param round: The round to start in, counted from 0.
    :param saw: Any other tiles that the start of the round showed, such as one turned up.
    :raises SetupError: if no round could start so.
    """

    __slots__ = ("_entries", "_progress", "_round_start")
    _round_start: RoundStart
    _entries: tuple[Entry, ...]  # Those of this round.
    _progress: Progress

    def __init__(
        self,
        variant: Variant,
        players: int,
        *,
        seat: int | None,
        hand: SomeTiles | None = (),
        leader: int,
        scores: Iterable[int] | None = None,
        round: int = 0,
        saw: SomeTiles = (),
    ) -> None:
        setup = setup_of(variant, players)
        last = setup.players - 1
        with blaming("leader"):
            leader = whole(leader, "leader", 0, last)
        with blaming("seat"):
            seat = None if seat is None else whole(seat, "seat", 0, last)
        with blaming("round"):
            round = whole(round, "round", 0, MAX_ROUND)
        with blaming("scores"):
            totals = (0,) * setup.players if scores is None else checked_scores(scores, setup)
        with blaming("saw"):
            others = _tiles(saw, "saw", setup)
        with blaming("hand"):
            round_start = RoundStart(
                variant=variant,
                players=setup.players,
                seat=seat,
                round=round,
                leader=leader,
                scores=totals,
                notes=NO_NOTES,
                ply=0,
                lead_in=(),
                hand=_hand(hand, setup),
                first=leader,
                saw=others,
            )
            self.__setstate__((round_start, (), _begun(round_start)))

    @property
    def view(self) -> View:
        """All that the seat knows, for the bots, the analysis and the pictures.

        When a round has ended and its hands are not yet known, ``hands`` is ``None``.
        """
        return self._progress.view

    @property
    def needs_hands(self) -> bool:
        """Whether a round has ended that cannot be scored until :meth:`reveal` is called."""
        return self._progress.unscored

    def after(self, move: Move | str, saw: SomeTiles = (), *, seat: int | None = None) -> Tracker:
        """The tracker after the next move, whoever made it.

        :param move: A move or its text. Of another seat's call with a tile, the name will do.
        :param saw: The tiles that the move newly showed to this tracker's seat, in order: those
            that it drew or was given, say. After a move that has the round dealt again, they
            are its new hand. What a sealed ask shows goes with its last answer.
        :param seat: Who made the move, if you want that checked.
        :raises NotationError: if the text is not a move, or could be several.
        :raises IllegalMoveError: if the rules refuse it, or it contradicts what is known.
        """
        if seat is not None:
            seat = whole(seat, "seat", 0, self.view.players - 1)
        if not isinstance(move, str | Move):
            raise NotationError(f"expected a move or its text, not {brief(move)}")
        return self._with(Moved(move, _tiles(saw, "saw", self.view.setup), seat))

    def reveal(self, hands: BySeat, *, discards: BySeat | None = None) -> Tracker:
        """The tracker once the hands that are left have been shown, with the round scored.

        A round that seemed to go on ends here if these hands block it.

        :param hands: The tiles of each seat, as a list or a mapping by seat. An empty hand, and
            the tracker's own, may be ``None`` or be left out of a mapping.
        :param discards: Likewise, the tiles that each seat discarded face down.
        :raises IllegalMoveError: if that contradicts what is known, or the round goes on.
        """
        setup = self.view.setup
        piles = _by_seat({} if discards is None else discards, "discards", setup)
        return self._with(Revealed(_by_seat(hands, "hands", setup), piles))

    def next_round(
        self, hand: SomeTiles | None = (), *, leader: int | None = None, saw: SomeTiles = ()
    ) -> Tracker:
        """The tracker at the start of the next round.

        :param leader: The seat that leads. Give it where a tile decides that. Otherwise the
            tracker guesses, and corrects itself when an entry rules its guess out.
        :raises IllegalMoveError: if the round is not over and scored, or the match is over.
        :raises SetupError: if the round could not start so.
        """
        check_can_deal(self._progress)
        if leader is not None:
            leader = whole(leader, "leader", 0, self.view.players - 1)
        setup = self.view.setup
        round_start = start_after(self.view, _hand(hand, setup), leader, _tiles(saw, "saw", setup))
        return _made(round_start, (), _begun(round_start))

    def to_dict(self) -> dict[str, Any]:
        """The tracker as plain JSON data: how this round began, and its entries."""
        return write_tracker(self._round_start, self._entries)

    @classmethod
    def from_dict(cls, data: dict[str, Any], *, variant: Variant | None = None) -> Tracker:
        """The tracker that :meth:`to_dict` wrote. Every entry is checked again.

        >>> tracker = dk.ai.Tracker(dk.variants.draw(), 2, seat=None, leader=1).after("6-4")
        >>> dk.ai.Tracker.from_dict(tracker.to_dict()) == tracker
        True

        :param variant: The game, if it has rules of your own.
        :raises RecordError: if the data is not such a tracker, or has other rules than
            ``variant``.
        """
        round_start, entries = read_tracker(data, variant)
        where = "tracker.start"
        try:
            tracker = _made(round_start, (), _begun(round_start))
            for at, entry in enumerate(entries):
                where = f"tracker.entries[{at}]"
                tracker = tracker._with(entry)  # noqa: SLF001
        except DominoError as error:
            raise RecordError(f"{where}: {error}") from error
        return tracker

    def _with(self, entry: Entry) -> Tracker:
        progress = enter(self._progress, entry)
        if progress is self._progress:
            return self
        if type(entry) is Moved:
            entry = entry._replace(move=str(entry.move))
        return _made(self._round_start, (*self._entries, entry), progress)

    def __getstate__(self) -> tuple[RoundStart, tuple[Entry, ...], Progress]:
        return self._round_start, self._entries, self._progress

    def __setstate__(self, state: tuple[RoundStart, tuple[Entry, ...], Progress]) -> None:
        for slot, value in zip(("_round_start", "_entries", "_progress"), state, strict=True):
            object.__setattr__(self, slot, value)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise FrozenInstanceError

    def __delattr__(self, name: str) -> NoReturn:
        raise FrozenInstanceError

    def __eq__(self, other: object) -> bool:
        return self.view == other.view if type(other) is Tracker else NotImplemented

    def __hash__(self) -> int:
        return hash(self.view)

    def __repr__(self) -> str:
        return repr(self.view).replace("View", "Tracker", 1)


def _made(round_start: RoundStart, entries: tuple[Entry, ...], progress: Progress) -> Tracker:
    tracker = object.__new__(Tracker)
    tracker.__setstate__((round_start, entries, progress))
    return tracker


def _begun(round_start: RoundStart) -> Progress:
    try:
        return begin(round_start)
    except IllegalMoveError as error:
        raise SetupError(*error.args) from None


def _tiles(given: SomeTiles, what: str, setup: Setup) -> Tiles:
    return as_tiles(given, what, setup.highest, repeats=bool(setup.copies))


def _hand(hand: SomeTiles | None, setup: Setup) -> Tiles:
    return tuple(sorted(_tiles(() if hand is None else hand, "hand", setup)))


def _by_seat(given: BySeat, what: str, setup: Setup) -> tuple[Tiles | None, ...]:
    players = setup.players
    if isinstance(given, Mapping):
        seats = {whole(seat, f"a seat in {what}", 0, players - 1): given[seat] for seat in given}
        given = [seats.get(seat) for seat in range(players)]
    lists = listed(given, what, MAX_SEATS)
    if len(lists) != players:
        raise SetupError(
            f"{what} must have an item for each of {players} seats, not {brief(given)}"
        )
    return tuple(
        None if tiles is None else _tiles(tiles, f"{what}[{seat}]", setup)
        for seat, tiles in enumerate(lists)
    )
