"""What holds in every game, with every number of seats."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dominokit as dk
from tests.engine.strategies import (
    VARIANTS,
    all_tables,
    any_state,
    conceivable_moves,
    history,
    set_of,
)
from tests.support import random_moves


def every_tile(state):
    layout = state.layout
    on_arms = [placed.tile for arm in layout.arms for placed in arm.tiles]
    root = [] if layout.root is None else [layout.root]
    return sorted(
        itertools.chain(*state.hands, state.boneyard, on_arms, root, state.trick, *state.piles)
    )


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.name)
def test_a_round_ends_with_every_number_of_seats(variant):
    counts = [players for each, players in all_tables() if each is variant]
    assert counts
    for players in counts:
        state = dk.new_game(variant, players, seed=players)
        while state.result is None and state.ply < 5000:
            state = random_moves(state, 1, seed=state.ply)
        assert state.result is not None
        assert every_tile(state) == set_of(state.setup)


@given(any_state())
def test_every_round_ends(state):
    later = history(random_moves(state, 600))[state.ply :]
    assert any(each.result is not None for each in later)


@given(any_state())
def test_tiles_are_conserved(state):
    tiles = set_of(state.setup)
    for each in history(state)[::-3]:
        assert every_tile(each) == tiles


@given(any_state())
def test_there_is_a_move_exactly_until_the_match_is_over(state):
    for each in history(state):
        moves = dk.legal_moves(each)
        assert type(moves) is tuple
        assert len(set(moves)) == len(moves)
        assert (not moves) == each.is_over == bool(each.winners)
        assert (moves == (dk.NextRound(),)) == (each.result is not None and not each.is_over)


@given(any_state())
def test_apply_accepts_exactly_the_legal_moves(state):
    accepted = set()
    for move in conceivable_moves(state, {*state.hands[state.turn], *state.boneyard[:2]}):
        try:
            after = dk.apply(state, move)
        except dk.IllegalMoveError:
            continue
        accepted.add(move)
        assert (after.previous, after.ply) == (state, state.ply + 1)
    assert accepted == set(dk.legal_moves(state))


@given(any_state(), st.integers())
def test_earlier_states_never_change(state, seed):
    def everything():
        return dk.dumps(state), dk.view(state, state.turn).to_dict(), hash(state)

    before = everything()
    for move in dk.legal_moves(state)[:4]:
        random_moves(dk.apply(state, move), 20, seed)
    assert everything() == before


@given(any_state())
def test_move_text_parses_back(state):
    for each in history(state)[::-3]:
        for move in dk.legal_moves(each):
            assert dk.parse_move(each, str(move)) == move


@given(any_state())
def test_an_arm_keeps_its_number_and_its_tiles_all_round(state):
    for before, after in itertools.pairwise(history(state)):
        if before.round == after.round:
            assert len(after.layout.arms) >= len(before.layout.arms)
            for old, new in zip(before.layout.arms, after.layout.arms, strict=False):
                assert (new.number, new.owner, new.origin) == (old.number, old.owner, old.origin)
                assert new.tiles[: len(old.tiles)] == old.tiles


@given(any_state())
def test_events_account_for_every_point(state):
    totals = [0] * state.players
    for event in (event for each in history(state) for event in each.events):
        if isinstance(event, dk.events.Scored):
            for seat in state.side(event.seat):
                totals[seat] += event.points
    assert tuple(totals) == state.scores
