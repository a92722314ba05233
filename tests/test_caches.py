"""Nothing that one match has worked out changes what another is told."""

import random

import attrs

import dominokit as dk
from dominokit import rules as r
from dominokit.words import message, say
from tests.support import deal, play


@attrs.frozen
class Toll(dk.Rule):
    def after_play(self, table, play):
        owner = table.layout.arms[play.arm].owner
        table.score(1, reason=message("a toll on {arm}", arm=play.arm, owner=owner))


def test_a_scores_reason_keeps_its_own_details():
    game = dk.variants.mexican_train().with_rules(Toll())
    three = deal(game, "12-3 1-1", "2-2", "4-4", boneyard="5-5", leader=2)
    states = play(three, "draw pass 12-3@2"), play(deal(game, "12-3 1-1", "2-2"), "12-3@2")
    reasons = [state.events[1].reason for state in states]
    assert [reason.details["owner"] for reason in reasons] == [2, None]


def test_details_that_are_equal_keep_their_own_words():
    assert [message("{n}", n=(value,)) for value in (1, True, 1.0)] == ["1", "True", "1.0"]
    inner = message("{seat}", seat=0), message("seat {number}", number=0)
    assert [say(message("{it}!", it=each), names=["Ana"]) for each in inner] == ["Ana!", "seat 0!"]


def test_a_detail_that_changes_is_read_again():
    class Pot:
        size = 1

        def __str__(self):
            return str(self.size)

    first = message("{pot}", pot=(pot := Pot()))
    pot.size = 2
    assert (first, message("{pot}", pot=pot)) == ("1", "2")


def test_advice_under_a_capped_score_depends_on_the_totals():
    game = dk.variants.block(highest=2, hand_size=3, target=50).with_rules(r.ScorePips(up_to=40))

    def value(total):
        hands = ["2-2 2-1", "1-1 1-0 0-0 2-0"]
        seen = dk.view(dk.new_game(game, 2, hands=hands, leader=0, scores=[total, total]), 0)
        return max(abs(each.value) for each in dk.ai.evaluate(seen, random.Random(0), samples=5))

    assert value(0) > 0
    assert value(40) == 0
