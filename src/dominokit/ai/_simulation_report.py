"""``Report`` and ``Rate``, the values that ``simulate`` returns, and how they print."""

from __future__ import annotations

import math
from html import escape

import attrs

from .._values.checks import brief, whole
from .._values.errors import DominoError

_Z = 1.959964  # The normal quantile for 95%.


@attrs.frozen
class Rate:
    """How often something happened, with its 95% Wilson interval.

    >>> print(dk.ai.Rate(count=69, trials=100))
    69.0% (59.4% to 77.2%)

    :raises DominoError: if ``count`` is not from 0 to ``trials``.
    """

    count: float
    """How many times. A win that is shared by *n* sides counts 1/*n* for each."""
    trials: int
    """Out of how many."""

    def __attrs_post_init__(self) -> None:
        whole(self.trials, "trials", 0, 10**18, DominoError)
        if not (isinstance(self.count, (int, float)) and 0 <= self.count <= self.trials):
            raise DominoError(f"count must be from 0 to {self.trials}, not {brief(self.count)}")

    @property
    def value(self) -> float:
        """The share, from 0 to 1."""
        return self.count / self.trials if self.trials else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """The lowest and the highest share that fit the count."""
        n, share = self.trials, self.value
        centre = (self.count + _Z**2 / 2) / (n + _Z**2)
        spread = _Z * math.sqrt(n * share * (1 - share) + _Z**2 / 4) / (n + _Z**2)
        return max(0.0, min(share, centre - spread)), min(1.0, max(share, centre + spread))

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.value:.1%} ({low:.1%} to {high:.1%})"


@attrs.frozen(kw_only=True)
class Report:
    """What :func:`simulate` found. It prints as a table, and shows as one in Jupyter.

    >>> report = dk.ai.simulate(dk.variants.block(), [dk.ai.random_bot] * 2, games=10, seed=1)
    >>> sum(rate.count for rate in report.wins)
    10.0
    """

    games: int
    """How many matches were played."""
    rounds: int
    """How many rounds they took in all."""
    sides: tuple[tuple[int, ...], ...]
    """The seats of each side, in the order of :attr:`wins` and :attr:`mean_scores`."""
    wins: tuple[Rate, ...]
    """The matches that each side won."""
    mean_scores: tuple[float, ...]
    """Each side's mean total at the end of a match."""
    blocked: Rate
    """The rounds that ended in a block."""
    leader_wins: Rate
    """Of the rounds that somebody won, those that the leader's side did."""
    shared_wins: Rate = Rate(0, 0)
    """The matches that more than one side won."""

    @property
    def leader_advantage(self) -> float:
        """How far :attr:`leader_wins` is above an even share."""
        return self.leader_wins.value - 1 / len(self.sides) if self.leader_wins.trials else 0.0

    def __str__(self) -> str:
        title, rows, notes = self._parts()
        width = max(len(row[0]) for row in rows)
        lines = [f"{seats:<{width}}  {won:<26}  {score:>10}" for seats, won, score in rows]
        return "\n".join([title, *lines, *notes])

    def _repr_html_(self) -> str:
        title, (heads, *rows), notes = self._parts()

        def cells(tag: str, texts: tuple[str, ...]) -> str:
            return f"<tr>{''.join(f'<{tag}>{escape(text)}</{tag}>' for text in texts)}</tr>"

        return (
            f"<table><caption>{escape(title)}</caption><thead>{cells('th', heads)}</thead>"
            f"<tbody>{''.join(cells('td', row) for row in rows)}</tbody></table>"
            f"<p>{'<br/>'.join(map(escape, notes))}</p>"
        )

    def _parts(self) -> tuple[str, list[tuple[str, str, str]], list[str]]:
        """The title, the table's rows under their heads, and the lines below it."""
        rows = [("seats", "matches won (95% interval)", "mean score")]
        for side, rate, score in zip(self.sides, self.wins, self.mean_scores, strict=True):
            rows.append(("+".join(map(str, side)), str(rate), f"{score:.1f}"))
        notes = [
            f"rounds blocked: {self.blocked}",
            f"rounds won by the leader: {self.leader_wins}, "
            f"{100 * self.leader_advantage:+.1f} points on an even share",
        ]
        if self.shared_wins.count:
            notes.append(f"matches with a shared win: {self.shared_wins}")
        return f"{self.games:,} matches, {self.rounds:,} rounds", rows, notes
