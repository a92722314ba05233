"""Reads back what players were shown, in any built-in language: a button's label, a game's title.

``parse_move`` and ``variants.get`` turn to this only for text that they cannot read themselves.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress

from .. import rules
from .._engine.internals import declared
from .._engine.public import State, legal_moves
from .._ruleset.parameters import find
from .._ruleset.ruleset import RuleSet
from .._values.checks import MAX_HIGHEST
from .._values.errors import DominoError
from .._values.messages import counted
from .._values.moves import WORDS, Call, Move, Play
from .._values.tiles import Tile, tidy
from ._languages import LANGUAGES, voice_of
from ._moves import label


def is_title(text: str, title: str) -> bool:
    """Whether ``text`` is ``title`` in some language, but for case, accents and punctuation."""
    titles = (voice_of(None, language).say(title) for language in LANGUAGES)
    return _letters(text) in map(_letters, titles)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", _unaccented(text))


def _unaccented(text: str) -> str:
    parts = unicodedata.normalize("NFKD", text.casefold())
    return "".join(part for part in parts if not unicodedata.combining(part))


def moves_labelled(text: str, state: State, names: Sequence[str] | None) -> list[Move]:
    """The moves, legal or not, whose button says ``text``. That has been through ``tidy``."""
    # With names, a label speaks of trains and not of arms. Blank names give "seat 1's train".
    namings = (None, [""] * state.players if names is None else names)
    voices = [voice_of(each, language, state) for language in LANGUAGES for each in namings]
    said = [
        (voice.say(wording), move)
        for move in dict.fromkeys(_candidates(text, state))
        for wording in _wordings(move, state)
        for voice in voices
    ]
    gist = _gist(text)
    near = [(words, move) for words, move in said if _gist(words) == gist]
    exact = [(words, move) for words, move in near if tidy(words, len(words)) == text]
    return list(dict.fromkeys(move for _, move in exact or near))


def _gist(text: str) -> list[str]:
    """What is compared of a label: its words and numbers, in any order, less a plural's ``s``.

    So "Trumps: sixes" and "sixes trump" both give ``["sixe", "trump"]``.
    """
    words = re.findall(r"(?<!\w)-[0-9]+|[0-9]+|[^\W\d_]+", _unaccented(text))
    return sorted(word.removesuffix("s") for word in words)


def _candidates(text: str, state: State) -> Iterator[Move]:
    """The moves that ``text`` could be the label of. Illegal ones are wanted for their refusals."""
    yield from WORDS.values()
    calls = [move for move in legal_moves(state) if type(move) is Call]
    calls += declared(state.variant, "on_list_calls", state.setup)
    # There can be thousands of calls with a tile or a large number, so the text says which to try.
    # A small number may be spelt as a word, such as "sixes".
    for call in calls:
        if not isinstance(call.value, int | Tile) or call.value in range(MAX_HIGHEST + 1):
            yield call
    numbers = [int(number) for number in re.findall("[0-9]+", text)[:2]]
    values = [number * factor for number in numbers for factor in (1, -1, _mark(state) or 1)]
    with suppress(DominoError):  # The numbers are too large for a call, or for a tile.
        for name in dict.fromkeys(call.name for call in calls if type(call.value) is int):
            yield from (Call(name, value) for value in values)
        if halves := re.search(r"([0-9]+)\W+([0-9]+)", text):
            tile = Tile(int(halves[1]), int(halves[2]))
            yield from (call for call in calls if call.value is tile)
            for arm in (None, *range(len(state.layout.arms))):
                yield Play(tile, arm, int(halves[2]))


def _wordings(move: Move, state: State) -> Iterator[str]:
    """A move's label, and for a bid of whole marks, the way that it is said at the table."""
    yield label(move)
    match move:
        case Call("bid", int(points)) if (mark := _mark(state)) and points % mark == 0:
            yield counted("Bid {count} mark", "Bid {count} marks", count=points // mark)


def _mark(state: State) -> int | None:
    """The points in a mark, which is the step by which the highest bids rise, if they do."""
    variant = state.variant
    auction = find(variant.rules, rules.Auction) if isinstance(variant, RuleSet) else None
    return auction.step if auction else None
