"""The stock rules, with the notes and events that they use.

The built-in games are made of these, and they use nothing that your own rules cannot. A rule
raises :exc:`~dominokit.SetupError` for a parameter of the wrong type or out of range.
"""

from ._arms import ChickenFoot, DoublesInLine, FirstDouble, Line, Spinner, Star, StartAllArms
from ._dealing import Deal, TileSet
from ._drawing import DrawFreely, DrawUntilAble, DrawWhenStuck, Reserve
from ._effects import OthersDraw, PlayAgain, Reverse, Skip, SkipAfterDouble
from ._leading import LastPlayerLeads, LeadRotates, WinnerLeads
from ._match_end import ExactTarget, InstantTarget, MinimumFirstScore, Rounds, Target
from ._matching import Matadors, Matching, WildBlanks
from ._opening import (
    OpeningPasses,
    OpenWithAnyDouble,
    OpenWithAnyTile,
    OpenWithEngine,
    OpenWithHighestDouble,
)
from ._play_scores import ScoreEnds, ScoreEqualEnds, ScoreLastTile
from ._round_scores import PenaltyPips, PointsPerRound, ScorePips, TileValue
from ._seating import Anticlockwise, Partners, Seats
from ._spell import ActiveSpell, Spell, SpellBroken, SpellCast
from ._trains import (
    CoverDoubles,
    FirstTurnChain,
    FirstTurnsDone,
    MarkOnPass,
    OpenDoubles,
    Trains,
)
from ._winning import (
    FewestPipsWin,
    FewestTilesWin,
    LightestHandWins,
    NoDoubleOut,
    WholeSideGoesOut,
)

__all__ = [
    "ActiveSpell",
    "Anticlockwise",
    "ChickenFoot",
    "CoverDoubles",
    "Deal",
    "DoublesInLine",
    "DrawFreely",
    "DrawUntilAble",
    "DrawWhenStuck",
    "ExactTarget",
    "FewestPipsWin",
    "FewestTilesWin",
    "FirstDouble",
    "FirstTurnChain",
    "FirstTurnsDone",
    "InstantTarget",
    "LastPlayerLeads",
    "LeadRotates",
    "LightestHandWins",
    "Line",
    "MarkOnPass",
    "Matadors",
    "Matching",
    "MinimumFirstScore",
    "NoDoubleOut",
    "OpenDoubles",
    "OpenWithAnyDouble",
    "OpenWithAnyTile",
    "OpenWithEngine",
    "OpenWithHighestDouble",
    "OpeningPasses",
    "OthersDraw",
    "Partners",
    "PenaltyPips",
    "PlayAgain",
    "PointsPerRound",
    "Reserve",
    "Reverse",
    "Rounds",
    "ScoreEnds",
    "ScoreEqualEnds",
    "ScoreLastTile",
    "ScorePips",
    "Seats",
    "Skip",
    "SkipAfterDouble",
    "Spell",
    "SpellBroken",
    "SpellCast",
    "Spinner",
    "Star",
    "StartAllArms",
    "Target",
    "TileSet",
    "TileValue",
    "Trains",
    "WholeSideGoesOut",
    "WildBlanks",
    "WinnerLeads",
]
