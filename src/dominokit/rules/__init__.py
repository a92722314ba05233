"""The stock rules, with the notes and events that they use.

The built-in games are made of these, and they use nothing that your own rules cannot. A rule
raises :exc:`~dominokit.SetupError` for a parameter of the wrong type or out of range.
"""

from functools import partial as _partial
from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from .._core import frozen as _frozen
from .._core import variant_data as _variant_data
from . import _loading, _ruleset

if _TYPE_CHECKING:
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

# Making these classes takes as long as the rest of `import dominokit`, so a file is loaded when
# a name is first wanted. Those that the simplest games use come first.
_FILES = (
    *("_seating", "_dealing", "_matching", "_leading", "_arms", "_winning", "_round_scores"),
    *("_play_scores", "_match_end", "_opening", "_drawing", "_effects", "_trains", "_spell"),
)


def _stock(name: str) -> object:
    """The public class of that name, or ``None``."""
    if name in __all__ and name not in globals():
        files = (_import_module(f"{__name__}.{file}") for file in _FILES)
        globals()[name] = next(getattr(file, name) for file in files if hasattr(file, name))
    return globals()[name] if name in __all__ else None


if not _TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if (found := _stock(name)) is None:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return found

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


_frozen.LAZY_KINDS.append(_stock)
_variant_data.register("RuleSet", _ruleset.RuleSet, _partial(_loading.load_rule_set, _stock))
