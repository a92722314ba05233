"""What each game does, boiled down to numbers. To pin a new game: python -m tests.regenerate"""

import hashlib
import json
import random
from pathlib import Path

import dominokit as dk
from tests.support import GAMES, seat_counts

STORED = Path(__file__).with_name("pins.json")
MOVES = 400
LEAVES = 1500

r, v = dk.rules, dk.variants
TABLES = {name: v.get(name) for name in GAMES} | {
    "block with partners": v.block(partners=True),
    "draw with wild blanks": v.draw(highest=9, wild_blanks=True),
    "draw with house rules": v.draw().with_rules(r.DrawFreely(), r.Reserve(2), r.DrawWhenStuck(2)),
    "all_fives with house rules": v.all_fives().with_rules(
        r.InstantTarget(100), r.MinimumFirstScore(10)
    ),
    "fives_and_threes with partners": v.fives_and_threes(partners=True),
    "mexican_train with house rules": v.mexican_train(highest=9).with_rules(
        r.OpenWithEngine(dealt=True),
        r.CoverDoubles(free_play=True),
        r.FirstTurnChain(),
        r.NoDoubleOut(),
    ),
    "double_fifteen with blank skips": v.double_fifteen(blank_skips=True, rounds=3),
    "dominican with house rules": v.info("dominican").build(
        "double_blank_out", "capicua_on_equal_ends", "blocker_against_next", "strict_target"
    ),
    "gaple with discards": v.gaple(discard=True),
    "all_fives with claims": v.info("all_fives").build("true_muggins"),
    "draw with calls": v.info("draw").build("call_last", "misdeal_five_doubles", "no_double_blank"),
    "mexican_train with more house rules": v.info("mexican_train").build(
        "finish_first_turns", "own_train_first", "spare_own_double", "out_takes_ten_off", highest=9
    ),
    "chicken_foot down and up": v.info("chicken_foot").build("down_and_up", highest=6, hand_size=3),
    "texas_42 with every option": v.texas_42(
        scoring="points", all_pass="throw_in", nello=True, sevens=True, plunge=True
    ),
    "moon with partners": v.moon(partners=True),
}


def _facts(state):
    """All that a player could notice, but no wording and no field that a release may add."""
    result = state.result
    return [
        [str(move) for move in dk.legal_moves(state)],
        [str(hand) for hand in state.hands],
        [[arm.end, arm.owner, arm.marked, arm.origin] for arm in state.layout.arms],
        [[type(event).__name__, getattr(event, "seat", None)] for event in state.events],
        [state.turn, state.leader, state.direction, state.optional, state.skip_pending],
        [state.scores, state.winners, result and [result.reason, result.winners, result.points]],
    ]


def playthrough(game, players):
    """A digest of every state of three seeded matches, or of their first moves."""
    digest = hashlib.sha256()
    for seed in range(3):
        state, rng = dk.new_game(game, players, seed=seed), random.Random(seed)
        while True:
            digest.update(json.dumps(_facts(state)).encode())
            moves = dk.legal_moves(state)
            if not moves or state.ply == MOVES:
                break
            state = dk.apply(state, moves[int(rng.random() * len(moves))])
    return digest.hexdigest()[:16]


def tree(game, players):
    """How many lines of play a fixed deal has at each depth, until there are too many."""
    states, counts = [dk.new_game(game, players, seed="tree")], []
    while 0 < len(states) < LEAVES and len(counts) < 30:
        going = [state for state in states if state.result is None]
        states = [dk.apply(state, move) for state in going for move in dk.legal_moves(state)]
        counts.append(len(states))
    return " ".join(map(str, counts))


def pin(name):
    game = TABLES[name]
    counts = seat_counts(game)
    return {
        f"{players} seats": {"digest": playthrough(game, players), "tree": tree(game, players)}
        for players in sorted({counts[0], counts[-1]})
    }


if __name__ == "__main__":
    stored = json.loads(STORED.read_text()) if STORED.exists() else {}
    stored |= {name: pin(name) for name in TABLES if name not in stored}
    STORED.write_text(json.dumps(stored, indent=1) + "\n")
