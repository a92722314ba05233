"""check_variant on calls, asks, face-down tiles, tricks and given deals, and on the tools."""

import textwrap

import attrs
import pytest
from hypothesis import find

import dominokit as dk
from dominokit._sampling.deal_plan import Plan
from house_rules import FiveDoublesRedeal
from own_variant import Snake
from tests.engine.every_verb import WHIST

DRAW = dk.variants.draw(hand_size=5).with_rules(dk.rules.Rounds(1))
FIVE_DOUBLES = ["6-5 6-4", "0-0 1-1 2-2 3-3 4-4"]


def failure(*rules, game=DRAW, **options):
    with pytest.raises(AssertionError) as caught:
        dk.testing.check_variant(game.with_rules(*rules) if rules else game, 2, **options)
    return str(caught.value)


@attrs.frozen
class Count(dk.Note):
    value: int = 0


@attrs.frozen
class FreeCall(dk.Rule):
    """Random play soon lays a tile or rests, so only a stubborn seat finds the fault."""

    counted: bool = False

    def on_offer(self, position):
        return [dk.Call("think"), dk.Call("rest")]

    def after_call(self, table, call):
        if call.name == "rest":
            table.end_turn()
        elif self.counted:
            table.note(Count((table.notes.get(Count) or Count()).value + 1))


@attrs.frozen
class EndlessAuction(dk.Rule):
    def after_play(self, table, play):
        table.ask([0], [dk.Call("raise")])

    def after_call(self, table, call):
        table.ask([1 - table.turn], [dk.Call("raise")])


@pytest.mark.parametrize("rule", [FreeCall(), FreeCall(counted=True), EndlessAuction()], ids=repr)
def test_calls_that_never_run_out_are_a_turn_that_never_ends(rule):
    assert failure(rule).startswith("termination: seat ")


@attrs.frozen
class RedealsAtOnce(dk.Rule):
    def start_round(self, table):
        table.redeal()


@attrs.frozen
class RedealsAfterAPlay(dk.Rule):
    def after_play(self, table, play):
        table.redeal()


@pytest.mark.parametrize("rule", [RedealsAtOnce(), RedealsAfterAPlay()], ids=repr)
def test_endless_redeals_are_named(rule):
    assert "redeal" in failure(rule).splitlines()[0]


@attrs.frozen
class Once(dk.Rule):
    """The round's first mover must name one of its tiles."""

    def before_turn(self, position):
        if position.notes.get(Count):
            return None
        return dk.Duty("name a tile", calls=self.choices(position))

    def choices(self, position):
        return [dk.Call("name", tile) for tile in position.hands[position.turn]]

    def after_call(self, table, call):
        table.note(Count())
        self.use(table, call.value)

    def use(self, table, tile):
        pass


@attrs.frozen
class Named(dk.Note):
    tile: dk.Tile


@attrs.frozen
class Told(dk.events.Event):
    text: str


@attrs.frozen
class NotesTheCall(Once):
    def use(self, table, tile):
        table.note(Named(tile))


@attrs.frozen
class AnnouncesTheGift(Once):
    def use(self, table, tile):
        table.give(tile, 1 - table.turn)
        table.announce(Told(f"it was the {tile}"))


@attrs.frozen
class ScoresTheDiscard(Once):
    shows: bool = False

    def use(self, table, tile):
        if self.shows:
            table.show(tile)
        table.discard(tile)
        table.score(1, reason=f"for the {tile}")


@attrs.frozen
class AsksForAHand(dk.Rule):
    def start_round(self, table):
        table.ask([1], [dk.Call("drop", tile) for tile in table.hands[1]])


@attrs.frozen
class OffersTheOthersTiles(Once):
    def choices(self, position):
        return [dk.Call("take", tile) for tile in position.hands[1 - position.turn]]


@attrs.frozen
class ReadsADiscard(dk.Rule):
    def start_round(self, table):
        table.discard(min(table.hands[0]))

    def forbid(self, position, play):
        return "no" if position.discards.pips % 2 and play.arm == 1 else None


@attrs.frozen
class ForgetsResigning(dk.Rule):
    def on_status(self, position):
        result = position.result
        return result and {"out": "Domino!", "blocked": "Stuck!"}[result.reason]


@attrs.frozen
class Laid(dk.events.Event):
    count: int

    def __str__(self):
        return "a tile is laid" if self.count != 3 else None


@attrs.frozen
class LostForWordsOnce(dk.Rule):
    def after_play(self, table, play):
        table.announce(Laid(len(table.layout.tiles)))


@attrs.frozen
class TrustsANote(dk.Rule):
    """It works in a real match, and fails on a bot's guess at the hidden tiles."""

    def start_round(self, table):
        table.note(Named(table.boneyard[-1]))

    def after_play(self, table, play):
        if table.boneyard:
            table.boneyard.index(table.notes.get(Named).tile)


@attrs.frozen
class PocketsATrick(dk.Rule):
    def after_play(self, table, play):
        table._change(tricks=())  # No verb can lose a tile.


class ListsText(Snake):
    def moves(self, position):
        return [*super().moves(position), "knock"]


BROKEN = [
    ("secrecy: every seat sees", NotesTheCall()),
    ("secrecy: every seat sees", AnnouncesTheGift()),
    ("secrecy: every seat sees", ScoresTheDiscard()),
    ("secrecy: an ask is public", AsksForAHand()),
    ("hidden tiles: ", OffersTheOthersTiles()),
    ("hidden tiles: ", ReadsADiscard()),
    ("words: ", LostForWordsOnce()),
    ("resigning: ", ForgetsResigning()),
    ("bots: ", TrustsANote()),
]


@pytest.mark.parametrize(("start", "rule"), BROKEN, ids=[type(rule).__name__ for _, rule in BROKEN])
def test_a_broken_rule_fails_with_the_propertys_name(start, rule):
    assert failure(rule).startswith(start)


@pytest.mark.filterwarnings("ignore:the game is not ready for dominokit.rl")
def test_a_rule_may_name_a_tile_that_it_has_shown():
    dk.testing.check_variant(DRAW.with_rules(ScoresTheDiscard(shows=True)), 2, matches=1)


def test_a_view_that_keeps_a_face_down_tile_is_caught(monkeypatch):
    monkeypatch.setattr("dominokit._engine.state.as_seen_by", lambda seat, events: tuple(events))
    assert failure(Once()).startswith("secrecy: the view of ")


def test_a_view_that_reads_a_move_otherwise_is_caught(monkeypatch):
    monkeypatch.setattr("dominokit._views.notation.stand_in", lambda view: dk.new_game(DRAW, 3))
    assert failure(Once()).startswith("notation: ")


def test_a_sample_that_ignores_a_pass_is_caught(monkeypatch):
    monkeypatch.setattr(
        "dominokit._sampling.sampler.Sampler.plan", lambda self: Plan(self.evidence, ())
    )
    assert failure(game=dk.variants.block()).startswith("samples: a sample's deal does not replay")


def test_a_lost_trick_is_caught():
    assert failure(PocketsATrick(), game=WHIST).startswith("conservation: ")


def test_a_move_of_an_unknown_type_is_caught_before_it_is_played():
    assert failure(game=ListsText()).startswith("playing: RuleError: ListsText listed 'knock'")


@attrs.frozen
class BreaksOnARareDeal(FiveDoublesRedeal):
    def after_call(self, table, call):
        table.score(1, seat=7)


def test_hands_aim_at_a_rare_deal_and_the_failure_repeats_them():
    game = DRAW.with_rules(BreaksOnARareDeal())
    dk.testing.check_variant(game, 2, matches=1)
    hands = (iter(hand.split()) for hand in FIVE_DOUBLES)
    message = failure(game=game, hands=hands, boneyard=[(2, 1)], leader=0, matches=1)
    names = {"dk": dk, "variant": game}
    code = textwrap.dedent(message.partition("To reproduce:\n")[2])
    exec(code.splitlines()[0], names)
    state = names["state"]
    assert (state.hands[1], state.boneyard[0]) == (dk.Hand.parse(FIVE_DOUBLES[1]), dk.Tile(2, 1))
    assert "BreaksOnARareDeal.after_call" in message


@pytest.mark.parametrize("tool", [dk.testing.check_variant, dk.testing.states])
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"hands": ["6-6"]}, "each of 2 seats"),
        ({"boneyard": "9-9"}, "double-6"),
        ({"leader": 2}, "leader"),
    ],
)
def test_a_deal_that_cannot_be_is_a_setup_error(tool, options, cause):
    with pytest.raises(dk.SetupError, match=cause):
        tool(DRAW, 2, **options)


def test_the_strategy_starts_from_a_given_deal_and_makes_calls():
    states = dk.testing.states(
        DRAW.with_rules(FiveDoublesRedeal()), 2, hands=FIVE_DOUBLES, max_moves=1
    )
    assert find(states, lambda state: state.move == dk.Call("redeal")).ply == 1
