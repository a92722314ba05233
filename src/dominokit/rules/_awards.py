"""What stock rules can score, so that a match that could never end is refused at once."""

from collections.abc import Sequence

from .._core.tiles import set_size
from ._fields import find, highest_of
from ._hooks import is_stock
from ._play_scores import ScoreEnds, ScoreEqualEnds, ScoreLastTile
from ._round_scores import PenaltyPips, PointsPerRound, ScorePips
from ._rule import Rule
from ._seating import Partners
from ._winning import WholeSideGoesOut


def awards(rules: Sequence[Rule], *, for_pips: bool = True) -> set[int] | None:
    """Scores that come up in ordinary play; ``None`` if a user's rule could score anything.

    Without ``for_pips``, it leaves out what a winner gets for the pips in other hands.
    """
    if not all(map(is_stock, rules)):
        return None
    highest = highest_of(rules)
    most_pips = min(100, highest * set_size(highest) * 3 // 5)
    last_tile_is_played = find(rules, WholeSideGoesOut) or not find(rules, Partners)
    found: set[int] = set()
    for rule in rules:
        match rule:
            case ScoreEnds(multiple=step, divide=divide):
                found.update(_multiples(step, 4 * highest, divide))
            case ScoreEqualEnds():
                found.update((2, 3))
            case PointsPerRound(points=points):
                found.add(points)
            case ScoreLastTile(points=points) if last_tile_is_played:
                found.add(points)
            case ScorePips(nearest=step, divide=divide) if for_pips:
                found.update(_multiples(step, most_pips, divide))
            case PenaltyPips():
                found.update(_multiples(1, most_pips, divide=False))
    return found - {0}


def _multiples(step: int, most: int, divide: bool) -> range:
    return range(1, most // step + 1) if divide else range(step, most + 1, step)
