"""The pages' own words. ``es.po`` translates these, and every other ``message`` of the example."""

from pathlib import Path
from typing import Literal

from dominokit.words import Language, message

__all__ = ["LABELS", "LANGUAGES", "Code", "message"]

Code = Literal["en", "es"]
LANGUAGES = {"en": Language("en"), "es": Language("es", Path(__file__).with_name("es.po"))}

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
    "usual": message("As usual"),
    "True": message("Yes"),
    "False": message("No"),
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
    "close": message("Close"),
    "log": message("This round, latest first"),
    "rules": message("Rules"),
    "newTable": message("New table"),
}
