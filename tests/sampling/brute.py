"""Slow and plain ways to find what fits a view, which share no code with the sampler."""

import itertools
import random

import dominokit as dk
from tests.engine.secret_games import COPY_GAMES, SECRET_GAMES

e, r = dk.events, dk.rules
EXCHANGE = dk.variants.block(partners=True).with_rules(r.PartnersExchange(), name="exchange")
HIDDEN = [
    *COPY_GAMES,
    *SECRET_GAMES,
    EXCHANGE,
    EXCHANGE.with_rules(r.TileSet(4), r.Copies(2), name="two-set exchange"),
]
"""Games with copies, secrets or both."""


def rounds_of(game, players, seed, limit=60):
    """The states of a random match that lie in its first round, from its last deal."""
    rng, states = random.Random(seed), [dk.new_game(game, players, seed=seed, leader=0)]
    while states[-1].result is None and len(states) < limit:
        states.append(dk.apply(states[-1], rng.choice(dk.legal_moves(states[-1]))))
    return states


def leads_to(seen, hands, moves, boneyard=()):
    """The state that a deal and some moves lead to, if they show the seat what it saw."""
    leader = next((x.instead_of for x in seen.history if type(x) is e.TookLead), seen.leader)
    try:
        state = dk.new_game(
            seen.variant, seen.players, hands=hands, boneyard=boneyard, leader=leader, seed=0
        )
        dealt = state
        for move in moves:
            state = dk.apply(state, move)
    except dk.IllegalMoveError:
        return None
    is_misdeal = not any(type(x) in (e.Drew, e.Gave) for x in dealt.events) and any(
        sorted(given) != sorted(hand) for given, hand in zip(hands, dealt.hands, strict=True)
    )
    return state if not is_misdeal and dk.view(state, seen.seat) == seen else None


def replays(guess, seen):
    """Whether the round that a sample remembers can be played, and shows the seat what it saw."""
    told = [dk.view(guess, seat).history for seat in range(guess.players)]
    hands, moves, drawn = [list(hand) for hand in guess.hands], [], []
    for time, event in reversed(list(enumerate(seen.history))):
        event = told[getattr(event, "seat", 0)][time]
        match event:
            case e.Played(seat, tile, arm, leaves):
                hands[seat].append(tile)
                moves.append(dk.Play(tile, arm, leaves))
            case e.Drew(seat, _, tiles, by_rule):
                for tile in tiles:
                    hands[seat].remove(tile)
                drawn[:0] = tiles
                moves += [] if by_rule else [dk.Draw()]
            case e.TurnedUp(tile):
                drawn.insert(0, tile)
            case e.Gave(seat, to, tile):
                hands[to].remove(tile)
                hands[seat].append(tile)
            case e.Discarded(seat, tile):
                hands[seat].append(tile)
            case e.Called(_, call, sealed=False) | e.Answered(_, call):
                moves.append(call)
            case e.Passed(sealed=False):
                moves.append(dk.Pass())
    state = leads_to(seen, hands, moves[::-1], [*drawn, *guess.boneyard])
    return state is not None and state == guess


def _deals(tiles, sizes):
    if not sizes:
        yield ()
        return
    for chosen in itertools.combinations(range(len(tiles)), sizes[0]):
        left = [tile for at, tile in enumerate(tiles) if at not in chosen]
        yield from (([tiles[at] for at in chosen], *rest) for rest in _deals(left, sizes[1:]))


def fitting_hands(state, seat):
    """In a game in which only plays move tiles: every tuple of hands that fits the seat's view.

    A tuple is listed once for each way to make it from the unseen copies.
    """
    seen, moves = dk.view(state, seat), []
    played = [
        [x.tile for x in seen.history if type(x) is e.Played and x.seat == each]
        for each in range(state.players)
    ]
    earlier = state
    while earlier.previous is not None:
        moves.insert(0, earlier.move)
        earlier = earlier.previous
    unseen = [*state.boneyard, *[t for s, x in enumerate(state.hands) if s != seat for t in x]]
    sizes = [size * (each != seat) for each, size in enumerate(seen.hand_sizes)]
    found = []
    for deal in _deals(unseen, sizes):
        hands = [[*(seen.hand if s == seat else hand), *played[s]] for s, hand in enumerate(deal)]
        turned = [x.tile for x in seen.history if type(x) is e.TurnedUp]
        if (end := leads_to(seen, hands, moves, turned)) is not None:
            found.append(end.hands)
    return found
