"""check_variant on copies of a tile, and on rules that keep or leak a secret."""

import random

import attrs
import pytest

import dominokit as dk
from dominokit._values.events import Answered, event_lists
from dominokit.testing._leaks import rules_keep_secrets
from dominokit.testing._secrecy import hidden_tiles
from tests.engine.secret_games import COPY_GAMES, SECRET_GAMES
from tests.support import deal, random_round, rule
from tests.testing.test_check_calls import Count, Named, Told, failure

pytestmark = pytest.mark.filterwarnings("ignore:the game is not ready for dominokit.rl")

r = dk.rules
BLOCK = dk.variants.block(hand_size=5).with_rules(r.Seats(2, 4), r.Rounds(1))
DOUBLES = [dk.Tile(number, number) for number in range(7)]

# Each tells a tile: to everybody, or in the last case to seat 2.
TELLERS = {
    "note": lambda table, tile: table.note(Named(tile)),
    "reason": lambda table, tile: table.score(1, 0, reason=f"for the {tile}"),
    "event": lambda table, tile: table.announce(Told(f"it is the {tile}")),
    "call": lambda table, tile: table.ask([1], [dk.Call("want", tile)]),
    "choice": lambda table, tile: table.ask([2], {2: [dk.Call("want", tile)]}, sealed=True),
}
HONEST = {
    "to the seat that saw it": lambda table, tile: table.ask(
        [1], {1: [dk.Call("want", tile)]}, sealed=True
    ),
    "after showing it": lambda table, tile: (table.show(tile), table.note(Named(tile))),
    "every double": lambda table, tile: table.announce(Told(" ".join(map(str, DOUBLES)))),
    "doubles not held": lambda table, tile: table.ask(
        [2], {2: [dk.Call("want", t) for t in DOUBLES if t not in table.hands[2]]}, sealed=True
    ),
    "the whole set": lambda table, tile: table.ask(
        [2], [dk.Call("want", each) for each in table.setup.tiles]
    ),
}


@attrs.frozen
class Tells(dk.Rule):
    how: str

    def tell(self, table, tile):
        (TELLERS | HONEST)[self.how](table, tile)


@attrs.frozen
class ShowsAndTells(Tells):
    """Seat 0 shows seat 1 its highest tile."""

    def start_round(self, table):
        table.show(max(table.hands[0]), to=[1], holder=0)
        self.tell(table, max(table.hands[0]))


@attrs.frozen
class TellsLater(Tells):
    """Likewise, but the tile is told when another seat opens."""

    def start_round(self, table):
        table.show(max(table.hands[0]), to=[1], holder=0)

    def after_play(self, table, play):
        if len(table.layout.tiles) == 1 and table.turn != 0:
            self.tell(table, max(table.hands[0]))


@attrs.frozen
class TellsAnAnswer(Tells):
    """Seats 0 and 1 each pick a tile in secret, and seat 1's is told."""

    def start_round(self, table):
        choices = {seat: [dk.Call("pick", tile) for tile in table.hands[seat]] for seat in (0, 1)}
        table.ask([0, 1], choices, sealed=True, required=True)

    def after_call(self, table, call):
        if call.name == "pick" and table.turn == 1:
            self.tell(table, call.tile)


@attrs.frozen
class OffersTheShownTile(dk.Rule):
    """Seat 0's highest tile is shown to one seat, and seat 2 may once call for it."""

    to: int

    def start_round(self, table):
        table.show(max(table.hands[0]), to=[self.to], holder=0)

    def on_offer(self, position):
        is_due = position.turn == 2 and position.layout.root is None and not position.notes
        return [dk.Call("want", max(position.hands[0]))] if is_due else []

    def after_call(self, table, call):
        table.note(Count())


@attrs.frozen
class OffersASealedDiscard(TellsAnAnswer):
    def tell(self, table, tile):
        table.discard(tile)

    def on_offer(self, position):
        is_due = position.turn == 2 and not position.notes
        return [dk.Call("want", tile) for tile in position.discards if is_due]

    def after_call(self, table, call):
        super().after_call(table, call)
        if call.name == "want":
            table.note(Count())


def problem(*rules):
    with pytest.raises(AssertionError) as caught:
        dk.testing.check_variant(BLOCK.with_rules(*rules), 3, leader=2)
    return str(caught.value)


def secrecy_problems(rule, seeds=6):
    """What the checks of the rules' secrecy say of some rounds. The other checks are slower."""
    rng, game = random.Random(0), BLOCK.with_rules(rule)
    states = [state for seed in range(seeds) for state in random_round(game, 3, seed)[:6]]
    return [found for state in states if (found := rules_keep_secrets(state, rng))]


@pytest.mark.parametrize("how", TELLERS)
@pytest.mark.parametrize("kind", [ShowsAndTells, TellsLater, TellsAnAnswer])
@pytest.mark.parametrize("copies", [1, 2])
def test_a_rule_that_tells_a_secret_is_caught(kind, how, copies):
    expected = "secrecy: seat 2's choices name" if how == "choice" else "secrecy: every seat sees"
    assert problem(kind(how), *[r.Copies(2)] * (copies - 1)).startswith(expected)


@pytest.mark.parametrize("rule", [OffersTheShownTile(to=1), OffersASealedDiscard("")], ids=repr)
def test_a_secret_in_the_moves_of_another_seat_is_caught(rule):
    assert problem(rule).startswith("hidden tiles: seat 2's moves changed")


@pytest.mark.parametrize("how", HONEST)
@pytest.mark.parametrize("kind", [ShowsAndTells, TellsLater, TellsAnAnswer])
def test_naming_a_tile_that_gives_nothing_away_is_no_leak(kind, how):
    assert secrecy_problems(kind(how)) == []


def test_a_seats_moves_may_depend_on_a_tile_that_it_was_shown():
    game = dk.variants.block().with_rules(
        rule(
            start_round=lambda self, table: table.show("6-6", to=[1], holder=0),
            on_offer=lambda self, p: [dk.Call("want")] * (dk.Tile(6, 6) in p.hands[0]),
        )
    )
    state = deal(game, "6-6 1-0", "2-1 3-3", leader=1)
    assert [hidden_tiles(state, random.Random(seed)) for seed in range(5)] == [None] * 5


def test_a_view_that_tells_a_sealed_pass_is_caught(monkeypatch):
    def tells_passes(seat, event):
        return event if event.move == dk.Pass() else Answered(event.seat, None)

    monkeypatch.setitem(event_lists.AS_SEEN_BY, Answered, tells_passes)
    assert "can tell whether" in failure(game=SECRET_GAMES[0].with_rules(r.Rounds(1)))


@pytest.mark.parametrize("kind", [dk.events.Asked, dk.events.Answered, dk.events.ShowedTo])
def test_a_view_that_keeps_a_secret_event_whole_is_caught(monkeypatch, kind):
    monkeypatch.delitem(event_lists.AS_SEEN_BY, kind)
    assert failure(game=SECRET_GAMES[0].with_rules(r.Rounds(2))).startswith("secrecy: ")


@pytest.mark.parametrize("game", [*SECRET_GAMES, *COPY_GAMES], ids=lambda game: game.name)
def test_games_with_copies_and_secrets_pass(game):
    dk.testing.check_variant(game.with_rules(r.Rounds(1)), 3, matches=1)
