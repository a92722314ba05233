"""One random round, played both in dominokit and in the `dominoes` package."""

import random

import dominoes

import dominokit as dk

GAME = dk.variants.puerto_rican()


def tile_of(domino):
    return dk.Tile(domino.first, domino.second)


def mirrored_round(seed, series=None):
    """Yield (state, game) after each tile. That package skips passes, so they are made here."""
    rng = random.Random(seed)
    random.seed(seed)  # It deals from the global generator.
    game = dominoes.Game.new(starting_domino=dominoes.Domino(6, 6))
    if series is not None:
        series.games = [game]
    hands = [list(map(tile_of, hand)) for hand in game.hands]
    hands[game.starting_player].append(dk.Tile(6, 6))
    state = dk.new_game(GAME, 4, seed=seed, hands=hands)
    move = dk.parse_move(state, "6-6")
    while True:
        state = dk.apply(state, move)
        while dk.legal_moves(state) == (dk.Pass(),):
            state = dk.apply(state, dk.Pass())
        yield state, game
        if game.result is not None:
            return
        domino, left = rng.choice(game.valid_moves)
        move = dk.parse_move(state, f"{tile_of(domino)} {'left' if left else 'right'}")
        game.make_move(domino, left)
