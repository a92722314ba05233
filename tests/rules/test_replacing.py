"""A rule that is replaced for one job takes nothing else away without a warning."""

import warnings

import attrs
import pytest

import dominokit as dk
from dominokit import rules as r
from tests.rules.test_combinations import STOCK
from tests.support import GAMES, deal, play, rule, trick_games

v = dk.variants
pytestmark = pytest.mark.filterwarnings("error::dominokit.RuleWarning")
PENALTY_GAMES = ["mexican_train", "chicken_foot", "french", "gaple", "kozel"]


@attrs.frozen
class CountTiles(dk.Rule):
    def score_round(self, table, result):
        for seat, hand in enumerate(table.hands):
            table.score(len(hand), seat)


def warnings_of(game, *rules, **options):
    with warnings.catch_warnings(record=True, action="always") as caught:
        game.with_rules(*rules, **options)
    assert all((each.category, each.filename) == (dk.RuleWarning, __file__) for each in caught)
    return [str(each.message) for each in caught]


@pytest.mark.parametrize("name", PENALTY_GAMES)
def test_a_users_score_in_a_penalty_game_warns_and_plays_as_it_did(name):
    [said] = warnings_of(v.get(name), CountTiles())
    assert "LowestWins()" in said
    assert "HighestWins()" in said
    with pytest.warns(dk.RuleWarning):
        assert not v.get(name).with_rules(CountTiles()).setup(4).lowest_wins


@pytest.mark.parametrize("name", PENALTY_GAMES)
@pytest.mark.parametrize("best", [r.LowestWins(), r.HighestWins()])
def test_saying_which_total_wins_settles_the_warning(name, best):
    for game in (
        v.get(name).with_rules(CountTiles(), best),
        v.get(name).with_rules(best, CountTiles()),
        v.get(name).with_rules(best).with_rules(CountTiles()),
    ):
        assert game.setup(4).lowest_wins == (best == r.LowestWins())


def test_the_lowest_total_wins_under_a_users_score():
    game = v.mexican_train(rounds=1).with_rules(CountTiles(), r.LowestWins())
    assert play(deal(game, "12-1", "5-5 4-4"), "12-1@0").winners == (0,)


def test_which_total_wins_overrides_a_score_that_comes_later():
    game = dk.RuleSet("greedy trains", [r.HighestWins(), *v.mexican_train().rules])
    assert not game.setup(2).lowest_wins
    assert "lowest" not in game.describe()
    assert "The lowest total is best." in v.mexican_train().describe()


def test_a_rule_that_needs_the_highest_total_to_win_refuses_the_lowest():
    for game in (v.jamaican(), v.fives_and_threes(), v.moon()):
        with pytest.raises(dk.SetupError, match="penalties"):
            game.with_rules(r.LowestWins())


def test_nothing_is_lost_if_the_new_rule_does_it_or_is_a_stock_score():
    lowest = rule(
        score_round=CountTiles.score_round,
        arrange=lambda self, setup: attrs.evolve(setup, lowest_wins=True),
    )
    for score in (lowest, r.PointsPerRound(1), r.ScorePips(), r.LosersPay()):
        assert warnings_of(v.mexican_train(), score) == []


def own(hook):
    answer = {"start_arms": None, "opening": None, "goes_out": False}.get(hook, ())
    return rule(**{hook: lambda self, *args: answer})


@pytest.mark.parametrize(
    ("game", "new", "old", "loss"),
    [
        (v.seven_toed_pete(), [r.WholeSideGoesOut()], r.PlayAgainAfterScore, "extra turns"),
        (v.seven_toed_pete(), [r.PlayAgainAfterDouble()], r.PlayAgainAfterScore, "going out"),
        (v.mexican_train(), [own("start_arms")], r.Trains, "any train"),
        (v.fives_and_threes(), [own("match_winners")], r.ExactTarget, "passes 61"),
        (v.info("muggins").build("instant_target"), [own("match_winners")], r.InstantTarget, "mid"),
        (v.info("dominican").build("strict_target"), [own("match_winners")], r.StrictTarget, "mid"),
        (v.moon(), [own("round_winners"), CountTiles()], r.Count, "counted"),
        (v.gaple(discard=True), [r.FewestPipsWin(), r.LosersPay()], r.PlayOrDiscard, "on_stuck"),
        (
            v.info("mexican_train").build("finish_first_turns"),
            [r.WholeSideGoesOut()],
            r.FinishFirstTurns,
            "first turn",
        ),
    ],
)
def test_a_warning_names_the_loss_and_without_confirms_it(game, new, old, loss):
    [said] = warnings_of(game, *new)
    assert loss in said
    assert f"without={old.__name__}" in said
    with pytest.warns(dk.RuleWarning):
        warned = game.with_rules(*new)
    assert game.with_rules(*new, without=old) == warned


def test_a_users_rule_that_did_more_than_its_job_is_noticed():
    both = rule(score_round=CountTiles.score_round, after_play=lambda self, table, play: None)
    [said] = warnings_of(v.block().with_rules(both), r.ScorePips())
    assert "its after_play" in said


def test_a_subclass_keeps_all_that_the_old_rule_did():
    @attrs.frozen
    class Mine(r.PenaltyPips):
        score_round = CountTiles.score_round

    assert v.kozel().with_rules(Mine()).setup(2).lowest_wins


def test_a_new_opening_or_end_of_the_match_takes_only_what_belongs_to_that_job():
    for name in set(GAMES) - set(trick_games()):
        if r.ReopenAfterTie() not in v.get(name).rules:
            assert warnings_of(v.get(name), own("opening"), r.Rounds(1)) == []
    assert warnings_of(v.mexican_train(), own("match_winners")) == []


def test_without_removes_a_rule_that_nothing_replaces():
    reversing = v.double_fifteen().with_rules(r.Reverse(on=7), without=(r.Reverse, r.Spell))
    assert reversing == v.double_fifteen().without(r.Reverse, r.Spell).with_rules(r.Reverse(on=7))
    with pytest.raises(dk.SetupError, match="has no Spell"):
        v.block().with_rules(without=r.Spell)


@pytest.mark.parametrize("name", GAMES)
def test_no_house_rule_warns(name):
    for house_rule in v.info(name).house_rules:
        assert v.info(name).build(house_rule.key) != v.get(name)


def test_every_stock_rule_with_a_job_and_other_hooks_says_what_goes_with_it():
    hooks = {name: hook for name, hook in vars(dk.Rule).items() if callable(hook)}
    jobs = {name for name, hook in hooks.items() if "*Job.*" in hook.__doc__}
    acting = {"arrange", "start_round", "close_arm", "adjust_score", "duty", "forbid"}
    acting |= {name for name in hooks if name.startswith("after_")}
    for each in STOCK:
        has = {name for name in hooks if getattr(type(each), name) is not hooks[name]}
        if has & jobs and has & acting:
            assert "on_replace" in has or each.job, each
