"""Latin America and the Caribbean.

These are block games, and most are for two pairs.
"""

from ... import rules as r
from ..._ruleset.ruleset import RuleSet
from ..._values.messages import message
from .._card import card
from .._options import USUAL_PARTNERS, OptionSpec, sides, usual_sides


@card(
    message("Latin Partnership"),
    message("Block for two pairs, played anticlockwise with every tile dealt."),
    house_rules="score_all_pips winner_leads capicua misdeal_five_doubles",
)
def latin_partnership(
    *, highest: int = 6, hand_size: int = 7, partners: bool = True, target: int = 100
) -> RuleSet:
    """Latin partnership: Block for two pairs, anticlockwise. The 6-6 opens the first round.

    >>> dk.new_game(dk.variants.latin_partnership(), 4).direction
    -1
    """
    return RuleSet("latin_partnership", [
        r.Seats(4, 4), *sides(partners), r.Anticlockwise(), r.TileSet(highest), r.Deal(hand_size),
        r.OpenWithHighestDouble(first_round_only=True), r.Line(), r.Matching(),
        r.FewestPipsWin(), r.ScorePips(), r.LeadRotates(), r.Target(target),
    ])  # fmt: skip


@card(
    message("Cuban"),
    message("Block for two pairs with a double-9 set, of which 15 tiles stay unseen."),
    house_rules="partners_add_pips highest_double_opens_first capicua",
)
def cuban(
    *, highest: int = 9, hand_size: int = 10, partners: bool = True, target: int = 100
) -> RuleSet:
    """Cuban: Block for two pairs with a double-9 set, of which 15 tiles stay unseen.

    >>> len(dk.new_game(dk.variants.cuban(), 4).boneyard)
    15
    """
    return RuleSet("cuban", [
        r.Seats(4, 4), *sides(partners), r.Anticlockwise(), r.TileSet(highest), r.Deal(hand_size),
        r.OpenWithAnyTile(), r.Line(), r.Matching(),
        r.LightestHandWins(), r.ScorePips(), r.WinnerLeads(), r.Target(target),
    ])  # fmt: skip


@card(
    message("Puerto Rican"),
    message("Block for two pairs, in which the winners score every pip left."),
    house_rules="anticlockwise score_opponents_pips capicua misdeal_five_doubles",
)
def puerto_rican(
    *, highest: int = 6, hand_size: int = 7, partners: bool = True, target: int = 200
) -> RuleSet:
    """Puerto Rican: Block for two pairs, in which the winners score every pip that is left.

    >>> dk.new_game(dk.variants.puerto_rican(), 4).sides
    ((0, 2), (1, 3))
    """
    return RuleSet("puerto_rican", [
        r.Seats(4, 4), *sides(partners), r.TileSet(highest), r.Deal(hand_size),
        r.OpenWithHighestDouble(first_round_only=True), r.Line(), r.Matching(),
        r.FewestPipsWin(), r.ScorePips(own="add"), r.LastPlayerLeads(), r.Target(target),
    ])  # fmt: skip


@card(
    message("Quinientos"),
    message("Puerto Rican to 500, with large bonuses for the first rounds and the last tile."),
    house_rules="misdeal_five_doubles",
)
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


@card(
    message("Dominican"),
    message("Block for two pairs, with bonuses for a capicúa and for making others pass."),
    house_rules="double_blank_out capicua_on_equal_ends blocker_against_next strict_target "
    "misdeal_five_doubles",
    bonus=OptionSpec(message("What each bonus is worth; 0 for none."), range(10**9 + 1)),
)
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
        *(kind(bonus) for kind in bonuses if bonus),
        r.WinnerLeads(after_block="lightest"), r.Target(target),
    ])  # fmt: skip


@card(
    message("Brazilian"),
    message("Block for two pairs, in which the last tile decides a score of 1 to 4."),
    house_rules="cruzada_six partners_add_pips misdeal_five_doubles blocker_loses_tie",
)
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


@card(
    message("Jamaican"),
    message("A point a round, and all totals are wiped once every side has one."),
    house_rules="no_wipes key_tile one_all_play_two",
    partners=USUAL_PARTNERS,
)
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


@card(
    message("French"),
    message("A cross on which a number opens only with its double. The lowest total wins."),
    house_rules="misdeal_five_doubles",
)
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
