"""The pages' own words, and the languages on offer: English, and one for each ``.po`` file here.

A file is named by its language's code, and translates every ``message`` of the example.
"""

from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator

from dominokit.words import Language, message

__all__ = ["LABELS", "LANGUAGES", "Code", "message"]

LANGUAGES = {"en": Language("en")} | {
    path.stem: Language(path.stem, path) for path in sorted(Path(__file__).parent.glob("*.po"))
}


def _on_offer(code: str) -> str:
    if code not in LANGUAGES:
        raise ValueError(f"choose from {', '.join(LANGUAGES)}")
    return code


Code = Annotated[str, AfterValidator(_on_offer)]

LABELS = {
    "dominoes": message("Dominoes"),
    "language": message("Language"),
    "waiting": message("Waiting for the server\N{HORIZONTAL ELLIPSIS}"),
    "offline": message("The server is not answering. Try again in a moment."),
    # The first page
    "game": message("Game"),
    "options": message("Options"),
    "houseRules": message("House rules"),
    "seats": message("Seats"),
    "naming": message("Name each person. A bot takes any seat that has no name."),
    "guest": message("Guest"),
    "bot": message("Bot"),
    "side": message("Team"),
    "usual": message("As usual"),
    "noSeats": message("No table can play this. Try a larger set or smaller hands."),
    "noPerson": message("Name at least one person."),
    "start": message("Start the table"),
    "links": message("Give each person their own link. Whoever has a link sees that hand."),
    # A table
    "yourTurn": message("Your turn"),
    "pickTile": message("Click a tile."),
    "pickEnd": message("Now click an end."),
    "pickButton": message("Now choose what to do with it."),
    "hint": message("Hint"),
    "review": message("Review"),
    "resign": message("Resign"),
    "reallyResign": message("Resign, and end the match for everybody?"),
    "zoomIn": message("Zoom in"),
    "zoomOut": message("Zoom out"),
    "close": message("Close"),
    "log": message("This round, latest first"),
    "rules": message("Rules"),
    "newTable": message("New table"),
    # A link that no longer works
    "gone": message("This link leads to no seat"),
    "whyGone": message("Its table has been replaced, or a part of the link is missing."),
}
