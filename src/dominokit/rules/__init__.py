"""The stock rules, with the notes and events that they use.

The built-in games are made of these, and they use nothing that your own rules cannot. A rule
raises :exc:`~dominokit.SetupError` for a parameter of the wrong type or out of range.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._arms import DoubleFirst, DoublesInLine, Line, Star, StartAllArms
    from ._auction import Auction, Trumps, Widow
    from ._best_total import HighestWins, LowestWins
    from ._bonuses import Capicua, GoingOutBonus, RoundBonus
    from ._branching import ChickenFoot, FirstDouble, Spinner
    from ._calls import CalledLast, CallLast, ClaimScores, PlayOrDiscard, Unclaimed
    from ._carrying import Carried, Hanging, LosersPay, TieBonus, Wipe
    from ._contracts import Bidding, Contract, PointsTaken
    from ._dealing import Deal, LeaveOut, Misdeal, TileSet
    from ._drawing import DrawFreely, DrawUntilAble, DrawWhenStuck, Reserve
    from ._effects import OthersDraw, PlayAgain, Reverse, Skip, SkipAfterDouble
    from ._extra_turns import PlayAgainAfterDouble, PlayAgainAfterScore
    from ._first_turns import FinishFirstTurns, FirstTurnChain, FirstTurnsDone, OwnTrainFirst
    from ._leading import LastPlayerLeads, LeadRotates, WinnerLeads
    from ._match_end import (
        ExactTarget,
        InstantTarget,
        MinimumFirstScore,
        Rounds,
        StrictTarget,
        Target,
    )
    from ._matching import Matadors, Matching, WildBlanks
    from ._named_opening import (
        FreshStart,
        OpeningHandedOver,
        OpenWithFirstOf,
        OpenWithHighestDouble,
        PartnerMayOpen,
        ReopenAfterTie,
    )
    from ._opening import OpeningPasses, OpenWithAnyDouble, OpenWithAnyTile, OpenWithEngine
    from ._passes import OpeningPassBonus, PassCounts, PassesInARow, PassPenalty, RunOfPasses
    from ._play_scores import ScoreEnds, ScoreEqualEnds, ScoreLastTile, ScoreOpeningTile
    from ._round_scores import PenaltyPips, PointsPerRound, ScorePips, TileValue
    from ._seating import Anticlockwise, Partners, Seats
    from ._special_contracts import Nello, Plunge, Sevens
    from ._spell import ActiveSpell, Spell, SpellBroken, SpellCast
    from ._trains import CoverDoubles, MarkOnPass, OpenDoubles, Trains
    from ._trick_scores import BiddersTarget, Count, ScoreBid, ScoreCount, ScoreMarks
    from ._tricks import FollowSuit, Tricks
    from ._winning import (
        BlockerAgainstNext,
        FewestPipsWin,
        FewestTilesWin,
        LightestHandWins,
        NoDoubleOut,
        WholeSideGoesOut,
    )

__all__ = [
    "ActiveSpell",
    "Anticlockwise",
    "Auction",
    "BiddersTarget",
    "Bidding",
    "BlockerAgainstNext",
    "CallLast",
    "CalledLast",
    "Capicua",
    "Carried",
    "ChickenFoot",
    "ClaimScores",
    "Contract",
    "Count",
    "CoverDoubles",
    "Deal",
    "DoubleFirst",
    "DoublesInLine",
    "DrawFreely",
    "DrawUntilAble",
    "DrawWhenStuck",
    "ExactTarget",
    "FewestPipsWin",
    "FewestTilesWin",
    "FinishFirstTurns",
    "FirstDouble",
    "FirstTurnChain",
    "FirstTurnsDone",
    "FollowSuit",
    "FreshStart",
    "GoingOutBonus",
    "Hanging",
    "HighestWins",
    "InstantTarget",
    "LastPlayerLeads",
    "LeadRotates",
    "LeaveOut",
    "LightestHandWins",
    "Line",
    "LosersPay",
    "LowestWins",
    "MarkOnPass",
    "Matadors",
    "Matching",
    "MinimumFirstScore",
    "Misdeal",
    "Nello",
    "NoDoubleOut",
    "OpenDoubles",
    "OpenWithAnyDouble",
    "OpenWithAnyTile",
    "OpenWithEngine",
    "OpenWithFirstOf",
    "OpenWithHighestDouble",
    "OpeningHandedOver",
    "OpeningPassBonus",
    "OpeningPasses",
    "OthersDraw",
    "OwnTrainFirst",
    "PartnerMayOpen",
    "Partners",
    "PassCounts",
    "PassPenalty",
    "PassesInARow",
    "PenaltyPips",
    "PlayAgain",
    "PlayAgainAfterDouble",
    "PlayAgainAfterScore",
    "PlayOrDiscard",
    "Plunge",
    "PointsPerRound",
    "PointsTaken",
    "ReopenAfterTie",
    "Reserve",
    "Reverse",
    "RoundBonus",
    "Rounds",
    "RunOfPasses",
    "ScoreBid",
    "ScoreCount",
    "ScoreEnds",
    "ScoreEqualEnds",
    "ScoreLastTile",
    "ScoreMarks",
    "ScoreOpeningTile",
    "ScorePips",
    "Seats",
    "Sevens",
    "Skip",
    "SkipAfterDouble",
    "Spell",
    "SpellBroken",
    "SpellCast",
    "Spinner",
    "Star",
    "StartAllArms",
    "StrictTarget",
    "Target",
    "TieBonus",
    "TileSet",
    "TileValue",
    "Trains",
    "Tricks",
    "Trumps",
    "Unclaimed",
    "WholeSideGoesOut",
    "Widow",
    "WildBlanks",
    "WinnerLeads",
    "Wipe",
]

# Defining a hundred classes would double the time of an import, so each file waits for its use.
_HOMES = {
    "_arms": "DoubleFirst DoublesInLine Line Star StartAllArms",
    "_auction": "Auction Trumps Widow",
    "_best_total": "HighestWins LowestWins",
    "_bonuses": "Capicua GoingOutBonus RoundBonus",
    "_branching": "ChickenFoot FirstDouble Spinner",
    "_calls": "CalledLast CallLast ClaimScores PlayOrDiscard Unclaimed",
    "_carrying": "Carried Hanging LosersPay TieBonus Wipe",
    "_contracts": "Bidding Contract PointsTaken",
    "_dealing": "Deal LeaveOut Misdeal TileSet",
    "_drawing": "DrawFreely DrawUntilAble DrawWhenStuck Reserve",
    "_effects": "OthersDraw PlayAgain Reverse Skip SkipAfterDouble",
    "_extra_turns": "PlayAgainAfterDouble PlayAgainAfterScore",
    "_first_turns": "FinishFirstTurns FirstTurnChain FirstTurnsDone OwnTrainFirst",
    "_leading": "LastPlayerLeads LeadRotates WinnerLeads",
    "_match_end": "ExactTarget InstantTarget MinimumFirstScore Rounds StrictTarget Target",
    "_matching": "Matadors Matching WildBlanks",
    "_named_opening": "FreshStart OpeningHandedOver OpenWithFirstOf OpenWithHighestDouble "
    "PartnerMayOpen ReopenAfterTie",
    "_opening": "OpeningPasses OpenWithAnyDouble OpenWithAnyTile OpenWithEngine",
    "_passes": "OpeningPassBonus PassCounts PassesInARow PassPenalty RunOfPasses",
    "_play_scores": "ScoreEnds ScoreEqualEnds ScoreLastTile ScoreOpeningTile",
    "_round_scores": "PenaltyPips PointsPerRound ScorePips TileValue",
    "_seating": "Anticlockwise Partners Seats",
    "_special_contracts": "Nello Plunge Sevens",
    "_spell": "ActiveSpell Spell SpellBroken SpellCast",
    "_trains": "CoverDoubles MarkOnPass OpenDoubles Trains",
    "_trick_scores": "BiddersTarget Count ScoreBid ScoreCount ScoreMarks",
    "_tricks": "FollowSuit Tricks",
    "_winning": "BlockerAgainstNext FewestPipsWin FewestTilesWin LightestHandWins NoDoubleOut "
    "WholeSideGoesOut",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                globals()[name] = value = getattr(_import_module(f"{__name__}.{home}"), name)
                return value
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


del TYPE_CHECKING
