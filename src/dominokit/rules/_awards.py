"""What stock rules can score, so that a match that could never end is refused at once."""

from collections.abc import Sequence

from .._core.frozen import home_of
from ._play_scores import ScoreEnds, ScoreEqualEnds, ScoreLastTile
from ._round_scores import PenaltyPips, PointsPerRound, ScorePips
from ._rule import Rule


def awards(rules: Sequence[Rule]) -> set[int] | None:
    """Scores that come up in ordinary play; ``None`` if a user's rule could score anything."""
    found: set[int] = set()
    for rule in rules:
        match rule:
            case _ if home_of(type(rule)) != "dominokit":
                return None
            case ScoreEnds(multiple=step, divide=divide):
                found.update(count // step if divide else count for count in range(step, 25, step))
            case ScoreEqualEnds():
                found.update((2, 3))
            case ScoreLastTile(points=points) | PointsPerRound(points=points):
                found.add(points)
            case ScorePips(nearest=step, divide=divide):
                found.update(pips // step if divide else pips for pips in range(step, 101, step))
            case PenaltyPips():
                found.update(range(1, 101))
    return found - {0}
