"""Play any game against bots in a window: drag a tile to one of the outlines that appear.

pip install pygame-ce
python examples/pygame_table.py "mexican train" 3
"""

import argparse
import random
from functools import partial

import pygame

import dominokit as dk

FELT, DARK, IVORY, GOLD = "#1d6349", "#15261f", "#fbf7ea", "#ffd04d"
UNIT = 34  # Pixels to half a tile, unless the table needs smaller ones.
TOP, BOTTOM = 92, 130  # The heights of the words above the table and of the hand below it.
BOT_TURN = pygame.USEREVENT
Point = tuple[float, float]


class Window:
    """Seat 0's side of a match. It knows no rule: it draws the view and offers its moves."""

    def __init__(self, state: dk.State) -> None:
        self.screen = pygame.display.set_mode((1000, 720), pygame.RESIZABLE)
        self.font = pygame.font.Font(None, 24)
        self.names = ["Player", *(f"Bot {seat}" for seat in range(1, state.players))]
        self.spots: dk.render.Placement | None = None
        # The dragged tile's place in the hand, since a hand may have two equal tiles.
        self.held: int | None = None
        self.mouse: Point = (0, 0)
        self.seen = dk.view(state, 0)
        self.show(state)

    def show(self, state: dk.State) -> None:
        """Work out where everything lies, after a move or a change of size."""
        before, self.state, self.seen = self.seen, state, dk.view(state, 0)
        if self.seen.hand != before.hand:
            self.held = None
        wide, tall = self.screen.get_size()
        size = max(wide / UNIT - 1, 16), max((tall - TOP - BOTTOM) / UNIT - 1, 4)
        moves = self.seen.moves if state.result is None else dk.legal_moves(state)
        self.spots = dk.render.place(
            state.layout, width=size[0], height=size[1], previous=self.spots, moves=moves
        )
        left, top, across, _ = self.spots.frame
        self.unit = UNIT * size[0] / across
        self.origin = UNIT / 2 - left * self.unit, TOP + UNIT / 2 - top * self.unit
        step = min(UNIT + 6, (wide - 20) / max(len(self.seen.hand), 1))
        self.hand = [
            (tile, pygame.Rect(10 + at * step, tall - 80, step - 4, 2 * step - 8))
            for at, tile in enumerate(self.seen.hand)
        ]
        others = [move for move in moves if not isinstance(move, dk.Play)]
        step = min(130, (wide - 20) / max(len(others), 1))
        self.buttons = {
            move: pygame.Rect(10 + at * step, tall - BOTTOM + 8, step - 4, 32)
            for at, move in enumerate(others)
        }

    def pixels(self, x: float, y: float) -> pygame.Vector2:
        return pygame.Vector2(x, y) * self.unit + self.origin

    def landings(self) -> list[dk.render.Landing]:
        assert self.spots is not None
        tile = None if self.held is None else self.hand[self.held][0]
        return [spot for spot in self.spots.landings if spot.tile == tile]

    def aim(self) -> dk.render.Landing | None:
        """The landing nearest to the mouse. A wild tile has two in one place, nudged apart."""

        def distance(spot: dk.render.Landing) -> float:
            step = 0.1 if spot.move.leaves == spot.tile.low else -0.1
            return self.pixels(spot.x + step, spot.y + step).distance_to(self.mouse)

        near = [spot for spot in self.landings() if distance(spot) < 3 * UNIT]
        return min(near, key=distance, default=None)

    def handle(self, event: pygame.event.Event) -> None:
        self.mouse = getattr(event, "pos", self.mouse)
        state, move = self.state, None
        if event.type == pygame.VIDEORESIZE:
            self.show(state)
        elif event.type == BOT_TURN and state.turn != 0 and state.result is None:
            move = dk.ai.greedy_bot(dk.view(state, state.turn), random.Random(state.ply))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            under = (at for at, (_, rect) in enumerate(self.hand) if rect.collidepoint(self.mouse))
            self.held = next(under, None)
            move = next((m for m, r in self.buttons.items() if r.collidepoint(self.mouse)), None)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            spot, self.held = self.aim(), None
            move = None if spot is None else spot.move
        if move is not None:
            self.show(dk.apply(state, move))

    def draw(self) -> None:
        screen, seen, spots = self.screen, self.seen, self.spots
        assert spots is not None
        screen.fill(DARK)
        screen.fill(FELT, (0, TOP, screen.get_width(), screen.get_height() - TOP - BOTTOM))
        for connector in spots.connectors:
            pygame.draw.lines(screen, DARK, False, [self.pixels(*p) for p in connector.points], 2)
            if (owner := seen.layout.arms[connector.arm].owner) is not None:
                x, y = connector.points[-1]
                self.write(self.names[owner], self.pixels(x - 3, y - 0.6))
        for end in spots.ends:
            colour = "red" if seen.layout.arms[end.arm].marked else DARK
            pygame.draw.circle(screen, colour, self.pixels(end.x, end.y), self.unit / 4)
        for spot in spots.tiles:
            self.tile(spot.tile, self.pixels(spot.x, spot.y), self.unit, spot.rotation)
        for at, tile in enumerate(seen.trick):
            self.tile(tile, self.pixels(1.5 * at - 0.75 * (len(seen.trick) - 1), -3), self.unit, 90)
        for spot in self.landings():
            alpha = 200 if spot is self.aim() else 60
            self.tile(spot.tile, self.pixels(spot.x, spot.y), self.unit, spot.rotation, GOLD, alpha)
        playable = {spot.tile for spot in spots.landings}
        for at, (tile, rect) in enumerate(self.hand):
            centre = pygame.Vector2(self.mouse if at == self.held else rect.center)
            self.tile(tile, centre, rect.width, 90, IVORY, 255 if tile in playable else 150)
        say = partial(dk.words.say, names=self.names, view=seen)
        for move, rect in self.buttons.items():
            pygame.draw.rect(screen, FELT, rect, border_radius=6)
            self.write(say(move), pygame.Vector2(rect.topleft) + (6, 8))
        scores = zip(self.names, seen.scores, seen.hand_sizes, strict=True)
        lines = [
            [f"{name}: {score} ({size} in hand)" for name, score, size in scores],
            [said for event in seen.events if (said := say(event))],
            list(dk.words.status(seen, names=self.names)),
            list(dk.words.seating(seen, names=self.names)),
        ]
        for row, line in enumerate(lines):
            self.write("; ".join(line), pygame.Vector2(10, 4 + 22 * row))

    def write(self, text: str, corner: pygame.Vector2) -> None:
        self.screen.blit(self.font.render(text, True, IVORY), corner)

    def tile(
        self,
        tile: dk.Tile,
        centre: pygame.Vector2,
        unit: float,
        rotation: int,
        colour: str = IVORY,
        alpha: int = 255,
    ) -> None:
        """Draw a tile with numerals, which stay upright whichever way it lies."""
        face = pygame.Surface((2 * unit, 2 * unit), pygame.SRCALPHA)
        middle, half = pygame.Vector2(unit, unit), pygame.Vector2(unit / 2, 0).rotate(rotation)
        for number, at in ((tile.high, middle - half), (tile.low, middle + half)):
            pygame.draw.rect(face, colour, (at.x - unit / 2, at.y - unit / 2, unit, unit))
            numeral = pygame.transform.rotozoom(
                self.font.render(str(number), True, DARK), 0, unit / 26
            )
            face.blit(numeral, numeral.get_rect(center=at))
        bar = half.rotate(90) * 0.6
        pygame.draw.line(face, "gray", middle - bar, middle + bar)
        pygame.draw.rect(face, DARK, face.get_bounding_rect(), 1)
        face.set_alpha(alpha)
        self.screen.blit(face, centre - middle)


def main() -> None:
    parser = argparse.ArgumentParser(description="Play dominoes against bots in a window.")
    parser.add_argument("game", nargs="?", default="all_fives")
    parser.add_argument("players", nargs="?", type=int)
    given = parser.parse_args()
    try:
        game = dk.variants.info(given.game)
        state = dk.new_game(game.build(), given.players or game.seats()[0])
    except dk.DominoError as error:
        parser.error(str(error))
    pygame.init()
    pygame.display.set_caption(game.title)
    pygame.time.set_timer(BOT_TURN, 800)
    window = Window(state)
    while True:
        # A moving mouse sends many events, so all that are waiting share one drawing.
        for event in [pygame.event.wait(), *pygame.event.get()]:
            if event.type == pygame.QUIT:
                return
            window.handle(event)
        window.draw()
        pygame.display.flip()


if __name__ == "__main__":
    main()
