"""Ten house rules, each a few lines on the public API. Run it to read and play them."""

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

    def on_count_arms(self, setup: dk.Setup) -> int:
        return 1


@attrs.frozen
class HaveDrawn(dk.Note):
    seats: frozenset[int] = frozenset()


@attrs.frozen
class FirstDrawIsTwo(dk.Rule):
    """Once a round, a seat's first draw is two tiles."""

    def after_draw(self, table: dk.Table, tiles: tuple[dk.Tile, ...]) -> None:
        seats = table.notes.get(HaveDrawn, HaveDrawn()).seats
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
        streak = table.notes.get(Streak, Streak(result.winners, 0))
        rounds = streak.rounds + 1 if streak.winners == result.winners else 1
        table.note(Streak(result.winners, rounds))
        if rounds == 3 and result.winners:
            table.end_match(result.winners)


@attrs.frozen
class FiveDoublesRedeal(dk.Rule):
    """While fewer tiles are down than there are seats, five doubles may ask for a new deal."""

    def on_offer(self, position: dk.Position) -> list[dk.Call]:
        doubles = sum(tile.is_double for tile in position.hands[position.turn])
        is_early = len(position.layout.tiles) < position.players
        return [dk.Call("redeal")] if is_early and doubles >= 5 else []

    def after_call(self, table: dk.Table, call: dk.Call) -> None:
        if call.name == "redeal":
            table.redeal()

    def on_list_calls(self, setup: dk.Setup) -> list[dk.Call]:
        return [dk.Call("redeal")]


@attrs.frozen
class PartnersExchange(dk.Rule):
    """Before the round, all seats choose a tile at once, and give it to their partner face down."""

    def start_round(self, table: dk.Table) -> None:
        choices = {
            seat: [dk.Call("give", tile) for tile in hand] for seat, hand in enumerate(table.hands)
        }
        table.ask(list(choices), choices, sealed=True, required=True)

    def after_call(self, table: dk.Table, call: dk.Call) -> None:
        if call.name == "give":
            side = table.side(table.turn)
            table.give(call.tile, side[side.index(table.turn) - 1])

    def on_list_calls(self, setup: dk.Setup) -> list[dk.Call]:
        return [dk.Call("give", tile) for tile in setup.tiles]


@attrs.frozen
class LastLosers(dk.Note):
    outlasts_round = True
    seats: tuple[int, ...] = ()


@attrs.frozen
class LoserShowsATile(dk.Rule):
    """Whoever lost the last round plays this one with their heaviest tile face up."""

    def after_round(self, table: dk.Table, result: dk.Result) -> None:
        losers = [seat for seat in range(table.players) if seat not in result.winners]
        table.note(LastLosers(tuple(losers) if result.winners else ()))

    def start_round(self, table: dk.Table) -> None:
        for seat in table.notes.get(LastLosers, LastLosers()).seats:
            table.show(max(table.hands[seat], key=lambda tile: tile.pips), holder=seat)


@attrs.frozen
class DrawEndsTurn(dk.Rule):
    """After a draw the turn ends, even if the new tile could be played."""

    def after_draw(self, table: dk.Table, tiles: tuple[dk.Tile, ...]) -> None:
        table.end_turn()


HOUSE_RULES = [
    DoublesPlayAgain(),
    PassPays(),
    Capicua(),
    OneEnd(),
    FirstDrawIsTwo(),
    ThreeRunning(),
]
PARTNERSHIP_RULES = [FiveDoublesRedeal(), PartnersExchange(), LoserShowsATile(), DrawEndsTurn()]

if __name__ == "__main__":
    pairs = dk.variants.draw(partners=True, hand_size=6)
    for house in (
        dk.variants.draw(hand_size=6).with_rules(*HOUSE_RULES, name="our draw"),
        pairs.with_rules(*PARTNERSHIP_RULES, name="our pairs"),
    ):
        print(house.describe())
        state = dk.new_game(house, players=4)
        while moves := dk.legal_moves(state):
            state = dk.apply(state, random.choice(moves))
        print(f"\nSeat {state.winners[0]} won a random match, with the scores at {state.scores}.\n")
