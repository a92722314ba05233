"""Every house rule that a menu can offer, by its key. A card lists the keys that suit its game.

Users store the keys, so a released key keeps its meaning for good. Only ``info`` imports this file,
since it loads most of the stock rules.
"""

from math import gcd

from .. import rules as r
from .._ruleset.parameters import find, highest_of
from .._ruleset.ruleset import RuleSet
from .._values.errors import SetupError
from .._values.messages import message
from .._values.tiles import Tile
from ._house_rule import ahead_of, amend, drop, house


def _target(game: RuleSet) -> tuple[int, int | None]:
    """The game's target, and the one for two seats if that differs."""
    for rule in game.rules:
        if isinstance(rule, r.ExactTarget):
            return rule.points, None
        if isinstance(rule, r.Target | r.InstantTarget):
            return rule.points, rule.two_seats
    raise SetupError("the game has no target")


def _instant(game: RuleSet) -> RuleSet:
    points, two_seats = _target(game)
    return game.with_rules(r.InstantTarget(points, two_seats=two_seats))


def _exact(game: RuleSet) -> RuleSet:
    return game.with_rules(r.ExactTarget(_target(game)[0]))


def _to_61(game: RuleSet) -> RuleSet:
    """Play to 61, unless the caller gave ``target=``. Only the default one has ``two_seats``."""
    target = find(game.rules, r.Target)
    return game.with_rules(r.Target(61)) if target and target.two_seats else game


def _strict(game: RuleSet) -> RuleSet:
    return game.with_rules(r.StrictTarget(_target(game)[0]))


def _blank_out(game: RuleSet) -> RuleSet:
    """Add a bonus for going out with the 0-0, worth as much as the game's capicúa or else 25."""
    capicua = find(game.rules, r.Capicua)
    return game.with_rules(r.GoingOutBonus(capicua.points if capicua else 25, tile="0-0"))


def _down_and_up(game: RuleSet) -> RuleSet:
    return game.with_rules(r.Rounds(2 * highest_of(game.rules) + 1))


def _claims(game: RuleSet) -> RuleSet:
    """Add ``ClaimScores``, with a claim for every score that one play could make.

    ``count`` is the most that the ends could add up to: the highest doubles on as many ends as
    possible, and the highest number on the rest. ``most`` is what that would score, and every score
    is a multiple of ``step``.
    """
    highest, spinner = highest_of(game.rules), find(game.rules, r.Spinner)
    ends = 2 if spinner is None else 2 * highest + 4 if spinner.every_double else 4
    doubles = min(ends, highest + 1)
    count = doubles * (2 * highest + 1 - doubles) + (ends - doubles) * highest
    counts = [rule for rule in game.rules if isinstance(rule, r.ScoreEnds)]
    steps = [1 if rule.divide else rule.multiple for rule in counts]
    most = sum(count // rule.multiple * step for rule, step in zip(counts, steps, strict=True))
    if last := find(game.rules, r.ScoreLastTile):
        most, steps = most + last.points, [*steps, last.points]
    step = gcd(*steps)
    return game.with_rules(r.ClaimScores(most=min(max(most, step), 1000), step=step))


# fmt: off
HOUSE_RULES = {rule.key: rule for rule in [

# The deal and the opening
house(
    "smaller_hands", message("Two players get 7 tiles each, three get 6, and more get 5."),
    r.Deal((7, 6, 5))),
house(
    "more_seats", message("Up to 16 may play, if the set is large enough."),
    r.Seats(2, 16)),
house(
    "no_double_blank", message("The 0-0 is left out of the set."),
    r.LeaveOut("0-0")),
house(
    "two_sets", message("Two sets are shuffled together."),
    r.Copies(2)),
house(
    "partners_exchange",
    message("Four play as two pairs. Before the opening, all choose a tile at the same instant, "
            "and give it to their partner."),
    r.Partners(), r.PartnersExchange()),
house(
    "misdeal_five_doubles", message("A hand with five doubles or more is a misdeal."),
    r.Misdeal(doubles=5)),
house(
    "anticlockwise", message("Play runs anticlockwise."),
    r.Anticlockwise()),
house(
    "highest_double_opens",
    message("The highest double dealt must open, or with no double the heaviest tile."),
    r.OpenWithHighestDouble()),
house(
    "highest_double_opens_first", message("The highest double dealt opens the first round."),
    r.OpenWithHighestDouble(first_round_only=True)),
house(
    "engine_dealt",
    message("The engine is dealt with the other tiles, and players draw until it is found."),
    amend(r.OpenWithEngine, dealt=True)),
house(
    "engine_set_aside", message("The opening double is set aside before the shuffle."),
    amend(r.OpenWithEngine, dealt=False)),
house(
    "double_blank_opens_first", message("The 0-0 opens the first round."),
    r.OpenWithFirstOf("0-0", first_round_only=True, then_double=True)),
house(
    "down_and_up", message("The rounds go down to the 0-0, and then up again."),
    amend(r.OpenWithEngine, and_up=True), _down_and_up),
house(
    "winner_leads", message("The player who went out leads the next round."),
    r.WinnerLeads()),

# The layout
house(
    "no_spinner", message("There is no spinner."),
    drop(r.Spinner)),
house(
    "six_arms", message("The opening double has six arms."),
    amend(r.Star, arms=6)),
house(
    "arms_any_time", message("The arms of the opening double may be started at any time."),
    drop(r.StartAllArms)),
house(
    "no_spells", message("There are no spells."),
    drop(r.Spell)),
house(
    "first_turn_chain",
    message("On their first turn, players lay as long a chain as they like on their own train."),
    r.FirstTurnChain()),
house(
    "finish_first_turns",
    message("Players lay a chain on their first turn, and all get that turn even if one goes out."),
    r.FirstTurnChain(), r.FinishFirstTurns()),
house(
    "own_train_first", message("Players must start their own train before they play elsewhere."),
    r.OwnTrainFirst()),
house(
    "spare_own_double", message("Failing to cover one's own double does not mark one's train."),
    amend(r.MarkOnPass, spare_own_double=True)),
house(
    "free_play_after_double",
    message("The tile after a double may go on any open train. Open doubles are then covered, "
            "oldest first."),
    amend(r.CoverDoubles, free_play=True)),
house(
    "no_double_out", message("Nobody may go out on a double."),
    r.NoDoubleOut()),
house(
    "two_doubles",
    message("After a double, a player may also play the double that fits the other end."),
    r.PlaySecondDouble()),

# Tricks
house(
    "nello_doubles_high",
    message("Nello is allowed, and in it each double is the highest tile of its own number."),
    r.Nello(doubles="high")),
house(
    "nello_doubles_low",
    message("Nello is allowed, and in it each double is the lowest tile of its own number."),
    r.Nello(doubles="low")),
house(
    "no_early_death", message("A player with no stack may still win the last trick."),
    amend(r.BeatOrDiscard, early_death=False)),

# Drawing
house(
    "draw_until_able", message("A player who cannot play draws until able to."),
    r.DrawUntilAble()),
house(
    "draw_one", message("A player who cannot play draws only one tile."),
    r.DrawWhenStuck(1)),
house(
    "draw_two", message("A player who cannot play draws two tiles at once."),
    r.DrawWhenStuck(2)),
house(
    "reserve_two", message("The last two tiles of the boneyard are never drawn."),
    r.Reserve(2)),
house(
    "draw_freely", message("A player may draw even with a tile to play."),
    r.DrawFreely()),
house(
    "call_last", message("A player who comes down to one tile must call it first, or draw two."),
    r.CallLast()),

# Winning a round
house(
    "blocker_against_next",
    message("In a blocked round, the blocker's hand meets only the next one, and wins a tie."),
    r.BlockerAgainstNext()),
house(
    "blocker_loses_tie",
    message("If opponents tie for the lightest hand in a block, the blocker's opponents win."),
    r.BlockerLosesTie()),
house(
    "lightest_hand_wins", message("The lightest single hand wins a blocked round for its side."),
    r.LightestHandWins()),
house(
    "partners_add_pips", message("In a blocked round, partners add their pips together."),
    r.FewestPipsWin()),
house(
    "fewest_tiles_win", message("The fewest tiles win a blocked round."),
    r.FewestTilesWin()),

# Scoring
house(
    "score_all_pips", message("The winners score every pip left, their own too."),
    amend(r.ScorePips, own="add")),
house(
    "subtract_own_pips", message("The winners' own pips come off their score, which stops at 0."),
    amend(r.ScorePips, own="subtract")),
house(
    "score_opponents_pips", message("Only the opponents' pips count for the winners."),
    r.ScorePips()),
house(
    "one_point_a_round", message("Winning a round scores 1."),
    r.PointsPerRound(1)),
house(
    "fives_score_too", message("Multiples of five score as well."),
    r.ScoreEnds(5)),
house(
    "score_in_fives", message("Every five counts as one point, and the usual target is 61."),
    amend(r.ScoreEnds, divide=True), amend(r.ScorePips, divide=True), _to_61),
house(
    "first_score_ten", message("A side's first score must be 10 or more."),
    r.MinimumFirstScore(10)),
house(
    "no_last_tile_point", message("Going out earns nothing."),
    drop(r.ScoreLastTile)),
house(
    "double_blank_fifty", message("The 0-0 costs 50 when it is left in a hand."),
    r.TileValue(Tile(0, 0), 50)),
house(
    "double_blank_free", message("The 0-0 costs nothing when it is left in a hand."),
    drop(r.TileValue)),
house(
    "true_muggins",
    message("Players must claim their scores, and an opponent may take one that is missed."),
    _claims),
house(
    "capicua", message("Going out with a tile that matches two different ends adds 25."),
    r.Capicua(25)),
house(
    "capicua_on_equal_ends", message("A capicúa counts when both ends show the same number too."),
    amend(r.Capicua, equal_ends=True)),
house(
    "double_blank_out", message("Going out with the 0-0 adds a bonus."),
    _blank_out),
house(
    "cruzada_six", message("Going out with a double that fits both ends scores 6."),
    r.GoingOutBonus(4, tile="double", both_ends=True)),
house(
    "out_takes_ten_off", message("Going out takes 10 off the total."),
    r.GoingOutBonus(10)),
house(
    "no_wipes", message("The totals are never wiped."),
    drop(r.Wipe)),
house(
    "key_tile",
    message("Going out with a tile that matches two different ends scores 2, if no other tile "
            "that fitted either was still unplayed."),
    ahead_of(r.Wipe, r.KeyTile(2))),
house(
    "one_all_play_two",
    message("With two sides, a wipe from one point each makes the next round that is won score 2."),
    amend(r.Wipe, one_all=1)),

# The end of the match
house(
    "strict_target", message("A bonus in mid-round that would reach the target is not scored."),
    _strict),
house(
    "five_rounds", message("The match lasts five rounds, and has no target."),
    r.Rounds(5)),
house(
    "first_to_three", message("The first player to win three rounds wins the match."),
    r.Target(3)),
house(
    "instant_target", message("Reaching the target wins at once, even in the middle of a round."),
    _instant),
house(
    "exact_target", message("Only the exact target wins, and it wins at once."),
    _exact),

]}
