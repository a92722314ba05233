"""Six house rules, each a few lines on the public API. Run it to read and play them."""

import random

import attrs

import dominokit as dk


@attrs.frozen
class DoublesPlayAgain(dk.Rule):
    """A double earns another play."""

    def after_play(self, table: dk.Table, play: dk.Play) -> None:
        if play.tile.is_double:
            table.play_again()


@attrs.frozen
class PassPays(dk.Rule):
    """Making the next seat pass pays 25."""

    def after_pass(self, table: dk.Table) -> None:
        before = (table.turn - table.direction) % table.players
        if table.last_player == before:
            table.score(25, before)


@attrs.frozen
class Capicua(dk.Rule):
    """Going out with a tile that fits both ends pays 25, unless it is a double."""

    def after_play(self, table: dk.Table, play: dk.Play) -> None:
        arms = table.layout_before.arms
        fits_both = len(arms) > 1 and all(arm.end in play.tile for arm in arms)
        if fits_both and not play.tile.is_double and not table.hands[table.turn]:
            table.score(25)


@attrs.frozen
class OneEnd(dk.Rule):
    """Only one end of the line grows."""

    def start_arms(self, table: dk.Table, root: dk.Tile) -> None:
        table.add_arm(root.low)


@attrs.frozen
class HaveDrawn(dk.Note):
    seats: frozenset[int] = frozenset()


@attrs.frozen
class FirstDrawIsTwo(dk.Rule):
    """Once a round, a seat's first draw is two tiles."""

    def after_draw(self, table: dk.Table, tiles: tuple[dk.Tile, ...]) -> None:
        seats = (table.notes.get(HaveDrawn) or HaveDrawn()).seats
        if table.turn not in seats:
            table.draw(table.turn)
            table.note(HaveDrawn(seats | {table.turn}))


@attrs.frozen
class Streak(dk.Note):
    outlasts_round = True
    winners: tuple[int, ...]
    rounds: int


@attrs.frozen
class ThreeRunning(dk.Rule):
    """The first side to win three rounds running wins the match."""

    def after_round(self, table: dk.Table, result: dk.Result) -> None:
        streak = table.notes.get(Streak)
        rounds = streak.rounds + 1 if streak and streak.winners == result.winners else 1
        table.note(Streak(result.winners, rounds))
        if rounds == 3 and result.winners:
            table.end_match(result.winners)


HOUSE_RULES = [
    DoublesPlayAgain(),
    PassPays(),
    Capicua(),
    OneEnd(),
    FirstDrawIsTwo(),
    ThreeRunning(),
]

if __name__ == "__main__":
    house = dk.variants.draw().with_rules(*HOUSE_RULES, name="our draw")
    print(house.describe())
    state = dk.new_game(house, players=3)
    while moves := dk.legal_moves(state):
        state = dk.apply(state, random.choice(moves))
    print(f"\nSeat {state.winners[0]} won a random match, with the scores at {state.scores}.")
