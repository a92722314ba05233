"""Who plays, with whom, and in which direction."""

from collections.abc import Sequence

import attrs

from ..._ruleset.hooks import SEATS_JOB
from ..._ruleset.parameters import between, is_flag
from ..._ruleset.rule import Rule
from ..._values.checks import MAX_SEATS
from ..._values.errors import SetupError
from ..._values.messages import counted, message
from ..._values.setup import Setup
from .._descriptions import Worded, also, setups


def _for_seats(counts: Sequence[int]) -> str:
    """The sentence for a game that these numbers of seats can play."""
    fewest, most = counts[0], counts[-1]
    if fewest == most:
        return counted(
            "The game is for {count} seat.", "The game is for {count} seats.", count=most
        )
    if len(counts) <= most - fewest:
        return counted(
            "The game is for {some} or {most} seat.",
            "The game is for {some} or {most} seats.",
            count=most,
            some=", ".join(map(str, counts[:-1])),
            most=most,
        )
    return counted(
        "The game is for {fewest} to {most} seat.",
        "The game is for {fewest} to {most} seats.",
        count=most,
        fewest=fewest,
        most=most,
    )


@attrs.frozen
class Seats(Rule):
    """How many may play. A rule set without it takes 2 to 32 seats, if the set can supply them."""

    job = SEATS_JOB

    fewest: int = attrs.field(validator=between(1, MAX_SEATS))
    most: int = attrs.field(validator=between(1, MAX_SEATS))

    def __attrs_post_init__(self) -> None:
        if self.most < self.fewest:
            raise SetupError(f"Seats: give the fewest first, as Seats({self.most}, {self.fewest})")

    def describe(self) -> str:
        return _for_seats(range(self.fewest, self.most + 1))

    def on_describe(self, rules: Sequence[Rule]) -> str:
        # Partners, or a set too small for the deal, may rule some of the range out.
        counts = [setup.players for setup in setups(rules)]
        return _for_seats(counts) if counts and type(self) is Seats else self.describe()

    def arrange(self, setup: Setup) -> Setup:
        if not self.fewest <= setup.players <= self.most:
            raise SetupError(
                f"this game is for {self._range()} seats, not {setup.players}", option="players"
            )
        return setup

    def _range(self) -> str:
        return str(self.most) if self.fewest == self.most else f"{self.fewest} to {self.most}"


@attrs.frozen
class Partners(Worded):
    """Four play as two sides. Partners sit opposite each other, and win and score together.

    With ``if_four``, other numbers of seats may play too, each for itself.
    """

    _line = message(
        "Four play as two sides. Partners sit opposite each other, and win and score together."
    )
    job = "the sides"

    if_four: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def describe(self) -> str:
        if not self.if_four:
            return super().describe()
        return also(self._line, message("With any other number, each seat plays for itself."))

    def arrange(self, setup: Setup) -> Setup:
        if setup.players != 4:
            if self.if_four:
                return setup
            raise SetupError(
                f"a game with partners is for 4 seats, not {setup.players}", option="partners"
            )
        return attrs.evolve(setup, sides=((0, 2), (1, 3)))


@attrs.frozen
class Teams(Rule):
    """The seats form ``count`` sides of equal size, which alternate round the table.

    >>> game = dk.variants.block(hand_size=4).with_rules(dk.rules.Teams(2))
    >>> dk.new_game(game, 6).sides
    ((0, 2, 4), (1, 3, 5))
    """

    job = Partners.job

    count: int = attrs.field(validator=between(2, MAX_SEATS))

    def describe(self) -> str:
        return counted(
            "There is {number} side of equal size, seated in turn. Partners win and score "
            "together.",
            "There are {number} sides of equal size, seated in turn. Partners win and score "
            "together.",
            count=self.count,
            number=self.count,
        )

    def arrange(self, setup: Setup) -> Setup:
        seats, count = range(setup.players), self.count
        if setup.players % count:
            raise SetupError(
                f"{count} equal sides need a multiple of {count} seats, not {setup.players}",
                option="players",
            )
        return attrs.evolve(setup, sides=tuple(tuple(seats[side::count]) for side in range(count)))


@attrs.frozen
class Anticlockwise(Worded):
    """Play passes anticlockwise."""

    _line = message("Play passes anticlockwise.")
    job = "the direction"

    def arrange(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, direction=-1)
