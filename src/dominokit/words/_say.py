"""``words.say``, which picks the message for a value by its type, and translates it."""

from collections.abc import Sequence

from .._engine.public import State, Variant
from .._ruleset.duty import Duty
from .._ruleset.rule import Rule
from .._ruleset.ruleset import RuleSet, description
from .._values.checks import brief
from .._values.errors import DominoError
from .._values.events import Event
from .._values.moves import Move
from .._values.notes import Note
from .._values.result import Result
from .._views.view import View
from ._events import ending, event_sentence
from ._languages import Language, voice_of
from ._moves import label
from ._notes import note_sentence


def say(
    thing: Event | Exception | Note | Duty | Result | Move | Rule | Variant | str,
    *,
    names: Sequence[str] | None = None,
    language: str | Language = "en",
    view: View | State | None = None,
) -> str:
    """A sentence for a player, or ``""`` if there is nothing to tell.

    >>> marked = dk.events.Marked(arm=0, marked=True, owner=0)
    >>> dk.words.say(marked, names=["Ana", "Bo"])
    "Ana's train is marked"
    >>> dk.words.say(marked, names=["Ana", "Bo"], language="es")
    'el tren de Ana queda marcado'

    :param thing: An event, a refusal, a note, a duty, a result, a move, a rule, a variant, or a
        text that the library gave you. A move gives a label, and a variant a line for each rule.
    :param names: A name for each seat.
    :param language: A code such as ``"es"`` or ``"es-MX"``, or a :class:`Language`.
    :param view: A view or a state of the same round, which tells whose train an arm is, who
        are partners, and which arms opened together.
    :raises DominoError: if ``thing`` is none of those, or the names or the language will not do.
    """
    if view is not None and not isinstance(view, View | State):
        raise DominoError(f"view must be a View or a State, not {brief(view)}")
    voice = voice_of(names, language, view)
    if isinstance(thing, Event):
        return voice.say(event_sentence(thing, view, voice.has_names))
    if isinstance(thing, Move):
        text = voice.say(label(thing))
        return text[:1].upper() + text[1:]
    return "\n".join(map(voice.say, _lines(thing, view)))


def _lines(thing: object, view: View | State | None) -> Sequence[object]:
    """The untranslated lines for anything but an event or a move. Raises for an unknown type."""
    match thing:
        case Note() if type(thing).__str__ is object.__str__:
            return [note_sentence(thing, view)]
        case DominoError(args=(reason,)):
            return [reason]
        case str() | Note() | Exception():
            return [thing]
        case Duty():
            return [thing.reason]
        case Result():
            return [ending(thing)]
        case RuleSet():
            return description(thing)
        case Rule() | Variant() if not isinstance(thing, type):
            return [thing.describe()]
    raise DominoError(
        "say takes an event, a refusal, a note, a duty, a result, a move, a rule, a variant "
        f"or text, not {brief(thing)}"
    )
