"""A user's program. CI runs it, and ``mypy --strict`` on it, against the installed wheel."""

import random
from typing import assert_type

import attrs

import dominokit as dk


@attrs.frozen
class Doubles(dk.Note):
    count: int = 0


@attrs.frozen
class EveryThirdDoublePays(dk.Rule):
    points: int

    def after_play(self, table: dk.Table, play: dk.Play) -> None:
        note = assert_type(table.notes.get(Doubles), Doubles | None) or Doubles()
        if play.tile.is_double:
            table.note(Doubles(note.count + 1))
            table.score(self.points * (note.count % 3 == 2))

    def forbid(self, position: dk.Position, play: dk.Play) -> str | None:
        return "too heavy" if position.hands[position.turn].pips > 999 else None


def say(move: dk.Move) -> str:
    match move:
        case dk.Play(tile, arm, leaves):
            return f"{assert_type(tile.high, int)} {assert_type(arm, int | None)} {leaves}"
        case dk.Call(name, value):
            return f"{assert_type(name, str)} {assert_type(value, int | str | dk.Tile | None)}"
        case _:  # Later releases may add kinds of move.
            return str(move)


def first_move(view: dk.View, rng: random.Random) -> dk.Move:
    return view.moves[0]


game = dk.variants.draw(target=20).with_rules(EveryThirdDoublePays(5), dk.rules.DrawUntilAble())
variant: dk.Variant = assert_type(game, dk.RuleSet)
bots: list[dk.ai.Bot] = [first_move, dk.ai.greedy_bot, dk.ai.MonteCarloBot(samples=1)]
state, rng = dk.new_game(variant, 3, seed="typed"), random.Random(1)
while assert_type(dk.legal_moves(state), tuple[dk.Move, ...]):
    seen = dk.View.from_dict(dk.view(state, state.turn).to_dict(), variant=game)
    say(move := bots[state.turn](seen, rng))
    state = dk.apply(state, dk.parse_move(state, str(move)), seat=state.turn)

by_name = dk.variants.get("block").with_rules(dk.rules.LowestWins())
from_a_menu = dk.variants.info("draw").build("draw_two").without(dk.rules.Seats)
two_bots = [dk.ai.MonteCarloBot(samples=1), dk.ai.greedy_bot]
first: dk.Move = two_bots[0](dk.view(dk.new_game(by_name, 2, leader=0), 0), rng)
dk.ai.simulate(from_a_menu.with_rules(dk.rules.Rounds(1)), two_bots, games=1, seed=1)

position: dk.Position = dk.loads(dk.dumps(state), variant=game)
picture: str = dk.render.svg(state, last_move=True)
assert_type(state.previous, dk.State | None)
assert_type(state.layout.arms[0].tiles, tuple[dk.Placed, ...])
assert_type(dk.render.place(state.layout).tiles[0].x, float)
assert_type(dk.ai.longest_train(state.hands[0], start=6).extras, dk.Hand)
assert_type(dk.words.say(state.events[-1], names=["Ana", "Bo", "Cy"], language="es"), str)
assert_type(dk.variants.info("moon").seats(partners=True), tuple[int, ...])
assert_type(dk.resign(dk.new_game(dk.variants.texas_42(), 4), 0).trick, tuple[dk.Tile, ...])
assert_type(dk.new_game(game, 2, hands=["6-4 1-1", [(2, 3)]]).move, dk.Move | None)
try:
    state.turn = 0  # type: ignore[misc]  # With --strict, a needless ignore is an error too.
except AttributeError:
    print(f"seat {state.winners[0]} won")
assert_type(dk.variants.texas_42(scoring="points"), dk.RuleSet)
