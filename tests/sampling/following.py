"""Telling a tracker what one seat sees of a match."""

import random
from functools import partial

import dominokit as dk

e = dk.events


def newly_seen(events, seat):
    """The tiles that a seat would have to name, for these events of its view."""
    tiles = []
    for event in events:
        match event:
            case e.Drew(_, _, drawn):
                tiles += drawn
            case e.Gave(_, to, tile, face_up=False, known_to=()) if to == seat:
                tiles.append(tile)
            case e.ShowedTo(holder, seats, tile) if holder != seat and seat in seats:
                tiles.append(tile)
            case e.Showed(holder, tile) if holder != seat:
                tiles.append(tile)
            case e.TurnedUp(tile):
                tiles.append(tile)
    return tiles


def first_state(game, players, seed):
    """A new match in which no rule has had to move the lead, as a person would describe it."""
    state = dk.new_game(game, players, seed=seed)
    return dk.new_game(game, players, seed=seed, leader=state.leader)


def entries(state, seat, seed, moves):
    """For a random match: each state, and how to take a tracker from the last one to it."""
    rng, seen = random.Random(seed), dk.view(state, seat)
    options = {"seat": seat, "hand": seen.hand, "leader": seen.leader}
    saw = newly_seen(seen.events, seat)
    begin = partial(dk.ai.Tracker, seen.variant, seen.players, saw=saw, **options)
    yield state, lambda _, dealt=state: _settled(begin(), dealt)
    for _ in range(moves):
        if state.is_over:
            return
        mover, move = state.turn, rng.choice(dk.legal_moves(state))
        is_seen = mover == seat or getattr(move, "value", None) in dk.view(state, seat).shown[mover]
        state = dk.apply(state, move)
        yield state, _entry(state, seat, move if is_seen else _as_heard(move))


def _as_heard(move):
    return move.name if type(getattr(move, "value", None)) is dk.Tile else str(move)


def _entry(state, seat, move):
    seen = dk.view(state, seat)
    saw = newly_seen(seen.events, seat)
    if type(seen.events[0]) is e.Redealt:
        saw = [*seen.hand, *saw]

    def enter(tracker):
        if type(seen.events[0]) is e.Dealt:
            tracker = tracker.next_round(seen.hand, leader=seen.leader, saw=saw)
        else:
            tracker = tracker.after(move, saw)
        return _settled(tracker, state)

    return enter


def _settled(tracker, state):
    if state.result is None:
        return tracker
    discards = [
        [x.tile for x in dk.view(state, seat).history if type(x) is e.Discarded and x.seat == seat]
        for seat in range(state.players)
    ]
    return tracker.reveal(state.hands, discards=discards)
