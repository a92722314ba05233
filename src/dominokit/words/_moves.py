"""The messages for moves: a button's label, a log's line for a call, and the prompt of an ask.

Each stock call has sentences of its own. A user's call is spelt out from its name and its value.
"""

from .._values.events import Answered, Asked, Called
from .._values.messages import OneOf, composed, counted, message
from .._values.moves import RESIGN, Call, Draw, Move, Pass, Play
from .._values.suit_names import SUIT_NAMES
from .._values.tiles import Tile


def label(move: Move) -> str:
    """The text of a move's button. For a user's call, the caller must capitalise it."""
    match move:
        case Play(tile, arm, leaves) if arm is not None:
            halves = f"{tile.pips - leaves}-{leaves}"  # A wild tile can join an arm in two ways.
            return message("Play {tile} on {arm}", tile=halves, arm=arm)
        case Play(tile):
            return message("Play {tile}", tile=tile)
        case Draw():
            return message("Draw")
        case Pass():
            return message("Pass")
        case Call():
            return _call_label(move)
    return message("Next round")


def _call_label(call: Call) -> str:
    match call.name, call.value:
        case "bid", int(number):
            return message("Bid {number}", number=number)
        case "plunge", None:
            return message("Plunge")
        case "trump", "none":
            return message("No trumps")
        case "trump", "nello":
            return message("Nello")
        case "trump", "sevens":
            return message("Sevens")
        case "trump", suit if suit in SUIT_NAMES:
            return message("Trumps: {suit}", suit=SUIT_NAMES[suit])
        case "discard", Tile() as tile:
            return message("Discard {tile}", tile=tile)
        case "give", Tile() as tile:
            return message("Give {tile}", tile=tile)
        case "end", int(number):
            return message("Leave the {number} open", number=number)
        case "claim", int(number):
            return message("Claim {number}", number=number)
        case "muggins", None:
            return message("Muggins!")
        case "last", None:
            return message("Last tile!")
        case "partner", None:
            return message("Let partner open")
        case name, _ if name == RESIGN:
            return message("Resign")
    return _name_and_value(call)


def called(event: Called) -> str:
    """The log's line for a call, such as "Ann bids 30"."""
    seat, call = event.seat, event.call
    match call.name, call.value:
        case "bid", int(number):
            return message("{seat} bids {number}", seat=seat, number=number)
        case "plunge", None:
            return message("{seat} plunges", seat=seat)
        case "trump", "none":
            return message("{seat} declares no trumps", seat=seat)
        case "trump", "nello":
            return message("{seat} declares nello", seat=seat)
        case "trump", "sevens":
            return message("{seat} declares sevens", seat=seat)
        case "trump", suit if suit in SUIT_NAMES:
            return message("{seat} makes {suit} trumps", seat=seat, suit=SUIT_NAMES[suit])
        case "discard", Tile() as tile:
            return message("{seat} picks the {tile} to discard", seat=seat, tile=tile)
        case "discard", None if event.hidden:
            return message("{seat} picks a tile to discard", seat=seat)
        case "give", Tile() as tile:
            return message("{seat} picks the {tile} to give", seat=seat, tile=tile)
        case "give", None if event.hidden:
            return message("{seat} picks a tile to give", seat=seat)
        case "end", int(number):
            return message("{seat} leaves the {number} open", seat=seat, number=number)
        case "claim", int(count):
            return counted(
                "{seat} claims {count} point",
                "{seat} claims {count} points",
                count=count,
                seat=seat,
            )
        case "muggins", None:
            return message("{seat} calls {call}", seat=seat, call=message("muggins"))
        case "last", None:
            return message("{seat} calls last tile", seat=seat)
        case "partner", None:
            return message("{seat} lets their partner open", seat=seat)
    if event.hidden:
        return message(
            "{seat} calls {call}, with a hidden tile", seat=seat, call=_name_and_value(call)
        )
    return message("{seat} calls {call}", seat=seat, call=_name_and_value(call))


def answered(event: Answered) -> str:
    """The log's line for a sealed answer. Only its own seat's view has the move."""
    if type(event.move) is not Call:
        return str(event)
    return message("{action}, in secret", action=called(Called(event.seat, event.move)))


def asked(ask: Asked) -> str:
    """Who is to answer an ask, and with what. A seat's own choices are never named."""
    seats, names = ask.seats, tuple(dict.fromkeys(call.name for call in ask.calls))
    if ask.sealed or not (seats and names):
        return str(ask)
    if names == ("end",) and ask.required and len(seats) == 1:
        return message("{seat} must choose the number that stays open", seat=seats[0])
    if names == ("claim",) and not ask.required:
        return counted(
            "{seats} may claim a score", "{seats} may claim a score", count=len(seats), seats=seats
        )
    either = OneOf(map(word, names))
    if ask.required:
        return counted(
            "{seats} must call {call}",
            "{seats} must call {call}",
            count=len(seats),
            seats=seats,
            call=either,
        )
    return counted(
        "{seats} may call {call}",
        "{seats} may call {call}",
        count=len(seats),
        seats=seats,
        call=either,
    )


def _name_and_value(call: Call) -> str:
    """A call that has no sentence of its own: ``Call("double_up", 2)`` is "double up 2"."""
    if call.value is None:
        return word(call.name)
    value = word(call.value) if isinstance(call.value, str) else call.value
    return composed("{name} {value}", None, {"name": word(call.name), "value": value})


def word(text: str) -> str:
    """A rule's own lower-case word, as a message that a user's catalogue can translate."""
    if type(text) is str and text.isidentifier() and text.islower():
        return composed(text.replace("_", " "), None, {})
    return text
