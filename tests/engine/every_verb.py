"""Two games that between them use every verb and every kind of call."""

import attrs

import dominokit as dk

r = dk.rules


@attrs.frozen
class Used(dk.Note):
    seats: frozenset[int] = frozenset()


def used(position):
    return (position.notes.get(Used) or Used()).seats


@attrs.frozen
class Bazaar(dk.Rule):
    """Once a round each seat may do one odd thing, and a double is put to the others."""

    def arrange(self, setup):
        return attrs.evolve(setup, left_out=("1-0",))

    def start_round(self, table):
        if table.round % 3 == 1:
            table.turn_up()
        elif table.round % 3 == 2:
            table.ask([table.turn, 0], [dk.Call("lead"), dk.Call("again")])

    def on_offer(self, position):
        hand = position.hands[position.turn]
        if position.turn in used(position) or len(hand) < 2:
            return []
        calls = [dk.Call(name, max(hand)) for name in ("give", "drop", "show")]
        return [*calls, dk.Call("rest"), dk.Call("jump", 0)]

    def after_play(self, table, play):
        if play.tile.is_double:
            table.ask([(table.turn + 1) % table.players], [dk.Call("toll", "one")])
            table.play_again(optional=True)

    def after_call(self, table, call):
        seat = table.turn
        if call.name == "give":
            table.give(call.value, (seat + 1) % table.players)
            table.draw(seat)
        elif call.name == "drop":
            table.discard(call.value)
            table.ask([0, 1], [dk.Call("toll", "one")])
        elif call.name == "show":
            table.show(call.value)
        elif call.name == "rest":
            table.end_turn()
        elif call.name == "jump":
            table.give_turn(call.value)
        elif call.name == "toll":
            table.score(1)
            table.draw(table.interruption.seat)
        elif call.name == "lead":
            table.give_lead(seat)
        elif call.name == "again":
            table.redeal()
        if table.interruption is None or call.name == "drop":
            table.note(Used(used(table) | {seat}))

    def after_ask(self, table):
        table.score(2, reason="for waiting")


@attrs.frozen
class Lingering(dk.Rule):
    """Nobody goes out."""

    def goes_out(self, position):
        return False


@attrs.frozen
class Heaviest(dk.Rule):
    """The heaviest tile takes the trick."""

    def arrange(self, setup):
        return attrs.evolve(setup, tricks=True)

    def after_play(self, table, play):
        if len(table.trick) == table.players:
            winner = table.trick_seats[table.trick.index(max(table.trick))]
            table.take_trick(winner)
            table.score(1, winner)
            table.give_turn(winner)


BAZAAR = dk.variants.draw(hand_size=5).with_rules(Bazaar(), r.Seats(2, 4), name="bazaar")
WHIST = dk.RuleSet("whist", [
    r.Seats(2, 4), r.TileSet(6), r.Deal(5), Heaviest(),
    r.FewestPipsWin(), r.PointsPerRound(0), r.LeadRotates(), r.Rounds(3),
])  # fmt: skip
