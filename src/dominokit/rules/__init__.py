"""The stock rules, with the notes and events that they use.

The built-in games are made of these, and they use nothing that your own rules cannot. A rule
raises :exc:`~dominokit.SetupError` for a parameter of the wrong type or out of range.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

# What each file exports. Defining a hundred classes would double the time that an import takes, so
# a file is imported when one of its names is first used.
_HOMES = {
    "_setup.deal": "Deal Misdeal",
    "_setup.reopening": "FreshStart",
    "_setup.seats": "Anticlockwise Partners Seats Teams",
    "_setup.tile_sets": "ChineseSet Copies LeaveOut TileSet",
    "_layout.arms": "ChooseEnd DoubleFirst DoublesInLine Line Star StartAllArms",
    "_layout.branches": "ChickenFoot FirstDouble Spinner SpinnerPlace",
    "_layout.matching": "Matadors Matching WildBlanks",
    "_layout.train_starts": "FinishFirstTurns FirstTurnChain FirstTurnsDone OwnTrainFirst",
    "_layout.trains": "CoverDoubles MarkOnPass OpenDoubles Trains",
    "_turns.calls": "CalledLast CallLast ClaimScores PlayOrDiscard Unclaimed",
    "_turns.draw": "DrawFreely DrawUntilAble DrawWhenStuck Reserve",
    "_turns.exchange": "PartnersExchange",
    "_turns.extra_turns": "PlayAgainAfterDouble PlayAgainAfterScore PlaySecondDouble",
    "_turns.named_opening": "OpeningHandedOver OpenWithFirstOf "
    "OpenWithHighestDouble PartnerMayOpen ReopenAfterTie",
    "_turns.next_leader": "LastPlayerLeads LeadRotates WinnerLeads",
    "_turns.number_effects": "OthersDraw PlayAgain Reverse Skip SkipAfterDouble",
    "_turns.opening": "OpeningPasses OpenWithAnyDouble OpenWithAnyTile OpenWithEngine",
    "_turns.spell": "ActiveSpell Spell SpellBroken SpellCast",
    "_scoring.best_total": "HighestWins LowestWins",
    "_scoring.bonuses": "Capicua GoingOutBonus KeyTile RoundBonus",
    "_scoring.carried_scores": "Carried Hanging LosersPay TieBonus Wipe",
    "_scoring.match_end": "ExactTarget InstantTarget MinimumFirstScore Rounds StrictTarget Target",
    "_scoring.pass_scores": "OpeningPassBonus PassCounts PassesInARow PassPenalty RunOfPasses",
    "_scoring.play_scores": "ScoreEnds ScoreEqualEnds ScoreLastTile ScoreOpeningTile",
    "_scoring.round_scores": "PenaltyPips PointsPerRound ScorePips TileValue",
    "_scoring.round_winners": "BlockerAgainstNext BlockerLosesTie FewestPipsWin FewestTilesWin "
    "LightestHandWins NoDoubleOut WholeSideGoesOut",
    "_tricks.auction": "Auction Trumps Widow",
    "_tricks.beat_or_discard": "BeatOrDiscard",
    "_tricks.notes": "Bidding Contract PointsTaken",
    "_tricks.scores": "BiddersTarget Count ScoreBid ScoreCount ScoreMarks",
    "_tricks.special_contracts": "Nello Plunge Sevens",
    "_tricks.stack_scores": "ScoreStacks",
    "_tricks.suits": "Ranking Suits",
    "_tricks.trick_play": "FollowSuit Tricks",
}

if TYPE_CHECKING:
    from ._for_type_checkers import *  # noqa: F403
else:
    __all__ = sorted(" ".join(_HOMES.values()).split())

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                globals()[name] = value = getattr(_import_module(f"{__name__}.{home}"), name)
                return value
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


del TYPE_CHECKING
