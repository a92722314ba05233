"""Games that score in play.

The ends of the layout score as the tiles go down. Fives and Threes is a British pub game, Bergen is
European, and the rest are played most in the United States.
"""

from ... import rules as r
from ..._ruleset.ruleset import RuleSet
from ..._values.messages import message
from .._card import card
from .._options import deal, goal, sides


@card(
    message("All Fives"),
    message("Score whenever the ends add up to a multiple of five."),
    house_rules="instant_target first_score_ten true_muggins",
)
def all_fives(
    *,
    highest: int = 6,
    hand_size: int | None = None,
    partners: bool = False,
    target: int | None = None,
) -> RuleSet:
    """All Fives: ends that add up to a multiple of five score. The target is 250 for two, else 200.

    >>> len(dk.new_game(dk.variants.all_fives(), 3).hands[0])
    5
    """
    return RuleSet("all_fives", [
        r.Seats(2, 4), *sides(partners), r.TileSet(highest), deal(hand_size, r.Deal((7, 5))),
        r.OpenWithAnyTile(), r.Line(), r.Spinner(), r.Matching(), r.DrawUntilAble(), r.ScoreEnds(5),
        r.FewestPipsWin(), r.ScorePips(nearest=5), r.WinnerLeads(),
        goal(target, r.Target(200, two_seats=250)),
    ])  # fmt: skip


@card(
    message("Muggins"),
    message("All Fives on a plain line, with only two ends to count."),
    house_rules="score_in_fives instant_target first_score_ten true_muggins",
)
def muggins(
    *,
    highest: int = 6,
    hand_size: int | None = None,
    partners: bool = False,
    target: int | None = None,
) -> RuleSet:
    """Muggins: All Fives with no spinner.

    >>> dk.rules.Spinner() in dk.variants.muggins().rules
    False
    """
    fives = all_fives(highest=highest, hand_size=hand_size, partners=partners, target=target)
    return fives.without(r.Spinner).with_rules(name="muggins")


@card(
    message("Five-Up"),
    message("All Fives with every double a spinner, and one point for each five."),
    house_rules="instant_target exact_target true_muggins",
)
def five_up(
    *, highest: int = 6, hand_size: int = 5, partners: bool = False, target: int = 61
) -> RuleSet:
    """Five-Up: All Fives with every double a spinner, and a point for each five.

    >>> dk.rules.ScoreEnds(5, divide=True) in dk.variants.five_up().rules
    True
    """
    return RuleSet("five_up", [
        r.Seats(2, 4), *sides(partners), r.TileSet(highest), r.Deal(hand_size),
        r.OpenWithAnyTile(), r.Line(), r.Spinner(every_double=True), r.Matching(),
        r.DrawUntilAble(), r.ScoreEnds(5, divide=True),
        r.FewestPipsWin(), r.ScorePips(nearest=5, divide=True), r.WinnerLeads(), r.Target(target),
    ])  # fmt: skip


@card(
    message("All Threes"),
    message("Score whenever the ends add up to a multiple of three."),
    house_rules="no_spinner fives_score_too instant_target first_score_ten true_muggins",
)
def all_threes(
    *,
    highest: int = 6,
    hand_size: int | None = None,
    partners: bool = False,
    target: int | None = None,
) -> RuleSet:
    """All Threes: All Fives with three in the place of five.

    >>> dk.rules.ScoreEnds(3) in dk.variants.all_threes().rules
    True
    """
    return RuleSet("all_threes", [
        r.Seats(2, 4), *sides(partners), r.TileSet(highest), deal(hand_size, r.Deal((7, 5))),
        r.OpenWithAnyTile(), r.Line(), r.Spinner(), r.Matching(), r.DrawUntilAble(), r.ScoreEnds(3),
        r.FewestPipsWin(), r.ScorePips(nearest=3), r.WinnerLeads(),
        goal(target, r.Target(200, two_seats=250)),
    ])  # fmt: skip


@card(
    message("Sniff"),
    message("All Fives in which the empty tips of the spinner count too."),
    house_rules="instant_target first_score_ten true_muggins",
)
def sniff(*, partners: bool = False, target: int | None = None) -> RuleSet:
    """Sniff: All Fives in which empty spinner tips count. The target is 250 for two, else 200.

    >>> len(dk.new_game(dk.variants.sniff(), 3).hands[0])
    6
    """
    return RuleSet("sniff", [
        r.Seats(2, 4), *sides(partners), r.TileSet(6), r.Deal((7, 6, 5)),
        r.OpenWithAnyTile(), r.Line(), r.Spinner(), r.Matching(), r.DrawUntilAble(),
        r.ScoreEnds(5, empty_tips=True), r.FewestPipsWin(), r.ScorePips(nearest=5), r.WinnerLeads(),
        goal(target, r.Target(200, two_seats=250)),
    ])  # fmt: skip


@card(
    message("Seven-Toed Pete"),
    message("All Fives for four, with another turn after every double and every score."),
    house_rules="instant_target true_muggins",
)
def seven_toed_pete(*, partners: bool = False, target: int = 61) -> RuleSet:
    """Seven-Toed Pete: All Fives for four, with a fresh turn after every double and every score.

    >>> len(dk.new_game(dk.variants.seven_toed_pete(), 4).boneyard)
    0
    """
    return RuleSet("seven_toed_pete", [
        r.Seats(4, 4), *sides(partners), r.TileSet(6), r.Deal(7),
        r.OpenWithAnyDouble(or_multiple=5), r.Line(), r.Spinner(), r.Matching(), r.DrawUntilAble(),
        r.ScoreEnds(5, divide=True), r.PlayAgainAfterScore(5),
        r.FewestPipsWin(), r.ScorePips(nearest=5, divide=True), r.LeadRotates(), r.Target(target),
    ])  # fmt: skip


@card(
    message("Fives and Threes"),
    message("The ends score for fives and for threes, and only the exact target wins."),
    house_rules="instant_target no_last_tile_point true_muggins",
)
def fives_and_threes(
    *, highest: int = 6, hand_size: int | None = None, partners: bool = False, target: int = 61
) -> RuleSet:
    """Fives and Threes: no draw, a point for each five and each three, and exactly 61 wins.

    >>> game = dk.variants.fives_and_threes()
    >>> state = dk.new_game(game, 2, hands=[["6-6", "1-0"], ["6-3"]], leader=0)
    >>> dk.apply(state, dk.parse_move(state, "6-6")).scores
    (4, 0)
    """
    return RuleSet("fives_and_threes", [
        r.Seats(2, 8), *sides(partners), r.TileSet(highest), deal(hand_size, r.Deal((7, 5))),
        r.OpenWithAnyTile(), r.Line(), r.Matching(),
        r.ScoreEnds(5, divide=True), r.ScoreEnds(3, divide=True), r.ScoreLastTile(1),
        r.WholeSideGoesOut(), r.FewestPipsWin(), r.PointsPerRound(0), r.LeadRotates(),
        r.ExactTarget(target),
    ])  # fmt: skip


@card(
    message("Bergen"),
    message("Score by making both ends of the line show the same number."),
    house_rules="reserve_two fewest_tiles_win one_point_a_round",
)
def bergen(
    *,
    highest: int = 6,
    hand_size: int | None = None,
    partners: bool = False,
    target: int | None = None,
) -> RuleSet:
    """Bergen: score by making both ends equal. The target is 15 for two seats, else 10.

    >>> len(dk.new_game(dk.variants.bergen(), 4).hands[0])
    5
    """
    return RuleSet("bergen", [
        r.Seats(2, 4), *sides(partners), r.TileSet(highest), deal(hand_size, r.Deal((6, 6, 5))),
        r.OpenWithHighestDouble(), r.Line(), r.Matching(), r.DrawUntilAble(), r.ScoreEqualEnds(),
        r.FewestPipsWin(), r.PointsPerRound(2), r.WinnerLeads(),
        goal(target, r.Target(10, two_seats=15)),
    ])  # fmt: skip
