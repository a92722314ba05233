"""What rules remember."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, ClassVar, TypeVar, final, overload

import attrs

from .errors import SetupError
from .frozen import Named, home_of


class Note(Named):
    """The base of a fact that a rule keeps. Subclass it with ``@attrs.frozen``.

    A position holds at most one note of each class, and every seat can read it. Pictures show
    a note whose class defines ``__str__``.

    >>> @attrs.frozen
    ... class Streak(dk.Note):
    ...     outlasts_round = True
    ...     seat: int
    ...     rounds: int
    """

    __slots__ = ()

    outlasts_round: ClassVar[bool] = False
    """Whether the note is kept when the next round is dealt."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        for name in vars(cls):
            if name.startswith("outlast") and name != "outlasts_round":
                raise SetupError(
                    f"{cls.__name__}.{name} does nothing; did you mean outlasts_round?"
                )


@attrs.frozen
class UnknownNote(Note):
    """Stands in a loaded view for a note whose class is not defined here."""

    saved: str  # Its JSON, which is written back as it came.


N = TypeVar("N", bound=Note)
D = TypeVar("D")


@final
class Notes:
    """The notes in a position: an immutable collection that is looked up by class.

    >>> notes = dk.new_game(dk.variants.double_fifteen(), 2).notes
    >>> notes.get(dk.rules.ActiveSpell) is None, list(notes)
    (True, [])
    """

    __slots__ = ("_items",)

    def __init__(self, *notes: Note) -> None:
        self._items = tuple(sorted(notes, key=_class_name)) if len(notes) > 1 else notes

    @overload
    def get(self, kind: type[N]) -> N | None: ...
    @overload
    def get(self, kind: type[N], default: D) -> N | D: ...
    def get(self, kind: type[N], default: object = None) -> object:
        """The note of exactly that class, or else ``default``."""
        for note in self._items:
            if type(note) is kind:
                return note
        return default

    def __contains__(self, item: object) -> bool:
        """Whether there is a note of that class, or that very note."""
        return any(type(note) is item or note == item for note in self._items)

    def __iter__(self) -> Iterator[Note]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __eq__(self, other: object) -> bool:
        return self._items == other._items if type(other) is Notes else NotImplemented

    def __hash__(self) -> int:
        return hash(self._items)

    def __reduce__(self) -> tuple[type[Notes], tuple[Note, ...]]:
        return Notes, self._items

    def __repr__(self) -> str:
        return f"Notes({', '.join(map(repr, self._items))})"


def _class_name(note: Note) -> tuple[str, str]:
    return type(note).__qualname__, home_of(type(note))


def replaced(notes: Notes, old: Note | None, new: Note | None) -> Notes:
    """The notes with one added, changed or dropped."""
    kept = [note for note in notes._items if type(note) is not type(old)]
    if new is None:
        return Notes(*kept) if kept else NO_NOTES
    return Notes(*kept, new)


NO_NOTES = Notes()
