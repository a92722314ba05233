import pickle

import attrs
import pytest

import dominokit as dk
from dominokit import rules as r
from dominokit._ruleset import hooks
from tests.support import deal, play

DRAW = dk.variants.draw()


@attrs.frozen
class Pay(dk.Rule):
    points: int

    def after_play(self, table, play):
        table.score(self.points)


@attrs.frozen
class Prize(Pay):
    """Every play
    pays.

    This paragraph is for programmers.
    """

    job = "the prize"


def test_a_rule_for_a_job_takes_the_place_of_the_old_one():
    house = DRAW.with_rules(r.DrawUntilAble())
    changed = [pair for pair in zip(DRAW.rules, house.rules, strict=True) if pair[0] != pair[1]]
    assert changed == [(r.DrawWhenStuck(), r.DrawUntilAble())]
    assert dk.variants.draw() == DRAW


def test_effects_add_up_and_run_in_order():
    state = play(deal(DRAW.with_rules(Pay(1), Pay(2)), "6-4 1-1", "6-2"), "6-4")
    assert state.events[1:] == (dk.events.Scored(0, 1), dk.events.Scored(0, 2))


def test_a_rule_can_name_a_job_of_its_own():
    assert DRAW.with_rules(Prize(1)).with_rules(Prize(2)) == DRAW.with_rules(Prize(2))


def test_a_rule_set_is_a_value():
    house = DRAW.with_rules(Pay(1), name="ours")
    twin = pickle.loads(pickle.dumps(house))
    assert (twin, hash(twin), twin.name) == (house, hash(house), "ours")
    assert house != DRAW.with_rules(Pay(2), name="ours")
    with pytest.raises(AttributeError):
        house.name = "theirs"


def test_a_users_rule_is_described_by_its_docstring_or_its_name():
    lines = DRAW.with_rules(Prize(1), Pay(1)).describe().splitlines()
    assert lines[-2:] == ["Every play pays.", "Pay."]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: DRAW.without(r.Deal), "no rule decides the deal; add one, such as Deal"),
        (lambda: DRAW.without(r.Spinner), "draw has no Spinner rule"),
        (lambda: DRAW.without(r.Line()), "takes classes of rule"),
        (lambda: DRAW.with_rules(r.WildBlanks), r"is a class; pass a rule, like WildBlanks\(\)"),
        (lambda: DRAW.with_rules([r.WildBlanks()]), r"is not a rule; unpack it with \*"),
        (lambda: DRAW.with_rules(name=""), "1 to 100 characters"),
        (lambda: dk.RuleSet("x", [*DRAW.rules, r.Deal(3)]), "Deal and Deal both decide the deal"),
        (lambda: dk.RuleSet("x", [Pay(1)] * 201), "more than 200"),
        (lambda: DRAW.with_rules(*[Pay(1)] * 100_000), "more than 200"),
        (lambda: DRAW.with_rules(r.MarkOnPass()), "MarkOnPass .* needs trains, and Line has none"),
        (lambda: dk.variants.block().with_rules(r.DrawFreely()), "needs a rule for the draw"),
        (lambda: DRAW.with_rules(r.TileValue(dk.Tile(9, 9), 1)), "double-6 has no 9-9"),
        (lambda: DRAW.with_rules(r.ExactTarget(61), r.PointsPerRound(0)), "no rule scores"),
        (
            lambda: DRAW.with_rules(r.Partners(), r.ScoreLastTile(1), r.PointsPerRound(0)),
            "no rule scores",
        ),
        (lambda: DRAW.with_rules(r.Reverse(on=9)), "Reverse .* double-6 has no 9"),
        (lambda: DRAW.with_rules(r.Spell(on=7)), "Spell .* double-6 has no 7"),
        (lambda: DRAW.with_rules(r.Matching(doubles_on=13)), "Matching .* double-6 has no 13"),
        (lambda: r.Deal("7"), "Deal: hand_size must be a whole number"),
        (lambda: r.Spell(on=True), "Spell: on must be a whole number"),
        (lambda: r.ScorePips(own="all"), "own must be one of"),
        (lambda: r.Spinner(every_double=1), "True or False"),
    ],
)
def test_a_bad_rule_set_is_refused_by_name(make, message):
    with pytest.raises(dk.SetupError, match=message):
        make()


def test_rules_that_replace_each_other_do_not_count_towards_the_limit():
    assert DRAW.with_rules(*map(r.Target, range(1, 1001))) == dk.variants.draw(target=1000)


def test_a_match_that_cannot_end_is_left_to_check_variant(monkeypatch):
    monkeypatch.setattr("dominokit.testing._check._LONGEST_MATCH", 2000)
    with pytest.raises(AssertionError, match="termination: the match was not over"):
        dk.testing.check_variant(dk.variants.block().with_rules(r.MinimumFirstScore(170)), 2)


def test_a_hook_that_is_newer_than_the_first_release_has_a_reserved_prefix():
    assert len(hooks.FIRST_HOOKS) == 27
    assert all(name in hooks.FIRST_HOOKS or name.startswith(hooks.PREFIXES) for name in hooks.HOOKS)
    assert {name for name in vars(dk.Rule) if name[0] != "_"} == {*hooks.HOOKS, "job"}
