"""A game of calls, asks and redeals that no client can know about."""

import attrs

import dominokit as dk


@attrs.frozen
class Proposed(dk.Note):
    pass


@attrs.frozen
class Haggle(dk.Rule):
    """Once a round a seat may throw a tile away, or propose a new deal that any other can grant."""

    def on_offer(self, position):
        if position.notes.get(Proposed):
            return []
        hand = position.hands[position.turn]
        return [dk.Call("propose"), *(dk.Call("shed", tile) for tile in hand if len(hand) > 1)]

    def after_call(self, table, call):
        if call.name == "agree":
            table.redeal()
            return
        table.note(Proposed())
        if call.name == "shed":
            table.discard(call.value)
        else:
            others = [seat for seat in range(table.players) if seat != table.turn]
            table.ask(others, [dk.Call("agree")])


HAGGLE = dk.variants.block().with_rules(Haggle(), name="haggle")
