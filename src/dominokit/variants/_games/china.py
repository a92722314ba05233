"""China.

Dominoes began in China, whose set has 32 tiles and no blanks. The scores are payments between the
players, so they add up to 0.
"""

from ... import rules as r
from ..._ruleset.ruleset import RuleSet
from ..._values.messages import message
from .._card import card

_CIVIL = "6-6 1-1 4-4 3-1 5-5 3-3 2-2 6-5 6-4 6-1 5-1"
_MILITARY = "6-3=5-4 6-2=5-3 5-2=4-3 4-2 4-1=3-2 2-1"
_FAMILIES = ("6-6 6-3 5-4", "1-1 6-2 5-3", "4-4 5-2 4-3", "3-1 4-1 3-2")


@card(
    message("Jie Long"),
    message("Match the one open end or discard, and pay everybody the pips that you discarded."),
)
def jie_long(*, rounds: int = 4) -> RuleSet:
    """Jie Long: a line with one open end and the Chinese set. A stuck seat discards, and pays.

    >>> [len(dk.new_game(dk.variants.jie_long(), seats).hands[0]) for seats in (2, 3, 4)]
    [16, 10, 8]
    """
    return RuleSet("jie_long", [
        r.Seats(2, 4), r.Anticlockwise(), r.ChineseSet(), r.Deal({2: 16, 3: 10, 4: 8}),
        r.OpenWithAnyTile(), r.ChooseEnd(), r.Matching(),
        r.PlayOrDiscard(payments=True, leader_wins_ties=True),
        r.WinnerLeads(after_block="lightest"), r.Rounds(rounds),
    ])  # fmt: skip


@card(
    message("Tien Gow"),
    message("Lead single tiles or combinations. Whoever takes the last trick is paid by the rest."),
    house_rules="no_early_death",
)
def tien_gow(*, rounds: int = 8) -> RuleSet:
    """Tien Gow: tricks of one to four Chinese tiles, in which the last trick wins the round.

    >>> dk.new_game(dk.variants.tien_gow(), 4).boneyard
    ()
    """
    return RuleSet("tien_gow", [
        r.Seats(4, 4), r.Anticlockwise(), r.ChineseSet(), r.Deal(8), r.Suits([_CIVIL, _MILITARY]),
        r.BeatOrDiscard(families=_FAMILIES, supreme="4-2 2-1", early_death=True), r.ScoreStacks(),
        r.WinnerLeads(after_block="lightest"), r.Rounds(rounds),
    ])  # fmt: skip
