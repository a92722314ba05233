"""Following the events of a move gives the position that the verbs gave."""

import attrs
import pytest

import dominokit as dk
from dominokit._engine.follow_events import follow
from dominokit._engine.internals import copy_of
from house_rules import HOUSE_RULES
from own_variant import Snake
from tests.engine.every_verb import BAZAAR, WHIST
from tests.engine.secret_games import COPY_GAMES, SECRET_GAMES
from tests.engine.strategies import history
from tests.rules.test_combinations import combination
from tests.support import GAMES, random_moves, seat_counts

FACTS = [
    name
    for name, value in vars(dk.Position).items()
    if isinstance(value, property) and name[0] != "_"
]
OTHERS = [
    *SECRET_GAMES,
    *COPY_GAMES,
    BAZAAR,
    WHIST,
    dk.variants.draw().with_rules(*HOUSE_RULES),
    Snake(),
]
TABLES = [(game, seat_counts(game)[-1]) for game in [*map(dk.variants.get, GAMES), *OTHERS]]


@pytest.mark.parametrize(("game", "players"), TABLES + [combination(seed) for seed in range(25)])
def test_a_moves_events_say_all_that_it_did(game, players):
    for state in history(random_moves(dk.new_game(game, players, seed=3), 250))[1:]:
        if {dk.events.Dealt, dk.events.Redealt} & {*map(type, state.events)}:
            continue
        table = copy_of(state.previous, dk.Table())
        follow(table, state.events, state.layout.arms)
        untold = {"skip_pending", "to_skip", *(["turn"] if state.result else [])}
        if held := state.interruption:  # How a move will end is told when it does.
            assert table.interruption == attrs.evolve(
                held, turn_end=table.interruption.turn_end, ending=None
            )
            untold.add("interruption")
        told = [name for name in FACTS if name not in untold]
        assert [getattr(table, name) for name in told] == [getattr(state, name) for name in told]
