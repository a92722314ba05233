"""Any combination of stock rules either works or is a clear SetupError, if its match can end."""

import random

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
]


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
            house = game.with_rules(rule)
        except dk.SetupError:
            continue
        game = house if seat_counts(house) else game
    players = rng.choice(seat_counts(game))
    if players == 1 or {r.ExactTarget(20), r.MinimumFirstScore(4)} & set(game.rules):
        game = game.with_rules(Weary())  # Its target may be out of reach.
    return game, players


def test_the_list_has_every_stock_rule():
    kinds = {getattr(r, name) for name in r.__all__}
    assert set(map(type, STOCK)) == {kind for kind in kinds if issubclass(kind, dk.Rule)}


@pytest.mark.parametrize("seed", range(60))
def test_a_combination_that_is_accepted_passes_every_check(seed):
    dk.testing.check_variant(*combination(seed), matches=1, seed=seed)
