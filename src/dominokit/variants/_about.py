"""Each built-in game's entry in a menu. House rules are applied in the order given here."""

from typing import NamedTuple

from .._values.checks import MAX_HIGHEST
from .._values.messages import message
from . import _house_rules as h
from ._changes import HouseRule
from ._signatures import Meaning


class About(NamedTuple):
    title: str
    summary: str
    house_rules: tuple[HouseRule, ...]
    options: dict[str, Meaning]


def about(title: str, summary: str, *house_rules: HouseRule, **options: Meaning) -> About:
    """An entry. ``options`` explains the keywords that not all games mean alike."""
    return About(title, summary, house_rules, options)


# fmt: off
_BLOCK = (
    h.HIGHEST_DOUBLE_OPENS, h.SMALLER_HANDS, h.SCORE_ALL_PIPS, h.SUBTRACT_OWN_PIPS,
    h.LIGHTEST_HAND_WINS, h.ANTICLOCKWISE, h.FIVE_ROUNDS, h.MISDEAL, h.NO_DOUBLE_BLANK, h.CALL_LAST,
)
_FIVES = (h.INSTANT_TARGET, h.FIRST_SCORE_TEN, h.TRUE_MUGGINS)
_USUAL_SIDES = Meaning(
    message("Whether four play as two pairs. The usual way is pairs with four seats only."))
_A_ROUND_A_DOUBLE = Meaning(
    message("How many rounds the match lasts. The usual number is one for each double."),
    range(1, MAX_HIGHEST + 2),
)

ABOUT = {
    "block": about(
        message("Block"),
        message("Match an end of the line or pass, and be the first to play out."),
        *_BLOCK),
    "draw": about(
        message("Draw"),
        message("Match an end of the line. A player who cannot play draws one tile."),
        h.DRAW_UNTIL_ABLE, h.DRAW_TWO, h.RESERVE_TWO, h.DRAW_FREELY, *_BLOCK,
        wild_blanks=Meaning(message("A blank joins any number."))),
    "all_fives": about(
        message("All Fives"),
        message("Score whenever the ends add up to a multiple of five."),
        *_FIVES),
    "mexican_train": about(
        message("Mexican Train"),
        message("Each player builds a train, and all share one more. The lowest total wins."),
        h.FIRST_TURN_CHAIN, h.FREE_PLAY_AFTER_DOUBLE, h.NO_DOUBLE_OUT, h.DOUBLE_BLANK_FIFTY,
        h.ENGINE_DEALT, h.FINISH_FIRST_TURNS, h.OWN_TRAIN_FIRST, h.SPARE_OWN_DOUBLE,
        h.OUT_TAKES_TEN_OFF,
        rounds=_A_ROUND_A_DOUBLE),
    "double_fifteen": about(
        message("Double-15"),
        message("A game for a crowd on six arms, with spells, skips and reverses."),
        h.DRAW_ONE, h.NO_SPELLS, h.FIRST_TO_THREE,
        blank_skips=Meaning(message("Leaving a blank skips the next player; a double does not."))),
    "muggins": about(
        message("Muggins"),
        message("All Fives on a plain line, with only two ends to count."),
        h.SCORE_IN_FIVES, *_FIVES),
    "five_up": about(
        message("Five-Up"),
        message("All Fives with every double a spinner, and one point for each five."),
        h.INSTANT_TARGET, h.EXACT_TARGET, h.TRUE_MUGGINS),
    "all_threes": about(
        message("All Threes"),
        message("Score whenever the ends add up to a multiple of three."),
        h.NO_SPINNER, h.FIVES_SCORE_TOO, *_FIVES),
    "fives_and_threes": about(
        message("Fives and Threes"),
        message("The ends score for fives and for threes, and only the exact target wins."),
        h.INSTANT_TARGET, h.NO_LAST_TILE_POINT, h.TRUE_MUGGINS),
    "bergen": about(
        message("Bergen"),
        message("Score by making both ends of the line show the same number."),
        h.RESERVE_TWO, h.FEWEST_TILES_WIN, h.ONE_POINT_A_ROUND),
    "matador": about(
        message("Matador"),
        message("Halves join when they add up to seven, and four tiles go anywhere."),
        h.DRAW_FREELY, h.HIGHEST_DOUBLE_OPENS),
    "chicken_foot": about(
        message("Chicken Foot"),
        message("Every double needs three toes before play goes on. The lowest total wins."),
        h.SIX_ARMS, h.ENGINE_SET_ASIDE, h.DOUBLE_BLANK_FREE, h.MORE_SEATS, h.DOWN_AND_UP,
        rounds=_A_ROUND_A_DOUBLE),
    "sebastopol": about(
        message("Sebastopol"),
        message("Block for four, on a cross that grows from the 6-6."),
        h.ARMS_ANY_TIME, h.SCORE_OPPONENTS_PIPS),
    "latin_partnership": about(
        message("Latin Partnership"),
        message("Block for two pairs, played anticlockwise with every tile dealt."),
        h.SCORE_ALL_PIPS, h.WINNER_LEADS, h.CAPICUA, h.MISDEAL),
    "puerto_rican": about(
        message("Puerto Rican"),
        message("Block for two pairs, in which the winners score every pip left."),
        h.ANTICLOCKWISE, h.SCORE_OPPONENTS_PIPS, h.CAPICUA, h.MISDEAL),
    "cuban": about(
        message("Cuban"),
        message("Block for two pairs with a double-9 set, of which 15 tiles stay unseen."),
        h.PARTNERS_ADD_PIPS, h.HIGHEST_DOUBLE_OPENS_FIRST, h.CAPICUA),
    "dominican": about(
        message("Dominican"),
        message("Block for two pairs, with bonuses for a capicúa and for making others pass."),
        h.DOUBLE_BLANK_OUT, h.CAPICUA_ON_EQUAL_ENDS, h.BLOCKER_AGAINST_NEXT, h.STRICT_TARGET,
        h.MISDEAL,
        bonus=Meaning(message("What each bonus is worth; 0 for none."), range(10**9 + 1))),
    "quinientos": about(
        message("Quinientos"),
        message("Puerto Rican to 500, with large bonuses for the first rounds and the last tile."),
        h.MISDEAL),
    "brazilian": about(
        message("Brazilian"),
        message("Block for two pairs, in which the last tile decides a score of 1 to 4."),
        h.CRUZADA_SIX, h.PARTNERS_ADD_PIPS, h.MISDEAL),
    "jamaican": about(
        message("Jamaican"),
        message("A point a round, and all totals are wiped once every side has one."),
        h.NO_WIPES,
        partners=_USUAL_SIDES),
    "french": about(
        message("French"),
        message("A cross on which a number opens only with its double. The lowest total wins."),
        h.MISDEAL),
    "kozel": about(
        message("Kozel"),
        message("Draw until you can play. The losers add their pips, and the lowest total wins."),
        h.DRAW_ONE,
        partners=_USUAL_SIDES),
    "telephone": about(
        message("Telephone"),
        message("All Fives to 365, in which only the ends score from 300 on."),
        h.INSTANT_TARGET, h.TRUE_MUGGINS),
    "gaple": about(
        message("Gaple"),
        message("Block for four, opened with a double. The lowest total wins."),
        h.DOUBLE_BLANK_OPENS_FIRST, h.MISDEAL,
        discard=Meaning(message("A player who cannot play discards a tile, and pays its pips."))),
    "sniff": about(
        message("Sniff"),
        message("All Fives in which the empty tips of the spinner count too."),
        *_FIVES),
    "seven_toed_pete": about(
        message("Seven-Toed Pete"),
        message("All Fives for four, with another turn after every double and every score."),
        h.INSTANT_TARGET, h.TRUE_MUGGINS),
    "cross": about(
        message("Cross"),
        message("Draw on the four arms of the highest double."),
        h.DRAW_UNTIL_ABLE, h.ARMS_ANY_TIME),
    "maltese_cross": about(
        message("Maltese Cross"),
        message("A cross on which every arm needs a double before play goes on."),
        h.RESERVE_TWO, h.DRAW_UNTIL_ABLE),
    "tiddly_wink": about(
        message("Tiddly-Wink"),
        message("A quick game for a crowd, with three tiles each and one open end."),
        h.FEWEST_TILES_WIN,
        target=Meaning(
            message("How many rounds a player must win. The usual match is a single round."),
            range(1, 10**9 + 1))),
    "texas_42": about(
        message("Texas 42"),
        message("Two pairs bid for the 42 points in seven tricks, and the bidder names trumps."),
        h.MISDEAL,
        scoring=Meaning(message("Whether a round scores marks or the points that were taken.")),
        target=Meaning(
            message("The total that wins the match. The usual one is 7 marks or 250 points."),
            range(1, 10**9 + 1)),
        all_pass=Meaning(
            message("Whether the dealer is forced to bid after three passes, or may throw in.")),
        nello=Meaning(
            message("After a bid of 42 or more, the bidder may play to lose every trick.")),
        sevens=Meaning(
            message("After a bid of 42 or more, the bidder may play for the tiles nearest to 7.")),
        plunge=Meaning(
            message("A player with four doubles may bid four marks; the partner names trumps."))),
    "moon": about(
        message("Moon"),
        message("Three players bid for tricks, and the bidder takes the one tile left over."),
        h.MISDEAL,
        floor=Meaning(
            message("The match also ends when a total has sunk to this."), range(-(10**9), 0))),
}
