"""Calls, duties to call, and asks."""

import attrs
import pytest

import dominokit as dk
from tests.support import deal, legal, play, rule

BLOCK, DRAW, e = dk.variants.block(), dk.variants.draw(), dk.events
KNOCK, BID = dk.Call("knock"), [dk.Call("bid", 1), dk.Call("bid", 2)]
HANDS = ("6-4 6-1 3-3", "6-2 5-5", "4-2 0-0")


def offering(*calls, **hooks):
    return rule(on_offer=lambda self, position: calls, **hooks)


def refusal(state, text):
    with pytest.raises(dk.IllegalMoveError) as caught:
        dk.parse_move(state, text)
    return caught.value.code, str(caught.value)


@pytest.mark.parametrize(
    "arguments",
    [
        *(["draw"], ["pass"], ["next"], ["Bid"], ["two words"], [""], ["b1d"], [7], ["x" * 41]),
        *(
            ["bid", 1.5],
            ["bid", True],
            ["bid", "6-4"],
            ["bid", ""],
            ["bid", (6, 4)],
            ["bid", 10**13],
        ),
    ],
    ids=repr,
)
def test_a_call_that_could_not_be_typed_is_refused(arguments):
    with pytest.raises(dk.SetupError, match="a call's"):
        dk.Call(*arguments)


def test_moves_are_listed_as_plays_draw_calls_and_pass():
    optional = rule(duty=lambda self, position: dk.Duty("as you like", optional=True))
    game = DRAW.with_rules(dk.rules.DrawFreely(), offering(KNOCK, KNOCK), optional)
    state = play(deal(game, *HANDS), "6-4")
    assert list(map(str, dk.legal_moves(state))) == ["6-2@0", "draw", "knock", "pass"]


def test_a_call_keeps_the_turn_and_reaches_no_hook_but_after_call():
    hooks = {"after_call": lambda s, t, c: t.score(1), "after_move": lambda s, t: t.score(100)}
    state = play(deal(BLOCK.with_rules(offering(KNOCK, **hooks)), *HANDS), "knock")
    assert (state.turn, state.move) == (0, KNOCK)
    assert state.events == (e.Called(0, KNOCK), e.Scored(0, 1))
    assert state.events[1].reason == "Mine"


def test_only_a_play_goes_out():
    drop = offering(KNOCK, after_call=lambda self, table, call: table.discard("6-4"))
    assert play(deal(BLOCK.with_rules(drop), "6-4", "6-2"), "knock").result is None


def test_offers_do_not_keep_a_dead_round_going():
    state = play(deal(BLOCK.with_rules(offering(KNOCK)), "6-4 1-1", "2-2"), "6-4")
    assert state.result.reason == "blocked"


@pytest.mark.parametrize("optional", [False, True])
def test_a_duty_to_call_is_never_a_block_and_bars_all_else(optional):
    duty = dk.Duty("you must bid", calls=BID, optional=optional)
    game = DRAW.with_rules(dk.rules.Reserve(28), offering(KNOCK), rule(duty=lambda s, p: duty))
    state = play(deal(game, "6-4 1-1", "6-2"), "6-4")
    assert legal(state) == "bid 1 bid 2" + " pass" * optional
    assert {refusal(state, text) for text in ("6-2", "draw", "knock")} == {("duty", "you must bid")}
    assert refusal(state, "bid 3")[0] == "cannot_call"


def test_the_first_duty_before_a_turn_decides_on_an_empty_table_too():
    first, second = (dk.Duty("bid", calls=[call]) for call in BID)
    game = BLOCK.with_rules(
        rule(before_turn=lambda s, p: first), rule(before_turn=lambda s, p: second)
    )
    assert legal(deal(game, *HANDS)) == "bid 1"


def test_a_stuck_seat_gets_its_duty_in_place_of_the_pass_but_after_the_draw():
    game = DRAW.with_rules(rule(on_stuck=lambda s, p: dk.Duty("knock", calls=[KNOCK])))
    state = play(deal(game, "6-4 1-1", "2-2", boneyard="3-3"), "6-4")
    assert (legal(state), legal(play(state, "draw"))) == ("draw", "knock")
    assert refusal(play(state, "draw"), "pass") == ("duty", "knock")


def test_a_stuck_seats_duty_may_be_a_draw():
    game = BLOCK.with_rules(rule(on_stuck=lambda s, p: dk.Duty("take two", draw=2)))
    state = play(deal(game, "6-4 1-1", "2-2", boneyard="3-3 5-5"), "6-4 draw")
    assert (str(state.hands[1]), legal(state)) == ("2-2 3-3 5-5", "pass")


@pytest.mark.parametrize(("adds", "moves"), [(True, "6-2@0"), (False, "4-2@1 6-2@0")])
def test_a_duty_may_add_to_another(adds, moves):
    left = rule(duty=lambda s, p: dk.Duty("play left", arms=[0]))
    twos = rule(duty=lambda s, p: dk.Duty("play a two", tiles="6-2 4-2", adds=adds))
    state = play(deal(BLOCK.with_rules(left, twos), "6-4 1-1", "6-2 6-3 4-2"), "6-4")
    assert legal(state) == moves
    assert refusal(state, "6-3")[1] == "play left, and " * adds + "play a two"


@pytest.mark.parametrize("listed", [["knock"], [dk.Call("resign", 0)], None, [dk.Pass()]], ids=repr)
def test_a_rule_that_offers_what_is_no_call_is_blamed(listed):
    with pytest.raises(dk.RuleError, match=r"Mine\.on_offer"):
        deal(BLOCK.with_rules(rule(on_offer=lambda self, position: listed)), *HANDS)


def test_a_variant_that_lists_what_is_no_move_is_blamed_at_once():
    class Odd:
        def __getattr__(self, name):
            return getattr(BLOCK, name)

        def moves(self, position):
            return [*BLOCK.moves(position), "knock"]

    with pytest.raises(dk.RuleError, match="Odd listed 'knock'"):
        deal(Odd(), *HANDS)


@pytest.mark.parametrize(
    ("text", "call"),
    [
        ("KNOCK", KNOCK),
        (" bid  2", BID[1]),
        ("bid2", BID[1]),
        ("bid -1", dk.Call("bid", -1)),
        ("trump DOUBLES", dk.Call("trump", "Doubles")),
        ("drop [4|6]", dk.Call("drop", dk.Tile(6, 4))),
        ("capicúa", dk.Call("capicúa")),
    ],
)
def test_a_call_is_read_as_people_type_it_and_saved(text, call):
    game = BLOCK.with_rules(offering(*BID, call))
    state = deal(game, *HANDS)
    assert dk.parse_move(state, text) == dk.parse_move(dk.view(state, 0), text) == call
    assert dk.loads(dk.dumps(dk.apply(state, call)), variant=game).move == call


def test_case_tells_two_calls_apart_where_nothing_else_does():
    calls = [dk.Call("go", "Hi"), dk.Call("go", "hi")]
    state = deal(BLOCK.with_rules(offering(*calls)), *HANDS)
    assert [dk.parse_move(state, str(call)) for call in calls] == calls


def test_a_word_is_no_move_in_a_game_without_calls_and_a_bare_name_is_not_enough():
    with pytest.raises(dk.NotationError, match="is not a move"):
        dk.parse_move(deal(BLOCK, *HANDS), "knock")
    with pytest.raises(dk.NotationError, match="choose from bid 1, bid 2"):
        dk.parse_move(deal(BLOCK.with_rules(offering(*BID)), *HANDS), "bid")


def asking(**hooks):
    return rule(after_play=lambda self, table, play: table.ask([2, 1], [KNOCK]), **hooks)


def test_each_seat_that_is_asked_answers_once_and_then_the_turn_ends():
    heard = []
    hooks = {
        "after_call": lambda self, table, call: heard.append(("call", table.turn)),
        "after_ask": lambda self, table: heard.append((str(table.move), table.turn)),
        "after_pass": lambda self, table: heard.append("pass"),
    }
    state = play(deal(BLOCK.with_rules(asking(**hooks)), *HANDS), "6-4")
    assert (state.turn, legal(state), state.interruption.seat) == (2, "knock pass", 0)
    assert refusal(state, "4-2")[0] == "must_answer"
    state = play(state, "knock pass")
    assert (state.turn, legal(state), state.interruption) == (1, "6-2@0", None)
    assert heard == [("call", 2), ("6-4", 0)]
    assert state.events[0].asked


def test_asks_queue_and_an_ask_of_nobody_is_over_at_once():
    def after_play(self, table, play):
        for seats, call in [([1], BID[0]), ([], KNOCK), ([0], BID[1])]:
            table.ask(seats, [call])

    game = BLOCK.with_rules(rule(after_play=after_play, after_ask=lambda s, t: t.score(1)))
    state = play(deal(game, *HANDS), "6-4 bid+1")
    assert (state.turn, legal(state), state.scores[0]) == (0, "bid 2 pass", 2)


def test_the_end_of_a_round_waits_and_is_scored_for_the_move_that_ended_it():
    seen = []
    spy = asking(after_round=lambda s, t, r: seen.append((str(t.move), t.turn, t.layout_before)))
    before = play(deal(BLOCK.with_rules(spy), "6-4 3-3", "6-2", "4-2 0-0"), "6-4 pass pass")
    state = play(before, "6-2")
    assert state.result is None
    assert play(state, "knock knock").result == dk.Result("out", (1,), (0, 12, 0))
    assert seen == [("6-2@0", 1, before.layout)]


def test_a_seat_that_an_answer_makes_draw_has_not_gone_out():
    game = DRAW.with_rules(asking(after_call=lambda s, t, c: t.draw(t.interruption.seat) and None))
    state = play(deal(game, "6-4", "6-2", "4-2"), "6-4")
    assert play(state, "pass pass").result.reason == "out"
    assert (play(state, "knock pass").result, play(state, "knock pass").turn) == (None, 1)


def test_an_extra_turn_and_a_drawn_tile_outlast_an_ask():
    again = asking(after_move=lambda self, table: table.play_again(optional=True))
    state = play(deal(BLOCK.with_rules(again), *HANDS), "6-4 pass pass")
    assert (state.turn, state.optional) == (0, True)
    nosy = rule(after_draw=lambda self, table, tiles: table.ask([0], [KNOCK]))
    state = play(deal(DRAW.with_rules(nosy), "6-4 1-1", "2-2", boneyard="3-3"), "6-4 draw")
    assert (dk.view(state, 0).drawn, dk.view(state, 1).drawn) == ((), (dk.Tile(3, 3),))
    assert (play(state, "pass").turn, legal(play(state, "pass"))) == (1, "pass")


def test_a_view_loads_while_the_play_of_a_drawn_tile_is_on_hold():
    game = DRAW.with_rules(rule(after_play=lambda self, table, play: table.ask([0], [KNOCK])))
    seen = dk.view(play(deal(game, "6-6 1-0", "2-1", boneyard="6-3"), "6-6 pass draw 6-3@0"), 1)
    assert dk.View.from_dict(seen.to_dict(), variant=game) == seen


def test_an_ask_after_every_pass_does_not_keep_a_dead_round_going():
    game = BLOCK.with_rules(rule(after_pass=lambda self, table: table.ask([0], [KNOCK])))
    assert play(deal(game, "6-4 1-1", "2-2"), "6-4").result.reason == "blocked"


def test_the_end_of_the_match_does_not_wait():
    game = BLOCK.with_rules(asking(after_call=lambda self, table, call: table.end_match([2])))
    state = play(deal(game, *HANDS), "6-4 knock")
    assert (state.winners, state.interruption) == ((2,), None)


def test_asking_nobody_for_ever_is_an_error():
    game = BLOCK.with_rules(asking(after_ask=lambda self, table: table.ask([], [])))
    with pytest.raises(dk.RuleError, match="never ends"):
        play(deal(game, *HANDS), "6-4 pass pass")


def test_a_rule_may_hold_back_what_a_play_earned():
    held = []
    game = dk.variants.all_fives().with_rules(
        rule(on_earned=lambda s, t, *earned: held.append(earned))
    )
    state = play(deal(game, *HANDS), "6-4 6-2")
    assert (state.scores, [points for points, _ in held]) == ((0, 0, 0), [10, 0])
    assert "10" in held[0][1]


def test_a_plays_score_has_each_rules_reason_once():
    reasons = ("a big bonus", "bonus", "bonus")
    rules = [rule(play_points=lambda *_: 1, on_reason=lambda *_, why=why: why) for why in reasons]
    scored = play(deal(BLOCK.with_rules(*rules), *HANDS), "6-4").events[1]
    assert (scored.points, scored.reason) == (3, "a big bonus, and bonus")


@pytest.mark.parametrize(("draws", "move"), [(True, "draw"), (False, "pass")])
def test_a_rule_may_let_an_empty_hand_draw(draws, move):
    mine = rule(goes_out=lambda s, p: False, on_empty_hand=lambda s, p: draws)
    assert legal(play(deal(DRAW.with_rules(mine), "6-4", "6-2 2-1"), "6-4 6-2")) == move


@pytest.mark.parametrize(("laps", "blocked"), [(4, True), (6, False)])
def test_a_rule_may_lengthen_the_look_ahead(laps, blocked):
    mine = rule(
        arrange=lambda self, setup: attrs.evolve(setup, look_ahead=laps),
        after_pass=lambda self, table: table.score(1, 0),
        forbid=lambda s, p, play: "wait" if play.arm is not None and p.scores[0] < 10 else None,
    )
    state = play(deal(BLOCK.with_rules(mine), "6-4 1-1", "6-2"), "6-4")
    assert (state.result is not None) == blocked


def test_an_error_says_that_a_displaced_rule_did_two_jobs():
    both = rule(tile_set=lambda self: 6, deal=lambda self, players, highest: 7)
    with pytest.raises(dk.SetupError, match="Deal took the place of Mine, which did two jobs"):
        BLOCK.with_rules(both).with_rules(dk.rules.Deal(5))
