"""``ai.odds``: the chance that each seat holds each tile. ``_sampling/chances.py`` works it out."""

from random import Random

from .._sampling.chances import counted_chances, sampled_chances
from .._sampling.sample import check_arguments, sampler_for
from .._values.checks import whole
from .._values.errors import DominoError
from .._values.hand import tiles_in
from .._values.tiles import BITS, Tile
from .._views.position_from_view import unseen_in
from .._views.view import View


def odds(view: View, rng: Random, *, samples: int = 1000) -> dict[Tile, tuple[float, ...]]:
    """For each tile that the view does not show, the chance that each seat holds it.

    A tile's chances are in the order of the seats, and one more follows: that it is in no hand,
    but in the boneyard or among the face-down discards. They add up to 1, and what is ruled out
    is exactly 0. Where the deals that fit can be counted, as in Block, every chance is exact.
    Otherwise it is a share of sampled deals; see :doc:`/analysis/sampling`.

    With copies of a tile, each figure is the chance of at least one, so they may add up to more.

    >>> import random
    >>> state = dk.new_game(dk.variants.block(), 2, hands=["6-4 6-1", "3-2 5-5"], leader=0)
    >>> for text in ("6-4", "pass"):
    ...     state = dk.apply(state, dk.parse_move(state, text))
    >>> chances = dk.ai.odds(dk.view(state, 0), random.Random(1))
    >>> chances[dk.Tile(6, 6)], round(chances[dk.Tile(5, 5)][1], 3)
    ((0.0, 0.0, 1.0), 0.133)

    :param samples: How many deals to sample, if they cannot be counted.
    :raises DominoError: if no deal fits the view.
    """
    check_arguments(view, rng)
    samples = whole(samples, "samples", 1, 10**9, DominoError)
    sampler, unseen = sampler_for(view), unseen_in(view)
    chances = counted_chances(sampler, unseen) or sampled_chances(sampler, unseen, rng, samples)
    return {tile: tuple(chances[BITS[tile._index]]) for tile in tiles_in(unseen)}
