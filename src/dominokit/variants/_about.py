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
    h.LIGHTEST_HAND_WINS, h.ANTICLOCKWISE, h.FIVE_ROUNDS,
)
_FIVES = (h.INSTANT_TARGET, h.FIRST_SCORE_TEN)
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
        h.ENGINE_DEALT,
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
        h.INSTANT_TARGET, h.EXACT_TARGET),
    "all_threes": about(
        message("All Threes"),
        message("Score whenever the ends add up to a multiple of three."),
        h.NO_SPINNER, h.FIVES_SCORE_TOO, *_FIVES),
    "fives_and_threes": about(
        message("Fives and Threes"),
        message("The ends score for fives and for threes, and only the exact target wins."),
        h.INSTANT_TARGET, h.NO_LAST_TILE_POINT),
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
        h.SIX_ARMS, h.ENGINE_SET_ASIDE, h.DOUBLE_BLANK_FREE,
        rounds=_A_ROUND_A_DOUBLE),
    "sebastopol": about(
        message("Sebastopol"),
        message("Block for four, on a cross that grows from the 6-6."),
        h.ARMS_ANY_TIME, h.SCORE_OPPONENTS_PIPS),
    "latin_partnership": about(
        message("Latin Partnership"),
        message("Block for two pairs, played anticlockwise with every tile dealt."),
        h.SCORE_ALL_PIPS, h.WINNER_LEADS),
    "puerto_rican": about(
        message("Puerto Rican"),
        message("Block for two pairs, in which the winners score every pip left."),
        h.ANTICLOCKWISE, h.SCORE_OPPONENTS_PIPS),
    "cuban": about(
        message("Cuban"),
        message("Block for two pairs with a double-9 set, of which 15 tiles stay unseen."),
        h.PARTNERS_ADD_PIPS, h.HIGHEST_DOUBLE_OPENS_FIRST),
}
