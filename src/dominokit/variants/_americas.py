"""The block games of the Caribbean and Brazil, all played anticlockwise."""

from .. import rules as r
from .._ruleset.ruleset import RuleSet
from .._values.checks import whole
from ._options import card, usual_sides


@card
def dominican(*, bonus: int = 25, target: int = 200) -> RuleSet:
    """Dominican: Block for two pairs, with a ``bonus`` for a capicúa and for making seats pass.

    >>> dk.rules.Capicua(30) in dk.variants.dominican(bonus=30).rules
    True
    """
    bonuses = (r.Capicua, r.RunOfPasses, r.OpeningPassBonus)
    return RuleSet("dominican", [
        r.Seats(4, 4), r.Partners(), r.Anticlockwise(), r.TileSet(6), r.Deal(7),
        r.OpenWithHighestDouble(first_round_only=True), r.Line(), r.Matching(),
        r.LightestHandWins(leader_wins_ties=True), r.ScorePips(own="add"),
        *(kind(bonus) for kind in bonuses if whole(bonus, "bonus", 0, 10**9)),
        r.WinnerLeads(after_block="lightest"), r.Target(target),
    ])  # fmt: skip


@card
def quinientos(*, target: int = 500) -> RuleSet:
    """Quinientos, or Puerto Rican 500: large bonuses for the first rounds and for the last tile.

    >>> dk.rules.GoingOutBonus(100, tile="0-0") in dk.variants.quinientos().rules
    True
    """
    return RuleSet("quinientos", [
        r.Seats(4, 4), r.Partners(), r.Anticlockwise(), r.TileSet(6), r.Deal(7),
        r.OpenWithHighestDouble(first_round_only=True), r.Line(), r.Matching(),
        r.FewestPipsWin(), r.ScorePips(own="add"), r.RoundBonus((100, 75, 50, 25)),
        r.Capicua(100, equal_ends=True), r.GoingOutBonus(100, tile="0-0"),
        r.LastPlayerLeads(), r.Target(target),
    ])  # fmt: skip


@card
def brazilian(*, target: int = 6) -> RuleSet:
    """Brazilian: Block for two pairs, in which the last tile decides a score of 1 to 4.

    >>> dk.rules.Misdeal(doubles=4) in dk.variants.brazilian().rules
    True
    """
    return RuleSet("brazilian", [
        r.Seats(4, 4), r.Partners(), r.Anticlockwise(), r.TileSet(6), r.Deal(7),
        r.Misdeal(doubles=4), r.OpenWithHighestDouble(first_round_only=True), r.ReopenAfterTie(),
        r.Line(), r.Matching(), r.LightestHandWins(), r.PointsPerRound(1),
        r.GoingOutBonus(1, tile="double"), r.GoingOutBonus(2, tile="double", both_ends=True),
        r.Capicua(2), r.TieBonus(1), r.WinnerLeads(after_block="lightest"), r.Target(target),
    ])  # fmt: skip


@card
def jamaican(*, partners: bool | None = None, target: int = 6) -> RuleSet:
    """Jamaican: a point a round, and all totals are wiped once every side has one.

    ``partners=None`` means partners with four seats, and lone seats otherwise.

    >>> [len(dk.new_game(dk.variants.jamaican(), seats).hands[0]) for seats in (2, 3, 4)]
    [14, 9, 7]
    """
    return RuleSet("jamaican", [
        r.Seats(2, 4), *usual_sides(partners), r.Anticlockwise(),
        r.TileSet(6), r.LeaveOut("0-0", players=3), r.Deal((14, 9, 7)),
        r.OpenWithHighestDouble(first_round_only=True), r.ReopenAfterTie(),
        *([] if partners is False else [r.PartnerMayOpen()]), r.Line(), r.Matching(),
        r.LightestHandWins(), r.PointsPerRound(1), r.TieBonus(1, once=True), r.Wipe(),
        r.WinnerLeads(after_block="lightest"), r.Target(target),
    ])  # fmt: skip


@card
def french(*, target: int = 100) -> RuleSet:
    """French: Jamaica's penalty game on a cross, where a number opens only with its double.

    >>> [str(move) for move in dk.legal_moves(dk.new_game(dk.variants.french(), 4))]
    ['0-0']
    """
    return RuleSet("french", [
        r.Seats(4, 4), r.Anticlockwise(), r.TileSet(6), r.Deal(7),
        r.OpenWithFirstOf("0-0", first_round_only=True, then_double=True), r.ReopenAfterTie(),
        r.Star(arms=4), r.StartAllArms(), r.Matching(), r.DoubleFirst(),
        r.PassPenalty(10, every=3), r.RunOfPasses(10, penalty=True),
        r.LightestHandWins(), r.LosersPay(double_held=True, double_out=True),
        r.WinnerLeads(after_block="lightest"), r.Target(target, ties_share=True),
    ])  # fmt: skip
