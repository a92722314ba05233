"""The games of Russia and its neighbours, and of Indonesia."""

from .. import rules as r
from .._ruleset.ruleset import RuleSet
from .._values.checks import flag
from ._options import card, sides, usual_sides

_LOWEST_DOUBLE = "1-1 2-2 3-3 4-4 5-5 6-6 0-0"


@card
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


@card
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


@card
def gaple(*, partners: bool = False, discard: bool = False, target: int = 100) -> RuleSet:
    """Gaple: Block for four with penalties. With ``discard``, a stuck seat puts a tile aside.

    >>> dk.rules.PlayOrDiscard() in dk.variants.gaple(discard=True).rules
    True
    """
    return RuleSet("gaple", [
        r.Seats(4, 4), *sides(partners), r.TileSet(6), r.Deal(7), r.Misdeal(doubles=6),
        r.OpenWithHighestDouble(first_round_only=True, then_double=True), r.Line(), r.Matching(),
        *([r.PlayOrDiscard()] if flag(discard, "discard") else [r.FewestPipsWin(), r.LosersPay()]),
        r.WinnerLeads(after_block="lightest"), r.Target(target, ties_share=True),
    ])  # fmt: skip
