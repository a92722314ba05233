"""How a round ended."""

import attrs


@attrs.frozen
class Result:
    """How a round ended.

    >>> state = dk.new_game(dk.variants.block(), 2, hands=[["6-6"], ["3-2"]], leader=0)
    >>> dk.apply(state, dk.parse_move(state, "6-6")).result
    Result(reason='out', winners=(0,), points=(5, 0))
    """

    reason: str
    """``"out"``, ``"blocked"``, ``"resigned"``, or a rule's own word, such as ``"target"``."""
    winners: tuple[int, ...]
    """The seats that won the round, ascending. Empty if nobody did."""
    points: tuple[int, ...]
    """What each seat's side scored for the round's end, without the points made in play."""
