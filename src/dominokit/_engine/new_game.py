"""Starting a match: the checks on everything that ``new_game`` is given."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Sequence, Set

from .._values.checks import (
    MAX_POINTS,
    MAX_SEATS,
    blaming,
    brief,
    listed,
    plural,
    whole,
    whole_number,
)
from .._values.errors import SetupError
from .._values.events import SetOut
from .._values.frozen import per_class
from .._values.hand import as_tiles
from .._values.moves import Play
from .._values.notes import NO_NOTES
from .._values.setup import Setup
from .._values.tiles import Tile
from .apply import open_round
from .deal import bare_table, check_supply, deal, root_of, tiles_set_out
from .set_out import checked_set_out
from .state import Match, Start, State
from .variant import MEMBERS, Variant, blame

MAX_SEED = 1000
MAX_ROUND = 10**9
_NUMBERS = range(1 - 10 ** (MAX_SEED - 1), 10**MAX_SEED)  # A minus sign is a character too.


def new_game(
    variant: Variant,
    players: int,
    *,
    seed: int | str | None = None,
    leader: int | None = None,
    hands: Iterable[Iterable[Tile | str | Sequence[int]]] | None = None,
    boneyard: Iterable[Tile | str | Sequence[int]] = (),
    scores: Iterable[int] | None = None,
    round: int = 0,
    played: Iterable[Play | str] = (),
    marked: Iterable[int] = (),
) -> State:
    """Start a match: shuffle, deal, and return the state in which the first seat is to move.

    >>> state = dk.new_game(dk.variants.draw(), 2, hands=[["6-6"], ["3-2"]], boneyard=["1-0"])
    >>> len(state.boneyard), state.boneyard[0]
    (26, Tile(1, 0))

    :param players: The number of seats.
    :param seed: Fixes the first leader and every deal, on any platform and release; ``7`` and
        ``"7"`` are the same seed. Leave it out for real play: the default is 128 secret bits,
        whereas a player can find a small seed by trying them all against their own hand.
    :param leader: The first seat to move, otherwise chosen at random. Where the game names the tile
        that opens, its holder leads all the same.
    :param hands: The first deal: for each seat, one or more tiles. A tile may be given as often as
        the set has it.
    :param boneyard: The first tiles to be drawn. The rest of the set follows, shuffled.
    :param scores: Match totals by seat, to resume a match.
    :param round: The round to start in, counted from 0.
    :param played: To start in mid-round: the tiles on the table as plays, such as
        ``["6-4", "6-1@0"]``, in an order in which they could have been laid. ``leader`` is then
        to move; see :doc:`/building/positions`.
    :param marked: The arms that have a marker.
    :raises SetupError: if the match cannot be set up so. The message says what would work.
    :raises RuleError: if a rule fails.
    """
    setup = setup_of(variant, players)
    option = "round"
    try:
        round = whole(round, "round", 0, MAX_ROUND)
        option = "leader"
        leader = None if leader is None else whole(leader, "leader", 0, setup.players - 1)
        option = "scores"
        totals = (0,) * setup.players if scores is None else checked_scores(scores, setup)
        option = "seed"
        text = seed_text(seed)
    except SetupError as error:
        error.option = option
        raise
    set_out = checked_set_out(played, marked, setup, round)
    start = Start(
        leader, *named_tiles(hands, boneyard, setup, round, set_out), totals, round, set_out=set_out
    )
    return begin(variant, setup, text, start)


def begin(variant: Variant, setup: Setup, seed: str, start: Start) -> State:
    """A match's first state, from arguments that have been checked."""
    match, round = Match(variant, seed, start), start.round
    table = bare_table(setup, round, start.leader or 0, start.scores, NO_NOTES)
    deal(table, match.seed, start)
    try:
        return open_round(table, match, None)
    except Exception as error:
        blame(variant, error)


def check_variant_members(variant: object) -> None:
    """Refuse what is not a variant, and say what it lacks."""
    missing = [member for member in MEMBERS if not hasattr(variant, member)]
    if missing or isinstance(variant, type):
        if hasattr(variant, "after_play"):
            hint = "it is a rule, so add it to a game, as in variants.block().with_rules(...)"
        elif callable(variant):
            hint = "call it to make one"
        elif isinstance(variant, str):
            hint = "variants.get(name) finds one by name"
        else:
            hint = f"it lacks {', '.join(missing)}"
        raise SetupError(f"{brief(variant)} is not a Variant; {hint}")


@per_class
def _always_a_variant(kind: type) -> bool:
    return all(hasattr(kind, member) for member in MEMBERS)


def setup_of(variant: Variant, players: int) -> Setup:
    """The variant's set-up for that many seats, checked."""
    if not _always_a_variant(type(variant)):
        check_variant_members(variant)
    if type(players) is not int or not 1 <= players <= MAX_SEATS:
        with blaming("players"):
            players = whole(players, "players", 1, MAX_SEATS)
    try:
        setup = variant.setup(players)
    except SetupError as error:
        error.option = error.option or "players"
        raise
    except Exception as error:
        blame(variant, error)
    if not isinstance(setup, Setup) or setup.players != players:
        raise SetupError(f"{type(variant).__name__}.setup must return a Setup for {players} seats")
    if players * setup.hand_size >= setup._mask.bit_count():  # The tile on the table may not fit.
        check_supply(setup)
    return setup


def seed_text(seed: object) -> str:
    """A seed as the text that the shuffle uses. ``None`` gives a secret one."""
    if seed is None:
        return os.urandom(16).hex()
    if isinstance(seed, str):
        if len(seed) <= MAX_SEED:
            return str.__str__(seed)
    elif (number := whole_number(seed)) is None:
        raise SetupError(f"seed must be an int or a str, not {brief(seed)}")
    elif number in _NUMBERS:
        return str(number)
    raise SetupError(f"the seed is too long; the limit is {MAX_SEED:,} characters")


def named_tiles(
    hands: object, boneyard: object, setup: Setup, round: int, set_out: SetOut | None = None
) -> tuple[tuple[tuple[Tile, ...], ...] | None, tuple[Tile, ...]]:
    """The hands and the front of the boneyard that a caller gave for a round, checked."""
    if hands is None and type(boneyard) is tuple and not boneyard and set_out is None:
        return None, ()
    with blaming("played"):
        check_named_tiles(named := tiles_set_out(set_out), setup, round)
    with blaming("hands"):
        held = None if hands is None else checked_hands(hands, setup)
        if held and () in held:
            raise SetupError(f"hands[{held.index(())}] is empty; each seat needs at least one tile")
        check_named_tiles(named := sum(held or (), named), setup, round)
    with blaming("boneyard"):
        front = as_tiles(boneyard, "boneyard", setup.highest, repeats=bool(setup.copies))
        check_named_tiles(named + front, setup, round)
    return held, front


def checked_hands(hands: object, setup: Setup) -> tuple[tuple[Tile, ...], ...]:
    given, players = listed(hands, "hands", MAX_SEATS), setup.players
    if len(given) != players:
        raise SetupError(f"hands must have one hand for each of {players} seats, not {len(given)}")
    checked = tuple(
        as_tiles(hand, f"hands[{seat}]", setup.highest, repeats=bool(setup.copies))
        for seat, hand in enumerate(given)
    )
    return tuple(tuple(sorted(hand)) for hand in checked)


def checked_scores(scores: object, setup: Setup) -> tuple[int, ...]:
    """The totals that a caller gave, if there is one for each seat and partners have the same."""
    if isinstance(scores, Set):
        raise SetupError(f"scores must be in the order of the seats, unlike {brief(scores)}")
    given = listed(scores, "scores", MAX_SEATS)
    if len(given) != setup.players:
        raise SetupError(f"scores must have one total for each of {setup.players} seats")
    totals = tuple(whole(total, "each score", -MAX_POINTS, MAX_POINTS) for total in given)
    for side in setup.sides:
        if len({totals[seat] for seat in side}) > 1:
            raise SetupError(f"seats {side} are partners, so their scores must be equal")
    return totals


def check_named_tiles(tiles: tuple[Tile, ...], setup: Setup, round: int) -> None:
    root = root_of(setup, round)
    for tile, count in Counter(tiles).items():
        in_set = setup.tiles.count(tile)
        if tile.high > setup.highest:
            raise SetupError(
                f"{tile} is not in the double-{setup.highest} set; "
                f"leave it out, or use highest={tile.high} or more"
            )
        if tile is root and in_set == 1:
            raise SetupError(f"{tile} starts on the table in round {round}; leave it out")
        if tile in setup.left_out:
            raise SetupError(f"{tile} is left out of this game's set; leave it out here too")
        if count > 1 and not setup.copies:
            raise SetupError(f"{tile} is given twice, and the set has one of each tile")
        if count + (tile is root) > in_set:
            raise SetupError(
                f"{tile} is given {plural(count, 'time')}, and the set has {in_set}"
                f"{', one of which starts on the table' if tile is root else ''}"
            )
