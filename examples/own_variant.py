"""A game written from scratch on the Variant protocol, with no RuleSet."""

import random

import attrs

import dominokit as dk


@attrs.frozen
class Snake:
    name: str = "snake"
    target: int = 3

    def describe(self) -> str:
        return (
            "Four tiles each from a double-4 set. The line grows at one end; match it, or draw "
            f"one tile and try again. The last seat to play wins the round. First to {self.target}."
        )

    def to_data(self) -> object:
        return {"target": self.target}

    def setup(self, players: int) -> dk.Setup:
        if players not in (2, 3):
            raise dk.SetupError(f"snake is for 2 or 3 seats, not {players}")
        return dk.Setup(players=players, highest=4, hand_size=4)

    def start_round(self, table: dk.Table) -> None:
        pass

    def moves(self, position: dk.Position) -> list[dk.Move]:
        hand = position.hands[position.turn]
        if position.layout.root is None:
            return [dk.Play(tile, None, tile.low) for tile in hand]
        end = position.layout.arms[0].end
        plays: list[dk.Move] = [dk.Play(tile, 0, tile.pips - end) for tile in hand if end in tile]
        return plays or [dk.Draw() if position.drawable and not position.drawn else dk.Pass()]

    def explain(self, position: dk.Position, move: dk.Move) -> dk.IllegalMoveError | None:
        if isinstance(move, dk.Play):
            end = position.layout.arms[0].end
            return dk.IllegalMoveError(f"the snake's head shows {end}", code="no_match")
        return None

    def carry_out(self, table: dk.Table, move: dk.Move) -> None:
        match move:
            case dk.Draw():
                table.draw(table.turn)
            case dk.Play(arm=None, leaves=end):
                table.add_arm(end)
        if not table.hands[table.turn]:
            table.end_round("out")

    def round_winners(self, position: dk.Position, reason: str) -> list[int]:
        return [] if position.last_player is None else [position.last_player]

    def finish_round(self, table: dk.Table, result: dk.Result) -> None:
        for seat in result.winners:
            table.score(1, seat)
            if table.scores[seat] >= self.target:
                table.end_match([seat])

    def on_count_arms(self, setup: dk.Setup) -> int:
        return 1  # Optional: only dominokit.rl asks.


if __name__ == "__main__":
    state = dk.new_game(Snake(), players=2)
    while moves := dk.legal_moves(state):
        state = dk.apply(state, random.choice(moves))
    print(state.variant.describe(), dk.render.text(state), sep="\n\n")
