import json
import pickle
import random

import attrs
import pytest

import dominokit as dk
from house_rules import FiveDoublesRedeal, LoserShowsATile, PartnersExchange
from own_variant import Snake
from tests.engine.every_verb import BAZAAR, WHIST
from tests.sampling.brute import HIDDEN
from tests.sampling.following import entries, first_state
from tests.support import GAMES, deal, play, rule, seat_counts

r, v, Tracker = dk.rules, dk.variants, dk.ai.Tracker
HOUSE = v.draw(partners=True).with_rules(LoserShowsATile(), PartnersExchange(), name="house")
NAMES = ["Ana", "Bo", "Cy", "Di"]


def follow(game, hand, moves="", players=2, **options):
    """A tracker for seat 0. A move's tiles follow it after a colon."""
    if hand is not None:
        game = game.with_rules(r.Deal(len(hand.split())))
    options = {"seat": None if hand is None else 0, "leader": 0} | options
    tracker = Tracker(game, players, hand=hand, **options)
    for text in moves.split():
        move, _, saw = text.partition(":")
        tracker = tracker.after(move.replace("+", " "), saw)
    return tracker


def refusal(enter, *args, **options):
    with pytest.raises(dk.DominoError) as caught:
        enter(*args, **options)
    return dk.words.say(caught.value, names=NAMES)


def shortened(game):
    """Smaller sets make shorter rounds, which more often end in a block."""
    sets = {"mexican_train": 6, "chicken_foot": 6}
    return v.get(game, highest=sets[game]) if game in sets else v.get(game)


@pytest.mark.parametrize("spectator", [False, True])
@pytest.mark.parametrize(
    "game",
    [*map(shortened, GAMES), v.gaple(discard=True), BAZAAR, WHIST, Snake(), HOUSE, *HIDDEN],
    ids=lambda game: game.name,
)
def test_its_view_is_the_true_view_at_every_move(game, spectator):
    rng = random.Random(f"{game.name} {spectator}")
    players, seed, tracker = rng.choice(seat_counts(game)[:3]), rng.randrange(1000), None
    seat = None if spectator else rng.randrange(players)
    for state, enter in entries(first_state(game, players, seed), seat, seed, moves=42):
        tracker = enter(tracker)
        assert tracker.view == dk.view(state, seat)
    data = json.loads(json.dumps(tracker.to_dict()))
    assert Tracker.from_dict(data, variant=game) == tracker


def test_a_whole_match_ends_with_the_true_scores_and_winners():
    game, tracker = v.brazilian(target=3), None
    for state, enter in entries(first_state(game, 4, 1), 2, 1, moves=1000):
        tracker = pickle.loads(pickle.dumps(enter(tracker)))
        assert tracker.view == dk.view(state, 2)
    assert tracker.view.winners == state.winners != ()
    assert refusal(tracker.next_round, "") == refusal(tracker.after, "pass") == "the match is over"


@pytest.mark.parametrize(
    ("game", "moves", "entry", "reason"),
    [
        (v.block(), "6-6 pass 6-5@0", "6-2", "Bo passed on a 6, and has not drawn since"),
        (v.block(), "6-6", "6-5", "you hold the 6-5 yourself"),
        (v.block(), "6-6", "6-6", "the 6-6 is already on the table"),
        (v.block(), "6-6", "7-6", "the 7-6 is not in this game's set"),
        (v.block(), "6-6", "3-2", "the 3-2 does not join any open arm"),
        (v.block(), "6-6", "draw", "there is no drawing in this game"),
        (v.block(), "", "4-4", "you do not hold the 4-4"),
        (v.draw(), "6-6", "pass", "you must draw before you can pass"),
        (
            v.draw(),
            "6-6 draw pass 6-5@0",
            "6-2",
            "Bo passed on a 6, and has not drawn since",
        ),
        (
            v.draw(),
            "6-6 draw 6-4@1 6-5@0 5-1 1-0",
            "6-0",
            "Bo was stuck when the 6-0 would have fitted, and has got no tile since that could "
            "be it",
        ),
        (v.draw(), "6-6 6-4@0 6-5 5-2", "draw", "that shows you 1 new tile; say which"),
    ],
)
def test_a_refusal_says_what_the_entry_contradicts(game, moves, entry, reason):
    tracker = follow(game, "6-6 6-5 1-0 0-0", moves)
    before = tracker.view
    assert refusal(tracker.after, entry) == reason
    assert tracker.view is before


def test_a_drawn_tile_must_be_one_that_could_be_in_the_boneyard():
    tracker = follow(v.draw(), "6-6 1-0", "6-6 6-4@0")
    assert refusal(tracker.after, "draw", "6-4") == "the 6-4 is already on the table"
    assert refusal(tracker.after, "draw", "1-0") == "you hold the 1-0 yourself"
    assert tracker.after("draw", [(2, 4)]).view.moves == (dk.Play(dk.Tile(4, 2), 0, 2),)


def test_a_seat_cannot_pass_on_a_tile_that_it_must_hold():
    tracker = follow(v.block(highest=2), "2-2 2-1 0-0", "2-2")
    assert refusal(tracker.after, "pass") == "Bo must hold the 2-0, which rules that move out"
    tracker = follow(v.block(highest=3), "3-3 2-1 0-0 1-1 2-2", "3-3")
    assert refusal(tracker.after, "draw") == "there is no drawing in this game"


def test_the_opening_tile_rules_out_higher_doubles():
    tracker = follow(v.bergen(), "5-4 1-0 2-2", "4-4 4-5@0", leader=1)
    assert (
        refusal(tracker.after, "5-5")
        == "Bo played the 4-4, which is not allowed with the 5-5 in hand"
    )
    tracker = follow(v.bergen(), "5-4 1-0 2-2", leader=1)
    assert refusal(tracker.after, "1-1") == "with that tile, Bo would not have had the lead"


@pytest.mark.parametrize(
    ("game", "options", "reason"),
    [
        (v.block(), {"hand": "6-6"}, "each seat is dealt 7 tiles"),
        (v.block(hand_size=2), {"hand": "6-6 1-0", "saw": "6-6"}, "the 6-6 is named twice"),
        (v.block(hand_size=1), {"hand": "9-9"}, "the 9-9 is not dealt in this round"),
        (v.block(hand_size=1), {"hand": "6-6", "seat": None}, "a spectator has no hand"),
        (v.bergen(hand_size=1), {"hand": "6-6", "leader": 1}, "Ana leads this round, not Bo"),
        (
            v.kozel(),
            {"hand": "0-0 1-1 2-2 3-3 4-4 1-0 2-0"},
            "a deal with that hand is a misdeal; deal again",
        ),
        (
            v.block(hand_size=1),
            {"hand": "6-6", "saw": "1-0"},
            "that shows you no new tile, so name none",
        ),
    ],
)
def test_a_start_that_cannot_be_is_refused(game, options, reason):
    with pytest.raises(dk.SetupError):
        Tracker(game, 2, **{"seat": 0, "leader": 0} | options)
    assert refusal(Tracker, game, 2, **{"seat": 0, "leader": 0} | options) == reason


@pytest.mark.parametrize("house_rules", [(), (rule(play_points=lambda self, position, play: 0),)])
def test_a_seat_that_did_not_follow_suit_cannot_play_it_later(house_rules):
    moves = "bid+30 pass pass pass trump+none 6-6 2-1 6-0 6-1 6-5"
    tracker = follow(v.texas_42().with_rules(*house_rules), None, moves, players=4)
    reason = refusal(tracker.after, "6-4")
    assert reason == "Bo played the 2-1, which is not allowed with the 6-4 in hand"


def test_a_tile_that_is_turned_up_is_named_at_the_start():
    tracker = Tracker(v.tiddly_wink(), 7, seat=None, leader=3, saw="2-2")
    assert (tracker.view.layout.root, tracker.view.turn) == (dk.Tile(2, 2), 3)


def test_a_round_that_was_won_waits_for_the_hands():
    tracker = follow(v.block(), "6-6 6-5", "6-6 pass 6-5@0")
    seen = tracker.view
    assert (seen.result.winners, seen.hands, seen.scores, seen.moves) == ((0,), None, (0, 0), ())
    assert tracker.needs_hands
    assert refusal(tracker.next_round, "1-1 2-2") == "the hands must be revealed first"
    assert refusal(tracker.reveal, {1: "3-2"}) == "Bo has 2 tiles left"
    assert refusal(tracker.reveal, {1: "3-2 6-1"}) == "Bo passed on a 6, and has not drawn since"
    tracker = tracker.reveal({1: "3-2 1-0"})
    assert (tracker.view.scores, tracker.needs_hands) == ((6, 0), False)
    assert tracker.reveal(["", "1-0 3-2"]) == tracker


def test_every_tool_takes_the_view_of_a_round_that_waits_for_the_hands():
    seen = follow(v.block(), "6-6 6-5", "6-6 pass 6-5@0").view
    assert "6-5" not in map(str, dk.ai.odds(seen, random.Random(1)))
    assert dk.View.from_dict(seen.to_dict()) == seen
    assert dk.render.text(seen)
    assert dk.render.svg(seen).startswith("<svg")
    assert dk.words.status(seen)


def test_a_score_that_needs_no_hands_does_not_wait_for_them():
    tracker = follow(v.block().with_rules(r.PointsPerRound(1)), "6-6", "6-6")
    assert (tracker.view.hands, tracker.view.scores, tracker.needs_hands) == (None, (1, 0), False)
    assert tracker.next_round("1-0").view.round == 1


@pytest.mark.parametrize("passes", ["", "pass", "pass pass", "pass pass pass"])
def test_the_hands_settle_a_block_and_any_needless_passes_are_dropped(passes):
    state = play(deal(v.block(hand_size=2), "6-6 1-0", "3-2 2-1"), "6-6")
    tracker = follow(v.block(), "6-6 1-0", f"6-6 {passes}")
    assert (tracker.view.result is None) == (not passes)
    assert tracker.reveal(state.hands).view == dk.view(state, 0)


def test_a_block_is_not_declared_while_a_draw_may_have_freed_a_last_double():
    game = v.draw(highest=3, hand_size=3).with_rules(r.NoDoubleOut())
    tracker = None
    for state, enter in entries(first_state(game, 3, 16), 2, 16, moves=75):
        tracker = enter(tracker)
        assert tracker.view == dk.view(state, 2)


def test_hands_that_do_not_block_the_round_are_refused():
    tracker = follow(v.block(), "6-6 1-0", "6-6")
    assert refusal(tracker.reveal, {1: "6-2 2-1"}) == "the round is not over: Bo can play the 6-2"
    assert refusal(tracker.next_round, "1-1 2-2") == "the round is not over yet"


def test_a_leader_that_was_not_named_is_found_from_the_moves():
    tracker = follow(v.bergen(), "6-6 6-5", "6-6 6-1@0 1-2 6-5", players=3).next_round("5-4 1-0")
    for seat in (1, 2):
        assert tracker.after("5-5", seat=seat).view.leader == seat
    assert tracker.after("5-5").after("5-4@0").view.leader == 2


def test_a_call_that_needs_a_rare_hand_is_believed():
    tracker = follow(
        v.block().with_rules(FiveDoublesRedeal()), "1-0 2-0 3-0 4-0 5-0 0-0 1-1", "1-0"
    )
    seen = tracker.after("redeal", saw="6-6 6-5 6-4 6-3 6-2 6-1 6-0").view
    assert seen.history == (dk.events.Redealt(0, 1),)


def test_an_ask_that_hidden_tiles_earned_is_found_from_its_answer():
    def ask(self, table):
        if sum(tile.is_double for tile in table.hands[1]) >= 5:
            table.ask([1], [dk.Call("redeal")])

    asking = rule(start_round=ask, after_call=lambda self, table, call: table.redeal())
    tracker = follow(v.block().with_rules(asking), "1-0 2-0 3-0 4-0 5-0 6-0 2-1")
    assert tracker.view.history == ()
    assert tracker.after("pass").view.history == (
        dk.events.Asked((1,), (dk.Call("redeal"),)),
        dk.events.Passed(1),
    )
    seen = tracker.after("redeal", saw=(hand := "6-6 6-5 6-4 6-3 6-2 6-1 6-0")).view
    assert (seen.history, seen.hand) == ((dk.events.Redealt(0, 1),), dk.Hand(hand))


def test_a_start_that_scores_hidden_tiles_is_refused():
    peeking = rule(start_round=lambda self, table: table.score(table.hand_value(1)))
    with pytest.raises(dk.DominoError, match="cannot be followed"):
        follow(v.block().with_rules(peeking), "6-6 1-0")


def test_the_seat_that_moved_can_be_checked():
    assert refusal(follow(v.block(), None).after, "6-6", seat=1) == "it is Ana's turn, not Bo's"


def test_a_resignation_is_followed():
    tracker = follow(v.block(), "6-6 1-0", "6-6").after(dk.Call("resign", 0))
    state = dk.resign(play(deal(v.block(hand_size=2), "6-6 1-0", "6-2 2-1"), "6-6"), 0)
    assert Tracker.from_dict(tracker.to_dict()).reveal(state.hands).view == dk.view(state, 0)


def test_a_rule_that_acts_on_hidden_tiles_is_refused_and_not_guessed_at():
    peeking = rule(after_play=lambda self, table, play: table.score(table.hand_value(1)))
    with pytest.raises(dk.DominoError, match="cannot be followed"):
        follow(v.block().with_rules(peeking), "6-6 1-0", "6-6")


def test_a_tracker_cannot_be_changed():
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        follow(v.block(), None).view = None


@pytest.mark.parametrize(
    ("change", "where"),
    [
        (lambda data: data["entries"][1].update(move="6-5"), r"entries\[1\]: you hold"),
        (lambda data: data["entries"].append({"hands": [], "discards": []}), r"entries\[2\]"),
        (lambda data: data["start"].update(seat=5), "start: seat"),
        (lambda data: data["start"].update(hand=[]), "start: each seat"),
        (lambda data: data.pop("players"), "players"),
    ],
)
def test_damaged_data_is_refused(change, where):
    change(data := follow(v.block(), "6-6 6-5", "6-6 pass").to_dict())
    with pytest.raises(dk.RecordError, match=where):
        Tracker.from_dict(data)
