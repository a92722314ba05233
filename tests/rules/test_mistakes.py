"""A mistake in a user's rule gives an error that names the rule."""

import attrs
import pytest

import dominokit as dk
from own_variant import Snake
from tests.engine.every_verb import BAZAAR, Lingering
from tests.support import deal, play, random_moves

DRAW = dk.variants.draw()


def rule(**hooks):
    return attrs.frozen(type("Mine", (dk.Rule,), hooks))()


def run(*rules):
    random_moves(dk.new_game(DRAW.with_rules(*rules), 3, seed=1), 300)


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("after_paly", "after_play"),
        ("forbids", "forbid"),
        ("on_pass", "after_pass"),
        ("finish_round", "score_round"),
    ],
)
def test_a_misspelt_hook(name, meant):
    with pytest.raises(dk.SetupError, match=f"Mine.{name} is not a hook; did you mean {meant}"):
        DRAW.with_rules(rule(**{name: lambda self, table: None}))


def test_a_helper_method_is_no_mistake():
    mine = rule(bonus=lambda self: 5)
    assert DRAW.with_rules(mine).rules[-1] == mine


def test_a_hook_with_the_wrong_parameters():
    with pytest.raises(dk.SetupError, match=r"Mine.after_play must be .*\(self, table, play\)"):
        DRAW.with_rules(rule(after_play=lambda self, table: None))


def test_a_mutable_rule():
    class Loose(dk.Rule):
        pass

    with pytest.raises(dk.SetupError, match=r"Loose is mutable.*attrs\.frozen"):
        DRAW.with_rules(Loose())


@pytest.mark.parametrize("value", [[1], {1: 2}, {1}, lambda: 1, (1, [2]), float("nan")])
def test_a_parameter_that_could_change_or_could_not_be_saved(value):
    @attrs.frozen
    class Holder(dk.Rule):
        value: object

    with pytest.raises(dk.SetupError, match=r"Holder\.value holds a"):
        DRAW.with_rules(Holder(value))


@attrs.frozen
class Seen(dk.Note):
    tiles: object


@attrs.define
class LooseNote(dk.Note):
    count: int


@pytest.mark.parametrize(
    ("act", "message"),
    [
        (lambda table: table.note(Seen([])), "Seen.tiles holds a list"),
        (lambda table: table.note(LooseNote(1)), "LooseNote is mutable"),
        (lambda table: table.note("spell"), "subclass of Note"),
        (lambda table: table.forget(Seen(())), "takes a note's class"),
        (lambda table: table.announce(dk.events.Passed(0)), "only the engine records Passed"),
        (lambda table: table.score(1.5), "points must be a whole number"),
        (lambda table: table.score(1, 3), "a seat must be a whole number from 0 to 2"),
        (lambda table: table.draw(-1), "a seat must be"),
        (lambda table: table.draw(0, -1), "count must be"),
        (lambda table: table.mark(9), "an arm must be"),
        (lambda table: table.add_arm(7), "an arm's end must be"),
        (lambda table: table.add_arm(1, origin=(0, 0)), "arm 0 has no tile to grow from"),
        (lambda table: table.give_lead(0), r"give_lead\(\) cannot be used during a move"),
        (lambda table: table.end_match([]), "at least one winner"),
        (lambda table: table.end_round(None), "reason must be a word"),
        (lambda table: setattr(table, "turn", 1), "AttributeError"),
    ],
)
def test_a_verb_used_wrongly(act, message):
    with pytest.raises(dk.RuleError, match=f"Mine.after_play: .*{message}"):
        run(rule(after_play=lambda self, table, play: act(table)))


def test_a_verb_on_a_table_that_was_kept_past_its_move():
    kept = []
    game = DRAW.with_rules(rule(after_play=lambda self, table, play: kept.append(table)))
    state = play(deal(game, "6-4 1-1", "6-2"), "6-4")
    with pytest.raises(dk.RuleError, match=r"score\(\) was used too late.*Mine"):
        kept[0].score(5)
    assert state.scores == (0, 0)


@pytest.mark.parametrize("hook", ["forbid", "duty", "play_points", "draw_count", "next_leader"])
def test_a_verb_in_a_hook_that_may_only_read(hook):
    with pytest.raises(dk.RuleError, match=f"Mine.{hook}: score.* may only read"):
        run(rule(**{hook: lambda self, position, *rest: position.score(1)}))


HOOKS = [name for name, value in vars(dk.Rule).items() if callable(value) and name[0] != "_"]


@pytest.mark.parametrize("hook", HOOKS)
def test_an_exception_in_any_hook(hook):
    def play_and_describe():
        mine = rule(**{hook: lambda self, *args: {}["key"]})
        if hook in ("after_call", "after_ask", "on_empty_hand", "on_reason"):
            paying = rule(play_points=lambda *args: 1, **{hook: lambda self, *args: {}["key"]})
            random_moves(dk.new_game(BAZAAR.with_rules(paying, Lingering()), 3, seed=1), 400)
        if hook == "on_replace":
            scoring = rule(score_round=lambda *args: None, on_replace=type(mine).on_replace)
            DRAW.with_rules(scoring).with_rules(dk.rules.ScorePips())
        run(mine)
        game = DRAW.with_rules(mine)
        state = dk.new_game(game, 2)
        game.describe(), game.on_status(state), game.on_hint(state, dk.Pass())
        for method in (game.on_count_arms, game.on_list_calls, game.on_list_notes):
            method(state.setup)

    with pytest.raises(dk.RuleError, match=f"Mine.{hook}: KeyError") as caught:
        play_and_describe()
    cause = caught.value.__cause__  # One hook can fail inside another's verb.
    assert isinstance(cause.__cause__ or cause, KeyError)


@pytest.mark.parametrize(
    ("hook", "answer"),
    [
        ("forbid", True),
        ("forbid", ""),
        ("close_arm", False),
        ("close_arm", ""),
        ("draw_count", -1),
        *((hook, 10) for hook in ("after_play", "after_pass", "score_round", "after_round")),
        ("duty", "cover it"),
        ("duty", dk.Duty("over there", arms=(5,))),
        ("joins", None),
        ("draw_count", True),
        ("play_points", None),
        ("round_winners", 0),
        ("round_winners", [7]),
        ("next_leader", 7),
        ("match_winners", None),
        ("arrange", None),
    ],
)
def test_an_answer_of_the_wrong_kind(hook, answer):
    with pytest.raises(dk.RuleError, match=f"Mine.{hook}: "):
        run(rule(**{hook: lambda self, *args: answer}))


@pytest.mark.parametrize("options", [{"arms": 1}, {"arms": (-1,)}, {"draw": -1}, {"optional": 1}])
def test_a_bad_duty(options):
    with pytest.raises(dk.RuleError, match=r"Mine\.duty: a duty's"):
        run(rule(duty=lambda self, position: dk.Duty("first this", **options)))


def test_a_rule_that_fails_leaves_the_state_usable():
    game = DRAW.with_rules(rule(after_play=lambda self, table, play: 1 / play.tile.low))
    state = deal(game, "6-0 6-4", "6-2")
    with pytest.raises(dk.RuleError):
        play(state, "6-0")
    assert play(state, "6-4").hands == ({dk.Tile(6, 0)}, {dk.Tile(6, 2)})


def test_a_subclass_that_forgets_its_decorator_and_would_lose_its_default():
    class Generous(dk.rules.Reserve):
        count: int = 10

    with pytest.raises(dk.SetupError, match=r"Generous .* decorate it"):
        DRAW.with_rules(Generous(2))


@pytest.mark.parametrize("hook", ["deal", "tile_set"])
def test_a_size_out_of_range(hook):
    with pytest.raises(dk.SetupError, match=f"Mine.{hook} must be a whole number from 1"):
        run(rule(**{hook: lambda self, *args: 0}))


def test_a_misspelt_outlasts_round():
    with pytest.raises(dk.SetupError, match="did you mean outlasts_round"):
        type("Streak", (dk.Note,), {"outlast_round": True})


@pytest.mark.parametrize("method", ["setup", "moves", "carry_out", "round_winners", "finish_round"])
def test_an_exception_in_a_variant_from_scratch_names_the_method(method):
    def fail(self):
        raise KeyError

    def broken(self, *args):
        fail(self)

    broken.__code__ = broken.__code__.replace(co_name=method)
    with pytest.raises(dk.RuleError, match=f"Mine.{method}: KeyError"):
        random_moves(dk.new_game(type("Mine", (Snake,), {method: broken})(), 2, seed=1), 100)


def test_seats_that_rule_each_other_out_are_named_in_a_game_of_tricks():
    with pytest.raises(dk.SetupError, match="partners is for 4 seats, not 6"):
        dk.variants.texas_42().with_rules(dk.rules.Seats(6, 6))


@pytest.mark.parametrize("words", [("a" * 41,), ("bid", "a" * 41)])
def test_a_call_that_is_too_long_is_told_the_limit(words):
    with pytest.raises(dk.SetupError, match="at most 40 letters"):
        dk.Call(*words)
