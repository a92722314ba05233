"""Players' names, and other people's text, made safe to show."""

import re

from .checks import MAX_SEATS, brief, listed
from .errors import DominoError

ISOLATE, END_ISOLATE = "\u2068", "\u2069"
_LONGEST = 4000

# What a terminal obeys, XML forbids, or reorders or hides text. It is a list of what to drop,
# because a list of what to keep would lack the letters and emoji that are newer than Python.
# The joiners stay, and so do the tags that spell flags.
_UNSAFE = (
    "[\x00-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2067\u206a-\u206f"
    "\ud800-\udfff\ufdd0-\ufdef\ufeff\ufff0-\ufffb\ufffe\uffff\U000e0000-\U000e001f]"
)
_ISOLATES = f"({ISOLATE}[^{ISOLATE}{END_ISOLATE}]*{END_ISOLATE})|[{ISOLATE}{END_ISOLATE}]"
_RIGHT_TO_LEFT = (
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


def plain(text: str) -> str:
    """Text on one line, with no character that could act on what is shown around it."""
    kept = " ".join(text[:_LONGEST].split())
    if kept.isascii() and kept.isprintable():
        return kept
    return " ".join(re.sub(_ISOLATES, r"\1", re.sub(_UNSAFE, "", kept)).split())


def isolated(text: str) -> str:
    """Plain text that cannot reorder its neighbours. Only right-to-left text needs a change."""
    if text.isascii():
        return text
    bare = text.replace(ISOLATE, "").replace(END_ISOLATE, "").strip()
    return ISOLATE + bare + END_ISOLATE if re.search(_RIGHT_TO_LEFT, bare) else bare


def checked_names(names: object, players: int | None = None) -> tuple[str, ...] | None:
    """A ``names=`` argument with each name plain and isolated. A blank name becomes ``""``.

    :param players: How many names there must be, if that is known.
    """
    if names is None:
        return None
    if isinstance(names, (set, frozenset)):
        raise DominoError(f"names must be in the order of the seats, unlike {brief(names)}")
    given = listed(names, "names", MAX_SEATS, DominoError)
    if players not in (None, len(given)) or not all(isinstance(name, str) for name in given):
        wanted = "strings" if players is None else f"{players} strings"
        raise DominoError(f"names must be {wanted}, one for each seat, not {brief(names)}")
    cleaned = (isolated(plain(name)) for name in given)
    return tuple(name if name.strip("\u200c\u200d ") else "" for name in cleaned)
