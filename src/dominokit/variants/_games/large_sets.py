"""Party games for large sets.

The arms grow from a double in the middle. These are played most in North America.
"""

from ... import rules as r
from ..._ruleset.ruleset import RuleSet
from ..._values.checks import MAX_HIGHEST
from ..._values.errors import SetupError
from ..._values.messages import counted, for_players, message
from ..._values.tiles import Tile
from .._card import card
from .._options import OptionSpec, deal

_A_ROUND_A_DOUBLE = OptionSpec(
    message("How many rounds the match lasts. The usual number is one for each double."),
    range(1, MAX_HIGHEST + 2),
)


def _rounds(rounds: int | None, highest: int) -> r.Rounds:
    """The length of a match in which each round opens with another of the set's doubles."""
    doubles = highest + 1
    if rounds is not None and rounds > doubles:
        text = (
            f"rounds={rounds} cannot be used: each round needs its own double, and "
            f"double-{highest} has {doubles}; play at most {doubles} rounds, not {rounds}"
        )
        sentence = counted(
            "each round needs its own double, so this set allows at most {count} round",
            "each round needs its own double, so this set allows at most {count} rounds",
            count=doubles,
        )
        raise SetupError(for_players(text, sentence), option="rounds")
    return r.Rounds(doubles if rounds is None else rounds)


@card(
    message("Mexican Train"),
    message("Each player builds a train, and all share one more. The lowest total wins."),
    house_rules="first_turn_chain free_play_after_double no_double_out double_blank_fifty "
    "engine_dealt finish_first_turns own_train_first spare_own_double "
    "out_takes_ten_off",
    rounds=_A_ROUND_A_DOUBLE,
)
def mexican_train(
    *, highest: int = 12, hand_size: int | None = None, rounds: int | None = None
) -> RuleSet:
    """Mexican Train: a train for each seat and one for all. By default, a round for each double.

    >>> state = dk.new_game(dk.variants.mexican_train(), 4)
    >>> state.layout.root, len(state.hands[0])
    (Tile(12, 12), 14)
    """
    return RuleSet("mexican_train", [
        r.Seats(2, 16), r.TileSet(highest),
        deal(hand_size, r.Deal((16, 15, 14, 12, 11, 10, 9), capped=True)),
        r.OpenWithEngine(), r.Trains(), r.Matching(), r.DrawWhenStuck(), r.MarkOnPass(),
        r.CoverDoubles(), r.FewestPipsWin(ties_share=True), r.PenaltyPips(), r.LeadRotates(),
        _rounds(rounds, highest),
    ])  # fmt: skip


@card(
    message("Chicken Foot"),
    message("Every double needs three toes before play goes on. The lowest total wins."),
    house_rules="six_arms engine_set_aside double_blank_free more_seats down_and_up",
    rounds=_A_ROUND_A_DOUBLE,
)
def chicken_foot(*, highest: int = 9, hand_size: int = 7, rounds: int | None = None) -> RuleSet:
    """Chicken Foot: every double grows three toes. By default, a round for each double.

    >>> dk.new_game(dk.variants.chicken_foot(), 5).lowest_wins
    True
    """
    return RuleSet("chicken_foot", [
        r.Seats(2, 7), r.TileSet(highest), r.Deal(hand_size),
        r.OpenWithEngine(dealt=True), r.Star(arms=4), r.StartAllArms(), r.ChickenFoot(),
        r.Matching(), r.DrawWhenStuck(),
        r.FewestPipsWin(), r.PenaltyPips(), r.TileValue(Tile(0, 0), 50), r.WinnerLeads(),
        _rounds(rounds, highest),
    ])  # fmt: skip


@card(
    message("Double-15"),
    message("A game for a crowd on six arms, with spells, skips and reverses."),
    house_rules="draw_one no_spells first_to_three",
    blank_skips=OptionSpec(message("Leaving a blank skips the next player; a double does not.")),
)
def double_fifteen(*, blank_skips: bool = False, rounds: int = 1) -> RuleSet:
    """The Double-15 special game (Super Dominoes): six arms, and numbers that have effects.

    >>> len(dk.new_game(dk.variants.double_fifteen(), 15).boneyard)
    1
    """
    return RuleSet("double_fifteen", [
        r.Seats(2, 15), r.TileSet(15), r.Deal(9),
        r.OpenWithAnyDouble(), r.Star(arms=6), r.Matching(doubles_on=13), r.DrawWhenStuck(2),
        r.OthersDraw(on=15), r.PlayAgain(on=14), r.Spell(on=13), r.Reverse(on=3),
        r.Skip(on=0) if blank_skips else r.SkipAfterDouble(unless=13),
        r.FewestTilesWin(), r.PointsPerRound(1), r.LeadRotates(), r.Rounds(rounds),
    ])  # fmt: skip
