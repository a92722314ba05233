"""Russia, the Caucasus and Indonesia.

Kozel is a drawing game, Telephone scores in play, and Gaple is a block game.
"""

from ... import rules as r
from ..._ruleset.ruleset import RuleSet
from ..._values.messages import message
from .._card import card
from .._options import USUAL_PARTNERS, OptionSpec, sides, usual_sides

_LOWEST_DOUBLE = "1-1 2-2 3-3 4-4 5-5 6-6 0-0"


@card(
    message("Kozel"),
    message("Draw until you can play. The losers add their pips, and the lowest total wins."),
    house_rules="draw_one two_doubles",
    partners=USUAL_PARTNERS,
)
def kozel(*, partners: bool | None = None, target: int = 101) -> RuleSet:
    """Kozel, or Goat: a drawing game in which the losers add their own pips.

    ``partners=None`` means partners with four seats, and lone seats otherwise.

    >>> dk.new_game(dk.variants.kozel(), 4).sides
    ((0, 2), (1, 3))
    """
    return RuleSet("kozel", [
        r.Seats(2, 4), *usual_sides(partners), r.TileSet(6), r.Deal(7),
        r.Misdeal(doubles=5), r.Misdeal(suit=6),
        r.OpenWithFirstOf(_LOWEST_DOUBLE, first_round_only=True), r.Line(), r.Matching(),
        r.DrawUntilAble(), r.FewestPipsWin(), r.TileValue("0-0", 25, alone=True),
        r.LosersPay(carry_ties=True, hang_below=13),
        r.WinnerLeads(after_block="blocker"), r.Target(target, ties_share=True),
    ])  # fmt: skip


@card(
    message("Telephone"),
    message("All Fives to 365, in which only the ends score from 300 on."),
    house_rules="instant_target true_muggins",
)
def telephone(*, partners: bool = False, target: int = 365) -> RuleSet:
    """Telephone: All Fives in which only the count of the ends scores from 300 on.

    >>> dk.rules.Spinner(first_covered=True) in dk.variants.telephone().rules
    True
    """
    return RuleSet("telephone", [
        r.Seats(2, 4), *sides(partners), r.TileSet(6), r.Deal(7),
        r.OpenWithFirstOf(f"3-2 {_LOWEST_DOUBLE}", otherwise="lightest", first_round_only=True),
        r.Line(), r.Spinner(first_covered=True), r.Matching(), r.DrawUntilAble(),
        r.ScoreEnds(5, skip_opening=True),
        r.ScoreOpeningTile("5-5", 10, first_round=False, below=300),
        r.FewestPipsWin(), r.ScorePips(nearest=5, round_up=True, up_to=300),
        r.WinnerLeads(after_block="lightest"), r.Target(target),
    ])  # fmt: skip


@card(
    message("Gaple"),
    message("Block for four, opened with a double. The lowest total wins."),
    house_rules="double_blank_opens_first misdeal_five_doubles",
    discard=OptionSpec(message("A player who cannot play discards a tile, and pays its pips.")),
)
def gaple(*, partners: bool = False, discard: bool = False, target: int = 100) -> RuleSet:
    """Gaple: Block for four with penalties. With ``discard``, a stuck seat puts a tile aside.

    >>> dk.rules.PlayOrDiscard() in dk.variants.gaple(discard=True).rules
    True
    """
    return RuleSet("gaple", [
        r.Seats(4, 4), *sides(partners), r.TileSet(6), r.Deal(7), r.Misdeal(doubles=6),
        r.OpenWithHighestDouble(first_round_only=True, then_double=True), r.Line(), r.Matching(),
        *([r.PlayOrDiscard()] if discard else [r.FewestPipsWin(), r.LosersPay()]),
        r.WinnerLeads(after_block="lightest"), r.Target(target, ties_share=True),
    ])  # fmt: skip
