"""``ai.sample``: a full state that a seat cannot tell from the real one."""

from __future__ import annotations

import weakref
from random import Random

import attrs

from .._engine.public import State
from .._values.checks import brief, flag
from .._values.errors import DominoError
from .._views.view import View
from .sampler import Sampler

__all__ = ["Sampler", "check_arguments", "sample", "sampler_for"]

# The view that was last asked about, for as long as it lives, and its sampler.
_latest: list[tuple[weakref.ref[View], Sampler]] = []


def sample(view: View, rng: Random, *, strict: bool = False) -> State:
    """A full state that the view's seat cannot tell from the real one, made from the view alone.

    It uses what the history shows: a seat that had to pass or draw held nothing that it could
    have played then. It never rules out the true deal. Under stock rules, replaying the round on
    a sample's deal leads to the same view, and without draws or an exchange every deal that fits
    is equally likely; see :doc:`/analysis/sampling`. A sample has a fresh seed and no ``previous``,
    and :func:`~dominokit.dumps` refuses it.

    >>> import random
    >>> seen = dk.view(dk.new_game(dk.variants.block(), 2), 0)
    >>> dk.view(dk.ai.sample(seen, random.Random(1)), 0) == seen
    True

    :param strict: If rules of your own read hidden tiles, and no deal is found that replays to
        the view, raise an error instead of settling for one that fits the certain clues.
    :raises DominoError: if no state fits the view.
    """
    check_arguments(view, rng)
    return sampler_for(view).sample(rng, strict=flag(strict, "strict", DominoError))


def check_arguments(view: object, rng: object) -> None:
    if not isinstance(view, View):
        raise DominoError(f"expected a View, as from dominokit.view, not {brief(view)}")
    if not isinstance(rng, Random):
        raise DominoError(f"rng must be a random.Random, not {brief(rng)}")


def sampler_for(view: View) -> Sampler:
    """A sampler for a view. Asking about the same view again does not read its history again."""
    for known, sampler in _latest[:]:
        if known() is view:
            return sampler
    sampler = Sampler(attrs.evolve(view))  # A copy, so that the sampler lets the view go.
    _latest[:] = [(weakref.ref(view, lambda _: _latest.clear()), sampler)]
    return sampler
