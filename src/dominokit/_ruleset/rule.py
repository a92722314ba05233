"""The base of all rules, and the hooks that they can override."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from .._engine.public import Position, Table
from .._values.frozen import home_of
from .._values.layout import Arm
from .._values.moves import Call, Move, Play
from .._values.notes import Note
from .._values.result import Result
from .._values.setup import Setup
from .._values.tiles import Tile
from .duty import Duty


class Rule:
    """The base of every rule. Subclass it with ``@attrs.frozen`` and override some hooks.

    A hook that gets a :class:`Position` answers a question; one that gets a :class:`Table` acts.
    Hooks must be deterministic, and may run more than once. A hook marked *job* can be done by
    only one rule in a rule set. Any other hook runs for every rule that has it.

    >>> @attrs.frozen
    ... class SevensReverse(dk.Rule):
    ...     '''A tile with seven pips reverses the direction of play.'''
    ...
    ...     def after_play(self, table: dk.Table, play: dk.Play) -> None:
    ...         if play.tile.pips == 7:
    ...             table.reverse()
    >>> SevensReverse().describe()
    'A tile with seven pips reverses the direction of play.'
    """

    __slots__ = ()

    job: ClassVar[str | None] = None
    """The name of a job of your own. :meth:`RuleSet.with_rules` replaces a rule of the same job.

    To take a stock rule's place, override its *job* hook, or use :meth:`RuleSet.without`.
    """

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        # A user's subclass of a stock rule may play differently, so its docstring comes before the
        # sentence that it would inherit.
        describer = next(base for base in cls.__mro__ if "describe" in vars(base))
        is_stock_sentence = describer is not Rule and home_of(describer) == "dominokit"
        if cls.__doc__ and is_stock_sentence and home_of(cls) != "dominokit":
            cls.describe = Rule.describe  # type: ignore[method-assign]

    def describe(self) -> str:
        """The rule in plain English. By default, the first paragraph of the class's docstring.

        A subclass of a stock rule that has no docstring keeps the stock rule's sentence.
        """
        if doc := type(self).__doc__:
            return " ".join(re.split(r"\n\s*\n", doc.strip())[0].split())
        return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", " ", type(self).__name__).capitalize() + "."

    def on_describe(self, rules: Sequence[Rule]) -> str:
        """This rule's line in the description of a game that has ``rules``; ``""`` for none.

        By default it is :meth:`describe`. Override it if other rules change what is true.
        """
        return self.describe()

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        """Why this rule cannot work among ``rules``, which include it; or ``None``."""
        return None

    def on_replace(self, new: Rule, rules: Sequence[Rule]) -> str | None:
        """What is lost when ``new`` takes this rule's job, and the game is left with ``rules``.

        The answer goes into a :exc:`RuleWarning`; ``None`` means that nothing is lost. By default,
        the warning names each of this rule's other hooks that none of the added rules has.
        """
        return None

    def tile_set(self) -> int:
        """*Job.* The highest number in the set."""
        raise NotImplementedError

    def deal(self, players: int, highest: int) -> int:
        """*Job.* How many tiles each seat is dealt."""
        raise NotImplementedError

    def arrange(self, setup: Setup) -> Setup:
        """Change the set-up with :func:`attrs.evolve`, or refuse it with :exc:`SetupError`."""
        return setup

    def start_round(self, table: Table) -> None:
        """Act after the deal, before the round's first move."""

    def before_turn(self, position: Position) -> Duty | None:
        """A duty in place of :meth:`opening` and :meth:`duty`. The first rule with one decides."""
        return None

    def opening(self, position: Position) -> Duty | None:
        """*Job.* The duty of the seat on turn while the table is empty; ``None`` for any tile."""
        raise NotImplementedError

    def start_arms(self, table: Table, root: Tile) -> None:
        """*Job.* Give the opening tile its arms, with :meth:`Table.add_arm`."""
        raise NotImplementedError

    def joins(self, tile: Tile, half: int, end: int, highest: int) -> bool:
        """*Job.* Whether ``tile`` may be laid with its number ``half`` against an arm's ``end``.

        ``highest`` is the highest number in the set.
        """
        raise NotImplementedError

    def also_joins(self, tile: Tile, half: int, end: int, highest: int) -> bool:
        """Allow a join that :meth:`joins` does not."""
        return False

    def duty(self, position: Position) -> Duty | None:
        """What the seat on turn must do first, if anything. The last rule with a duty decides."""
        return None

    def close_arm(self, position: Position, arm: Arm) -> str | None:
        """Why the seat on turn may not play on that arm, or ``None``. A duty can open it."""
        return None

    def forbid(self, position: Position, play: Play) -> str | None:
        """Why a play that fits is not allowed, or ``None``. It holds even under a duty."""
        return None

    def draw_count(self, position: Position) -> int:
        """*Job.* How many tiles ``draw`` would take now; 0 for no draw."""
        raise NotImplementedError

    def may_draw(self, position: Position) -> bool:
        """Whether ``draw`` is offered although the seat can play."""
        return False

    def on_empty_hand(self, position: Position) -> bool:
        """Whether a seat with no tiles draws on its turn. By default it passes."""
        return False

    def on_stuck(self, position: Position) -> Duty | None:
        """What a seat with no play and no draw must do, in place of passing.

        The last rule with a duty decides.
        """
        return None

    def on_offer(self, position: Position) -> Iterable[Call]:
        """The calls that the seat on turn may make, beside its other moves.

        A seat must not be able to go on making them without end.
        """
        return ()

    def play_points(self, position: Position, play: Play) -> int:
        """What a play earns, once its tile is laid. The points of all rules are added up."""
        return 0

    def on_reason(self, position: Position, play: Play) -> str | None:
        """The reason to show for this rule's :meth:`play_points`. By default, the rule's name."""
        return None

    def on_earned(self, table: Table, points: int, reason: str) -> None:
        """*Job.* Receive each play's :meth:`play_points`, even 0, in place of their being scored.

        The rule may score them now, later or never.
        """
        raise NotImplementedError

    def adjust_score(self, position: Position, seat: int, points: int) -> int:
        """The points to credit in place of ``points``, whenever that seat's side scores."""
        return points

    def after_play(self, table: Table, play: Play) -> None:
        """Act on a play. The tile is on the table, and ``table.turn`` is still its player."""

    def after_draw(self, table: Table, tiles: tuple[Tile, ...]) -> None:
        """Act on the move ``draw``. The tiles are in the hand."""

    def after_pass(self, table: Table) -> None:
        """Act on a pass. ``table.turn`` is still the seat that passed."""

    def after_move(self, table: Table) -> None:
        """Act on any play, draw or pass, after every rule's hook for that kind of move."""

    def after_call(self, table: Table, call: Call) -> None:
        """Act on a call by the seat on turn, whichever rule offered it.

        The seat stays on turn, unless you use :meth:`Table.end_turn` or another such verb.
        """

    def after_ask(self, table: Table) -> None:
        """Act once a :meth:`Table.ask` is answered, whichever rule asked.

        ``table.turn`` is again the seat whose move was interrupted.
        """

    def goes_out(self, position: Position) -> bool:
        """*Job.* Whether the play just made ends the round. By default, an empty hand does."""
        raise NotImplementedError

    def round_winners(self, position: Position, reason: str) -> Iterable[int]:
        """*Job.* The seats that won the round. Their partners win with them.

        ``reason`` is why it ended, such as ``"out"`` or ``"blocked"``.
        """
        raise NotImplementedError

    def score_round(self, table: Table, result: Result) -> None:
        """*Job.* Score the round, with :meth:`Table.score`. ``result.points`` is still all 0."""
        raise NotImplementedError

    def next_leader(self, position: Position, result: Result) -> int:
        """*Job.* The seat that leads the next round."""
        raise NotImplementedError

    def after_round(self, table: Table, result: Result) -> None:
        """Act on a round that has been scored. ``table.turn`` is the seat that moved last."""

    def match_winners(self, position: Position) -> Iterable[int]:
        """*Job.* After a round: the seats that have won the match, or none to play on."""
        raise NotImplementedError

    def on_status(self, position: Position) -> str | None:
        """A line for :func:`words.status`. It is left out if it reads tiles that are hidden."""
        return None

    def on_hint(self, position: Position, move: Move) -> float | None:
        """For the bots: how good a legal move looks, from what the seat on turn can see.

        More is better, and the hints of all rules are added up. ``None`` is no opinion.
        """
        return None

    def on_count_arms(self, setup: Setup) -> int:
        """For :mod:`dominokit.rl`: the most arms that this rule adds in one round."""
        return 0

    def on_list_calls(self, setup: Setup) -> Iterable[Call]:
        """Every call that this rule can offer, demand or ask for, for notation and training."""
        return ()

    def on_list_notes(self, setup: Setup) -> Iterable[type[Note]]:
        """For :mod:`dominokit.rl`: the classes of note that this rule keeps."""
        return ()
