"""Games that between them use every kind of secret, and every verb with copies of a tile."""

import attrs

import dominokit as dk
from tests.engine.every_verb import BAZAAR, WHIST

r, v = dk.rules, dk.variants


@attrs.frozen
class Sets(dk.Rule):
    count: int = 2

    def arrange(self, setup):
        return attrs.evolve(setup, copies=self.count)


@attrs.frozen
class Masquerade(dk.Rule):
    """Each seat passes a tile on at the start. A double calls for bets, and a blank for a peek."""

    def start_round(self, table):
        hands = enumerate(table.hands)
        choices = {seat: [dk.Call("send", tile) for tile in hand] for seat, hand in hands}
        table.ask(range(table.players), choices, sealed=True, required=True)

    def after_play(self, table, play):
        seat, hand = table.turn, table.hands[table.turn]
        if play.tile.is_double:
            table.ask(range(table.players), [dk.Call("bet", 1), dk.Call("bet", 2)], sealed=True)
        elif 0 in play.tile and len(hand) > 1:
            calls = [dk.Call(name, tile) for name in ("peek", "send") for tile in hand]
            table.ask([seat], {seat: calls}, sealed=True, required=True)

    def after_call(self, table, call):
        following = (table.turn + 1) % table.players
        if call.name == "send":
            table.give(call.tile, following)
        elif call.name == "peek":
            table.show(call.tile, to=[following])
        elif call.name == "bet":
            table.score(call.number)
            if call.number == 2:
                table.skip(seat=table.turn)

    def on_list_calls(self, setup):
        named = [dk.Call(name, tile) for name in ("send", "peek") for tile in setup.tiles]
        return [*named, dk.Call("bet", 1), dk.Call("bet", 2)]


MASQUERADE = v.draw(hand_size=5).with_rules(Masquerade(), r.Seats(2, 4), name="masquerade")
SECRET_GAMES = [MASQUERADE, MASQUERADE.with_rules(Sets(), r.TileSet(4), name="two-set masquerade")]
COPY_GAMES = [
    v.block().with_rules(Sets(), r.Seats(2, 4), name="two-set block"),
    v.draw(highest=3, hand_size=6).with_rules(Sets(4), r.Seats(2, 4), name="four-set draw"),
    BAZAAR.with_rules(Sets(), r.TileSet(4), name="two-set bazaar"),
    WHIST.with_rules(Sets(), r.TileSet(4), name="two-set whist"),
]
