"""check_variant passes sound games, and fails a broken one for each property."""

import itertools
import random
import textwrap

import attrs
import pytest

import dominokit as dk
from house_rules import HOUSE_RULES, PARTNERSHIP_RULES
from own_variant import Snake
from tests.engine.every_verb import BAZAAR, WHIST
from tests.support import GAMES, seat_counts

DRAW = dk.variants.draw(target=30)
PAIRS = dk.variants.draw(partners=True, hand_size=6, target=60)
OWN_GAMES = [
    *(DRAW.with_rules(*HOUSE_RULES), PAIRS.with_rules(*PARTNERSHIP_RULES), Snake(), WHIST),
    BAZAAR.with_rules(dk.rules.Rounds(3)),
]
COUNTER = itertools.count()


@pytest.mark.parametrize(
    "game", [*map(dk.variants.get, GAMES), *OWN_GAMES], ids=lambda game: game.name
)
@pytest.mark.filterwarnings("ignore:the game is not ready for dominokit.rl. bazaar")
def test_a_sound_game_passes_with_its_fewest_and_most_seats(game):
    counts = seat_counts(game)
    for players in {counts[0], counts[-1]}:
        dk.testing.check_variant(game, players, matches=1)


@attrs.frozen
class Crashes(dk.Rule):
    def after_pass(self, table):
        table.score(table.notes.get(Count).value)


@attrs.frozen
class NeverEnds(dk.Rule):
    def before_turn(self, position):
        return dk.Duty("you must wait", calls=[dk.Call("wait")])

    def after_call(self, table, call):
        table.end_turn()


@attrs.frozen
class NobodyWins(dk.Rule):
    def match_winners(self, position):
        return ()


@attrs.frozen
class Count(dk.Note):
    value: int


@attrs.frozen
class EditsItsNote(dk.Rule):
    def after_play(self, table, play):
        if note := table.notes.get(Count):
            object.__setattr__(note, "value", note.value + 1)
        else:
            table.note(Count(0))


@attrs.frozen
class PocketsATile(dk.Rule):
    def after_pass(self, table):
        table._top = min(table._top + 1, len(table._shared.stock))  # No verb can lose a tile.


@attrs.frozen
class RemembersElsewhere(dk.Rule):
    def after_play(self, table, play):
        table.score(next(COUNTER) % 97)


@attrs.frozen
class Peeks(dk.Rule):
    def forbid(self, position, play):
        return "no" if position.hands[position.turn - 1].pips % 2 and play.arm == 1 else None


@attrs.frozen
class TellsInARefusal(dk.Rule):
    def close_arm(self, position, arm):
        return f"seat 0 holds {position.hands[0]}" if arm.number else None


@attrs.frozen
class Vague(dk.Note):
    tile: object


@attrs.frozen
class NotesWithNoType(dk.Rule):
    def after_play(self, table, play):
        table.note(Vague(play.tile))


@attrs.frozen
class Unprintable(dk.Note):
    def __str__(self):
        return 5


@attrs.frozen
class NotesWithNoText(dk.Rule):
    def start_round(self, table):
        table.note(Unprintable())


class ListsTwice(Snake):
    def moves(self, position):
        moves = super().moves(position)
        return moves * 2 if isinstance(moves[0], dk.Draw) else moves


class ListsHalfAMove(Snake):
    def moves(self, position):
        moves = super().moves(position)
        return [attrs.evolve(m, arm=False) if getattr(m, "arm", None) == 0 else m for m in moves]


class SavesASet(Snake):
    def to_data(self):
        return {"target": {self.target}}


class Silent(Snake):
    def describe(self):
        return ""


def local_rule():
    @attrs.frozen
    class Local(dk.Rule):
        pass

    return Local()


BROKEN = [
    ("playing", Crashes()),
    ("termination", NeverEnds()),
    ("termination", NobodyWins()),
    ("immutability", EditsItsNote()),
    ("conservation", PocketsATile()),
    ("determinism", RemembersElsewhere()),
    ("hidden tiles", Peeks()),
    ("hidden tiles", TellsInARefusal()),
    ("pickling", local_rule()),
    ("views", NotesWithNoType()),
    ("pictures", NotesWithNoText()),
    ("legality", ListsTwice()),
    ("notation", ListsHalfAMove()),
    ("records", SavesASet()),
    ("description", Silent()),
]


def failure(broken):
    game = DRAW.with_rules(broken) if isinstance(broken, dk.Rule) else broken
    with pytest.raises(AssertionError) as caught:
        dk.testing.check_variant(game, 3)
    return game, str(caught.value)


@pytest.mark.parametrize(("name", "broken"), BROKEN, ids=[type(b).__name__ for _, b in BROKEN])
def test_a_broken_game_fails_with_the_propertys_name(name, broken, monkeypatch):
    monkeypatch.setattr("dominokit.testing._check._LONGEST_MATCH", 6000)
    assert failure(broken)[1].startswith(f"{name}: ")


def reproduce(broken):
    game, message = failure(broken)
    names = {"dk": dk, "random": random, "variant": game}
    exec(textwrap.dedent(message.partition("To reproduce:\n")[2]), names)
    return names["state"]


def test_the_code_in_a_failure_reproduces_it():
    with pytest.raises(dk.RuleError, match=r"Crashes\.after_pass"):
        reproduce(Crashes())
    moves = dk.legal_moves(reproduce(ListsTwice()))
    assert moves == (dk.Draw(), dk.Draw())
    assert reproduce(NeverEnds()).ply > 5000


def test_a_wrong_number_of_seats_is_a_setup_error():
    with pytest.raises(dk.SetupError, match="2 or 3 seats"):
        dk.testing.check_variant(Snake(), 4)
    with pytest.raises(dk.SetupError, match="2 or 3 seats"):
        dk.testing.states(Snake(), 4)
