"""Random rounds, played both in dominokit and in the `dominoes` package."""

import random

import dominoes

import dominokit as dk

GAME = dk.variants.puerto_rican()


def tile_of(domino):
    return dk.Tile(domino.first, domino.second)


def play_of(game, domino, left):
    """One of that package's moves as a play. Its left end is the first half of its opening tile."""
    tile = tile_of(domino)
    if not game.moves:
        return dk.Play(tile, None, tile.low)
    root = game.moves[0][0]
    end = game.board.left_end() if left else game.board.right_end()
    return dk.Play(tile, int(left != (root.first >= root.second)), tile.pips - end)


def mirrored_round(seed):
    """Yield (state, game) after each tile of a match's first round."""
    random.seed(seed)  # It deals from the global generator.
    game = dominoes.Game.new(starting_domino=dominoes.Domino(6, 6))
    return in_step(game, random.Random(seed), seed=seed)


def in_step(game, rng, **options):
    """Yield (state, game) after each tile. That package skips passes, so they are made here."""
    hands = [list(map(tile_of, hand)) for hand in game.hands]
    if game.moves:  # It has already played the 6-6 that opens a match.
        hands[game.starting_player].append(dk.Tile(6, 6))
    state = dk.new_game(GAME, 4, hands=hands, **options)
    if game.moves:
        yield (state := _after(state, dk.parse_move(state, "6-6"))), game
    while game.result is None:
        move = rng.choice(game.valid_moves)
        state = _after(state, play_of(game, *move))
        game.make_move(*move)
        yield state, game


def _after(state, play):
    state = dk.apply(state, play)
    while dk.legal_moves(state) == (dk.Pass(),):
        state = dk.apply(state, dk.Pass())
    return state
