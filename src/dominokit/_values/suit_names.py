"""The names of the suits, so that trumps are called the same on a button and in a status line."""

from .messages import message

SUIT_NAMES: dict[object, str] = {
    0: message("blanks"),
    1: message("ones"),
    2: message("twos"),
    3: message("threes"),
    4: message("fours"),
    5: message("fives"),
    6: message("sixes"),
    "doubles": message("doubles"),
}


def are_trumps(suit: int | str) -> str:
    """A phrase such as "blanks are trumps". A suit above the sixes goes by its number."""
    if suit in SUIT_NAMES:
        return message("{suit} are trumps", suit=SUIT_NAMES[suit])
    return message("the trump suit is {number}", number=suit)
