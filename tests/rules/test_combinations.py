"""Any combination of stock rules either works or is a clear SetupError, if its match can end."""

import random
import warnings

import attrs
import pytest

import dominokit as dk
from dominokit import rules as r
from tests.support import GAMES, seat_counts

STOCK = [
    *(r.Seats(1, 5), r.Partners(), r.Anticlockwise(), r.TileSet(4), r.TileSet(9)),
    *(r.Deal(3), r.Deal((9, 5), capped=True), r.OpenWithAnyTile(), r.OpenWithHighestDouble()),
    *(r.OpenWithAnyDouble(), r.OpenWithEngine(), r.OpenWithEngine(dealt=True), r.Line()),
    *(r.Star(1), r.Star(5), r.Trains(), r.Spinner(), r.Spinner(every_double=True)),
    *(r.ChickenFoot(), r.Matching(doubles_on=2), r.Matadors(), r.WildBlanks(), r.DoublesInLine()),
    *(r.StartAllArms(), r.CoverDoubles(), r.CoverDoubles(free_play=True), r.MarkOnPass()),
    *(r.FirstTurnChain(), r.NoDoubleOut(), r.DrawWhenStuck(3), r.DrawUntilAble(), r.DrawFreely()),
    *(r.Reserve(2), r.OthersDraw(on=1), r.PlayAgain(on=2), r.Reverse(on=3), r.Skip(on=0)),
    *(r.SkipAfterDouble(), r.Spell(on=4), r.ScoreEnds(4), r.ScoreEqualEnds(), r.ScoreLastTile(1)),
    *(r.WholeSideGoesOut(), r.FewestPipsWin(ties_share=True), r.LightestHandWins()),
    *(r.FewestTilesWin(), r.ScorePips(own="subtract"), r.PenaltyPips(), r.PointsPerRound(2)),
    *(r.TileValue(dk.Tile(0, 0), 50), r.MinimumFirstScore(4), r.LeadRotates(), r.WinnerLeads()),
    *(r.LastPlayerLeads(), r.Target(20), r.InstantTarget(20), r.ExactTarget(20), r.Rounds(2)),
    *(r.Partners(if_four=True), r.LeaveOut("1-0 2-2"), r.Misdeal(doubles=5, suit=7)),
    *(r.OpenWithFirstOf("2-1 1-1", first_round_only=True, then_double=True), r.ReopenAfterTie()),
    *(r.OpenWithHighestDouble(or_turn_up=True), r.OpenWithAnyDouble(or_multiple=3)),
    *(r.OpenWithEngine(and_up=True), r.PartnerMayOpen(), r.Line(one_end=True), r.DoubleFirst()),
    *(r.StartAllArms(then_doubles=True), r.Spinner(first_covered=True), r.OwnTrainFirst()),
    *(r.MarkOnPass(spare_own_double=True), r.FinishFirstTurns(), r.PlayAgainAfterDouble()),
    *(r.PlayAgainAfterScore(4), r.CallLast(), r.ClaimScores(most=4), r.PlayOrDiscard()),
    *(r.ScoreEnds(3, empty_tips=True, skip_opening=True), r.ScoreOpeningTile("3-3", 5, below=9)),
    *(r.OpeningPassBonus(3), r.RunOfPasses(3), r.RunOfPasses(2, penalty=True), r.PassPenalty(1)),
    *(r.BlockerAgainstNext(), r.LightestHandWins(leader_wins_ties=True), r.Wipe(), r.TieBonus(2)),
    *(r.LosersPay(double_held=True, double_out=True, carry_ties=True, hang_below=9), r.Capicua(4)),
    *(r.GoingOutBonus(2), r.GoingOutBonus(3, tile="double", both_ends=True), r.RoundBonus((4, 2))),
    *(r.ScorePips(nearest=3, round_up=True), r.TileValue("1-1", 9, alone=True), r.StrictTarget(20)),
    *(r.WinnerLeads(after_block="lightest"), r.WinnerLeads(after_block="blocker")),
    *(r.Target(20, ties_share=True), r.LowestWins(), r.HighestWins()),
]
STOCK += [
    *(r.Tricks(), r.FollowSuit(), r.Auction((3, 5, 42), step=42), r.Trumps(), r.Widow()),
    *(r.Nello(least=5), r.Sevens(least=5), r.Plunge(doubles=2), r.Count(multiple=3)),
    *(r.ScoreMarks(), r.ScoreCount(), r.ScoreBid(), r.BiddersTarget(20, floor=-20)),
]
STOCK += [
    *(r.Teams(2), r.Copies(2), r.Copies(4, of="0-0 3-3 2-1"), r.ChineseSet(), r.Deal({2: 6, 4: 5})),
    *(r.ChooseEnd(), r.PartnersExchange(), r.PlaySecondDouble(), r.BlockerLosesTie(), r.KeyTile(9)),
    *(r.PlayOrDiscard(payments=True, leader_wins_ties=True), r.ScoreStacks(), r.Wipe(one_all=1)),
    *(r.Suits(["3-3 2-1=3-1", "4-4 4-1"], trumps="1-1 2-2"), r.BeatOrDiscard(families=["3-3 2-1"])),
    *(r.Nello(least=5, doubles="low"), r.Widow(size=2, keep=3), r.ScoreMarks(mark=5)),
]
# Under these, a target may be out of reach.
ENDLESS = (
    r.ScoreBid,
    r.ScoreStacks,
    r.ExactTarget,
    r.MinimumFirstScore,
    r.Wipe,
    r.PassPenalty,
    r.RunOfPasses,
    r.StrictTarget,
)


@attrs.frozen
class Weary(dk.Rule):
    def after_round(self, table, result):
        if table.round == 9:
            table.end_match([0])


def combination(seed):
    """A short match of some game with some stock rules, less those that it refuses."""
    rng = random.Random(seed)
    game = dk.variants.get(rng.choice(GAMES))
    for rule in [rng.choice([r.Rounds(2), r.Target(20)]), *rng.sample(STOCK, rng.randint(2, 9))]:
        try:
            with warnings.catch_warnings(action="ignore", category=dk.RuleWarning):
                house = game.with_rules(rule)
        except dk.SetupError:
            continue
        game = house if seat_counts(house) else game
    players = rng.choice(seat_counts(game))
    if players == 1 or any(isinstance(rule, ENDLESS) for rule in game.rules):
        game = game.with_rules(Weary())
    return game, players


def test_the_list_has_every_stock_rule():
    kinds = {getattr(r, name) for name in r.__all__}
    assert set(map(type, STOCK)) == {kind for kind in kinds if issubclass(kind, dk.Rule)}


@pytest.mark.parametrize("seed", range(36))
@pytest.mark.slow
def test_a_combination_that_is_accepted_passes_every_check(seed):
    dk.testing.check_variant(*combination(seed), matches=1, seed=seed)
